"""Files as people save them."""

import codecs
from functools import lru_cache
from pathlib import Path

from grader.errors import UserError

# Among all code pages, a short file with one accent may pass for Cyrillic.
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes, *, keep_line_ends: bool = False) -> str:
    """Text as an editor saved it, with `\\n` line ends."""
    data = data.removeprefix(codecs.BOM_UTF8)  # Pasted cp1252 may follow it.
    text = data.decode(encoding_of(data), "replace")
    return text if keep_line_ends else text.replace("\r\n", "\n").replace("\r", "\n")


@lru_cache(maxsize=32)  # Grading reads each source several times.
def encoding_of(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:
        return "ascii"
    import chardet  # Its models take a tenth of a second to load, and most files are ASCII.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return codecs.lookup(found["encoding"] or "cp1252").name


def read_given(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as problem:
        raise UserError(f"{path} cannot be read: {problem.strerror}.") from problem
