"""A class and its decisions on the terminal."""

import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click
from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from grader.cli.common import DEFAULT_RESULTS
from grader.report.text import points, printable
from grader.results.folder import GRADES, PAGE
from grader.results.overview import Overview, SharedFault
from grader.results.rows import Row
from grader.web.publishing import News

_FAULTS_SHOWN = 5
_STUDENTS_SHOWN = 40


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda done, total: None
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("Reading the class", total=None)

        def show(done: int, total: int) -> None:
            doing = "Grading" if done < total else "Writing the results"
            bar.update(task, description=doing, completed=done, total=total)

        yield show


def say(text: str, style: str = "", stderr: bool = False) -> None:
    Console(stderr=stderr).print(Text(printable(text), style), soft_wrap=True)


def print_summary(news: News, graded: int, folder: Path) -> None:
    overview = news.overview
    unchanged = len(overview.rows) - graded
    reused = f": {graded} graded now, {unchanged} unchanged" if unchanged else " graded"
    say(f"{count(len(overview.rows), 'submission')}{reused}.", "bold")
    print_table(list(_statistics(overview)))
    if news.is_first and (faults := [each for each in overview.groups if each.undecided]):
        say("\nCommonest faults (`grader override groups` lists them all)", "bold")
        print_faults(faults[:_FAULTS_SHOWN])
    if not news.is_first:
        say(f"\n{count(len(news.changes), 'grade')} changed since the last run.", "bold")
        print_table(news.changes)
    print_open_work(news)
    say(f"\nSummary: {folder / PAGE}\nGrades:  {folder / GRADES}")


def print_open_work(news: News) -> None:
    """What is new, and a count of the rest."""
    overview, progress = news.overview, news.overview.progress
    if news.to_review:
        say(f"\nTo review: {count(len(news.to_review), 'student')}", "bold")
        _print_review_list(news.to_review, overview)
    if news.notices:
        say("\nNotices", "bold")
        say("\n".join(f"  {line}" for line in news.notices))
    left = []
    if earlier := progress.need_a_person - len(news.to_review):
        left.append(f"Still to review: {count(earlier, 'student')}. See `grader override status`.")
    elif not news.to_review:
        left.append("Nothing needs review.")
    if unmarked := progress.students - progress.marked:
        left.append(f"Unmarked: {unmarked} of {progress.students}. Use `grader review`.")
    usual = Path(DEFAULT_RESULTS)
    out = click.get_current_context().params.get("out", usual)
    if (progress.need_a_person or unmarked) and out.resolve() != usual.resolve():
        left.append(f"Give each command `--out {out}`.")
    if left:
        say("\n" + " ".join(left))


def _print_review_list(rows: Sequence[Row], overview: Overview) -> None:
    print_table(
        [
            (row.student, f"{points(row.pending)} pending", "\n".join(map(str, row.reasons)))
            for row in rows[:_STUDENTS_SHOWN]
        ]
    )
    if rows[_STUDENTS_SHOWN:]:
        say(f"  The other {len(rows) - _STUDENTS_SHOWN} are on the review page.")
    say("  Settle them with `grader review` or `grader override`.")
    if repairable := overview.flagged("repairable"):
        say(f"  {len(repairable)} can be repaired with `grader override repair --all`.")
    if overview.flagged("unconfirmed"):
        say("  `grader override confirm STUDENT` lets decisions count for a newer hand-in.")
    if overview.flagged("error"):
        say("  The grader itself failed on some of them. The next run tries those again.")


def print_faults(faults: Iterable[SharedFault]) -> None:
    def words(fault: SharedFault) -> str:
        said = (f"{sense}: {text!r}" for sense, text in (fault.sighting.wording or {}).items())
        return "; ".join(said) or fault.sighting.summary

    print_table([(each.id, count(len(each.undecided), "student"), words(each)) for each in faults])


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _statistics(overview: Overview) -> Iterator[tuple[str, ...]]:
    for assignment, cohort in overview.cohorts.items():
        scores, facts = [row.score for row in cohort.rows], []
        if settled := [score.points for score in scores if not score.pending]:
            facts = [
                f"mean {statistics.mean(settled):.1f}",
                f"median {points(statistics.median(settled))} of {points(scores[0].maximum)}",
                f"{sum(score.points >= score.maximum for score in scores)} with full marks",
            ]
        if len(settled) < len(scores):
            facts.append(f"{len(scores) - len(settled)} pending")
        yield assignment, count(len(scores), "student"), ", ".join(facts)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    console = Console()
    if not console.is_terminal or len(rows) > _STUDENTS_SHOWN:  # A log is searched by line.
        cells = [[printable(cell).replace("\n", " ") for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            click.echo(f"  {'  '.join(map(str.ljust, row, widths))}".rstrip())
    elif rows:
        table = Table.grid(padding=(0, 2))
        for _ in rows[0]:
            table.add_column(overflow="fold")
        for row in map(list, rows):
            table.add_row(*(Text(printable(cell)) for cell in row))
        console.print(Padding(table, (0, 0, 0, 2), expand=False))
