"""The automatic criteria of one report, under the rulings on their points, faults and holds."""

from collections.abc import Iterable, Sequence

from grader.intake.names import fold
from grader.overrides import faults
from grader.overrides.case import Case
from grader.overrides.message_groups import is_message_group
from grader.overrides.rulings import Accept, Forgive, Ruling, SetPoints, SettleHold, SettleWording
from grader.report.decisions import Decision, Override
from grader.report.holds import release
from grader.report.model import CriterionResult, Report
from grader.report.scoring import rounded
from grader.report.text import points

_UNCLEAR_GROUP = "An earlier decision of course staff has to be confirmed."
_REOPENED = "A fault that course staff have forgiven kept this from being checked."
_ZEROED = "Course staff give no points for this submission."

_Shared = Forgive | SettleWording


class Verdicts:
    """`report` has the final criteria, but not yet its totals or its holds."""

    def __init__(self, automatic: Report, case: Case) -> None:
        self._case = case
        self.zero: Decision | None = None
        """The decision to give no points at all."""
        self.report: Report = {**automatic, "criteria": [c.copy() for c in automatic["criteria"]]}
        release(self.report)
        self._settle_holds(automatic)
        self._override_criteria()
        # Equal criteria are shared, so that a large class fits in memory.
        pairs = zip(self.report["criteria"], automatic["criteria"], strict=True)
        self.report["criteria"] = [old if new == old else new for new, old in pairs]
        self.holds, self.applied, self.notices = case.holds, case.applied, case.notices
        del self._case  # It would keep this revision of the whole rulebook in memory.

    def _settle_holds(self, automatic: Report) -> None:
        """A new hand-in raises the question anew."""
        settled = {}
        for kind in dict.fromkeys(each["kind"] for each in automatic.get("holds", ())):
            rulings = [each for each in self._case.own.find(SettleHold) if each.hold == kind]
            if rulings and not (decision := self._case.decision(rulings))["stale"]:
                settled[kind] = outcome = rulings[0].outcome
                records = self.report.setdefault("settled_holds", [])
                records.append({**decision, "kind": kind, "outcome": outcome})
                if outcome == "zero":
                    self.zero = self._case.decision(rulings, _ZEROED)
        self._case.holds += [e for e in automatic.get("holds", ()) if e["kind"] not in settled]

    def _override_criteria(self) -> None:
        criteria, own = self.report["criteria"], self._case.own.find(SetPoints)
        before = [each["points"] for each in criteria]
        chosen = criteria if own or self.zero else [c for c in criteria if c["status"] != "passed"]
        settled = [each["id"] for each in chosen if self._override(each, own)]
        for criterion in chosen:
            if criterion["blocked_by"] and "override" not in criterion:
                self._unblock(criterion, is_freed=criterion["blocked_by"] in settled)
        if any("override" in each for each in chosen):
            self._drop_settled_crashes()
            gains = (each["points"] - old for each, old in zip(criteria, before, strict=True))
            self._raise_cap(gains)

    def _override(self, criterion: CriterionResult, own: Sequence[SetPoints]) -> bool:
        """Says whether a fault or a doubt of it was settled for the whole class."""
        own = [each for each in own if fold(each.criterion) == fold(criterion["id"])]
        shared = self._shared_rulings(criterion) if criterion["parts"] else []
        group, given = self._message_group(criterion)
        if own:
            for other in filter(None, (*shared, group)):
                if other.file != own[0].file:
                    self._case.notices.append(
                        f"A student's own override goes first: {own[0]}, not {other}"
                    )
            self._set_points_within(criterion, own[0].points, own)
        elif self.zero:
            _set_points(criterion, 0, self.zero)
        elif shared:
            self._settle(criterion, shared, least=given)
            return True
        elif group:
            self._set_points_within(criterion, given, [group])
        return False

    def _shared_rulings(self, criterion: CriterionResult) -> list[_Shared]:
        found: list[_Shared] = []
        for id in faults.ids_in(criterion):
            docket = self._case.terms.rulebook.on("fault", id)
            if docket.rulings and not is_message_group(id):
                self._case.hold_if_disputed(docket)
                self._case.note_applied(docket.rulings)
                found += docket.find(Forgive)[:1] or docket.find(SettleWording)[:1]
        return found

    def _message_group(self, criterion: CriterionResult) -> tuple[Forgive | None, float]:
        """The group of version 1 that reaches it, and the points that this gives."""
        for ruling, group, docket in self._case.terms.message_groups:
            wanted = criterion["max_points"] if ruling.points is None else ruling.points
            given = group.points_for(self.report, criterion, wanted)
            is_unclear = len(group.criteria) > 1 and group.has_member(self.report)
            if given is not None or is_unclear:
                self._case.note_applied(docket.rulings)
                self._case.hold_if_disputed(docket)
            if is_unclear:
                self._case.hold("conflict", _UNCLEAR_GROUP)
            elif given is not None and not docket.conflicts:
                return ruling, given
        return None, 0

    def _settle(self, criterion: CriterionResult, rulings: Sequence[_Shared], least: float) -> None:
        by_id = {fold(each.target): each for each in rulings}
        ids = [id for id in faults.ids_in(criterion) if fold(id) in by_id]
        swapped = {id for id in ids if _is_swapped(by_id[fold(id)])}
        given = [r.points for r in rulings if isinstance(r, Forgive) and r.points is not None]
        cost = sum(max(0, criterion["max_points"] - each) for each in given)
        summaries = _summaries(criterion)
        override = _override(criterion, self._case.decision(rulings[:1]), ids[0])
        override["reason"] = " ".join(dict.fromkeys(map(_reason, rulings)))
        override["settled"] = {id: summaries.get(id, "") for id in ids}
        criterion["points"] = max(criterion["points"], min(least, criterion["max_points"]))
        faults.settle(criterion, set(ids) - swapped, swapped, cost, self.report["step"])
        criterion["override"] = override

    def _set_points_within(
        self, criterion: CriterionResult, given: float, rulings: Sequence[Ruling]
    ) -> None:
        ruling, decision = rulings[0], self._case.decision(rulings)
        if given > criterion["max_points"]:
            whom = f"{self._case.student}, whose most is {points(criterion['max_points'])}"
            self._case.notices.append(f"Not applied to {whom}: {ruling}")
        else:
            group = ruling.target if ruling.about == "fault" else None
            _set_points(criterion, given, decision, group)

    def _unblock(self, criterion: CriterionResult, is_freed: bool) -> None:
        accepted = self._case.own.find(Accept)
        if accepted and (is_freed or faults.is_unchecked(criterion)):
            why = "does not compile" if criterion["blocked_by"] == "builds" else "breaks down first"
            reason = _REOPENED if is_freed else f"Not checked, because the program {why}."
            _set_points(criterion, criterion["points"], self._case.decision(accepted, reason))
            if is_freed:
                criterion["blocked_by"], criterion["message"] = None, _REOPENED
        elif is_freed:
            faults.reopen(criterion, _REOPENED)

    def _drop_settled_crashes(self) -> None:
        """A crash is shown as long as a fault that it proves is."""
        if "crashes" not in self.report:
            return
        left = {
            each["id"]: {proof["scenario"] for proof in each["evidence"]}
            for each in self.report["criteria"]
            if "override" in each and each["override"]["settled"]
        }
        self.report["crashes"] = [
            crash
            for crash in self.report["crashes"]
            if crash["part"] not in left or crash["scenario"] in left[crash["part"]]
        ]

    def _raise_cap(self, gains: Iterable[float]) -> None:
        """What a person gives comes on top of the cap, which goes with the last fault."""
        if (cap := self.report.get("cap")) and (given := sum(max(0, each) for each in gains)):
            del self.report["cap"]
            if any(each["faults"] for each in self.report["criteria"]):
                reason = f"{cap['reason']} Points from course staff come on top."
                self.report["cap"] = {"most": rounded(cap["most"] + given), "reason": reason}


def _set_points(
    criterion: CriterionResult, given: float, decision: Decision, group: str | None = None
) -> None:
    override, summaries = _override(criterion, decision, group), _summaries(criterion)
    faults.set_points(criterion, given, decision["reason"])
    if not criterion["evidence"]:
        override["settled"] = summaries
    criterion["override"] = override


def _override(criterion: CriterionResult, decision: Decision, group: str | None) -> Override:
    return {
        **decision,
        "automatic_status": criterion["status"],
        "automatic_points": criterion["points"],
        "automatic_message": criterion["message"],
        "settled": {},
        "group": group,
    }


def _summaries(criterion: CriterionResult) -> dict[str, str]:
    return {e["fault"]: e["summary"] for e in reversed(criterion["evidence"]) if "fault" in e}


def _is_swapped(ruling: _Shared) -> bool:
    return isinstance(ruling, SettleWording) and ruling.sense == "swapped"


def _reason(ruling: _Shared) -> str:
    sense = "swapped" if _is_swapped(ruling) else "right"
    return ruling.reason or f"The messages were read, and are {sense}."
