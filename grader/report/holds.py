"""Keeps a whole grade back while a person has a question to settle."""

from collections.abc import Collection

from grader.report.model import HoldKind, Report
from grader.report.scoring import total


def hold(report: Report, kind: HoldKind, message: str) -> None:
    """Makes every point pending. The verdicts are kept, for `release` to bring back."""
    report.setdefault("holds", []).append({"kind": kind, "message": message})
    for each in report["criteria"]:
        if "held" not in each:
            each["held"] = {
                "status": each["status"],
                "points": each["points"],
                "pending": each["pending"],
            }
        each["points"], each["pending"] = 0, each["max_points"]
        if each["status"] != "error":
            each["status"] = "review"
    total(report)


def release(report: Report, kinds: Collection[HoldKind] | None = None) -> None:
    """Drops the holds of these kinds, or all. With the last, the verdicts count again."""
    if "holds" not in report:
        return
    holds = report.pop("holds")
    if left := [each for each in holds if kinds is not None and each["kind"] not in kinds]:
        report["holds"] = left
        return
    for each in report["criteria"]:
        if held := each.pop("held", None):
            each["status"], each["points"] = held["status"], held["points"]
            each["pending"] = held["pending"]
    total(report)
