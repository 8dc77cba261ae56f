"""A report as Gradescope's `results.json`."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rich.console import Console

from grader.export.plain_feedback import as_text
from grader.report.audience import for_students
from grader.report.model import CriterionResult, Report
from grader.report.terminal import say, show_cause, show_proof
from grader.report.text import points, printable


def results_of(report: Report, total_points: float | None) -> dict[str, Any]:
    report = for_students(report)
    scale = 1 if total_points is None else total_points / (report["max_score"] or 1)
    return {
        "score": round(report["score"] * scale, 2),
        "visibility": "visible",
        **_output("\n".join(_summary(report, scale))),
        "tests": [
            _test(str(number), criterion, scale)
            for number, criterion in enumerate(report["criteria"], 1)
        ],
    }


def _summary(report: Report, scale: float) -> Iterator[str]:
    yield f"{report['assignment']}: {points(report['score'])} of {points(report['max_score'])}"
    if scale != 1:
        yield f"The scores here are scaled to {points(report['max_score'] * scale)} points."
    if report["pending"]:
        yield f"{points(report['pending'])} more are pending: course staff will decide on them."
    yield from (hold["message"] for hold in report.get("holds", ()))
    if (proposal := report.get("proposal")) and proposal["diff"]:
        yield from ["A repair, which is not applied:", *proposal["summary"], proposal["diff"]]
    for penalty in report.get("penalties", []):
        yield f"{penalty['reason']} That took off {points(penalty['points'])}."
    yield from report["notes"]
    yield from report["learned"]


def _test(number: str, criterion: CriterionResult, scale: float) -> dict[str, Any]:
    explanation = as_text(partial(_explain, criterion))
    test = {"number": number, "visibility": "visible", **_output(explanation)}
    name = f"{criterion['id']}: {criterion['title']}"
    if criterion["pending"]:
        # Gradescope knows only passed and failed. A test with no score and no status is neither.
        return {**test, "name": f"{name} ({points(criterion['pending'] * scale)} points pending)"}
    return {
        **test,
        "name": name,
        "score": round(criterion["points"] * scale, 2),
        "max_score": round(criterion["max_points"] * scale, 2),
        "status": "passed" if criterion["status"] == "passed" else "failed",
    }


def _explain(criterion: CriterionResult, console: Console) -> None:
    """With no replay command, which would give away the seed."""
    if not criterion["evidence"]:
        say(console, criterion["message"])
    for proof in criterion["evidence"]:
        say(console, proof["summary"])
        show_proof(console, proof)
    if cause := criterion.get("cause"):
        show_cause(console, cause)
    if criterion["hint"]:
        say(console, f"Hint: {criterion['hint']}")
    for remark in criterion["remarks"]:
        say(console, f"Remark, at no cost: {remark}")


def _output(text: str) -> dict[str, str]:
    """Gradescope's default format would render a student's output as HTML."""
    return {"output": printable(text), "output_format": "text"}
