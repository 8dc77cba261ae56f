"""Settles the criteria of which nothing could be seen."""

from collections.abc import Sequence

from grader.report.model import CriterionResult
from grader.toolkit.rubric.judge import Verdict

_PENDING_SHARE = 1 / 3
"""A crash that hides this much of the points leaves them to a person, as a compile error does."""


def settle_blocked(verdicts: Sequence[Verdict]) -> None:
    """Each is blocked by a criterion that has a fault, or else goes to a person."""
    by_id = {each.result["id"]: each for each in verdicts}
    unseen = [each for each in verdicts if each.result["status"] == "blocked"]
    causes = [_cause(each, by_id, {each.result["id"]}) for each in unseen]
    hidden_by_crash: list[CriterionResult] = []
    for verdict, cause in zip(unseen, causes, strict=True):
        made = verdict.result
        if cause is None:
            made["status"], made["pending"] = "review", made["max_points"]
            made["message"] = "The grader could not observe this, and found no fault that hides it."
            continue
        by = made["blocked_by"] = cause.result["id"]
        if not cause.result["faults"]:
            made["status"], made["pending"] = "review", made["max_points"]
            made["message"] = f"Cannot be checked until `{by}` is settled."
        elif cause.breakdowns:
            made["message"] = f"Cannot be checked until the breakdown under `{by}` is mended."
            hidden_by_crash.append(made)
            # The code behind a crash may well be right, so a person decides on its points.
            made["pending"] = made["max_points"] if cause.is_a_breakdown else 0
        else:
            made["message"] = f"Cannot be checked until `{by}` works."
    most = sum(e.result["max_points"] for e in verdicts if not e.result.get("extra_credit"))
    if sum(each["max_points"] for each in hidden_by_crash) >= _PENDING_SHARE * most:
        for each in hidden_by_crash:
            each["pending"] = each["max_points"]


def _cause(verdict: Verdict, by_id: dict[str, Verdict], visited: set[str]) -> Verdict | None:
    """The first suspect that did not pass or, if that is hidden too, whatever hides it."""
    for id in verdict.suspects:
        if id in visited or id not in by_id:
            continue
        visited.add(id)
        status = by_id[id].result["status"]
        cause = _cause(by_id[id], by_id, visited) if status == "blocked" else by_id[id]
        if cause and status != "passed":
            return cause
    return None
