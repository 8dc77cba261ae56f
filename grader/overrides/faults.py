"""What becomes of a criterion when a person settles its faults, its doubts or its points.

Each function replaces the criterion's lists and never changes them: other reports share them.
"""

from collections.abc import Collection

from grader.report.model import CriterionResult, Part, Proof
from grader.report.scoring import rounded, score_parts

_SWAPPED = "The messages are the wrong way round: each says what the other should."
_UNSURE = "The evidence cannot decide this."


def ids_in(criterion: CriterionResult) -> list[str]:
    """Those of its faults and its doubts."""
    ids = (id for part in criterion["parts"] for id in (*part["losses"], *part["doubts"]))
    return list(dict.fromkeys(ids))


def settle(
    criterion: CriterionResult,
    forgiven: Collection[str],
    swapped: Collection[str],
    cost: float,
    step: float,
) -> None:
    """Scores it as if it had not had the forgiven ones, less `cost`, and never lower than it was.

    Each doubt in `swapped` becomes a fault.
    """
    before, fault = criterion["points"], f"{criterion['id']}.swapped-messages"

    def settled(part: Part) -> Part:
        losses = {id: loss for id, loss in part["losses"].items() if id not in forgiven}
        if any(id in swapped for id in part["doubts"]):
            losses[fault] = 1
        doubts = [id for id in part["doubts"] if id not in forgiven and id not in swapped]
        return {"name": part["name"], "losses": losses, "doubts": doubts}

    def reworded(proof: Proof) -> Proof:
        is_swapped = proof.get("fault") in swapped
        return {**proof, "summary": _SWAPPED, "fault": fault} if is_swapped else proof

    criterion["parts"] = list(map(settled, criterion["parts"]))
    score_parts(criterion, step)
    at_best = max(before, criterion["points"] + criterion["pending"] - cost)
    criterion["points"] = rounded(max(before, criterion["points"] - cost))
    criterion["pending"] = rounded(at_best - criterion["points"])
    if cost and criterion["status"] == "passed":  # It is forgiven in part, so it is still shown.
        criterion["status"] = "failed"
        return
    evidence = criterion["evidence"]
    if evidence and evidence[0].get("fault") in forgiven:  # These two are about the first fault.
        criterion["hint"] = ""
        criterion.pop("cause", None)
    criterion["evidence"] = [reworded(e) for e in evidence if e.get("fault") not in forgiven]
    summaries = dict.fromkeys(each["summary"] for each in criterion["evidence"])
    criterion["message"] = " ".join(summaries) or (_UNSURE if criterion["pending"] else "")


def set_points(criterion: CriterionResult, given: float, reason: str) -> None:
    """The grader's words stay only where they still explain a loss."""
    passed = given == criterion["max_points"]
    if passed or not (criterion["faults"] or criterion["blocked_by"]):
        criterion["message"], criterion["hint"] = "" if passed else reason, ""
        criterion["evidence"], criterion["faults"], criterion["parts"] = [], [], []
        criterion["blocked_by"] = None
        criterion.pop("cause", None)
    criterion["status"] = "passed" if passed else "failed"
    criterion["points"], criterion["pending"] = rounded(given), 0


def reopen(criterion: CriterionResult, why: str) -> None:
    """Puts a blocked criterion before a person."""
    criterion["status"], criterion["blocked_by"], criterion["message"] = "review", None, why
    criterion["pending"] = rounded(criterion["max_points"] - criterion["points"])


def is_unchecked(criterion: CriterionResult) -> bool:
    """Its points wait behind a compile error or a crash."""
    return criterion["status"] == "blocked" and criterion["pending"] > 0
