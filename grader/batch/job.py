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
from grader.report.model import has_error
from grader.results.files import sha256
from grader.results.request import Request
from grader.results.store import FixOutcome, Result, Stamp
from grader.settings import Settings
from grader.submission import Submission

if TYPE_CHECKING:
    from grader.explain import Case
    from grader.grading import Grader
    from grader.runtime.sandbox import SandboxMode


_SEARCHED = "+causes"
"""Ends the key of a result with causes, which then does for a plain run too."""


@dataclass(frozen=True)
class Setup:
    settings: Settings
    sandbox_mode: "SandboxMode"
    isolated: bool
    explain: bool = False
    """Also search for the cause of each fault."""

    @classmethod
    def of(cls, request: Request, no_sandbox: bool, explain: bool = False) -> "Setup":
        mode: SandboxMode = "none" if no_sandbox else "default"
        return cls(request.settings(), mode, request.isolated, explain)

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
                return Result.of(stamp, grader().error_report(submission, job.failure))
            details = asdict(replace(submission, files={}))
            key = _digest([fingerprint, details, stamp.submission, stamp.help])
            searched = key + _SEARCHED
            key = searched if setup.explain else key
            if job.stored_key in (key, searched):
                return None
            started = time.monotonic()
            cases, fix = _grade(grader(), submission, job.help)
            slow = time.monotonic() - started >= setup.settings.limits.seconds
            reports = [each.report for each in cases]
            _search(cases, setup.explain)
            # A fault of the grader or a time-out may be the machine's doing, and pass next time.
            lasting = not any(has_error(each) or (slow and each["pending"]) for each in reports)
            lasting &= not cases[-1].search_failed
            grader().examiner.get_ready()  # While the next job is on its way.
            stamp = replace(stamp, key=key if lasting else None, fix=fix)
            return Result.of(stamp, reports[-1])

        yield do


def awaits_causes(result: Result) -> bool:
    """Whether it has faults whose causes have not been searched for."""
    if (result.stamp.key or "").endswith(_SEARCHED):
        return False
    return any(each["faults"] for each in json.loads(result.report)["criteria"][1:])


def _load(entry: Entry) -> Submission:
    try:
        return entry.load()
    except UserError as problem:  # Would end the class run, and is about one student.
        raise OSError(str(problem)) from problem


def _grade(
    grader: "Grader", submission: Submission, help: Help
) -> tuple[list["Case"], FixOutcome | None]:
    """The student's own files, followed by the fixed copy if there is one."""
    from grader.explain import Case  # A worker that finds nothing changed never needs it.

    cases = [Case(grader, submission, help.guidance)]
    if not help.changes:
        return cases, None
    if fixed := fixes.fixed_copy(submission, help.changes):
        cases.append(Case(grader, fixed, help.guidance))
    return cases, {
        "applied": fixed is not None,
        "diff": fixes.diff(submission, help.changes),
        "score_before": cases[0].report["score"],
    }


def _search(cases: list["Case"], for_causes: bool) -> None:
    from grader import explain

    if len(cases) == 1:  # A repair takes the place of a fix, so it cannot build on one.
        explain.propose_repair(cases[0])
    if for_causes:
        explain.add_causes(cases[-1])


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode())
