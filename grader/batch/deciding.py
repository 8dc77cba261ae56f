"""Checks what a TA asks for against the results, and makes rulings of it."""

import difflib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.deadline import Deadline
from grader.errors import UserError
from grader.intake import open_class
from grader.intake.names import fold
from grader.report.model import CriterionResult, Report, fault_group
from grader.report.text import points
from grader.results.adjusting import awaits_build
from grader.results.folder import ResultsFolder
from grader.results.rulebook import Rulebook, read_rulings
from grader.results.rulings import Accept, AttachFix, SetGroupPoints, SetPoints, short
from grader.results.store import Result, Store
from grader.submission import Submission


class GradedClass:
    """The automatic results of a finished run."""

    def __init__(self, results: ResultsFolder) -> None:
        self.results = results
        self.manifest = results.finished_manifest()

    def student(self, wanted: str) -> str:
        """By the name of their report, their own name or their LMS id."""
        students = {fold(student): student for student in self.manifest.reports}
        if fold(wanted) in students:
            return students[fold(wanted)]
        matches = [
            report["student"]
            for report in self._reports()
            for name in {report["identity"]["name"], report["identity"]["lms_id"]}
            if name and fold(name) == fold(wanted)
        ]
        if len(matches) == 1:
            return matches[0]
        close = matches or difflib.get_close_matches(wanted, self.manifest.reports)
        advice = f"Did you mean {' or '.join(close)}?" if close else "grades.csv lists them."
        raise UserError(f"{'Several students are' if matches else 'Nobody is'} {wanted}. {advice}")

    def seen(self, *students: str) -> dict[str, str]:
        """The versions of their submissions that the TA is deciding about."""
        digests = {student: self._result(student).stamp.submission for student in students}
        return {student: short(digest) for student, digest in digests.items() if digest}

    def submission(self, student: str, deadline: Deadline) -> Submission:
        path = Path(self.manifest.request["path"])
        with open_class(path, deadline, exclude=self.results.path) as roster:
            found = [entry.load() for entry in roster.entries if entry.student == student]
        if not found or found[0].digest() != self._result(student).stamp.submission:
            raise UserError(f"{student}'s submission has changed. Repeat `grader grade` first.")
        return found[0]

    def set_points(self, student: str, criterion: str, given: float) -> SetPoints:
        criteria = {fold(each["id"]): each for each in self._report(student)["criteria"]}
        if fold(criterion) not in criteria:
            raise UserError(f"{student} has no criterion {criterion}, only {', '.join(criteria)}.")
        _check_range(criteria[fold(criterion)], given)
        return SetPoints(
            target=student, criterion=criterion, points=given, submissions=self.seen(student)
        )

    def set_group_points(self, group: str, given: float) -> SetGroupPoints:
        members = []
        for report in self._reports():
            for criterion in report["criteria"]:
                is_fault = criterion["status"] != "passed"
                if is_fault and fault_group(report["assignment"], criterion) == fold(group):
                    _check_range(criterion, given)
                    members.append(report["student"])
        if not members:
            raise UserError(f"There is no fault group {group}. See `grader override groups`.")
        return SetGroupPoints(target=fold(group), points=given, submissions=self.seen(*members))

    def accept(self, student: str) -> Accept:
        if not _does_not_compile(self._report(student)):
            raise UserError(
                f"{student} has no points that wait for the program to compile. "
                "To settle a criterion, use `grader override points`."
            )
        return Accept(target=student, submissions=self.seen(student))

    def not_compiling(self) -> Sequence[str]:
        """Without those who have a fix, or whose present submission is accepted already."""
        rulebook = Rulebook(read_rulings(self.results))
        return [
            student
            for student in self.manifest.reports
            if _does_not_compile(self._report(student))
            and not rulebook.find(AttachFix, student)
            and all(old.submissions != self.seen(student) for old in rulebook.find(Accept, student))
        ]

    def _result(self, student: str) -> Result:
        return Store(self.results).require(student)

    def _report(self, student: str) -> Report:
        report: Report = json.loads(self._result(student).report)
        return report

    def _reports(self) -> Iterator[Report]:
        return map(self._report, self.manifest.reports)


def _does_not_compile(report: Report) -> bool:
    return any(map(awaits_build, report["criteria"]))


def _check_range(criterion: CriterionResult, given: float) -> None:
    if not 0 <= given <= criterion["max_points"]:
        most = points(criterion["max_points"])
        raise UserError(f"The points for {criterion['id']} must be from 0 to {most}.")
