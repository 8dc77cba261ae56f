"""The little of a report that goes into a gradebook."""

from dataclasses import dataclass

from grader.report.identity import Identity
from grader.report.model import Report, is_stale
from grader.report.text import points, printable


@dataclass(frozen=True, eq=False)
class Score:
    student: str
    identity: Identity
    assignment: str
    earned: float | None
    """None while points are pending."""
    maximum: float
    comment: str
    stale: bool

    @classmethod
    def of(cls, report: Report) -> "Score":
        return cls(
            report["student"],
            report["identity"],
            report["assignment"],
            None if report["pending"] else max(0, report["score"]),
            report["max_score"],
            _comment(report),
            is_stale(report),
        )


def _comment(report: Report) -> str:
    sentences = [f"{points(report['score'])} of {points(report['max_score'])} points."]
    for each in report["criteria"]:
        if each.get("extra_credit"):
            sentences += [f"{each['id']} (+{points(each['points'])})."] if each["points"] else []
        elif lost := each["max_points"] - each["points"]:
            reason = each["override"]["reason"] if "override" in each else each["message"]
            if "override" in each and each["override"]["group"] and each["faults"]:
                reason = f"{each['message']} {reason}"  # Forgiving one fault explains no other.
            sentences.append(f"{each['id']} (-{points(lost)}): {reason}")
    return printable(" ".join(" ".join([*sentences, *staff_remarks(report)]).split()))


def staff_remarks(report: Report) -> list[str]:
    """What the score has besides the automatic criteria, and comments on the whole work."""
    sentences = []
    for mark in report.get("marks", []):
        remarks = [item["label"] for item in mark["items"]]
        remarks += [mark["decision"]["reason"]] if mark["decision"] else []
        earned = f"{mark['id']} ({points(mark['points'])} of {points(mark['max_points'])})"
        sentences.append(f"{earned}: {'; '.join(filter(None, remarks))}".rstrip(":. ") + ".")
    for bonus in report.get("bonuses", []):
        sentences.append(f"({bonus['points']:+g}): {bonus['reason']}")
    sentences += [each["text"] for each in report.get("comments", []) if each["path"] is None]
    for penalty in report.get("penalties", []):
        sentences.append(f"{penalty['kind']} (-{points(penalty['points'])}): {penalty['reason']}")
    return sentences
