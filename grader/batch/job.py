"""What a worker does for one student."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from grader.errors import UserError
from grader.intake import Entry
from grader.overrides import fixes
from grader.overrides.help import Help
from grader.report.model import Report, dumps, has_error
from grader.results.files import sha256
from grader.results.request import Request
from grader.results.store import FixOutcome, Result, Stamp
from grader.settings import Settings
from grader.submission import Submission

if TYPE_CHECKING:
    from grader.grading import Grader, SandboxMode


@dataclass(frozen=True)
class Setup:
    settings: Settings
    sandbox_mode: "SandboxMode"
    isolated: bool

    @classmethod
    def of(cls, request: Request, no_sandbox: bool) -> "Setup":
        return cls(request.settings(), "none" if no_sandbox else "default", request.isolated)

    def grader(self) -> "Grader":
        from grader.grading import Grader  # A worker that finds nothing changed never needs it.

        return Grader(self.settings, sandbox_mode=self.sandbox_mode, isolated=self.isolated)


@dataclass(frozen=True)
class Job:
    entry: Entry
    help: Help
    stored_key: str | None
    failure: str | None = None
    """Why an earlier attempt failed. The job is then only to report that."""


@contextmanager
def open_worker(setup: Setup, fingerprint: str) -> Iterator[Callable[[Job], Result | None]]:
    """Gives a function that grades a job, or returns None if the stored result still holds."""
    with ExitStack() as stack:

        @cache
        def grader() -> "Grader":
            return stack.enter_context(setup.grader())

        def do(job: Job) -> Result | None:
            submission = replace(_load(job.entry), chosen=job.help.version)
            stamp = Stamp(None, submission.digest(), job.help.digest)
            if job.failure:
                return Result(stamp, dumps(grader().error_report(submission, job.failure)).encode())
            details = asdict(replace(submission, files={}))
            key = _digest([fingerprint, details, stamp.submission, stamp.help])
            if key == job.stored_key:
                return None
            started = time.monotonic()
            reports, fix = _grade(grader(), submission, job.help)
            slow = time.monotonic() - started >= setup.settings.limits.seconds
            # A fault of the grader or a time-out may be the machine's doing, and pass next time.
            lasting = not any(has_error(each) or (slow and each["pending"]) for each in reports)
            stamp = replace(stamp, key=key if lasting else None, fix=fix)
            return Result(stamp, dumps(reports[-1]).encode())

        yield do


def _load(entry: Entry) -> Submission:
    try:
        return entry.load()
    except UserError as problem:  # Would end the class run, and is about one student.
        raise OSError(str(problem)) from problem


def _grade(
    grader: "Grader", submission: Submission, help: Help
) -> tuple[list[Report], FixOutcome | None]:
    """The report on the student's own files, followed by that on the fixed copy if there is one."""
    from grader import explain  # A worker that finds nothing changed never needs it.

    case = explain.Case(grader, submission, help.guidance)
    reports = [case.report]
    if not help.changes:
        explain.propose_compile_repair(case)
        return reports, None
    if fixed := fixes.fixed_copy(submission, help.changes):
        reports.append(grader.grade(fixed, help.guidance))
    return reports, {
        "applied": fixed is not None,
        "diff": fixes.diff(submission, help.changes),
        "score_before": reports[0]["score"],
    }


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode())
