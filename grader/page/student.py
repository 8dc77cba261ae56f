"""One student's two files: the feedback, and the script that the review page loads on demand.

The script's first line is a comment that records what it was made from, with the fingerprints.
That is all that a later run needs of an unchanged student, and it marks the files as ours.
"""

import hashlib
from array import array
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from markupsafe import Markup

from grader.page.fingerprints import find_passages
from grader.page.listing import read_listings
from grader.page.rendering import PACKAGE, compact_json, render
from grader.report.model import Report
from grader.results import write_atomically
from grader.settings import Settings

_MARK = "//grader-page"


class StudentFiles:
    def __init__(self, folder: Path, student: str) -> None:
        self.student = student
        self._script = folder / "page" / f"{student}.js"
        self._feedback = folder / "feedback" / f"{student}.html"

    @classmethod
    def found_in(cls, folder: Path) -> Iterator["StudentFiles"]:
        return (cls(folder, script.stem) for script in (folder / "page").glob("*.js"))

    def update(self, report: Report) -> "array[int]":
        """Brings the files up to date, and gives the fingerprints of the student's code."""
        stamp = hashlib.sha256(_renderer_digest() + compact_json(report).encode()).hexdigest()
        recorded = self._recorded()
        if recorded and recorded[0] == stamp and self._feedback.exists():
            return recorded[1]
        return self._write(report, stamp)

    def same_as(self, other: "StudentFiles") -> bool:
        return self.student == other.student or self._script.samefile(other._script)

    def remove_if_ours(self) -> None:
        if self._recorded():
            self._feedback.unlink(missing_ok=True)
            self._script.unlink()

    def _recorded(self) -> "tuple[str, array[int]] | None":
        try:
            with self._script.open(encoding="utf-8") as script:
                mark, stamp, fingerprints = script.readline().split(" ")
            return (stamp, array("I", bytes.fromhex(fingerprints))) if mark == _MARK else None
        except (FileNotFoundError, ValueError):
            return None

    def _write(self, report: Report, stamp: str) -> "array[int]":
        listings = read_listings(report["sources"], report["provenance"]["language"])
        passages = list(find_passages(listings))
        fingerprints = array("I", {passage.fingerprint for passage in passages})
        work = Markup(render("work.html", report=report, listings=listings, replay=_replay(report)))
        detail = {"html": render("detail.html", report=report, work=work), "passages": passages}

        # The stamp goes first and comes back last, so a run that is killed leaves no false one.
        self._script.unlink(missing_ok=True)
        write_atomically(self._feedback, render("feedback.html", report=report, work=work))
        write_atomically(
            self._script,
            f"{_MARK} {stamp} {fingerprints.tobytes().hex()}\n"
            f"document.currentScript.deliver({compact_json(detail)});\n",
        )
        return fingerprints


def _replay(report: Report) -> list[str]:
    """The command up to the scenario's name, with what this run did not leave at its default."""
    origin, guidance, usual = report["provenance"], report.get("guidance"), Settings()
    options: dict[str, object] = {
        "seed": origin["seed"] if origin["seed"] != usual.seed else None,
        "language": origin["language"] if origin["language"] != usual.language else None,
        **({"entry": guidance["entry"], **guidance["keys"]} if guidance else {}),
    }
    given = [f"--{name}={value}" for name, value in options.items() if value is not None]
    return ["grader", "replay", *given, "."]


@cache
def _renderer_digest() -> bytes:
    """Changes with this package, so that a new version of it redraws every student."""
    files = sorted(path for path in PACKAGE.rglob("*.*") if "__pycache__" not in path.parts)
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()
