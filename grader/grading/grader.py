"""Holds the tools that stay warm between submissions, and assembles each report."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import reference
from grader import __version__
from grader.assignments import BUILT_IN, load_assignment, recognise
from grader.grading import verdicts
from grader.grading.sources import sources_of
from grader.report.model import SCHEMA_VERSION, CriterionResult, Report
from grader.rubric.assignment import Assignment, Attempt, Criterion
from grader.rubric.fixtures import BUILT_IN_FIXTURES
from grader.rubric.judge import result, rounded
from grader.runtime.language import Build, BuildError
from grader.runtime.languages import open_language
from grader.runtime.program import Host, Program, Runtime
from grader.runtime.sandbox import choose_sandbox
from grader.settings import Hints, Settings
from grader.submission import Submission

SandboxMode = Literal["default", "none", "user"]


class Grader:
    """Making one builds the language's host if need be, or raises UserError."""

    def __init__(
        self, settings: Settings, sandbox_mode: SandboxMode = "default", isolated: bool = False
    ) -> None:
        self.settings = settings
        self._chosen = load_assignment(settings.assignment) if settings.assignment else None
        sandbox = choose_sandbox(sandbox_mode)
        self.runtime = Runtime(open_language(settings, sandbox), sandbox, settings.limits, isolated)

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *_: object) -> None:
        self.runtime.language.close()

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever the same submission could get another report."""
        runtime, settings = self.runtime, self.settings
        facts = (runtime.language.version, runtime.sandbox.name, runtime.isolated)
        total = hashlib.sha256(f"{facts} {settings.digest()}".encode())
        folders = [Path(__file__).parent.parent, Path(reference.__file__).parent, BUILT_IN_FIXTURES]
        if self._chosen:
            total.update(self._chosen.name.encode())
        if settings.assignment and settings.assignment not in BUILT_IN:
            folders.append(Path(settings.assignment))
        for file in [file for folder in folders for file in sorted(folder.rglob("*"))]:
            if file.is_file() and "__pycache__" not in file.parts:
                total.update(file.read_bytes())
        return total.hexdigest()

    def assignment_of(self, submission: Submission) -> Assignment[Any]:
        """With the course's points. An unrecognised submission counts as the first built-in."""
        texts = [
            data[:100_000].decode("latin-1").replace("\0", "") for data in submission.files.values()
        ]
        found = (
            self._chosen or recognise([*submission.files, *texts]) or load_assignment(BUILT_IN[0])
        )
        points = self.settings.points.get(found.name, {})

        def reweighed(each: Criterion[Any]) -> Criterion[Any]:
            return replace(each, points=points.get(each.id, each.points))

        return replace(
            found,
            build_points=reweighed(found.builds).points,
            checks=[*map(reweighed, found.checks)],
            file_checks=[*map(reweighed, found.file_checks)],
        )

    @contextmanager
    def attempt(
        self, assignment: Assignment[Any], sources: Mapping[str, str], hints: Hints
    ) -> Iterator[tuple[Build, Attempt]]:
        """Raises BuildError. The host starts while the sources compile."""
        with closing(Host(self.runtime)) as host:
            build = self.runtime.language.build(sources, assignment.classes)
            yield build, Attempt(Program(host, build), self.settings.seed, hints)

    def grade(self, submission: Submission, hints: Hints | None = None) -> Report:
        assignment = self.assignment_of(submission)
        strict = self.settings.strict.get(assignment.name, ())
        report = self._blank(submission, assignment)
        sources: Mapping[str, str] = {}
        try:
            sources = sources_of(submission, self.settings.language)
            with self.attempt(assignment, sources, hints or Hints()) as (build, attempt):
                builds = result(assignment.builds, "passed", share=1)
                rest = verdicts.observed(assignment, attempt, strict)
            sources = build.sources
            report["notes"] += build.notes
            report["learned"] = attempt.learned
        except BuildError as failure:
            builds, *rest = verdicts.not_built(assignment, failure, sources)
        except Exception as problem:
            unjudged = (assignment.builds, *assignment.checks)
            builds, *rest = [verdicts.unfinished(each, problem) for each in unjudged]
        report["sources"] = dict(sources)
        files = [verdicts.checked(each, submission, strict) for each in assignment.file_checks]
        return _scored(report, [builds, *files, *rest])

    def error_report(self, submission: Submission, message: str) -> Report:
        assignment = self.assignment_of(submission)
        results = [verdicts.broken(each, message) for each in assignment.criteria]
        return _scored(self._blank(submission, assignment), results)

    def _blank(self, submission: Submission, assignment: Assignment[Any]) -> Report:
        when = submission.submitted_at
        return {
            "schema_version": SCHEMA_VERSION,
            "student": submission.student,
            "assignment": assignment.name,
            "score": 0,
            "max_score": 0,
            "pending": 0,
            "criteria": [],
            "learned": [],
            "notes": list(submission.notes),
            "identity": {
                "name": submission.name,
                "lms_id": submission.lms_id,
                "submitted_at": when.isoformat() if when else None,
                "late": submission.late,
                "version": submission.version,
            },
            "provenance": {
                "grader": __version__,
                "runtime": self.runtime.language.version,
                "language": self.settings.language,
                "seed": self.settings.seed,
                "confinement": self.runtime.sandbox.name,
                "sources_sha256": submission.digest(),
                "settings_sha256": self.settings.digest(),
            },
            "sources": {},
        }


def _scored(report: Report, results: list[CriterionResult]) -> Report:
    report["criteria"] = results
    report["score"] = rounded(sum(each["points"] for each in results))
    report["max_score"] = rounded(sum(each["max_points"] for each in results))
    report["pending"] = rounded(sum(each["pending"] for each in results))
    return report
