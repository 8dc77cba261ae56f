"""Grades a submission: finds its assignment and its versions, and has each examined."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from grader.assignments import load_assignment
from grader.assignments.solved.folder import in_its_language
from grader.errors import UserError
from grader.grading.build_advice import blame_compiled_files, blame_encoding, misnamed_files
from grader.grading.choice import Graded, choose
from grader.grading.contents import Contents
from grader.grading.examiner import Examiner
from grader.grading.sources import excess
from grader.grading.versions import Version
from grader.report.holds import hold
from grader.report.model import HoldKind, Report
from grader.runtime.program import Runtime
from grader.runtime.sandbox import SandboxMode
from grader.settings import Guidance, Settings
from grader.submission import Question, Submission, source_digest
from grader.toolkit.rubric.assignment import Assignment


class Grader:
    """Making one builds the language's host if need be, or raises UserError."""

    def __init__(
        self,
        settings: Settings,
        sandbox_mode: SandboxMode = "default",
        isolated: bool = False,
        part: int | None = None,
        runtime: Runtime | None = None,
    ) -> None:
        """With `part`, only what the handout asks for up to that part is checked.

        A `runtime` that is already open takes the place of `sandbox_mode` and `isolated`.
        """
        self.settings = settings = in_its_language(settings)
        self._part = part
        # A wrong name is reported before any work.
        prepare = load_assignment(settings.assignment).prepare if settings.assignment else None
        self.runtime = runtime or Runtime.open(settings, sandbox_mode, isolated)
        self.examiner = Examiner(settings, self.runtime)
        with ExitStack() as on_failure:
            on_failure.callback(self.examiner.close)
            if prepare:
                prepare(self.runtime)
            on_failure.pop_all()

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *_: object) -> None:
        self.examiner.close()

    @property
    def fingerprint(self) -> str:
        return self.examiner.fingerprint

    def assignment_of(self, submission: Submission) -> Assignment[Any]:
        """As the course sets it."""
        return _up_to(self._part, Contents(submission, self.settings).assignment)

    def graded_files(self, submission: Submission, guidance: Guidance) -> Submission:
        """With only the files of the version that counts."""
        versions = Contents(submission, self.settings).versions_with(guidance.entry)
        best = self.best_version(submission, guidance).version if versions[1:] else versions[0]
        return best.submission

    def grade(self, submission: Submission, guidance: Guidance | None = None) -> Report:
        return self.best_version(submission, guidance).report

    def best_version(self, submission: Submission, guidance: Guidance | None = None) -> Graded:
        """The report, and the files that it is about. Those can go to the `examiner` again."""
        contents = Contents(submission, self.settings)
        assignment = _up_to(self._part, contents.assignment)
        whole = Version("", frozenset(), submission)
        if submission.refusal:
            return self._unexamined(whole, assignment, "unopened", submission.refusal)
        others = " and ".join(contents.other_answers)
        if contents.is_misplaced:
            message = f"This is work for {others}, but it was handed in for {assignment.name}."
            return self._unexamined(whole, assignment, "assignment", message)

        guidance = guidance or Guidance()
        examine = partial(self._examine, assignment, guidance)
        versions = contents.versions_with(guidance.entry)
        best = choose(versions, examine, assignment.handout.folder, submission.chosen)
        report = best.report
        report["provenance"]["sources_sha256"] = submission.digest()
        if assignment is not contents.assignment:
            report["notes"].append(
                f"Only what the handout asks for up to part {self._part} was checked."
            )
        if others and assignment.name in contents.answers:
            report["notes"].append(
                f"There is work for both {assignment.name} and {others} here, and only "
                f"{assignment.name} was graded. --assignment {others} grades the other."
            )
        blame_compiled_files(report, submission)
        if submission.starter and _is_only_starter(report, submission):
            hold(report, "version", "The graded source is the starter code, unchanged.")
        for question in [q for q in submission.questions if _matters(q, report, assignment)]:
            hold(report, question.kind, question.message)
        return best

    def error_report(self, submission: Submission, message: str) -> Report:
        return self.examiner.error_report(submission, self.assignment_of(submission), message)

    def _examine(self, assignment: Assignment[Any], guidance: Guidance, version: Version) -> Graded:
        submission, language = version.submission, self.settings.language
        if message := excess(submission, language):
            return self._unexamined(version, assignment, "unopened", message)
        report = self.examiner.examine(submission, assignment, guidance)
        blame_encoding(report, submission)
        compiled = [file for file in version.sources if file.path in report["sources"]]
        report["criteria"][0]["remarks"] += misnamed_files(compiled)
        return Graded(version, report)

    def _unexamined(
        self, version: Version, assignment: Assignment[Any], kind: HoldKind, message: str
    ) -> Graded:
        report = self.examiner.unexamined_report(version.submission, assignment, message)
        hold(report, kind, message)
        return Graded(version, report)


def _up_to(part: int | None, assignment: Assignment[Any]) -> Assignment[Any]:
    last = max(each.handout_part for each in assignment.criteria)
    if part is None or part == last:
        return assignment
    if part > last:
        raise UserError(f"The handout for {assignment.name} ends with part {last}.")
    return replace(
        assignment,
        checks=[each for each in assignment.checks if each.handout_part <= part],
        file_checks=[each for each in assignment.file_checks if each.handout_part <= part],
        unplayable=None,  # A part need not be a whole game.
    )


def _is_only_starter(report: Report, submission: Submission) -> bool:
    graded = set(map(source_digest, report["sources"].values()))
    return bool(graded) and graded <= set(submission.starter)


def _matters(question: Question, report: Report, assignment: Assignment[Any]) -> bool:
    """Whether its answer could change the grade."""
    if not question.about_more_work:
        return True
    if report["score"] >= report["max_score"]:
        return False
    unpassed = {each["id"] for each in report["criteria"] if each["status"] != "passed"}
    if not question.lacking or "builds" in unpassed:
        return True
    stems = {PurePosixPath(name).stem.lower() for name in question.lacking}
    lost_on_files = any(each.id in unpassed for each in assignment.file_checks)
    lacks_a_class = any(name.lower() in stems for name in assignment.classes)
    return lacks_a_class or (lost_on_files and "readme" in stems) or "cap" in report
