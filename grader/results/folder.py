"""Where things are in a results folder, and the record of which run they belong to."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.errors import UserError
from grader.results.files import sha256, write_atomically

GRADES = "grades.csv"
PAGE = "index.html"
VERSION = 2


@dataclass
class Manifest:
    version: int = VERSION
    finished: bool = False
    students: list[str] = field(default_factory=list)
    """Those of the run, in order."""
    reports: dict[str, str] = field(default_factory=dict)
    """By student, the hash of their report as written, or "" while it is being replaced."""
    feedback: dict[str, str] = field(default_factory=dict)
    """The same for their feedback file."""
    lms_ids: dict[str, str] = field(default_factory=dict)
    """By each name that a student has had here."""
    scores: dict[str, str] = field(default_factory=dict)
    """Each final score in words, to show what an override changes."""
    summaries: dict[str, str | None] = field(default_factory=dict)
    """The hashes of the grades and the page as written, or None while they are being replaced."""
    overrides: str = ""
    """The digest of the override files that the reports reflect."""
    first_seen: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each decision that names no version of the submission, those that it first met."""
    late: dict[str, Any] = field(default_factory=dict)
    """The `Lateness` of each student who pays for it."""
    free_days: list[list[str]] = field(default_factory=list)
    """The table of free late days, before this assignment and after it."""
    request: dict[str, Any] = field(default_factory=dict)
    """What was graded and how, so that an override can repeat it."""
    fingerprint: str = ""
    """Of the grader and its settings, so that one student is never regraded under others."""
    course: str = ""
    """The digest of the course file and its roster, as graded."""
    human: dict[str, Any] = field(default_factory=dict)
    """By id, the fields of each `HumanCriterion`."""


@dataclass(frozen=True)
class ResultsFolder:
    path: Path

    @property
    def reports(self) -> Path:
        return self.path / "reports"

    @property
    def overrides(self) -> Path:
        return self.path / "overrides"

    @property
    def state(self) -> Path:
        return self.path / ".grader"

    @property
    def manifest_path(self) -> Path:
        return self.state / "run.json"

    def feedback(self, student: str) -> Path:
        return self.path / "feedback" / f"{student}.html"

    def report(self, student: str) -> Path:
        return self.reports / f"{student}.json"

    def override_files(self) -> list[Path]:
        # Hidden files are editors' locks and macOS's resource forks.
        found = self.overrides.glob("*.[tT][oO][mM][lL]")
        return sorted(path for path in found if path.is_file() and not path.name.startswith("."))

    def overrides_digest(self) -> str:
        files = [(path.name, sha256(path.read_bytes())) for path in self.override_files()]
        return sha256(json.dumps(files).encode()) if files else ""

    def manifest(self) -> Manifest | None:
        path = self.manifest_path
        if not path.is_file():
            return None
        try:
            stored = json.loads(path.read_bytes())
            if "version" not in stored:
                stored = {"version": 1, "students": list(stored["reports"]), **stored}
            if stored["version"] > VERSION:
                raise ValueError(stored["version"])
            return Manifest(**stored)
        except (OSError, ValueError, TypeError, KeyError) as problem:
            raise UserError(
                f"Cannot read {path}: it is damaged, or from another version of the grader. "
                f"Grade into a new --out folder, and copy {self.overrides} there if you have it."
            ) from problem

    def finished_manifest(self) -> Manifest:
        manifest = self.manifest()
        if manifest is None:
            raise UserError(
                f"{self.path} is not a results folder. Give the --out folder of `grader grade`."
            )
        if not manifest.finished:
            raise UserError(
                f"The run in {self.path} has not finished. Wait for it or, if it was stopped, "
                "repeat its `grader grade` command: it carries on from there."
            )
        return manifest

    def graded_manifest(self) -> Manifest:
        """While a class is graded again, its earlier results are still there to decide on."""
        manifest = self.manifest()
        return manifest if manifest and manifest.students else self.finished_manifest()

    def save(self, manifest: Manifest) -> None:
        write_atomically(self.manifest_path, json.dumps(vars(manifest)))
