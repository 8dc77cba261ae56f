"""The searches that `grader check` runs once it has a score."""

from typing import TYPE_CHECKING

from grader import explain

if TYPE_CHECKING:
    from rich.console import Console


def add_explanations(case: explain.Case) -> None:
    explain.propose_compile_repair(case)


def show_explanations(console: "Console", case: explain.Case, replay_command: str) -> None:
    from grader.report.explanations import show_repair

    if mended := explain.propose_compile_repair(case):
        show_repair(console, case.report["proposal"], mended, replay_command)
