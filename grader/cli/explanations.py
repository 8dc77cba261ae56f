"""The searches that `grader check` runs once it has a score."""

from typing import TYPE_CHECKING

from grader import explain
from grader.report.audience import for_students

if TYPE_CHECKING:
    from rich.console import Console

    from grader.report.terminal import Replay


def add_explanations(case: explain.Case) -> None:
    explain.propose_repair(case)
    explain.add_causes(case, most=1)


def show_explanations(console: "Console", case: explain.Case, replay: "Replay") -> None:
    from grader.report.explanations import show_causes, show_repair
    from grader.report.terminal import say

    builds = case.report["criteria"][0]
    hint = builds["hint"]
    if mended := explain.propose_compile_repair(case):
        show_repair(console, case.report["proposal"], mended, replay)
    elif builds["hint"] != hint:
        say(console, "\nWhy it does not compile:", style="bold")
        say(console, builds["hint"], 2)
    explain.add_causes(case, most=1)
    show_causes(console, for_students(case.report))
