"""A class run on the terminal."""

import statistics
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from grader.batch.summary import Fault, Summary
from grader.overrides.history import Event
from grader.report.text import points, printable
from grader.results.folder import GRADES, PAGE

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


def say(text: str, style: str = "") -> None:
    Console().print(Text(printable(text), style), soft_wrap=True)


def print_summary(summary: Summary, folder: Path) -> None:
    unchanged = len(summary.scores) - summary.graded
    reused = f": {summary.graded} graded now, {unchanged} unchanged" if unchanged else " graded"
    say(f"{count(len(summary.scores), 'submission')}{reused}.", "bold")
    _table(list(_statistics(summary)))
    if faults := summary.commonest_faults():
        say("\nCommonest faults (`grader override groups` lists them all)", "bold")
        print_faults(faults[:_FAULTS_SHOWN])
    _print_review_list(summary)
    print_list("Files that belong to nobody", summary.strays)
    print_list("Notices", summary.notices)
    say(f"\nReview page: {folder / PAGE}\nGrades:      {folder / GRADES}")


def print_changes(before: Mapping[str, str], after: Mapping[str, object], verb: str) -> None:
    changes = [
        (student, f"{before.get(student, 'new')} -> {score}")
        for student, score in after.items()
        if before.get(student) != str(score)
    ]
    say(f"{count(len(changes), 'score')} {verb}.")
    if changes:
        _table(changes)


def print_open_work(summary: Summary) -> None:
    _print_review_list(summary)
    print_list("Notices", summary.notices)


def print_progress(summary: Summary) -> None:
    _table(
        [
            (
                ta or "Nobody's share",
                count(counts["students"], "student"),
                f"{counts['unmarked']} unmarked",
                f"{counts['reviewed']} reviewed",
            )
            for ta, counts in sorted(summary.progress.items())
        ]
    )


def print_history(events: Sequence[Event], student: str | None) -> None:
    for event in events:
        undoing = f", undoing {event.undoes}" if event.undoes else ""
        say(f"{event.id}  {event.at[:16].replace('T', ' ')} UTC  {event.by}{undoing}", "bold")
        lines = [f"- {each}. {each.reason}" for each in event.withdrawn]
        lines += [f"+ {each}. {each.reason}" for each in event.made]
        lines += [
            f"{name}: {before} -> {after}"
            for name, (before, after) in event.scores.items()
            if student in (None, name)
        ]
        say("\n".join(f"  {line.strip()}" for line in lines))
    if not events:
        say("Nothing has been decided.")


def print_faults(faults: Iterable[Fault]) -> None:
    _table([(fault.id, count(len(fault.students), "student"), fault.message) for fault in faults])


def print_list(title: str, lines: Sequence[str]) -> None:
    if lines:
        say(f"\n{title}", "bold")
        say("\n".join(f"  {line}" for line in lines))


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _statistics(summary: Summary) -> Iterator[tuple[str, ...]]:
    for assignment in sorted({score.assignment for score in summary.scores.values()}):
        scores = [score for score in summary.scores.values() if score.assignment == assignment]
        facts = []
        if settled := [score.points for score in scores if not score.pending]:
            facts = [
                f"mean {statistics.mean(settled):.1f}",
                f"median {points(statistics.median(settled))} of {points(scores[0].maximum)}",
                f"{sum(score.points == score.maximum for score in scores)} with full marks",
            ]
        if len(settled) < len(scores):
            facts.append(f"{len(scores) - len(settled)} pending")
        yield assignment, count(len(scores), "student"), ", ".join(facts)


def _print_review_list(summary: Summary) -> None:
    if summary.unmarked:
        say(f"\nUnmarked: {summary.unmarked} of {len(summary.scores)}. Use `grader review`.")
    if not summary.to_review:
        say("\nNothing needs review.")
        return
    say(f"\nTo review: {count(len(summary.to_review), 'student')}", "bold")
    rows = [
        (student, f"{points(summary.scores[student].pending)} pending", "\n".join(reasons))
        for student, reasons in summary.to_review.items()
    ]
    _table(rows[:_STUDENTS_SHOWN])
    if rows[_STUDENTS_SHOWN:]:
        say(f"  The other {len(rows) - _STUDENTS_SHOWN} are on the review page.")
    say("  Settle them with `grader review` or `grader override`.")
    if summary.repairable:
        say(f"  {summary.repairable} can be repaired with `grader override repair --all`.")
    if summary.has_error:
        say("  The grader itself failed on some of them. The next run tries those again.")


def _table(rows: Sequence[Sequence[str]]) -> None:
    table = Table.grid(padding=(0, 2))
    for _ in rows[0] if rows else ():
        table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = 1000  # A log is searched by line.
    console.print(Padding(table, (0, 0, 0, 2), expand=False))
