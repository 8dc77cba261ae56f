"""The record of the last finished run: what was asked for, and every student's hand-ins."""

import json
import os
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.errors import UserError
from grader.files import write_atomically
from grader.report.decisions import Lateness
from grader.settings import HumanCriterion, Settings
from grader.submission import Question, Submission

VERSION = 3
_SETTINGS = ("assignment", "language", "seed", "roster")
_PATHS = ("path", "course", "assignment", "roster")
Record = TypeVar("Record")


@dataclass(frozen=True)
class Request:
    """The arguments of `grader grade`, with absolute paths. `--no-sandbox` is never remembered."""

    path: str = ""
    course: str | None = None
    assignment: str | None = None
    language: str | None = None
    seed: int | None = None
    isolated: bool = False
    roster: str | None = None
    out: str = ""

    def seen_from(self, results: Path) -> "Request":
        """In a copy of the course's folder, the copy's own files are the ones that count."""
        here = results.resolve()

        def moved(path: str | None) -> str | None:
            if not (path and Path(path).is_absolute() and Path(path).drive == Path(self.out).drive):
                return path
            copy = Path(os.path.normpath(here / os.path.relpath(path, self.out)))
            return str(copy) if copy.exists() else path

        paths: dict[str, Any] = {name: moved(getattr(self, name)) for name in _PATHS}
        return replace(self, out=str(here), **paths) if self.out else self

    def missing(self, *names: str) -> list[str]:
        paths = (getattr(self, name) for name in names)
        return [path for path in paths if path and not Path(path).exists()]

    def settings(self) -> Settings:
        # These bring in the assignments, which are slow to load.
        from grader.assignments.solved.folder import in_its_language
        from grader.course import load_course

        for path in self.missing("course", "roster"):
            raise UserError(
                f"This needs {path}, which has moved. Give `grader grade` its new place, or "
                "--forget to do without."
            )
        given: dict[str, Any] = {name: getattr(self, name) for name in _SETTINGS}
        usual = load_course(Path(self.course)) if self.course else Settings()
        chosen = {name: each for name, each in given.items() if each is not None}
        return in_its_language(replace(usual, **chosen))


@dataclass(frozen=True)
class StoredHandIn:
    id: str
    """The short digest of its files."""
    work: Submission
    """Without those files, which the store has."""
    key: str = ""
    """Names its result. It changes with anything that the result depends on."""
    late: Lateness | None = None
    questions: tuple[Question, ...] = ()
    """Those that each run raises anew, beside the work's own."""
    has_files: bool = True
    """A release before 0.3.0 kept none."""

    @property
    def time(self) -> datetime | None:
        return self.work.submitted_at


@dataclass(frozen=True)
class StoredStudent:
    hand_ins: tuple[StoredHandIn, ...]
    """In the order in which they were first graded."""
    latest: str
    """The one that was last in a download."""
    counts: str
    """The one that the course's rule picks."""
    is_present: bool = True
    """They were in the last download."""

    def hand_in(self, id: str) -> StoredHandIn | None:
        return next((each for each in self.hand_ins if each.id == id), None)

    @property
    def work(self) -> Submission:
        """It says who they are today."""
        return (self.hand_in(self.latest) or self.hand_ins[-1]).work


@dataclass(frozen=True)
class Manifest:
    version: int = VERSION
    request: Request = Request()
    students: dict[str, StoredStudent] = field(default_factory=dict)
    merged: dict[str, StoredStudent] = field(default_factory=dict)
    """Those who now get the grade of a team's or another's submission. Their own work is kept."""
    former_names: dict[str, str] = field(default_factory=dict)
    human: dict[str, HumanCriterion] = field(default_factory=dict)
    free_days: list[list[str]] = field(default_factory=list)
    """The table of free late days, before this assignment and after it."""
    paid_for: list[str | None] = field(default_factory=list)
    """For each of its rows below the header, the student whose lateness it pays for."""
    fingerprint: str = ""
    """Of the grader and its settings, so that one student is never regraded under others."""
    settings: str = ""
    """The digest of the settings alone."""
    course: str = ""
    """The digest of the course file and its tables, as graded."""
    notices: list[str] = field(default_factory=list)


def read_record(path: Path, kind: type[Record]) -> Record:
    """Through `json`, as a file's name need not be valid Unicode."""
    try:
        fields = json.loads(path.read_bytes())
        if fields.get("version", VERSION) > VERSION:
            raise UserError(f"{path} is from a later version of the grader. Upgrade the grader.")
        return msgspec.convert(fields, kind)
    except (OSError, ValueError, AttributeError, TypeError, msgspec.ValidationError) as problem:
        reason = problem.strerror if isinstance(problem, OSError) else "it is damaged"
        raise UserError(
            f"Cannot read {path}: {reason}. If it cannot be restored, grade into a new --out "
            "folder, and copy the overrides folder there."
        ) from problem


def write_record(path: Path, record: object) -> None:
    write_atomically(path, json.dumps(msgspec.to_builtins(record)), durable=True)
