"""From the stored automatic results to the files that people read, one report at a time."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.batch.job import Help
from grader.batch.summary import Summary
from grader.page import write_pages
from grader.report.model import Report, dumps
from grader.results.adjusting import Adjuster
from grader.results.claiming import refuse_foreign_files
from grader.results.files import sha256, write_atomically
from grader.results.folder import GRADES, PAGE, Manifest, ResultsFolder
from grader.results.grades import GradeSheet
from grader.results.rulebook import Rulebook, read_rulings
from grader.results.store import Store


def publish(
    results: ResultsFolder, manifest: Manifest, students: Sequence[str], rulebook: Rulebook
) -> Summary:
    """The manifest's `reports` and `summaries` are still those of the files to be replaced."""
    refuse_foreign_files(results, manifest, students)
    # Claimed before they are written, so that a run that is killed here knows them as its own.
    claimed = dict.fromkeys([*manifest.reports, *students], "")
    unwritten = dict.fromkeys((GRADES, PAGE))
    results.save(replace(manifest, finished=False, reports=claimed, summaries=unwritten))
    for student in manifest.reports.keys() - students:
        results.report(student).unlink(missing_ok=True)
    store = Store(results)
    store.keep_only(students)

    adjuster, sheet, summary = Adjuster(rulebook, manifest.first_seen), GradeSheet(), Summary()
    digests: dict[str, str] = {}

    def final_reports() -> Iterator[Report]:
        for student in students:
            result = store.require(student)
            report: Report = json.loads(result.report)
            changed = adjuster.adjust(report, result.stamp, manifest.late.get(student))
            data = dumps(report).encode() if changed else result.report
            write_atomically(results.report(student), data)
            digests[student] = sha256(data)
            sheet.add(report)
            summary.add(report)
            yield report

    write_pages(results.path, final_reports())
    write_atomically(results.path / GRADES, sheet.as_bytes())
    results.save(
        replace(
            manifest,
            finished=True,
            reports=digests,
            scores={student: str(score) for student, score in summary.scores.items()},
            summaries={name: sha256((results.path / name).read_bytes()) for name in unwritten},
            first_seen=adjuster.first_seen,
        )
    )
    summary.notices += adjuster.notices()
    return summary


def apply_overrides(results: ResultsFolder) -> Summary | None:
    """Needs neither the submissions nor a JDK. None if someone must first be graded again."""
    manifest, store = results.finished_manifest(), Store(results)
    overrides, rulebook = results.overrides_digest(), Rulebook(read_rulings(results))
    for student in manifest.reports:
        result = store.get(student)
        if not result or result.stamp.help != Help.for_student(rulebook, student).digest():
            return None
    return publish(results, replace(manifest, overrides=overrides), [*manifest.reports], rulebook)
