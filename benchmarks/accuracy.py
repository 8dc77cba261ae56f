"""Scores the grader against model-labelled submissions.

    python -m benchmarks.accuracy [FOLDER]...

Each folder holds `chutes/` and `gamegrid/`, each with submissions and a `labels.toml`. A verdict
matches if the criterion keeps all its points exactly when the label says so. `review` and `error`
never match. Exits with 1 if a target is missed.
"""

import sys
from pathlib import Path

import click

from benchmarks.grading import reports_for
from grader.assignments import BUILT_IN
from grader.report.model import has_error
from tests.samples import CORPUS, labelled

LEAST_AGREEMENT = 0.99
MOST_IN_REVIEW = 1 / 20


def meets_targets(folder: Path, seed: int) -> bool:
    samples = [each for name in BUILT_IN for each in labelled(folder / name / "labelled")]
    pairs = list(zip(samples, reports_for(samples, "--seed", seed), strict=True))
    for sample, report in pairs:
        for each in sample.misses(report):
            said = f"{each['id']} is {each['status']}. {each['message']}"
            click.echo(f"  {report['assignment']}/{sample.name}: {said}")
    verdicts = sum(len(report["criteria"]) for _, report in pairs)
    matching = verdicts - sum(len(sample.misses(report)) for sample, report in pairs)
    correct = [report for sample, report in pairs if not sample.failed and not sample.blocked]
    wronged = sum(report["score"] < report["max_score"] for report in correct)
    compiling = [report for _, report in pairs if report["criteria"][0]["status"] == "passed"]
    reviewed = sum(any(c["status"] == "review" for c in each["criteria"]) for each in compiling)
    errors = sum(has_error(report) for _, report in pairs)
    click.echo(
        f"{folder.name}: {len(pairs)} submissions; "
        f"{matching} of {verdicts} verdicts match ({matching / verdicts:.1%}); "
        f"{wronged} of {len(correct)} correct programs lose points; "
        f"{reviewed} of {len(compiling)} compiling ones need review; {errors} errors"
    )
    return (
        matching / verdicts >= LEAST_AGREEMENT
        and reviewed <= MOST_IN_REVIEW * len(compiling)
        and not (wronged or errors)
    )


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--seed", default=112, show_default=True)
def main(folders: tuple[Path, ...], seed: int) -> None:
    met = [meets_targets(folder, seed) for folder in folders or [CORPUS]]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
