"""Puts pairs of messages into the reference solutions, the right way round and swapped.

    python -m benchmarks.wording [PAIRS]

PAIRS has the format of tests/corpus/pairs.toml, which is the default. Exits with 1 if a right
pair loses a point, or a swapped pair keeps them all.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import click
import tomli

from benchmarks.grading import reports_for
from benchmarks.samples import CORPUS, ROOT
from grader.grading.labels import Sample, edited, files_in

SOLUTIONS = ROOT / "reference" / "java"
JUMP = '"The " + piece + " takes a " + kind + " from " + landing + " to " + end + "."'
FILLED = '.replace("{who}", piece).replace("{from}", "" + landing).replace("{to}", "" + end)'


def program(kind: str, first: str, second: str) -> Sample:
    one, two = json.dumps(first), json.dumps(second)
    game, file, edits = {
        "verdict": (
            "gamegrid",
            "GameGrid.java",
            {
                '("A wall! You lose.")': f"( {two})",
                '("You crossed the maze. You win!")': f"({one})",
            },
        ),
        "jump": (
            "chutes",
            "project3/Board.java",
            {JUMP: f"(end > landing ? {one} : {two}){FILLED}"},
        ),
        "winner": (
            "chutes",
            "project3/Board.java",
            {'"The " + piece + " wins!"': f'piece.equals("player") ? {one} : {two}'},
        ),
    }[kind]
    changes = [{"file": file, "old": old, "new": new} for old, new in edits.items()]
    return Sample(kind, edited(files_in(SOLUTIONS / game), changes))


@click.command(help=__doc__)
@click.argument(
    "pairs", type=click.Path(exists=True, path_type=Path), default=CORPUS / "pairs.toml"
)
def main(pairs: Path) -> None:
    cases = [
        ("English" if language == "en" else "other", order, program(kind, *messages))
        for kind, rows in tomli.loads(pairs.read_text(encoding="utf-8")).items()
        for language, *both in rows
        for order, messages in (("right", both), ("swapped", both[::-1]))
    ]
    tally: Counter[tuple[str, str, str]] = Counter()
    for (language, order, _), report in zip(cases, reports_for([c[2] for c in cases]), strict=True):
        is_docked = report["score"] + report["pending"] < report["max_score"]
        tally[
            order, "docked" if is_docked else "review" if report["pending"] else "full", language
        ] += 1
    for key, count in sorted(tally.items()):
        click.echo(f"{', '.join(key)}: {count}")
    sys.exit(any(key[:2] in (("right", "docked"), ("swapped", "full")) for key in tally))


if __name__ == "__main__":
    main()
