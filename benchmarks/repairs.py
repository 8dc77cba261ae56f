"""Measures compile repairs against what each program's writer meant.

    python -m benchmarks.repairs FOLDER... [--misses]

Each FOLDER is an assignment from a solution. Each folder in its `errors/` has a program that does
not compile in `broken/`, and the same one without that error in `meant/`.
"""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import click

from benchmarks.accuracy import share
from grader import explain
from grader.explain.java.syntax import texts_of
from grader.grading import Grader
from grader.grading.labels import Sample, files_in
from grader.report.model import Report
from grader.settings import Guidance, Settings

SAME = "Repaired to the tokens that were meant"
ALIKE = "Repaired otherwise, to the same result in every criterion"
WRONG = "Repaired wrongly"
NONE = "Not repaired"
COMPILES = "Graded without a compile error"


def tokens(sources: Mapping[str, str]) -> list[tuple[str, ...]]:
    return sorted(map(texts_of, sources.values()))


def results(report: Report) -> list[tuple[str, float]]:
    return [(criterion["status"], criterion["points"]) for criterion in report["criteria"]]


def outcome(grader: Grader, error: Path) -> tuple[str, str]:
    """With the proposal's diff."""
    broken, meant = (Sample("", files_in(error / name)).submission for name in ("broken", "meant"))
    case, due = explain.Case(grader, broken, Guidance()), grader.grade(meant)
    if not case.report["criteria"][0]["faults"]:
        return COMPILES, ""
    repaired = explain.propose_compile_repair(case)
    if repaired is None:
        return NONE, ""
    proposal = case.report["proposal"]
    if tokens({**case.sources, **proposal["files"]}) == tokens(due["sources"]):
        return SAME, proposal["diff"]
    return ALIKE if results(repaired) == results(due) else WRONG, proposal["diff"]


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--misses", is_flag=True, help="List each that is not repaired as it was meant.")
def main(folders: tuple[Path, ...], misses: bool) -> None:
    counts = Counter[str]()
    for folder in folders:
        with Grader(Settings(assignment=str(folder))) as grader:
            for error in sorted((folder / "errors").iterdir()):
                found, diff = outcome(grader, error)
                counts[found] += 1
                if misses and found != SAME:
                    click.echo(f"  {folder.name}/{error.name}: {found}\n{diff}")
    for title in (SAME, ALIKE, WRONG, NONE, COMPILES):
        click.echo(f"{title}: {share(counts[title], counts.total())}")


if __name__ == "__main__":
    main()
