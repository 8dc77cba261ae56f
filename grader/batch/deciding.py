"""Previews and saves a change, for the commands and the review page alike."""

import threading
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from grader.batch.job import Job, Setup, run_jobs
from grader.batch.pool import usable_cores
from grader.decisions.events import Event
from grader.errors import OutdatedError
from grader.results.changes import Change, event_for
from grader.results.event_files import write_event
from grader.results.rows import Score
from grader.results.standing import Results
from grader.results.store import StoredResult

SAVING = threading.RLock()
"""Keeps two requests to one server apart. Between processes, a race only leaves a dispute."""


class Shift(NamedTuple):
    student: str
    before: Score
    after: Score


@dataclass(frozen=True)
class Decided:
    event: Event | None
    """None if there is nothing to change."""
    results: Results
    """As they are with it."""
    shifts: list[Shift]


def foresee(results: Results, change: Change, by: str | None, no_sandbox: bool = False) -> Decided:
    """Grades again whoever needs it. That result is kept, but counts only once this is saved."""
    if (event := event_for(results, change, by)) is None:
        return Decided(None, results, [])
    after = results.after(event)
    students = after.concerned_by(event)
    before = {student: Score.of(results.brief(student)) for student in students}
    regraded = [student for student in students if after.guided(student) != results.guided(student)]
    regraded += [s for s in students if after.hand_in(s) is not results.hand_in(s)]
    after = catch_up(after, regraded, no_sandbox)
    shifts = [Shift(s, before[s], Score.of(after.brief(s))) for s in students]
    return Decided(event, after, [each for each in shifts if each.before != each.after])


def check(outcome: Decided) -> None:
    """Refuses a fix or a version that regrading has shown to be a mistake."""
    for decision in outcome.event.made if outcome.event else ():
        if decision.regrades:
            student = outcome.results.owner(decision)[1]
            decision.check_regraded(outcome.results.automatic(student, whole=True).report)


def save(results: Results, change: Change, by: str | None, no_sandbox: bool = False) -> Decided:
    """It is on the disk when this returns. The files that people read are not yet rewritten."""
    outcome = foresee(results, change, by, no_sandbox)  # It can be slow, so nobody waits for it.
    with SAVING:
        if (now := results.refreshed()).decisions is not results.decisions:
            outcome = foresee(now, change, by, no_sandbox)
        check(outcome)
        if outcome.event:
            shifts = {each.student: (str(each.before), str(each.after)) for each in outcome.shifts}
            outcome.event.scores = shifts
            write_event(results.folder, outcome.event)
    return outcome


def catch_up(results: Results, students: Iterable[str], no_sandbox: bool) -> Results:
    """Grades those of them who have not yet been graded with the keys, fix or version in force."""
    waiting = results.awaiting_regrade(dict.fromkeys(students))
    jobs = [Job(results.hand_in(student), results.guided(student)) for student in waiting]
    for job, result in regrade(results, jobs, no_sandbox):
        results.store.put(job.hand_in.key, result)
    return results.with_new_results() if jobs else results


def regrade(results: Results, jobs: list[Job], no_sandbox: bool) -> list[tuple[Job, StoredResult]]:
    """As their run would grade them. It stores nothing."""
    if not jobs:
        return []
    request = results.manifest.request.seen_from(results.folder.path)
    setup = Setup(results.folder, request.settings(), no_sandbox, request.isolated)
    with setup.grader() as grader:
        if grader.fingerprint != results.manifest.fingerprint:
            raise OutdatedError(
                "The settings or the grader have changed since this class was graded. "
                "Repeat `grader grade` first."
            )
        with closing(run_jobs(setup, grader, jobs, min(len(jobs), usable_cores()))) as graded:
            return list(graded)
