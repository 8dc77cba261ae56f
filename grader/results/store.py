"""Each student's automatic result, kept so that reruns and overrides need not grade again.

A file is a checksum and the stamp on one line, and then the report.
"""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TypedDict

from grader.errors import UserError
from grader.intake.names import fold
from grader.report.model import Report
from grader.results.files import Signature, sha256, signature, write_atomically
from grader.results.folder import ResultsFolder
from grader.results.migration import current_report


class FixOutcome(TypedDict):
    applied: bool
    diff: str
    score_before: float


@dataclass(frozen=True)
class Stamp:
    key: str | None
    """A hash of all that the result depends on, or None if the next run should try again."""
    submission: str | None
    """The digest of the student's own files, or None if they could not be read."""
    help: str
    """The digest of the keys and the fix that it was graded with."""
    fix: FixOutcome | None = None


@dataclass(frozen=True)
class Result:
    stamp: Stamp
    report: bytes

    @classmethod
    def of(cls, stamp: Stamp, report: Report) -> "Result":
        return cls(stamp, json.dumps(report).encode())

    def parsed(self) -> Report:
        report: Report = json.loads(self.report)
        return report


class Store:
    def __init__(self, results: ResultsFolder) -> None:
        self.folder = results.state / "automatic"

    def get(self, student: str) -> Result | None:
        """None also for a damaged file, which then is simply graded again."""
        try:
            digest, stored = self._path(student).read_bytes().split(b" ", 1)
            stamp, report = stored.split(b"\n", 1)
            intact = digest.decode() == sha256(stored)
            return Result(Stamp(**json.loads(stamp)), current_report(report)) if intact else None
        except (OSError, ValueError, TypeError):
            return None

    def require(self, student: str) -> Result:
        if result := self.get(student):
            return result
        raise UserError(f"The stored result of {student} is damaged. Repeat `grader grade`.")

    def signatures(self, students: Collection[str]) -> dict[str, Signature]:
        return {student: signature(self._path(student)) for student in students}

    def put(self, student: str, result: Result) -> None:
        stored = json.dumps(asdict(result.stamp)).encode() + b"\n" + result.report
        write_atomically(self._path(student), f"{sha256(stored)} ".encode() + stored)

    def keep_only(self, students: Collection[str]) -> None:
        wanted = {fold(self._path(student).name) for student in students}
        for path in self.folder.glob("*"):
            if fold(path.name) not in wanted:
                path.unlink()

    def _path(self, student: str) -> Path:
        return self.folder / f"{student}.txt"
