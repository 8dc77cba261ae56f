"""Shows a report on a terminal, the most important problem first."""

import textwrap

from rich.console import Console
from rich.text import Text

from grader.report.model import CriterionResult, Picture, Proof, Report
from grader.report.text import points, printable

_LOOKS = {
    "error": ("!", "!", "bold magenta"),
    "failed": ("✗", "x", "bold red"),
    "review": ("?", "?", "bold yellow"),
    "blocked": ("-", "-", "yellow"),
    "passed": ("✓", "+", "green"),
}
_OUTPUT_LINES = 14


def say(console: Console, text: str, indent: int = 0, style: str = "") -> None:
    """Prose, wrapped. Text objects keep Rich from reading students' brackets as markup."""
    for line in printable(text).split("\n"):
        margin = " " * indent
        wrapped = textwrap.fill(
            line, console.width, initial_indent=margin, subsequent_indent=margin
        )
        console.print(Text(wrapped, style), soft_wrap=True)


def quote(console: Console, text: str, prefix: str) -> None:
    """Boards and output, line for line."""
    for line in printable(text).split("\n"):
        console.print(Text(prefix + line), soft_wrap=True)


def show_report(console: Console, report: Report, replay_command: str) -> None:
    order = list(_LOOKS)
    problems = sorted(
        (each for each in report["criteria"] if each["status"] != "passed"),
        key=lambda each: (order.index(each["status"]), each["points"] - each["max_points"]),
    )
    waiting = [each for each in problems if each["blocked_by"] == "builds"]
    for criterion in problems:
        if criterion not in waiting:
            _show_criterion(console, criterion, replay_command)
    if waiting:
        say(console, f"Not checked until it compiles: {', '.join(each['id'] for each in waiting)}")
    if passed := [each["id"] for each in report["criteria"] if each["status"] == "passed"]:
        say(console, f"{_sign(console, 'passed')} {', '.join(passed)}", style="green")
    remarks = [remark for each in report["criteria"] for remark in each["remarks"]]
    for title, lines in (
        ("Remarks, which cost nothing", remarks),
        ("Notes", report["notes"]),
        ("What the grader learned", report["learned"]),
    ):
        if lines:
            say(console, f"\n{title}:", style="bold")
            for line in lines:
                say(console, line, 2)
    total = f"{report['assignment']}: {points(report['score'])}/{points(report['max_score'])}"
    pending = f", and {points(report['pending'])} more await a person" if report["pending"] else ""
    say(console, f"\n{total}{pending}", style="bold")


def _sign(console: Console, status: str) -> str:
    return _LOOKS[status][0 if console.encoding.startswith("utf") else 1]


def _show_criterion(console: Console, criterion: CriterionResult, replay_command: str) -> None:
    status, proofs = criterion["status"], criterion["evidence"]
    earned = f"{points(criterion['points'])}/{points(criterion['max_points'])}"
    label = f" ({status})" if status != "failed" else ""
    headline = (
        f"{_sign(console, status)} {criterion['id']}  {earned}{label}  {criterion['message']}"
    )
    say(console, headline, style=_LOOKS[status][2])
    for proof in proofs[:1]:
        show_proof(console, proof)
    if criterion["hint"]:
        say(console, f"Hint: {criterion['hint']}", 4)
    for scenario in dict.fromkeys(proof["scenario"] for proof in proofs[:2] if proof["scenario"]):
        quote(console, f"Replay: {replay_command} {scenario}", "    ")
    console.print()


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
        say(console, f"See {where['file']}:{where['line']}", 4)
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
