"""A final report as Gradescope's `results.json`."""

from functools import partial
from typing import Any

from rich.console import Console

from grader.report.feedback import Feedback
from grader.report.model import CriterionResult, Report
from grader.report.plain import as_text, show_terms, show_whole_work
from grader.report.scoring import rounded
from grader.report.terminal import say, show_cause, show_proof
from grader.report.text import points, printable

_UNPUBLISHED = "Hidden tests, and any late penalty, are added when the grades are published."


def results_of(report: Report, total_points: float | None) -> dict[str, Any]:
    """`total_points` is the autograder's share. People give their marks in Gradescope itself."""
    report = report.copy()
    by_people = sum(each["max_points"] for each in report.pop("marks", ()))
    report["max_score"] = rounded(report["max_score"] - by_people)
    report["pending"] = rounded(report["pending"] - by_people)
    feedback = Feedback(report)
    scale = 1 if total_points is None else total_points / (report["max_score"] or 1)
    return {
        "score": round(report["score"] * scale, 2),
        "visibility": "visible",
        **_output(as_text(partial(_summarise, Feedback(_without_hidden(report)), scale))),
        "tests": [
            _test(str(number), criterion, scale)
            for number, criterion in enumerate(feedback.final["criteria"], 1)
        ],
    }


def _without_hidden(report: Report) -> Report:
    """The summary shows at once, so it must not tell how the hidden tests went."""
    shown = [each for each in report["criteria"] if not each.get("hidden")]
    if len(shown) == len(report["criteria"]):
        return report
    counted = [each for each in shown if not each.get("extra_credit")]
    return {
        **report,
        "criteria": shown,
        "score": rounded(sum(each["points"] for each in shown)),
        "pending": rounded(sum(each["pending"] for each in shown)),
        "max_score": rounded(sum(each["max_points"] for each in counted)),
        "penalties": [],
        "notes": [*report["notes"], _UNPUBLISHED],
    }


def _summarise(feedback: Feedback, scale: float, console: Console) -> None:
    show_whole_work(feedback, console)
    if scale != 1:
        most = points(feedback.report["max_score"] * scale)
        say(console, f"The scores here are scaled to {most} points.")
    for fact in feedback.learned:
        say(console, fact)
    show_terms(feedback, console)


def _test(number: str, criterion: CriterionResult, scale: float) -> dict[str, Any]:
    explanation = as_text(partial(_explain, criterion))
    visibility = "after_published" if criterion.get("hidden") else "visible"
    test = {"number": number, "visibility": visibility, **_output(explanation)}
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
