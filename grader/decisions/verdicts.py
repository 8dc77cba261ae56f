"""Settles the criteria that nobody gave points by name: zeros, forgiven faults, accepted scores."""

from collections.abc import Mapping

from grader.decisions import faults
from grader.decisions.decision import Subject
from grader.decisions.draft import Draft
from grader.decisions.scores import Forgive, SettleWording
from grader.report.model import CriterionResult, Report
from grader.report.scoring import rounded

_REOPENED = "A fault that course staff have forgiven kept this from being checked."


def settle(draft: Draft) -> None:
    criteria = draft.report["criteria"]
    left = [each for each in criteria if "override" not in each]
    if draft.zero:
        for each in left:
            faults.set_points(each, 0, draft.zero)
        for mark in draft.report.get("marks", ()):
            if mark["decision"] is None:
                mark["pending"], mark["decision"] = 0, draft.zero
    elif draft.on_faults or draft.accepted:
        freed = [each["id"] for each in left if each["parts"] and _settle_faults(draft, each)]
        blocked = [each for each in left if each["blocked_by"] and "override" not in each]
        _unblock(draft, blocked, freed)
    if any("override" in each for each in criteria):
        _drop_settled_crashes(draft.report)
        _raise_cap(draft.report)


def _settle_faults(draft: Draft, criterion: CriterionResult) -> bool:
    """Says whether a fault or a doubt of it was settled for the whole class."""
    ids = faults.ids_in(criterion)
    subjects = {id: draft.on_faults[key] for id in ids if (key := id.casefold()) in draft.on_faults}
    if not subjects and (whole := draft.on_faults.get(faults.exactly(ids))):
        subjects = dict.fromkeys(ids, whole)
    swapped = {id for id, each in subjects.items() if each.counts and _is_swapped(each)}
    if swapped and (forgiven := draft.on_faults.get(faults.swapped_id(criterion).casefold())):
        subjects[faults.swapped_id(criterion)] = forgiven
    if agreed := {id: each for id, each in subjects.items() if each.counts}:
        _forgive(criterion, agreed, swapped, draft.report["step"])
    for disputed in (each for each in subjects.values() if each.is_disputed):
        faults.reopen(criterion, draft.waits_for(disputed))
    return bool(agreed)


def _forgive(
    criterion: CriterionResult, subjects: Mapping[str, Subject], swapped: set[str], step: float
) -> None:
    decisions = {each.decisions[0].id: each.decisions[0] for each in subjects.values()}.values()
    most = criterion["max_points"]
    cost = sum(
        max(0, most - each.scaled(each.points, most))
        for each in decisions
        if isinstance(each, Forgive) and each.points is not None
    )
    first = next(iter(subjects))
    override = faults.override_of(criterion, subjects[first].record(), first)
    override["reason"] = " ".join(dict.fromkeys(map(_reason, subjects.values())))
    override["settled"] = {id: faults.summaries(criterion).get(id, "") for id in subjects}
    faults.settle(criterion, subjects.keys() - swapped, swapped, cost, step)
    criterion["override"] = override


def _is_swapped(subject: Subject) -> bool:
    first = subject.decisions[0]
    return isinstance(first, SettleWording) and first.sense == "swapped"


def _reason(subject: Subject) -> str:
    sense = "swapped" if _is_swapped(subject) else "right"
    return subject.decisions[0].reason or f"The messages were read, and are {sense}."


def _unblock(draft: Draft, blocked: list[CriterionResult], freed: list[str]) -> None:
    accepted = draft.accepted
    waiting = [each for each in blocked if each["blocked_by"] in freed or each["pending"]]
    if accepted and waiting and not accepted.counts:
        draft.waits_for(accepted)
    elif accepted and not waiting and not accepted.is_stale:
        draft.idle(accepted, "no points wait for it")
    for each in waiting:
        is_freed = each["blocked_by"] in freed
        if accepted and accepted.counts:
            why = "does not compile" if each["blocked_by"] == "builds" else "breaks down first"
            reason = _REOPENED if is_freed else f"Not checked, because the program {why}."
            faults.give_up(each, accepted.record(reason))
            if is_freed:
                each["blocked_by"], each["message"] = None, _REOPENED
        elif is_freed:
            faults.reopen(each, _REOPENED)


def _drop_settled_crashes(report: Report) -> None:
    """A crash is shown as long as a fault that it proves is."""
    if "crashes" not in report:
        return
    left = {
        each["id"]: {proof["scenario"] for proof in each["evidence"]}
        for each in report["criteria"]
        if "override" in each and each["override"]["settled"]
    }
    report["crashes"] = [
        crash
        for crash in report["crashes"]
        if crash["part"] not in left or crash["scenario"] in left[crash["part"]]
    ]


def _raise_cap(report: Report) -> None:
    """What a person gives comes on top of the cap, which goes with the last fault."""
    given = sum(
        max(0, each["points"] - each["override"]["automatic_points"])
        for each in report["criteria"]
        if "override" in each
    )
    if (cap := report.get("cap")) and given:
        del report["cap"]
        if any(each["faults"] for each in report["criteria"]):
            reason = f"{cap['reason']} Points from course staff come on top."
            report["cap"] = {"most": rounded(cap["most"] + given), "reason": reason}
