"""The file that the review page loads for one program.

Its first line is a comment that records what it was made from, with the fingerprints. That is all
that a later run needs of an unchanged program, and it marks the file as ours.
"""

import hashlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grader.page.fingerprints import Passage
from grader.page.rendering import PACKAGE, compact_json
from grader.results import write_atomically

_MARK = "//grader-page"


@dataclass(frozen=True)
class Record:
    stamp: str
    fingerprints: Sequence[int]


def stamp_of(contents: object) -> str:
    return hashlib.sha256(_renderer_digest() + compact_json(contents).encode()).hexdigest()


def read_record(path: Path) -> Record | None:
    try:
        with path.open(encoding="utf-8") as script:
            mark, stamp, fingerprints = script.readline().split(" ")
        return Record(stamp, array("I", bytes.fromhex(fingerprints))) if mark == _MARK else None
    except (FileNotFoundError, ValueError):
        return None


def write_script(path: Path, stamp: str, html: str, passages: Sequence[Passage]) -> Record:
    fingerprints = array("I", sorted({passage.fingerprint for passage in passages}))
    delivery = compact_json({"html": html, "passages": passages})
    write_atomically(
        path,
        f"{_MARK} {stamp} {fingerprints.tobytes().hex()}\n"
        f"document.currentScript.deliver({delivery});\n",
    )
    return Record(stamp, fingerprints)


@cache
def _renderer_digest() -> bytes:
    """Changes with this package, so that a new version of it redraws every student."""
    files = sorted(path for path in PACKAGE.rglob("*.*") if "__pycache__" not in path.parts)
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()
