"""Files as people save them."""

import codecs
import math
from pathlib import Path

import charset_normalizer

from grader.errors import UserError

# The first that fits. Among all code pages, a short file with one accent may pass for Cyrillic.
# UTF-16 needs its byte-order mark, or a short file of even length may pass for Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """Text as an editor saved it, with `\\n` line ends."""
    matches = charset_normalizer.from_bytes(
        data.removeprefix(codecs.BOM_UTF8),  # Pasted cp1252 may follow it.
        cp_isolation=_ENCODINGS,
        threshold=math.inf,  # Code looks like noise, and a rejected file would come out empty.
        preemptive_behaviour=False,
    )
    match = min(matches, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    return str(match or "").replace("\r\n", "\n").replace("\r", "\n")


def read_given(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as problem:
        raise UserError(f"{path} cannot be read: {problem.strerror}.") from problem
