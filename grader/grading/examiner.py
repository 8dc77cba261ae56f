"""Holds the tools that stay warm between programs, and assembles each program's report."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from grader import __version__
from grader.assignments import BUILT_IN, load_assignment
from grader.assignments.files import assignment_files
from grader.grading import judging
from grader.grading.documents import documents_of
from grader.grading.sources import sources_of
from grader.report.holds import hold
from grader.report.identity import identity_of
from grader.report.model import SCHEMA_VERSION, CriterionResult, Report
from grader.report.scoring import rounded, total
from grader.runtime.language import Build, BuildError
from grader.runtime.program import Host, Program, Runtime
from grader.settings import Guidance, Settings
from grader.submission import Submission
from grader.toolkit.rubric.assignment import Assignment, Attempt
from grader.toolkit.rubric.blocking import settle_blocked
from grader.toolkit.rubric.fixtures import BUILT_IN_FIXTURES
from grader.toolkit.rubric.handout import Work
from grader.toolkit.rubric.judge import Rules, Verdict, result
from reference import rules as oracle


class Examiner:
    def __init__(self, settings: Settings, runtime: Runtime) -> None:
        self.settings = settings
        self.runtime = runtime
        self._next_host: Host | None = None

    def get_ready(self) -> None:
        """Starts the next program's host now, for a caller who is about to wait."""
        self._next_host = self._next_host or Host(self.runtime)

    def close(self) -> None:
        if self._next_host:
            self._next_host.close()
        self.runtime.language.close()

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever the same submission could get another report."""
        runtime, settings = self.runtime, self.settings
        facts = (runtime.language.version, runtime.sandbox.name, runtime.isolated)
        digest = hashlib.sha256(f"{facts} {settings.digest()}".encode())
        folders = [Path(__file__).parent.parent, Path(oracle.__file__).parent, BUILT_IN_FIXTURES]
        files = [file for folder in folders for file in sorted(folder.rglob("*"))]
        if settings.assignment:
            digest.update(load_assignment(settings.assignment).name.encode())
        if settings.assignment and settings.assignment not in BUILT_IN:
            files += assignment_files(Path(settings.assignment))
        files += [Path(each.checks) for each in settings.rubric.values() if each.checks]
        for file in files:
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.read_bytes())
        return digest.hexdigest()

    def rules(self, assignment: Assignment[Any]) -> Rules:
        strict = self.settings.strict.get(assignment.name, ())
        return Rules(self.settings.step, strict, assignment.handout)

    @contextmanager
    def attempt(
        self,
        assignment: Assignment[Any],
        sources: Mapping[str, str],
        guidance: Guidance,
        handed_in: Mapping[str, bytes],
    ) -> Iterator[tuple[Build, Attempt]]:
        """Raises BuildError. The host starts while the sources compile."""
        files = {path: data for path, data in handed_in.items() if path not in sources}
        host, self._next_host = self._next_host or Host(self.runtime), None
        with closing(host):
            build = self.runtime.language.build(sources, assignment.classes)
            yield build, self.attempt_on(Program(host, build, files), assignment, guidance)

    def attempt_on(
        self, program: Program, assignment: Assignment[Any], guidance: Guidance
    ) -> Attempt:
        settings, handout = self.settings, assignment.handout
        return Attempt(
            program, settings.seed, guidance, [], handout, settings.words, settings.java_release
        )

    def examine(
        self, submission: Submission, assignment: Assignment[Any], guidance: Guidance
    ) -> Report:
        """Grades these files as one program."""
        sources: Mapping[str, str] = {}
        rules = self.rules(assignment)
        try:
            sources = sources_of(submission, self.settings.language)
            with self.attempt(assignment, sources, guidance, submission.files) as (build, attempt):
                report = self.report_on(submission, assignment, attempt)
            report["notes"] += build.notes
            report["sources"] = dict(build.sources)
            return report
        except BuildError as failure:
            builds, *rest = judging.not_built(assignment, failure, sources, rules)
        except Exception as problem:
            unjudged = (assignment.builds, *assignment.checks)
            builds, *rest = [judging.unfinished(each, problem, rules).result for each in unjudged]
        files = self._file_verdicts(submission, assignment)
        settle_blocked(files)
        report = self._report(submission, assignment, [builds, *(e.result for e in files), *rest])
        report["sources"] = dict(sources)
        return report

    def report_on(
        self, submission: Submission, assignment: Assignment[Any], attempt: Attempt
    ) -> Report:
        """The report, without its sources, on a program that builds."""
        seen = judging.observe(assignment, attempt, self.rules(assignment))
        builds = Verdict(result(assignment.builds, "passed", share=1))
        verdicts = [builds, *self._file_verdicts(submission, assignment), *seen.verdicts]
        settle_blocked(verdicts)
        if doubt := attempt.program.doubt:
            judging.doubt_deductions([each.result for each in seen.verdicts], doubt)
        report = self._report(submission, assignment, [each.result for each in verdicts])
        report["learned"] = attempt.learned
        if crashes := judging.crashes(seen.verdicts):
            report["crashes"] = crashes
        percent = self.settings.unplayable_percent
        if seen.unplayable and not doubt and percent < 100:
            report["cap"] = {
                "most": rounded(report["max_score"] * percent / 100),
                "reason": f"{seen.unplayable} A game that cannot be played to an ending "
                f"scores at most {percent:g}%.",
            }
            total(report)
        if message := judging.tampering(attempt.program):
            hold(report, "tampering", message)
        return report

    def error_report(
        self, submission: Submission, assignment: Assignment[Any], message: str
    ) -> Report:
        results = [judging.broken(each, message) for each in assignment.criteria]
        return self._report(submission, assignment, results)

    def unexamined_report(
        self, submission: Submission, assignment: Assignment[Any], message: str
    ) -> Report:
        """Every point is pending, and the student is accused of nothing."""
        results = [result(each, "review", message, pending=1) for each in assignment.criteria]
        return self._report(submission, assignment, results)

    def _file_verdicts(self, submission: Submission, assignment: Assignment[Any]) -> list[Verdict]:
        work = Work(**vars(submission), handout=assignment.handout)
        rules = self.rules(assignment)
        return [judging.checked(each, work, rules) for each in assignment.file_checks]

    def _report(
        self, submission: Submission, assignment: Assignment[Any], results: list[CriterionResult]
    ) -> Report:
        report: Report = {
            "schema_version": SCHEMA_VERSION,
            "student": submission.student,
            "assignment": assignment.name,
            "score": 0,
            "max_score": 0,
            "pending": 0,
            "step": self.settings.step,
            "criteria": results,
            "learned": [],
            "notes": list(submission.notes),
            "identity": identity_of(submission),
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
        if documents := documents_of(submission):
            report["documents"] = documents
        settings, origin = self.settings, report["provenance"]
        is_own = settings.assignment not in (None, *BUILT_IN)
        if settings.students_file and (is_own or settings.changes_the_runs):
            origin["course"] = settings.students_file
        elif settings.assignment:
            origin["assignment"] = Path(settings.assignment).name
        if settings.students_see_diffs:
            report["students_see_diffs"] = True
        total(report)
        return report
