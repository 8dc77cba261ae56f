"""Grades a class into a results folder, carrying on from whatever is there."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from grader.batch.comparisons import gather_comparisons
from grader.batch.job import Job, Setup, open_worker
from grader.batch.majority import with_assignment
from grader.batch.pool import Failure, run_tasks, usable_cores
from grader.batch.publishing import finish_run, start_run
from grader.batch.student_files import STUDENTS_PER_WORKER
from grader.batch.summary import Summary
from grader.errors import OutdatedError
from grader.grading import Grader
from grader.intake import Entry
from grader.overrides.help import Help
from grader.overrides.ledger import Ledger
from grader.overrides.rulebook import Rulebook
from grader.results.folder import Manifest, ResultsFolder
from grader.results.lateness import assess_class
from grader.results.locks import grading
from grader.results.request import Request
from grader.results.store import Result, Stamp, Store
from grader.roster import Records

Progress = Callable[[int, int], None]
"""Is told how many students are done, and how many there are."""

_PATIENCE = 100
"""A submission gets this many times one run's time limit, in case the grader itself hangs."""


def run_class(
    results: ResultsFolder, request: Request, setup: Setup, jobs: int | None, progress: Progress
) -> Summary:
    path, deadline = Path(request.path), setup.settings.deadline
    records = Records(setup.settings)
    with records.open_class(path, exclude=results.path) as cohort, setup.grader() as grader:
        students = [entry.student for entry in cohort.entries]
        headers = [entry.header for entry in cohort.entries]
        late, late_notices = assess_class(deadline, headers, records.accounts.available())
        free_days_used = {student: each.get("free_days", 0) for student, each in late.items()}
        entries = with_assignment(cohort, setup.settings)
        with grading(results):
            lms_ids = {entry.student: entry.header.lms_id for entry in entries}
            earlier, rulebook = start_run(results, request.path, lms_ids)
            store = Store(results)
            work = _jobs(entries, rulebook, store)
            graded = 0
            progress(0, len(students))
            workers = jobs or usable_cores()
            with closing(_outcomes(grader, setup, work, workers)) as outcomes:
                for done, (student, result) in enumerate(outcomes, 1):
                    if result:
                        store.put(student, result)
                        graded += 1
                    progress(done, len(students))

            planned = replace(
                earlier,
                students=students,
                late=late,
                free_days=records.accounts.table(free_days_used) if deadline.has_free_days else [],
                course=records.digest(),
                request=asdict(request),
                fingerprint=grader.fingerprint,
                human={id: asdict(each) for id, each in setup.settings.human.items()},
            )
            gather_comparisons(results.path, setup.settings)
            writers = min(workers, graded // STUDENTS_PER_WORKER)
            summary = Summary.of(finish_run(results, planned, writers))
    summary.graded, summary.strays = graded, cohort.strays
    summary.notices[:0] = [*_changes(earlier, request, students), *cohort.notices, *late_notices]
    return summary


def regrade(
    ledger: Ledger, helps: Mapping[str, Help], no_sandbox: bool, explain: bool = False
) -> dict[str, Result]:
    """Grades these students as their run would, and stores nothing."""
    request = Request.recorded(ledger.manifest)
    setup = Setup.of(request, no_sandbox, explain)
    with setup.grader() as grader:
        if grader.fingerprint != ledger.manifest.fingerprint:
            raise OutdatedError(
                "The settings or the grader have changed since this class was graded. "
                "Repeat `grader grade` first."
            )
        with ledger.cohort(helps) as cohort:
            entries = with_assignment(cohort, setup.settings)
            work = [
                Job(each, helps[each.student], None) for each in entries if each.student in helps
            ]
            outcomes = _outcomes(grader, setup, work, min(len(work), usable_cores()))
            return {student: result for student, result in outcomes if result}


def _jobs(entries: Sequence[Entry], rulebook: Rulebook, store: Store) -> Iterator[Job]:
    for entry in entries:
        stored = store.get(entry.student)
        key = stored.stamp.key if stored else None
        yield Job(entry, Help.of(rulebook.on("student", entry.student)), key)


def _outcomes(
    grader: Grader, setup: Setup, work: Iterable[Job], workers: int
) -> Generator[tuple[str, Result | None], None, None]:
    """One for each student: None where the stored result still holds."""
    opener = partial(open_worker, setup, grader.fingerprint)
    seconds = _PATIENCE * setup.settings.limits.seconds
    # A failure is written up by a worker too: its rubric depends on the student's files, and
    # reading those may be what failed.
    while work:
        failed = []
        with closing(run_tasks(opener, work, workers, seconds)) as answers:
            for job, answer in answers:
                if not isinstance(answer, Failure):
                    yield job.entry.student, answer
                elif job.failure is None:
                    failed.append(replace(job, failure=answer.message))
                else:
                    report = grader.error_report(job.entry.header, job.failure)
                    stamp = Stamp(None, None, job.help.digest)
                    yield job.entry.student, Result.of(stamp, report)
        work = failed


def _changes(earlier: Manifest, request: Request, students: Sequence[str]) -> Iterator[str]:
    """What has become of the results that were here."""
    for option, before in earlier.request.items():
        if before != (now := getattr(request, option, None)):
            name = "The class" if option == "path" else f"--{option}"
            before, now = ("not given" if each is None else each for each in (before, now))
            yield f"{name} was {before} in the run that this one replaces, and is now {now}."
    if gone := sorted(earlier.reports.keys() - students):
        yield f"No longer in the class, so their results were removed: {', '.join(gone)}."
