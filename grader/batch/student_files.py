"""Writes each student's report, feedback and part of the page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial

from grader.batch.pool import Failure, run_tasks
from grader.errors import UserError
from grader.page.rows import Row, row_of
from grader.page.student import StudentFiles
from grader.report.model import Report, dumps
from grader.results.files import sha256, write_atomically
from grader.results.folder import ResultsFolder

STUDENTS_PER_WORKER = 50
"""Fewer are written in the time that a worker takes to start."""
_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Written:
    row: Row
    fingerprints: Sequence[int]
    report_digest: str
    feedback_digest: str


def write_students(
    results: ResultsFolder, reports: Iterable[Report], workers: int
) -> Iterator[Written]:
    """In any order."""
    if workers < 2:
        yield from (_write(results, each) for each in reports)
        return
    opener = partial(_open_writer, results)
    with closing(run_tasks(opener, reports, workers, _PATIENCE_SECONDS)) as answers:
        for report, answer in answers:
            if isinstance(answer, Failure):
                raise UserError(f"Cannot write the files of {report['student']}. {answer.message}")
            yield answer


@contextmanager
def _open_writer(results: ResultsFolder) -> Iterator[Callable[[Report], Written]]:
    yield partial(_write, results)


def _write(results: ResultsFolder, report: Report) -> Written:
    student = report["student"]
    write_atomically(results.report(student), data := dumps(report).encode())
    fingerprints = StudentFiles(results.path, student).update(report)
    feedback = results.feedback(student).read_bytes()
    return Written(row_of(report), fingerprints, sha256(data), sha256(feedback))
