"""Scores the grader against model-labelled submissions.

    python -m benchmarks.accuracy [LABELS]... [--assignment NAME|PATH]
    python -m benchmarks.accuracy --solved FOLDER

Each LABELS file lies beside the programs that it names. A verdict matches if the criterion keeps
all its points exactly when the label says so; `review` and `error` match only a label that asks
for them. With --solved, each subfolder is an assignment with students/labels.toml, as in
tests/corpus/solved, and a criterion in review is pending, whatever its label. Exits with 1 if a
target is missed.
"""

import sys
from collections import Counter
from pathlib import Path

import click

from benchmarks.grading import reports_for
from benchmarks.samples import CORPUS
from grader.grading.labels import Label, labelled_samples
from grader.report.model import CriterionResult, Report, has_error

LEAST_AGREEMENT = 0.995
MOST_IN_REVIEW = 1 / 20
LEAST_RIGHT_OR_PENDING, MOST_PENDING, MOST_DOCKED = 0.97, 0.1, 0.01


def matches(label: Label, criterion: CriterionResult) -> bool:
    statuses = {label.status_of(criterion), criterion["status"]}
    return len(statuses) == 1 or statuses == {"failed", "blocked"}


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"


def standing(label: Label, report: Report) -> str:
    failed = {criterion["id"] for criterion in report["criteria"] if criterion["faults"]}
    pending = {criterion["id"] for criterion in report["criteria"] if criterion["pending"]}
    if has_error(report) or not failed <= set(label.failed) <= failed | pending:
        return "docked" if label.correct else "wrong"
    return "pending" if pending else "right"


def score_solved(folder: Path) -> bool:
    """Whether the targets of free wording are met."""
    counts: Counter[str] = Counter()
    correct = 0
    for labels in sorted(folder.glob("*/students/labels.toml")):
        assignment, samples = labels.parent.parent, labelled_samples(labels)
        reports = reports_for(samples, "--assignment", assignment)
        for sample, report in zip(samples, reports, strict=True):
            counts[found := standing(sample.label, report)] += 1
            correct += sample.label.correct
            if found != "right":
                click.echo(f"  {assignment.name}/{sample.name}: {found}. {sample.label.why}")
    if not (total := counts.total()):
        raise click.UsageError(f"No folder in {folder} has students/labels.toml.")
    settled = counts["right"] + counts["pending"]
    click.echo(
        f"Right or pending: {share(settled, total)}\n"
        f"Pending: {share(counts['pending'], total)}\n"
        f"Correct programs that lose points: {share(counts['docked'], correct)}"
    )
    return (
        settled >= LEAST_RIGHT_OR_PENDING * total
        and counts["pending"] <= MOST_PENDING * total
        and counts["docked"] <= MOST_DOCKED * correct
    )


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--assignment")
@click.option("--seed", default=112, show_default=True)
@click.option("--solved", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(files: tuple[Path, ...], assignment: str | None, seed: int, solved: Path | None) -> None:
    if solved:
        sys.exit(not score_solved(solved))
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
