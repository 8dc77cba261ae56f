"""Writes the files that people read, and works out what is news since they were last written."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from grader.errors import UserError
from grader.files import sha256, short, signature, write_atomically
from grader.report.model import Report, dumps
from grader.results.batch.pool import Failure, run_tasks
from grader.results.folder import GRADES, PAGE, ResultsFolder, feedback_name
from grader.results.grades import grade_sheet
from grader.results.notices import notices
from grader.results.overview import Overview
from grader.results.published import Published, Standing
from grader.results.rows import Row, rows_of
from grader.results.standing import Results
from grader.web.documents import feedback_page, listings_of, summary_page
from grader.web.fingerprints import find_passages

_STUDENTS_PER_WORKER = 50
"""Fewer are written in the time that a worker takes to start."""
_PATIENCE_SECONDS = 600

_Reports = dict[str, Report]
"""One student's, by the name of each feedback file. The first is the team's."""


@dataclass
class News:
    overview: Overview
    is_first: bool = False
    changes: list[tuple[str, str, str]] = field(default_factory=list)
    """Each student whose grade changed, from what to what, and why."""
    to_review: list[Row] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)
    """Why files could not be written."""

    def raise_if_blocked(self) -> None:
        if self.blocked:
            raise UserError(f"{self.blocked[0]} Then run `grader override apply`.")


def publish(results: Results, workers: int = 1, earlier: Overview | None = None) -> News:
    """Writes only for the students whose reports have changed."""
    folder = results.folder
    with folder.publishing():
        results, before = results.refreshed(), Published.read(folder)
        overview = Overview(rows_of(results, earlier.rows if earlier else None))
        names = {student: _feedback_names(row.report) for student, row in overview.rows.items()}
        stamps = {student: _stamp(results, student, names[student]) for student in names}
        outdated = [each for each in names if stamps[each] != before.stamps.get(each)]
        news = News(overview, is_first=not before.standings)
        _remove_old_files(folder, before, names, news)
        reports = (_reports(results, student) for student in outdated)
        workers = min(workers, len(outdated) // _STUDENTS_PER_WORKER)
        for student, obstacle in _write_students(folder, reports, workers):
            # A file that a person has edited is in nobody's way until its report changes.
            is_same = before.stamps.get(student, "").startswith(stamps[student].split()[0])
            if obstacle and not is_same:
                stamps[student] = ""
                news.blocked.append(obstacle)
            else:
                stamps[student] = _stamp(results, student, names[student])
        sheet = grade_sheet(row.report for row in overview.rows.values())
        for name, data in ((GRADES, sheet), (PAGE, summary_page(results, overview).encode())):
            news.blocked += filter(None, [_try(folder.write_view, folder.path / name, data)])
        standings = {student: Standing.of(results, row) for student, row in overview.rows.items()}
        several = {student: each for student, each in names.items() if each[1:]}
        now = Published(standings, tuple(dict.fromkeys(notices(results))), stamps, several)
        now.write(folder)
    _compare(before, now, news)
    return news


def _compare(before: Published, now: Published, news: News) -> None:
    for student, standing in now.standings.items():
        old = before.standings.get(student)
        if old is None:
            news.changes += [] if news.is_first else [(student, f"new -> {standing.score}", "")]
        elif str(old.score) != str(standing.score):
            news.changes.append(
                (student, f"{old.score} -> {standing.score}", standing.why_not(old))
            )
    known = {(student, e) for student, each in before.standings.items() for e in each.reasons}
    news.to_review = [
        row
        for row in news.overview.to_review
        if any((row.student, str(reason)) not in known for reason in row.reasons)
    ]
    told = set(before.notices)
    news.notices = [each for each in now.notices if each not in told]


def _feedback_names(report: Report) -> tuple[str, ...]:
    members = ("", *(each["member"] for each in report.get("member_grades", ())))
    return tuple(feedback_name(report["student"], each) for each in members)


def _reports(results: Results, student: str) -> _Reports:
    team = results.report(student)
    members = [each["member"] for each in team.get("member_grades", ())]
    return {student: team} | {
        feedback_name(student, e): results.report(student, e) for e in members
    }


def _stamp(results: Results, student: str, names: Sequence[str]) -> str:
    top, record = results.folder.path, results.manifest.students[student]
    files = [f"{top}/reports/{student}.json", *(f"{top}/feedback/{name}.html" for name in names)]
    course = (results.hand_in(student).late, results.human, results.manifest.settings)
    hand_ins = (record.latest, len(record.hand_ins))
    basis = (_renderer(), results.inputs(student), course, hand_ins)
    parts = (basis, list(map(signature, files)))
    return " ".join(short(sha256(ascii(each).encode())) for each in parts)


@cache
def _renderer() -> str:
    """Changes with the code that words and draws a report, so that an upgrade writes them all."""
    package = Path(__file__).parent
    folders = (package, package.with_name("report"), package.with_name("decisions"))
    files = sorted(path for each in folders for path in each.rglob("*.*") if path.suffix != ".pyc")
    return sha256(b"".join(path.read_bytes() for path in files))


def _remove_old_files(
    folder: ResultsFolder, before: Published, names: dict[str, tuple[str, ...]], news: News
) -> None:
    """Those of a student's former name, or of a member who has their team's grade again."""
    for student in before.standings:
        for name in set(before.feedback.get(student, [student])) - set(names.get(student, ())):
            news.blocked += filter(None, [_try(folder.write_view, folder.feedback(name), None)])
        if student not in names:
            folder.report(student).unlink(missing_ok=True)


def _try(write: Callable[[Path, bytes | None], None], path: Path, data: bytes | None) -> str:
    """One file that is in the way holds up no other."""
    try:
        write(path, data)
    except UserError as problem:
        return str(problem)
    return ""


def _write_students(
    folder: ResultsFolder, everyone: Iterator[_Reports], workers: int
) -> Iterator[tuple[str, str]]:
    """Each student, in any order, with what kept their files from being written."""
    if workers < 2:
        yield from map(partial(_write, folder), everyone)
        return
    opener = partial(_open_writer, folder)
    with closing(run_tasks(opener, everyone, workers, _PATIENCE_SECONDS)) as answers:
        for reports, answer in answers:
            if isinstance(answer, Failure):
                raise UserError(
                    f"Cannot write the files of {next(iter(reports))}. {answer.message}"
                )
            yield answer


@contextmanager
def _open_writer(folder: ResultsFolder) -> Iterator[Callable[[_Reports], tuple[str, str]]]:
    yield partial(_write, folder)


def _write(folder: ResultsFolder, reports: _Reports) -> tuple[str, str]:
    student, report = next(iter(reports.items()))
    write_atomically(folder.report(student), dumps(report))
    listings = listings_of(report)
    passages = array("I", sorted({each.fingerprint for each in find_passages(listings)}))
    write_atomically(fingerprints_file(folder, student), passages.tobytes())
    obstacles = [
        _try(folder.write_view, folder.feedback(name), feedback_page(each, listings).encode())
        for name, each in reports.items()
    ]
    return student, max(obstacles)


def fingerprints_file(folder: ResultsFolder, student: str) -> Path:
    """Reading the code is most of the similarity check, and the feedback has just done that."""
    return folder.state / "fingerprints" / student
