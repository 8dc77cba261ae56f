"""From the ledger to the files that people read."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from grader.batch.student_files import write_students
from grader.batch.summary import Score
from grader.overrides.files import read_rulings
from grader.overrides.ledger import Ledger
from grader.overrides.rulebook import ClassList, Rulebook
from grader.overrides.rulings import Share
from grader.page import Pages
from grader.report.model import Report
from grader.results import locks
from grader.results.files import sha256, short, write_atomically
from grader.results.folder import GRADES, PAGE, VERSION, Manifest, ResultsFolder
from grader.results.grades import GradeSheet
from grader.results.migration import migrate_folder
from grader.results.ownership import (
    refuse_edited_feedback,
    refuse_foreign_files,
    refuse_other_class,
)
from grader.results.store import Store

_UNPUBLISHED = "being published"
"""In place of the overrides' digest, so that nothing is exported from half-written files."""


def start_run(
    results: ResultsFolder, path: str, lms_ids: Mapping[str, str | None]
) -> tuple[Manifest, Rulebook]:
    """Gives the record of the run before, and the rulings as they apply to these students."""
    with locks.publishing(results):
        earlier = _migrated(results, results.manifest() or Manifest())
        refuse_other_class(results, earlier, path, lms_ids)
        refuse_foreign_files(results, earlier, lms_ids)
        refuse_edited_feedback(results, earlier, earlier.feedback)
        rulebook = Rulebook(read_rulings(results), ClassList(lms_ids, earlier.lms_ids))
        results.save(replace(earlier, finished=False))
    return earlier, rulebook


def finish_run(results: ResultsFolder, planned: Manifest, workers: int = 1) -> Ledger:
    """Reads the override files again, as people may have decided things during the run."""
    with locks.publishing(results):
        results.save(replace(planned, finished=False))
        Store(results).keep_only(planned.students)
        ledger = Ledger(results.path)
        Publisher(ledger, workers).publish(is_run=True)
    return ledger


class Publisher:
    """After its first time, it reads and writes only the students whose reports have changed."""

    def __init__(self, ledger: Ledger, workers: int = 1) -> None:
        self.pages = Pages(ledger.results.path)
        self.give_way: Callable[[], None] = lambda: None
        """Is called between small steps, for a server to put its requests first."""
        self._ledger, self._results = ledger, ledger.results
        self._workers = workers
        self._revision = 0

    def publish(self, is_run: bool = False) -> bool:
        """False if a run is unfinished: it will publish everything when it ends."""
        ledger, results = self._ledger, self._results
        with locks.publishing(results):
            manifest = results.graded_manifest()
            if not (manifest.finished or is_run):
                return False
            manifest, overrides = _migrated(results, manifest), results.overrides_digest()
            with ledger.lock:
                ledger.refresh()
                revision, changed = ledger.revision, ledger.changed_since(self._revision)
            if list(self.pages.rows) != manifest.students:
                self.pages, changed = Pages(results.path), set(manifest.students)
            students = [s for s in manifest.students if s in changed or not manifest.reports.get(s)]
            if students or overrides != manifest.overrides or is_run:
                results.save(replace(self._write(manifest, students), overrides=overrides))
            self._revision = revision
        ledger.refresh()
        return True

    def _write(self, manifest: Manifest, students: list[str]) -> Manifest:
        ledger, results = self._ledger, self._results
        refuse_foreign_files(results, manifest, students)
        refuse_edited_feedback(results, manifest, students)
        # Claimed before they are written, so that a run that is killed here knows them as its own.
        reports = manifest.reports | dict.fromkeys(students, "")
        feedback = manifest.feedback | dict.fromkeys(students, "")
        unwritten = dict.fromkeys((GRADES, PAGE))
        claims = replace(manifest, reports=reports, feedback=feedback, summaries=unwritten)
        results.save(replace(claims, overrides=_UNPUBLISHED))
        for student in reports.keys() - manifest.students:
            results.report(student).unlink(missing_ok=True)
        written = {}
        for each in write_students(results, map(ledger.report, students), self._workers):
            written[each.row.student] = each
            self.give_way()
        for student in students:
            each = written[student]
            self.pages.add(each.row, each.fingerprints)
            reports[student], feedback[student] = each.report_digest, each.feedback_digest
        self.pages.write_index(self.give_way)
        sheet = GradeSheet()
        for student in manifest.students:
            self.give_way()
            sheet.add(ledger.outline(student))
        write_atomically(results.path / GRADES, sheet.as_bytes())
        return replace(
            manifest,
            finished=True,
            reports={student: reports[student] for student in manifest.students},
            feedback={student: feedback[student] for student in manifest.students},
            scores={s: str(Score.of(ledger.outline(s))) for s in manifest.students},
            summaries={name: sha256((results.path / name).read_bytes()) for name in unwritten},
            first_seen=_first_seen(ledger),
            lms_ids=manifest.lms_ids | _lms_ids({s: e.report for s, e in ledger.outlines.items()}),
        )


def _migrated(results: ResultsFolder, manifest: Manifest) -> Manifest:
    if manifest.version == VERSION:
        return manifest
    stored = {student: Store(results).get(student) for student in manifest.students}
    reports = {student: each.parsed() for student, each in stored.items() if each}
    migrate_folder(results, reports)
    manifest = replace(manifest, version=VERSION, lms_ids=_lms_ids(reports))
    results.save(manifest)
    return manifest


def _lms_ids(reports: Mapping[str, Report]) -> dict[str, str]:
    return {s: id for s, report in reports.items() if (id := report["identity"]["lms_id"])}


def _first_seen(ledger: Ledger) -> dict[str, dict[str, str]]:
    seen = {}
    for ruling in ledger.rulings():
        about, student = ledger.terms.rulebook.owner(ruling)
        if about == "student" and not (ruling.submissions or isinstance(ruling, Share)):
            digest = ledger.outlines[student].stamp.submission
            now = {student: short(digest)} if digest else {}
            seen[ruling.wording] = ledger.manifest.first_seen.get(ruling.wording) or now
    return seen
