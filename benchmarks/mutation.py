"""Mutates correct Java submissions, and lists the mutants that still score 100.

    python -m benchmarks.mutation [--each N] [--seed N] [NAME]...

A survivor either obeys the rubric or shows a hole in a check, so each needs reading. Mutants that
end in `review` or `error` are listed too.
"""

import random
import re
from collections import Counter
from collections.abc import Iterator

import click

from benchmarks.grading import reports_for
from benchmarks.samples import correct
from grader.assignments import BUILT_IN
from grader.grading.labels import Label, Sample
from grader.report.model import Report

_NOT_CODE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'', re.S)
_OPERATORS = {
    " < ": [" <= "], " <= ": [" < "], " > ": [" >= ", " < "], " >= ": [" > ", " == "],
    " == ": [" != "], " != ": [" == "], " && ": [" || "], " || ": [" && "],
    " + ": [" - "], " - ": [" + "], " += ": [" = "], "++": ["--"],
    "true": ["false"], "false": ["true"],
}  # fmt: skip
_STATEMENT = re.compile(r"^ +(?!return|import|package)[\w.\[\]]+(?: [-+]?= |\(|\+\+).*;$", re.M)


def edits(source: str) -> Iterator[tuple[int, int, str]]:
    code = _NOT_CODE.sub(lambda match: re.sub(r"[^\n]", "~", match[0]), source)
    for old, replacements in _OPERATORS.items():
        for match in re.finditer(re.escape(old), code):
            yield from ((*match.span(), new) for new in replacements)
    for match in re.finditer(r"(?<![\w.])\d+(?![\w.])", code):
        yield from ((*match.span(), str(int(match[0]) + change)) for change in (1, -1))
    yield from ((*match.span(), ";") for match in _STATEMENT.finditer(code))


def mutants(base: Sample) -> Iterator[Sample]:
    for path, data in base.files.items():
        source = data.decode()
        for start, end, new in edits(source) if path.endswith(".java") else ():
            first, last = source.rfind("\n", 0, start) + 1, source.find("\n", end)
            change = f"{source[first:start]}«{source[start:end].strip()} → {new.strip()}»"
            line = source.count("\n", 0, start) + 1
            why = f"{path.rpartition('/')[2]}:{line} {change.strip()}{source[end:last]}"
            files = {**base.files, path: (source[:start] + new + source[end:]).encode()}
            yield Sample(base.name, files, Label(why))


def fate(report: Report) -> str:
    statuses = [each["status"] for each in report["criteria"]]
    if statuses[0] == "failed":
        return "does not compile"
    for status in ("error", "review"):
        if status in statuses:
            return status
    return "survives" if report["score"] == report["max_score"] else "loses points"


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--each", default=30, show_default=True, help="Mutants of each program.")
@click.option("--seed", default=1, show_default=True)
def main(names: tuple[str, ...], each: int, seed: int) -> None:
    chosen = []
    for base in [sample for name in BUILT_IN for sample in correct(name)]:
        if not names or base.name in names:
            possible = list(mutants(base))
            chosen += random.Random(seed).sample(possible, min(each, len(possible)))
    fates: Counter[str] = Counter()
    for mutant, report in zip(chosen, reports_for(chosen), strict=True):
        fates[outcome := fate(report)] += 1
        if outcome in ("survives", "review", "error"):
            said = next((c["message"] for c in report["criteria"] if c["status"] == outcome), "")
            click.echo(f"{outcome} {mutant.name} {mutant.label.why} {said}")
    click.echo(f"{len(chosen)} mutants: " + ", ".join(f"{n} {what}" for what, n in fates.items()))


if __name__ == "__main__":
    main()
