"""Files as people save them."""

import codecs
import json
from pathlib import Path

from grader.errors import UserError


def _as_windows_saves(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows", _as_windows_saves)


def decode(data: bytes, *, keep_line_ends: bool = False) -> str:
    """UTF-8, UTF-16 or UTF-32 with `\\n` line ends. A byte that does not fit is read as cp1252.

    Nothing is guessed from the language: detectors misread short texts and box-drawing signs.
    """
    text = data.decode(json.detect_encoding(data), "windows")
    return text if keep_line_ends else text.replace("\r\n", "\n").replace("\r", "\n")


def is_unicode(data: bytes) -> bool:
    encoding = json.detect_encoding(data)
    return data.decode(encoding, "ignore") == data.decode(encoding, "replace")


def read_given(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as problem:
        raise UserError(f"{path} cannot be read: {problem.strerror}.") from problem
