"""Shows a report on a terminal, the most important problem first."""

import textwrap
from collections.abc import Callable, Sequence

from rich.console import Console
from rich.text import Text

from grader.report.audience import as_graded
from grader.report.feedback import Feedback, Note, cause_words, earned, related_words
from grader.report.model import Cause, Picture, Place, Proof, Report
from grader.report.problems import Problem
from grader.report.progress import progress
from grader.report.text import points, printable

_LOOKS = {
    "error": ("!", "!", "bold magenta"),
    "failed": ("✗", "x", "bold red"),
    "review": ("?", "?", "bold yellow"),
    "blocked": ("-", "-", "yellow"),
    "passed": ("✓", "+", "green"),
}
_LABELS = {"error": "error", "review": "not sure", "blocked": "not checked"}
_OUTPUT_LINES = 14

Replay = Callable[[str], str]
"""Gives the command that replays a scenario, or nothing if the reader could not run it."""


def say(console: Console, text: str, indent: int = 0, style: str = "") -> None:
    """Prose, wrapped. Text objects keep Rich from reading students' brackets as markup."""
    for line in printable(text).split("\n"):
        margin = " " * indent
        wrapped = textwrap.fill(
            line,
            console.width,
            initial_indent=margin,
            subsequent_indent=margin,
            break_on_hyphens=False,
        )
        console.print(Text(wrapped, style), soft_wrap=True)


def quote(console: Console, text: str, prefix: str) -> None:
    """Boards and output, line for line."""
    for line in printable(text).split("\n"):
        console.print(Text(prefix + line), soft_wrap=True)


def show_report(console: Console, report: Report, replay: Replay) -> None:
    """For the program's author. A hold changes nothing that they can fix, so verdicts show."""
    feedback = Feedback(report)
    graded = feedback.report
    _show_crashes(console, feedback)
    _show_problems(console, feedback, replay, only_the_first=feedback.is_early)
    if passed := [each["id"] for each in graded["criteria"] if each["status"] == "passed"]:
        say(console, f"{_sign(console, 'passed')} {', '.join(passed)}", style="green")
    remarks = [remark for each in graded["criteria"] for remark in each["remarks"]]
    _show_list(console, "Remarks, which cost nothing", remarks)
    _show_list(console, "Notes", report["notes"])
    _show_list(console, "What the grader learned", feedback.learned)
    _show_score(console, feedback)


def show_progress(console: Console, before: Report | None, report: Report, replay: Replay) -> None:
    """On one screen: the problem to fix first, and what has changed since `before`."""
    feedback = Feedback(report)
    graded = feedback.report
    _show_crashes(console, feedback)
    _show_problems(console, feedback, replay, only_the_first=True)
    if before:
        changes = progress(as_graded(before), graded)
        if changes.better:
            say(console, f"Better: {', '.join(changes.better)}", style="green")
        if changes.worse:
            say(console, f"Worse: {', '.join(changes.worse)}", style="red")
    _show_list(console, "Notes", report["notes"])
    _show_score(console, feedback)


def _show_problems(
    console: Console, feedback: Feedback, replay: Replay, only_the_first: bool
) -> None:
    """After the first, a part that is not written yet needs no proof."""
    later, unwritten = [], []
    for number, problem in enumerate(feedback.problems):
        first = problem.criteria[0]
        if number and only_the_first:
            later.append(first["id"])
        elif number and first.get("unwritten"):
            unwritten.append(first["id"])
        else:
            show_problem(console, problem, replay)
    for title, ids in (("After that", later), ("Not written yet", unwritten)):
        if ids:
            say(console, f"{title}: {', '.join(ids)}")


def _show_crashes(console: Console, feedback: Feedback) -> None:
    for crash in feedback.crashes:
        show_note(console, crash)
    if feedback.crashes:
        console.print()


def show_note(console: Console, note: Note) -> None:
    words = " ".join(filter(None, (note.title, note.text)))
    say(console, words + _where(note.place), style=_LOOKS[note.tone][2] if note.tone else "")
    for line in note.lines:
        say(console, line, 2)
    if note.diff:
        quote(console, note.diff.rstrip("\n"), "    ")


def _show_list(console: Console, title: str, lines: Sequence[str]) -> None:
    if lines:
        say(console, f"\n{title}:", style="bold")
        for line in lines:
            say(console, line, 2)


def _show_score(console: Console, feedback: Feedback) -> None:
    _show_list(console, "Before this score counts", feedback.holds)
    console.print()
    graded = feedback.report
    if (cap := graded.get("cap")) and (graded.get("penalties") or not feedback.is_early):
        lost = "".join(f"-{points(each['points'])}  " for each in graded.get("penalties", ()))
        say(console, lost + cap["reason"], style="red")
    total = f"{graded['assignment']}: {points(graded['score'])}/{points(graded['max_score'])}"
    unchecked = f"; {points(graded['pending'])} points could not be checked"
    say(console, total + (unchecked if graded["pending"] else ""), style="bold")


def _where(place: Place | None) -> str:
    return f"  ({place['file']}:{place['line']})" if place else ""


def _sign(console: Console, status: str) -> str:
    return _LOOKS[status][0 if console.encoding.startswith("utf") else 1]


def show_problem(console: Console, problem: Problem, replay: Replay) -> None:
    criterion = problem.criteria[0]
    status, proofs = criterion["status"], criterion["evidence"]
    label = f" ({_LABELS[status]})" if status in _LABELS else ""
    result = f"{_sign(console, status)} {criterion['id']}  {earned(criterion)}{label}"
    say(console, f"{result}  {criterion['message']}", style=_LOOKS[status][2])
    for proof in proofs if criterion["id"] == "builds" else proofs[:1]:
        show_proof(console, proof)
    if cause := criterion.get("cause"):
        show_cause(console, cause)
    if criterion["hint"]:
        say(console, f"Hint: {criterion['hint']}", 4)
    for words in related_words(problem):
        say(console, words, 4)
    for scenario in dict.fromkeys(proof["scenario"] for proof in proofs[:2] if proof["scenario"]):
        if command := replay(scenario):
            quote(console, f"Replay: {command}", "    ")
    console.print()


def show_cause(console: Console, cause: Cause) -> None:
    say(console, cause_words(cause), 4)
    if diff := cause.get("diff"):
        quote(console, diff.rstrip("\n"), "      ")


def show_proof(console: Console, proof: Proof) -> None:
    for line in proof["setup"]:
        quote(console, line, "    ")
    for label, value in (("Expected", proof["expected"]), ("Observed", proof["observed"])):
        if "\n" in value:
            say(console, f"{label}:", 4)
            quote(console, value, "      ")
        elif value:
            say(console, f"{label}: {value}", 4)
    if where := proof["location"]:
        does = f", which {proof['line_does']}" if "line_does" in proof else ""
        say(console, f"See {where['file']}:{where['line']}{does}", 4)
    if lines := proof["output"].split("\n") if proof["output"] else []:
        cut = " (the end of it)" if len(lines) > _OUTPUT_LINES else ""
        say(console, f"The program printed{cut}:", 4)
        quote(console, "\n".join(lines[-_OUTPUT_LINES:]), "      | ")


def show_picture(console: Console, picture: Picture) -> None:
    """Each move, and then the last position in the reference beside the program's."""
    for frame in picture["frames"]:
        differs = frame["expected"] != frame["observed"]
        say(console, frame["caption"] + ("  <- differs" if differs else ""), 2, "red" * differs)
    for frame in picture["frames"][-1:]:
        sides = [_drawn(picture["cells"], frame[side]) for side in ("expected", "observed")]
        gap = max(map(len, sides[0])) + 4
        if 2 * gap > console.width:
            lines = ["Reference", *sides[0], "", "This program", *sides[1]]
        else:
            pairs = [("Reference", "This program"), *zip(*sides, strict=True)]
            lines = [left.ljust(gap) + right for left, right in pairs]
        quote(console, "\n" + "\n".join(lines), "  ")


def _drawn(cells: list[list[str]], marks: dict[str, str]) -> list[str]:
    rows = [
        [marks.get(f"{r},{c}", label) for c, label in enumerate(row)] for r, row in enumerate(cells)
    ]
    width = max(len(label) for row in rows for label in row)
    return [" ".join(label.rjust(width) for label in row) for row in rows]
