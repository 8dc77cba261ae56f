"""What a file's name says about it."""

import re
import unicodedata
from collections.abc import Iterable

from grader.decoding import decode
from grader.runtime.languages import LANGUAGES

SOURCE_SUFFIXES = tuple(language.suffix for language in LANGUAGES.values())
GRADESCOPE_INDEX = "submission_metadata.yml"

_ARCHIVE = re.compile(
    r"(?<=.)\.(zipx?|tar|tgz|tbz2?|txz|tar\.(gz|bz2|xz|zst)|rar|7z|sitx?|alz|cab|dmg|iso)$",
    re.IGNORECASE,
)
_JAR = re.compile(r"(?<=.)\.jar$", re.IGNORECASE)
_SAVED_AS_TEXT = re.compile(
    f"({'|'.join(map(re.escape, SOURCE_SUFFIXES))})" + r"(?:-\d+| ?\(\d+\))?\.txt$", re.IGNORECASE
)
_WEB_LINK = re.compile(r"^(link|text|onlinetext)\.html$|\.(url|webloc|lnk|gdoc)$", re.IGNORECASE)
_UNREAD = re.compile(
    r"\.(class|pyc|whl|exe|dll|so|pdf|docx?|odt|rtf|pages|pptx?|xlsx?"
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


def is_jar(name: str) -> bool:
    return _JAR.search(name) is not None


def is_web_link(name: str) -> bool:
    """A shortcut, or what was typed into an LMS in place of an upload."""
    return _WEB_LINK.search(name) is not None


def is_readme(name: str) -> bool:
    return name.lower().startswith("readme")


def as_source(name: str) -> str:
    """Notepad and mail filters make `Game.java.txt` of `Game.java`."""
    return _SAVED_AS_TEXT.sub(r"\1", name)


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
    return _JAR.sub("", _ARCHIVE.sub("", name))


def tidy(name: str) -> str:
    """Valid Unicode, with accents composed: macOS stores them apart."""
    return unicodedata.normalize("NFC", decode(name.encode("utf-8", "surrogateescape")))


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
