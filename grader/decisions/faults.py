"""What becomes of a criterion when a person settles its faults, its doubts or its points.

Each function replaces the criterion's lists and never changes them: other reports share them.
"""

from collections.abc import Collection, Iterable

from grader.report.decisions import Override, Record
from grader.report.model import CriterionResult, Part, Proof
from grader.report.scoring import rounded, score_parts

_SWAPPED = "The messages are the wrong way round: each says what the other should."
_UNSURE = "The evidence cannot decide this."


def ids_in(criterion: CriterionResult) -> list[str]:
    """Those of its faults and its doubts."""
    ids = (id for part in criterion["parts"] for id in (*part["losses"], *part["doubts"]))
    return list(dict.fromkeys(ids))


def exactly(ids: Iterable[str]) -> str:
    """The id of a group for those whose criterion has these faults, and no others."""
    return f"only:{'+'.join(sorted(ids))}".casefold()


def swapped_id(criterion: CriterionResult) -> str:
    """The fault that a doubt about its messages becomes, once they are ruled swapped."""
    return f"{criterion['id']}.swapped-messages"


def groups_of(criterion: CriterionResult) -> list[str]:
    """The id of each decision on a fault that can reach it, in lower case."""
    ids = [id.casefold() for id in ids_in(criterion)]
    has_wording = any(id.startswith("wording.") for id in ids)
    return [*ids, exactly(ids), *[swapped_id(criterion).casefold()] * has_wording] if ids else []


def summaries(criterion: CriterionResult) -> dict[str, str]:
    """By fault or doubt."""
    proven = {e["fault"]: e["summary"] for e in reversed(criterion["evidence"]) if "fault" in e}
    has_wording = any(id.startswith("wording.") for id in proven)
    return proven | ({swapped_id(criterion): _SWAPPED} if has_wording else {})


def override_of(criterion: CriterionResult, record: Record, group: str | None = None) -> Override:
    return {
        **record,
        "automatic_status": criterion["status"],
        "automatic_points": criterion["points"],
        "automatic_message": criterion["message"],
        "settled": {},
        "group": group,
    }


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
    before, fault = criterion["points"], swapped_id(criterion)

    def settled(part: Part) -> Part:
        losses = {id: loss for id, loss in part["losses"].items() if id not in forgiven}
        if fault not in forgiven and any(id in swapped for id in part["doubts"]):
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
    evidence = list(map(reworded, criterion["evidence"]))
    if evidence and evidence[0].get("fault") in forgiven:  # These two are about the first fault.
        criterion["hint"] = ""
        criterion.pop("cause", None)
    criterion["evidence"] = [each for each in evidence if each.get("fault") not in forgiven]
    left = dict.fromkeys(each["summary"] for each in criterion["evidence"])
    criterion["message"] = " ".join(left) or (_UNSURE if criterion["pending"] else "")


def set_points(criterion: CriterionResult, given: float, record: Record) -> None:
    """The grader's words stay only where they still explain a loss."""
    override = override_of(criterion, record)
    passed = given == criterion["max_points"]
    if passed or not (criterion["faults"] or criterion["blocked_by"]):
        proofs = (each for each in reversed(criterion["evidence"]) if "fault" in each)
        override["settled"] = {each["fault"]: each["summary"] for each in proofs}
        criterion["message"], criterion["hint"] = "" if passed else record["reason"], ""
        criterion["evidence"], criterion["faults"], criterion["parts"] = [], [], []
        criterion["blocked_by"] = None
        criterion.pop("cause", None)
    criterion["status"] = "passed" if passed else "failed"
    criterion["points"], criterion["pending"] = rounded(given), 0
    criterion["override"] = override


def give_up(criterion: CriterionResult, record: Record) -> None:
    """What could not be checked earns nothing, but has not failed."""
    criterion["override"] = override_of(criterion, record)
    criterion["status"], criterion["pending"] = "blocked", 0


def suspend(criterion: CriterionResult, why: str, record: Record) -> None:
    """All its points wait for a decision to be confirmed or agreed."""
    criterion["override"] = override_of(criterion, record)
    criterion["points"] = 0
    reopen(criterion, why)


def reopen(criterion: CriterionResult, why: str) -> None:
    """Puts what it has not earned before a person."""
    criterion["status"], criterion["blocked_by"], criterion["message"] = "review", None, why
    criterion["pending"] = rounded(criterion["max_points"] - criterion["points"])
