"""From parts to a criterion's points, and from those to the score."""

import math
from typing import Literal

from grader.report.model import CriterionResult, Report


def rounded(points: float) -> float:
    points = round(points, 2)
    return int(points) if points == int(points) else points


def score_parts(criterion: CriterionResult, step: float) -> None:
    """Sets the status, the points and the faults from `parts`, which must not be empty."""
    parts, most = criterion["parts"], criterion["max_points"]
    lost = sum(max(part["losses"].values(), default=0) for part in parts) / len(parts)
    doubted = sum(bool(part["doubts"]) and not part["losses"] for part in parts) / len(parts)
    at_best = _kept(most, lost, most, step)
    sure = _kept(most, lost + doubted, at_best, step) if doubted else at_best
    criterion["points"], criterion["pending"] = rounded(sure), rounded(at_best - sure)
    criterion["status"] = "review" if doubted else "failed" if lost else "passed"
    criterion["faults"] = list(dict.fromkeys(fault for part in parts for fault in part["losses"]))


def _kept(most: float, lost: float, ceiling: float, step: float) -> float:
    """A tie goes to the student, but any loss takes at least a step off the ceiling."""
    if not lost:
        return most
    steps = math.floor(round(most * (1 - lost) / step, 6) + 0.5)
    return max(0, min(steps * step, ceiling - step))


def total(report: Report) -> None:
    """Sums the criteria under their cap, then the marks and bonuses. Drops other penalties."""
    criteria, marks = report["criteria"], report.get("marks", ())
    earned = sum(each["points"] for each in criteria)
    pending = sum(each["pending"] for each in criteria)
    most = sum(each["max_points"] for each in criteria if not each.get("extra_credit"))
    report.pop("penalties", None)
    if (cap := report.get("cap")) and earned > cap["most"]:
        excess = rounded(earned - cap["most"])
        report["penalties"] = [{"kind": "cap", "points": excess, "reason": cap["reason"]}]
        earned = cap["most"]
    if "holds" in report:
        pending += sum(each["max_points"] for each in marks)
    else:
        pending += sum(each["pending"] for each in marks)
        earned += sum(each["points"] for each in marks)
        earned += sum(each["points"] for each in report.get("bonuses", ()))
        pending += sum(each.get("pending", 0) for each in report.get("bonuses", ()))
    report["max_score"] = rounded(most + sum(each["max_points"] for each in marks))
    report["score"], report["pending"] = rounded(max(0, earned)), rounded(pending)


def deduct(report: Report, kind: Literal["late", "fix"], amount: float, reason: str) -> None:
    """Never below 0."""
    taken = rounded(min(amount, report["score"]))
    report.setdefault("penalties", []).append({"kind": kind, "points": taken, "reason": reason})
    report["score"] = rounded(report["score"] - taken)
