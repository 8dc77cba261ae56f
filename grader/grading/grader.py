"""Grades a submission: finds out which assignment it answers, and has its program examined."""

from typing import Any

from grader.assignments import BUILT_IN, as_set_by, load_assignment
from grader.assignments.recognition import recognise
from grader.grading.examiner import Examiner, SandboxMode
from grader.report.model import Report
from grader.rubric.assignment import Assignment
from grader.settings import Guidance, Settings
from grader.submission import Submission


class Grader:
    """Making one builds the language's host if need be, or raises UserError."""

    def __init__(
        self, settings: Settings, sandbox_mode: SandboxMode = "default", isolated: bool = False
    ) -> None:
        self.settings = settings
        self._chosen = load_assignment(settings.assignment) if settings.assignment else None
        self.examiner = Examiner(settings, sandbox_mode, isolated)
        self.runtime = self.examiner.runtime

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *_: object) -> None:
        self.examiner.close()

    @property
    def fingerprint(self) -> str:
        return self.examiner.fingerprint

    def assignment_of(self, submission: Submission) -> Assignment[Any]:
        """As the course sets it. An unrecognised submission counts as the first built-in."""
        texts = [
            data[:100_000].decode("latin-1").replace("\0", "") for data in submission.files.values()
        ]
        found = (
            self._chosen or recognise([*submission.files, *texts]) or load_assignment(BUILT_IN[0])
        )
        return as_set_by(self.settings, found)

    def grade(self, submission: Submission, guidance: Guidance | None = None) -> Report:
        assignment = self.assignment_of(submission)
        return self.examiner.examine(submission, assignment, guidance or Guidance())

    def error_report(self, submission: Submission, message: str) -> Report:
        return self.examiner.error_report(submission, self.assignment_of(submission), message)
