"""Grades a class into a results folder, carrying on from whatever is there."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

from grader.assignments.files import unrelated_listing
from grader.batch.job import Job, Setup, run_jobs
from grader.batch.majority import with_assignment
from grader.batch.pool import usable_cores
from grader.files import write_atomically
from grader.grading import Grader
from grader.intake import Entry
from grader.intake.students import HISTORIES_AT_ONCE
from grader.results import importer
from grader.results.comparisons import keep_comparisons
from grader.results.folder import GRADES, OWN_ENTRIES, PAGE, ResultsFolder
from grader.results.hand_ins import refuse_other_class, with_download
from grader.results.lateness import assess, check_times
from grader.results.manifest import (
    Manifest,
    Request,
    StoredHandIn,
    StoredStudent,
    read_record,
    write_record,
)
from grader.results.privacy import restrict
from grader.results.standing import Results
from grader.results.store import Store, key_for, result_name
from grader.roster import Records
from grader.settings import Settings

Progress = Callable[[int, int], None]
"""Is told how many hand-ins are done, and how many are to be graded."""


@dataclass(frozen=True)
class Options:
    """What holds for one run only."""

    no_sandbox: bool = False
    jobs: int | None = None
    explain: bool = False
    progress: Progress = lambda done, total: None
    say: Callable[[str], object] = lambda text: None


def recorded_request(folder: ResultsFolder) -> Request:
    """That of the last run, finished or not."""
    importer.upgrade(folder)
    if folder.unfinished.is_file():
        return read_record(folder.unfinished, Request).seen_from(folder.path)
    if folder.manifest.is_file():
        return read_record(folder.manifest, Manifest).request.seen_from(folder.path)
    return Request()


@contextmanager
def run_class(
    folder: ResultsFolder, request: Request, options: Options
) -> Iterator[tuple[Results, set[str]]]:
    """Gives the results, and whom it graded. The run is finished once the block has published."""
    settings, store = request.settings(), Store(folder)
    request = replace(request, out=str(folder.path.resolve()))
    records, setup = (
        Records(settings),
        Setup(folder, settings, options.no_sandbox, request.isolated),
    )
    with ExitStack() as stack:
        with records.open_class(Path(request.path), exclude=folder.path) as cohort:
            grader = stack.enter_context(setup.grader())
            entries = with_assignment(cohort, settings)
            notices = check_times(settings.deadline, [each.header for each in entries])
            earlier = _begin(stack, folder, request, settings, entries, options)
            with ThreadPoolExecutor(HISTORIES_AT_ONCE) as pool:
                download = list(pool.map(partial(_kept, store), entries))
        strays = [f"This belongs to nobody: {each}" for each in cohort.strays]
        manifest = replace(
            with_download(earlier, download, settings.deadline),
            request=request,
            human=dict(settings.human),
            fingerprint=grader.fingerprint,
            settings=settings.digest(),
            course=records.digest(),
            notices=[*cohort.notices, *notices, *strays],
        )
        manifest = _assessed(manifest, records, settings)
        graded = _grade(setup, grader, store, _plain_jobs(manifest, options.explain), options)
        keep_comparisons(folder, settings)
        with folder.publishing():
            write_record(folder.manifest, manifest)
        results = importer.open_results(folder.path, options.say)
        wanted = (
            Job(results.hand_in(s), results.guided(s), options.explain) for s in results.students
        )
        jobs = [job for job in wanted if job.guided.digest or job.hand_in.key not in graded]
        graded |= _grade(setup, grader, store, jobs, options)
        everyone = (*manifest.students.values(), *manifest.merged.values())
        store.keep_only({each.key for student in everyone for each in student.hand_ins})
        yield results.refreshed(), set(graded.values())
        folder.unfinished.unlink()


def _begin(
    stack: ExitStack,
    folder: ResultsFolder,
    request: Request,
    settings: Settings,
    entries: Sequence[Entry],
    options: Options,
) -> Manifest:
    """Refuses before it changes anything. Gives the record of the run before."""
    earlier = Manifest()
    importer.upgrade(folder)
    if folder.manifest.is_file():
        # What was typed is about the results as they are now, and not as they will be.
        earlier = importer.open_results(folder.path, options.say).manifest
    importer.typed.check_files(folder)
    works = [each.header for each in entries]
    refuse_other_class(earlier, works, request.path, folder.path)
    views = [folder.path / GRADES, folder.path / PAGE, *(folder.feedback(e.student) for e in works)]
    for path in views:
        folder.refuse_to_overwrite(path)
    for path in [] if folder.state.exists() else [folder.report(each.student) for each in works]:
        folder.refuse_to_overwrite(path)
    restrict(folder, settings.results_group)
    stack.enter_context(folder.grading())
    write_record(folder.unfinished, request)
    deadline = settings.deadline
    given = [request.path, request.course, settings.roster, deadline.times, deadline.balances]
    given += [*settings.similarity.earlier, *(str(folder.path / name) for name in OWN_ENTRIES)]
    write_atomically(*unrelated_listing(folder.path, [Path(each) for each in given if each]))
    return read_record(folder.manifest, Manifest) if earlier.students else earlier


def _kept(store: Store, entry: Entry) -> StoredHandIn:
    submission = entry.load()
    return StoredHandIn(store.keep_files(submission), replace(submission, files={}))


def _assessed(manifest: Manifest, records: Records, settings: Settings) -> Manifest:
    """With each hand-in's late penalty, and the name of its result."""
    deadline = settings.deadline
    works = [student.work for student in manifest.students.values()]
    accounts, doubts, notices = records.accounts(works)
    free_days, students = accounts.available(), {}
    for name, student in manifest.students.items():
        hand_ins = []
        for each in student.hand_ins:
            if each.has_files:
                doubt = [doubts[name]] if name in doubts and each.work.late else []
                each = replace(each, questions=(*each.questions, *doubt))
                basis = [manifest.fingerprint, each.id, asdict(each.work), each.questions]
                late = assess(deadline, each.work, free_days.get(name, 0))
                each = replace(each, key=key_for(name, basis), late=late)
            hand_ins.append(each)
        students[name] = replace(student, hand_ins=tuple(hand_ins))
        notices += _notices(name, students[name])
    return replace(
        manifest,
        students=students,
        free_days=accounts.table() if deadline.has_free_days else [],
        paid_for=[each.work for each in accounts.accounts],
        notices=[*manifest.notices, *notices],
    )


def _notices(name: str, student: StoredStudent) -> Iterator[str]:
    if not student.is_present:
        yield f"{name} is no longer in the download. Their work and their grade are kept."
    if student.counts != student.latest:
        numbers = [each.id for each in student.hand_ins]
        latest, counts = (numbers.index(id) + 1 for id in (student.latest, student.counts))
        yield (
            f"{name}: the download has hand-in {latest}, but the course's rule picks hand-in "
            f"{counts}. See `grader override hand-in {name}`."
        )


def _plain_jobs(manifest: Manifest, explain: bool) -> list[Job]:
    return [
        Job(each, explain=explain and each.id == student.counts)
        for student in manifest.students.values()
        for each in student.hand_ins
    ]


def _grade(
    setup: Setup, grader: Grader, store: Store, jobs: Sequence[Job], options: Options
) -> dict[str, str]:
    """Each result is saved as it arrives. Gives the student of each key that was graded."""
    undone = [
        job
        for job in jobs
        if job.hand_in.has_files
        if not job.is_done_by(store.brief(result_name(job.hand_in.key, job.guided.digest)))
    ]
    options.progress(0, len(undone))
    with closing(run_jobs(setup, grader, undone, options.jobs or usable_cores())) as results:
        for done, (job, result) in enumerate(results, 1):
            store.put(job.hand_in.key, result)
            options.progress(done, len(undone))
    return {job.hand_in.key: job.hand_in.work.student for job in undone}
