"""Shows on a terminal what the searches found, below the score."""

from rich.console import Console

from grader.report.model import Proposal, Report
from grader.report.problems import problems
from grader.report.terminal import Replay, quote, say, show_cause, show_problem
from grader.report.text import points


def show_causes(console: Console, report: Report) -> None:
    for problem in problems(report):
        if cause := problem.criteria[0].get("cause"):
            ids = ", ".join(each["id"] for each in problem.criteria)
            say(console, f"\nThe cause of {ids}:", style="bold")
            show_cause(console, cause)


def show_repair(console: Console, proposal: Proposal, mended: Report, replay: Replay) -> None:
    """`mended` is the report on the copy that compiles."""
    say(console, "\nWhy it does not compile:", style="bold")
    for mistake in proposal["summary"]:
        say(console, mistake, 2)
    console.print()
    quote(console, proposal["diff"].rstrip("\n"), "    ")
    score = f"{points(mended['score'])}/{points(mended['max_score'])}"
    say(console, f"\nYour files are unchanged. A copy with that mended scores {score}.", 0, "bold")
    if remaining := problems(mended):
        say(console, "This is what else fails:\n")
    for problem in remaining:
        show_problem(console, problem, replay)
