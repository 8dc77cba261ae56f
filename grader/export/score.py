"""The little of a report that goes into a gradebook."""

from dataclasses import dataclass

from grader.report.model import Report, is_stale
from grader.report.text import points, printable


@dataclass(frozen=True)
class Score:
    student: str
    id: str
    fraction: float | None
    """None while points are pending."""
    comment: str
    stale: bool

    @classmethod
    def of(cls, report: Report) -> "Score":
        fraction = min(1, max(0, report["score"] / (report["max_score"] or 1)))
        return cls(
            report["student"],
            report["identity"]["lms_id"] or report["student"],
            None if report["pending"] else fraction,
            _comment(report),
            is_stale(report),
        )


def _comment(report: Report) -> str:
    sentences = [f"{points(report['score'])} of {points(report['max_score'])} points."]
    for each in report["criteria"]:
        if lost := each["max_points"] - each["points"]:
            reason = each["override"]["reason"] if "override" in each else each["message"]
            sentences.append(f"{each['id']} (-{points(lost)}): {reason}")
    for penalty in report.get("penalties", []):
        sentences.append(f"{penalty['kind']} (-{points(penalty['points'])}): {penalty['reason']}")
    return printable(" ".join(" ".join(sentences).split()))
