"""What a worker does for one hand-in."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from grader.batch.pool import Failure, run_tasks
from grader.decisions.draft import FixOutcome
from grader.decisions.regrading import Guided
from grader.decoding import decode
from grader.report.model import has_error
from grader.report.own_lines import in_own_lines
from grader.results import fixes
from grader.results.folder import ResultsFolder
from grader.results.manifest import StoredHandIn
from grader.results.store import Store, StoredResult
from grader.settings import Settings
from grader.submission import Submission

if TYPE_CHECKING:
    from grader.explain import Case
    from grader.grading import Grader

_PATIENCE = 100
"""A submission gets this many times one run's time limit, in case the grader itself hangs."""


@dataclass(frozen=True)
class Setup:
    folder: ResultsFolder
    settings: Settings
    no_sandbox: bool
    isolated: bool

    def grader(self) -> "Grader":
        from grader.grading import Grader  # Most decisions need none.

        return Grader(self.settings, "none" if self.no_sandbox else "default", self.isolated)


@dataclass(frozen=True)
class Job:
    hand_in: StoredHandIn
    guided: Guided = field(default_factory=Guided)
    explain: bool = False
    """Also search for the cause of each fault."""
    failure: str | None = None
    """Why an earlier attempt failed. The job is then only to report that."""

    def is_done_by(self, result: StoredResult | None) -> bool:
        return bool(result and result.is_lasting and not (self.explain and awaits_causes(result)))


def awaits_causes(result: StoredResult) -> bool:
    return not result.is_searched and any(each["faults"] for each in result.report["criteria"][1:])


def run_jobs(
    setup: Setup, grader: "Grader", jobs: Iterable[Job], workers: int
) -> Generator[tuple[Job, StoredResult], None, None]:
    opener, seconds = partial(_open_worker, setup), _PATIENCE * setup.settings.limits.seconds
    # A failure is written up by a worker too: its rubric depends on the student's files, and
    # reading those may be what failed.
    while jobs:
        failed = []
        with closing(run_tasks(opener, jobs, workers, seconds)) as answers:
            for job, answer in answers:
                if not isinstance(answer, Failure):
                    yield job, answer
                elif job.failure is None:
                    failed.append(replace(job, failure=answer.message))
                else:
                    report = grader.error_report(job.hand_in.work, job.failure)
                    yield job, StoredResult(report, job.guided.digest, is_lasting=False)
        jobs = failed


@contextmanager
def _open_worker(setup: Setup) -> Iterator[Callable[[Job], StoredResult]]:
    with setup.grader() as grader:
        yield partial(_do, grader, Store(setup.folder))


def _do(grader: "Grader", store: Store, job: Job) -> StoredResult:
    from grader import explain

    submission = replace(store.submission(job.hand_in), chosen=job.guided.version)
    if job.failure:
        report = grader.error_report(submission, job.failure)
        return StoredResult(report, job.guided.digest, is_lasting=False)
    started = time.monotonic()
    cases, fix = _grade(grader, submission, job.guided)
    is_slow = time.monotonic() - started >= grader.settings.limits.seconds
    if len(cases) == 1:  # A repair takes the place of a fix, so it cannot build on one.
        explain.propose_repair(cases[0])
    if job.explain:
        explain.add_causes(cases[-1])
    # A fault of the grader or a time-out may be the machine's doing, and pass next time.
    is_unsure = any(has_error(e.report) or (is_slow and e.report["pending"]) for e in cases)
    is_lasting = not (is_unsure or cases[-1].search_failed)
    grader.examiner.get_ready()  # While the next job is on its way.
    report = cases[-1].report
    if len(cases) > 1:
        graded = report["sources"].keys() & submission.files.keys()
        report = in_own_lines(report, {path: decode(submission.files[path]) for path in graded})
    return StoredResult(report, job.guided.digest, fix, is_lasting, job.explain)


def _grade(
    grader: "Grader", submission: Submission, guided: Guided
) -> tuple[list["Case"], FixOutcome | None]:
    """The student's own files, followed by the fixed copy if there is one."""
    from grader.explain import Case

    cases = [Case(grader, submission, guided.guidance)]
    if not guided.files:
        return cases, None
    if fixed := fixes.fixed_copy(submission, guided.files):
        cases.append(Case(grader, fixed, guided.guidance))
    return cases, {
        "applied": fixed is not None,
        "diff": fixes.diff(submission, guided.files),
        "score_before": cases[0].report["score"],
    }
