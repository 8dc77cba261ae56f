"""Scores the grader against model-labelled submissions.

    python -m benchmarks.accuracy [LABELS]... [--assignment NAME|PATH]

Each LABELS file lies beside the programs that it names. A verdict matches if the criterion keeps
all its points exactly when the label says so; `review` and `error` match only a label that asks
for them. Exits with 1 if a target is missed.
"""

import sys
from pathlib import Path

import click

from benchmarks.grading import reports_for
from benchmarks.samples import CORPUS
from grader.grading.labels import Label, labelled_samples
from grader.report.model import CriterionResult, has_error

LEAST_AGREEMENT = 0.995
MOST_IN_REVIEW = 1 / 20


def matches(label: Label, criterion: CriterionResult) -> bool:
    statuses = {label.status_of(criterion), criterion["status"]}
    return len(statuses) == 1 or statuses == {"failed", "blocked"}


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--assignment")
@click.option("--seed", default=112, show_default=True)
def main(files: tuple[Path, ...], assignment: str | None, seed: int) -> None:
    chosen = files or sorted(CORPUS.glob("*/labelled/labels.toml"))
    samples = [sample for file in chosen for sample in labelled_samples(file)]
    options = ("--seed", seed, *(("--assignment", assignment) if assignment else ()))
    graded = list(zip(samples, reports_for(samples, *options), strict=True))
    for sample, report in graded:
        for miss in sample.label.misses(report):
            click.echo(f"  {report['assignment']}/{sample.name}: {miss}")

    verdicts = [(sample.label, each) for sample, report in graded for each in report["criteria"]]
    matching = sum(matches(*pair) for pair in verdicts)
    credits = [each["points"] == label.points[each["id"]]
               for label, each in verdicts if each["id"] in label.points]  # fmt: skip
    whole = sum(all(matches(s.label, each) for each in r["criteria"]) for s, r in graded)
    exact = sum(not sample.label.misses(report) for sample, report in graded)
    correct = [report for sample, report in graded if sample.label.correct]
    wronged = sum(report["score"] + report["pending"] < report["max_score"] for report in correct)
    reviewed = sum(any(each["status"] == "review" for each in r["criteria"]) for _, r in graded)
    errors = sum(has_error(report) for _, report in graded)
    passing = sum(label.status_of(each) == "passed" for label, each in verdicts)
    click.echo(
        f"Verdicts that match: {share(matching, len(verdicts))}; "
        f"passing everything would match {share(passing, len(verdicts))}\n"
        f"Part credit that matches: {share(sum(credits), len(credits))}\n"
        f"Programs with every verdict right: {share(whole, len(graded))}; "
        f"passing everything would get {share(len(correct), len(graded))}\n"
        f"Programs with failed, blocked and part credit right too: {share(exact, len(graded))}\n"
        f"Correct programs that lose points: {wronged} of {len(correct)}; "
        f"in review: {reviewed}; errors: {errors}"
    )
    met = matching >= LEAST_AGREEMENT * len(verdicts) and reviewed <= MOST_IN_REVIEW * len(graded)
    sys.exit(bool(not met or wronged or errors))


if __name__ == "__main__":
    main()
