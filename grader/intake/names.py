"""What a file's name says about it."""

import re
import unicodedata
from collections.abc import Iterable

from grader.runtime.languages import LANGUAGES

SOURCE_SUFFIXES = tuple(language.suffix for language in LANGUAGES.values())
GRADESCOPE_INDEX = "submission_metadata.yml"

_ARCHIVE = re.compile(r"(?<=.)\.(zip|tar|tgz|tbz2?|txz|tar\.(gz|bz2|xz)|rar|7z)$", re.IGNORECASE)
_UNREAD = re.compile(
    r"\.(class|jar|pyc|exe|dll|so|pdf|docx?|odt|rtf|pages|pptx?|xlsx?"
    r"|png|jpe?g|gif|bmp|heic|mp[34]|mov|wav)$",
    re.IGNORECASE,
)
_JUNK = re.compile(
    r"\.(?!\.$).*|__MACOSX|__pycache__|CVS|_svn|nbproject|node_modules|venv|site-packages"
    r"|Thumbs\.db|desktop\.ini|.*\.iml|.*~",
    re.IGNORECASE | re.DOTALL,
)
_BLACKBOARD_RECEIPT = re.compile(r"_attempt_\d{4}(-\d\d){5}\.txt$")
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*]|^[. ]|[. ]$')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LONGEST_BYTES = 120


def is_source(name: str) -> bool:
    return name.lower().endswith(SOURCE_SUFFIXES)


def is_archive(name: str) -> bool:
    return _ARCHIVE.search(name) is not None


def is_unread(name: str) -> bool:
    """No check reads it, but a report may need to name it."""
    return _UNREAD.search(name) is not None


def is_junk(name: str) -> bool:
    """Left by a system, an editor or a tool. That includes all hidden files."""
    return _JUNK.fullmatch(name) is not None


def is_receipt(name: str) -> bool:
    """Blackboard's. It tells a download whose it is, but is no part of the work."""
    return _BLACKBOARD_RECEIPT.search(name) is not None


def without_archive_suffix(name: str) -> str:
    return _ARCHIVE.sub("", name)


def tidy(name: str) -> str:
    """Valid Unicode, with accents composed: macOS stores them apart."""
    raw = name.encode("utf-8", "surrogateescape")
    try:
        return unicodedata.normalize("NFC", raw.decode())
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def fold(name: str) -> str:
    """Equal for names that a case-insensitive file system, or a person, takes as the same."""
    return unicodedata.normalize("NFC", name).casefold()


def safe_file_name(name: str) -> str:
    """Usable on Linux, macOS and Windows, with room for a suffix."""
    short = name.encode()[:_LONGEST_BYTES].decode(errors="ignore")
    safe = _NOT_IN_FILE_NAMES.sub("_", short)
    return f"_{safe}" if not safe or _WINDOWS_DEVICE.match(safe) else safe


def distinct(names: Iterable[str]) -> list[str]:
    """The names in order, with `~2`, `~3` and so on after repeats."""
    wanted = list(names)
    reserved = {fold(name) for name in wanted}
    given: dict[str, str] = {}
    for name in wanted:
        candidate, number = name, 1
        while fold(candidate) in given or (number > 1 and fold(candidate) in reserved):
            number += 1
            candidate = f"{name}~{number}"
        given[fold(candidate)] = candidate
    return list(given.values())
