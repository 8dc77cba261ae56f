"""One graded program, and what the grader makes of a changed copy."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from grader.explain.edits import Sources
from grader.grading import Grader
from grader.report.audience import as_graded
from grader.report.model import Report
from grader.runtime.java.language import JavaLanguage
from grader.settings import Guidance
from grader.submission import Submission
from grader.toolkit.rubric.assignment import Assignment

MOST_CHARACTERS = 100_000
"""Of source. A search takes time in proportion to it."""


class Case:
    """Making one grades the submission. The searches add what they find to its `report`."""

    def __init__(self, grader: Grader, submission: Submission, guidance: Guidance) -> None:
        self.grader, self.submission, self.guidance = grader, submission, guidance
        best = grader.best_version(submission, guidance)
        self.report = best.report
        self.version = best.version.submission
        """Only the files that the report is about."""
        self.search_failed = False
        """Another try may find more."""

    @property
    def can_be_searched(self) -> bool:
        is_java = isinstance(self.grader.runtime.language, JavaLanguage)
        return is_java and sum(map(len, self.sources.values())) <= MOST_CHARACTERS

    @property
    def sources(self) -> Sources:
        return self.report["sources"]

    @cached_property
    def assignment(self) -> Assignment[Any]:
        return self.grader.assignment_of(self.submission)

    def changed_files(self, sources: Sources) -> dict[str, str]:
        return {path: text for path, text in sources.items() if text != self.sources[path]}

    def regraded(self, sources: Sources) -> Report:
        """Exactly as if a TA had attached the copy as a fix."""
        changed = {path: text.encode() for path, text in self.changed_files(sources).items()}
        copy = replace(self.submission, files={**self.submission.files, **changed})
        return as_graded(self.grader.grade(copy, self.guidance))
