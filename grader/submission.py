"""One student's work, held in memory so that grading can never change the original."""

import codecs
import hashlib
import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

import charset_normalizer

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


@dataclass(frozen=True)
class Submission:
    student: str
    """Unique in the class, and safe as a file name."""
    files: Mapping[str, bytes]
    """By relative POSIX path. Files that no check reads, such as PDFs, may be left empty."""
    folder: str = ""
    """The name of the folder or archive that `files` is relative to."""
    flattened: bool = False
    """The upload dropped the student's folders, so their names cannot be asked for."""
    name: str | None = None
    lms_id: str | None = None
    submitted_at: datetime | None = None
    late: bool = False
    version: str | None = None
    """The commit or attempt that was picked."""
    notes: tuple[str, ...] = ()
    refusal: str | None = None
    """Why the files could not be taken in."""

    def digest(self) -> str:
        total = hashlib.sha256()
        for path, data in sorted(self.files.items()):
            total.update(f"{path!a}:{len(data)}:".encode() + data)
        return total.hexdigest()
