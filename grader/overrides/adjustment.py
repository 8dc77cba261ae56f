"""Turns one automatic report into the final one."""

from collections.abc import Iterable, Sequence

from grader.intake.names import fold
from grader.overrides import faults, marks
from grader.overrides.help import HELPING, Help
from grader.overrides.message_groups import is_message_group
from grader.overrides.rulebook import Docket, Kind
from grader.overrides.rulings import (
    Accept,
    AddBonus,
    AddComment,
    AttachFix,
    ChooseVersion,
    Forgive,
    GiveKeys,
    Reviewed,
    Ruling,
    SetMark,
    SetPoints,
    SettleHold,
    SettleWording,
    Share,
)
from grader.overrides.terms import Terms
from grader.report.decisions import Comment, Decision, Mark, Override
from grader.report.holds import hold, release
from grader.report.model import CriterionResult, Hold, Report
from grader.report.scoring import deduct, deduct_late, rounded, total
from grader.report.text import points
from grader.results.files import short
from grader.results.store import Stamp
from grader.settings import HumanCriterion

_DISAGREEMENT = "Two decisions of course staff disagree about this submission."
_UNCLEAR_GROUP = "An earlier decision of course staff has to be confirmed."
_NOT_REGRADED = "It has yet to be graded with the keys, fix or version that course staff chose."
_REOPENED = "A fault that course staff have forgiven kept this from being checked."
_ZEROED = "Course staff give no points for this submission."


class Adjustment:
    """`report` is the final one. The automatic one is left as it was."""

    def __init__(self, automatic: Report, stamp: Stamp, terms: Terms) -> None:
        self.applied: set[str] = set()
        """The ids of the rulings that found something to act on."""
        self.notices: list[str] = []
        self._student, self._stamp, self._terms = automatic["student"], stamp, terms
        self._own = terms.rulebook.on("student", self._student)
        self._holds = list(automatic.get("holds", ()))
        self._zeroed: list[SettleHold] = []

        self.report: Report = {**automatic, "criteria": [c.copy() for c in automatic["criteria"]]}
        release(self.report)
        self._hold_if_disputed(self._own)
        self._settle_holds()
        self._override_criteria()
        self._add_marks()
        self._add_help()
        self._add_bonuses()
        self._total()
        if self.report != automatic:
            fix = self.report.get("fix")
            self.report["automatic_score"] = fix["score_before"] if fix else automatic["score"]
        self._add_annotations()
        # Equal criteria are shared, so that a large class fits in memory.
        pairs = zip(self.report["criteria"], automatic["criteria"], strict=True)
        self.report["criteria"] = [old if new == old else new for new, old in pairs]

    def _hold(self, reason: Hold) -> None:
        if reason not in self._holds:
            self._holds.append(reason)

    def _hold_if_disputed(self, docket: Docket) -> None:
        if docket.conflicts:
            self._hold({"kind": "conflict", "message": _DISAGREEMENT})

    def _settle_holds(self) -> None:
        """A new hand-in raises the question anew."""
        for kind in dict.fromkeys(
            each["kind"] for each in self._holds if each["kind"] != "conflict"
        ):
            rulings = [each for each in self._own.find(SettleHold) if each.hold == kind]
            if rulings and not (decision := self._decision(rulings))["stale"]:
                outcome = rulings[0].outcome
                settled = self.report.setdefault("settled_holds", [])
                settled.append({**decision, "kind": kind, "outcome": outcome})
                self._holds = [each for each in self._holds if each["kind"] != kind]
                self._zeroed += rulings if outcome == "zero" else []

    def _override_criteria(self) -> None:
        criteria = self.report["criteria"]
        before = [each.copy() for each in criteria]
        own = self._own.find(SetPoints)
        settled = [each["id"] for each in criteria if self._override(each, own)]
        accepted = self._own.find(Accept)
        for criterion, was in zip(criteria, before, strict=True):
            if criterion["blocked_by"] and "override" not in criterion:
                is_freed = criterion["blocked_by"] in settled
                if accepted and (faults.is_unchecked(was) or is_freed):
                    self._accept(criterion, accepted, is_freed)
                elif is_freed:
                    faults.reopen(criterion, _REOPENED)
        if any("override" in each for each in criteria):
            self._drop_settled_crashes()
            gains = (
                new["points"] - old["points"] for new, old in zip(criteria, before, strict=True)
            )
            self._raise_cap(sum(gain for gain in gains if gain > 0))

    def _override(self, criterion: CriterionResult, own: Sequence[SetPoints]) -> bool:
        """Says whether a fault or a doubt of it was settled for the whole class."""
        own = [each for each in own if fold(each.criterion) == fold(criterion["id"])]
        if criterion["status"] == "passed" and not (own or self._zeroed):
            return False
        shared = self._shared_rulings(criterion)
        grouped = self._message_group(criterion)
        if own:
            for other in (*shared, *(grouped[:1] if grouped else ())):
                if isinstance(other, Ruling) and other.file != own[0].file:
                    self.notices.append(
                        f"A student's own override goes first: {own[0]}, not {other}"
                    )
            self._set_points(criterion, own[0].points, self._decision(own), own[0])
        elif self._zeroed:
            decision = self._decision(self._zeroed, _ZEROED)
            self._set_points(criterion, 0, decision, self._zeroed[0])
        elif grouped and not shared:
            self._set_points(criterion, grouped[1], self._decision(grouped[:1]), grouped[0])
        elif shared:
            self._settle(criterion, shared, grouped[1] if grouped else 0)
            return True
        return False

    def _shared_rulings(self, criterion: CriterionResult) -> list[Forgive | SettleWording]:
        found: list[Forgive | SettleWording] = []
        for id in faults.ids_in(criterion):
            docket = self._terms.rulebook.on("fault", id)
            if docket.rulings and not is_message_group(id):
                self._hold_if_disputed(docket)
                self.applied.update(each.id for each in docket.rulings)
                found += docket.find(Forgive)[:1] or docket.find(SettleWording)[:1]
        return found

    def _message_group(self, criterion: CriterionResult) -> tuple[Forgive, float] | None:
        for ruling, group, docket in self._terms.message_groups:
            wanted = criterion["max_points"] if ruling.points is None else ruling.points
            given = group.points_for(self.report, criterion, wanted)
            is_unclear = len(group.criteria) > 1 and group.has_member(self.report)
            if given is not None or is_unclear:
                self.applied.update(each.id for each in docket.rulings)
                self._hold_if_disputed(docket)
            if is_unclear:
                self._hold({"kind": "conflict", "message": _UNCLEAR_GROUP})
            elif given is not None and not docket.conflicts:
                return ruling, given
        return None

    def _settle(
        self, criterion: CriterionResult, rulings: Sequence[Forgive | SettleWording], least: float
    ) -> None:
        swapped = {
            r.target for r in rulings if isinstance(r, SettleWording) and r.sense == "swapped"
        }
        targets = {fold(each.target) for each in rulings}
        ids = [id for id in faults.ids_in(criterion) if fold(id) in targets]
        given = [r.points for r in rulings if isinstance(r, Forgive) and r.points is not None]
        cost = sum(max(0, criterion["max_points"] - each) for each in given)
        summaries = {e.get("fault"): e["summary"] for e in reversed(criterion["evidence"])}
        override = _override(criterion, self._decision(rulings[:1]), rulings[0])
        reasons = dict.fromkeys(each.reason or _wording_reason(each) for each in rulings)
        override["reason"] = " ".join(reasons)
        override["settled"] = {id: summaries.get(id, "") for id in ids}
        criterion["points"] = max(criterion["points"], min(least, criterion["max_points"]))
        faults.settle(criterion, set(ids) - swapped, swapped, cost, self.report["step"])
        criterion["override"] = override

    def _set_points(
        self, criterion: CriterionResult, given: float, decision: Decision, ruling: Ruling
    ) -> None:
        if given > criterion["max_points"]:
            most = points(criterion["max_points"])
            self.notices.append(f"Not applied to {self._student}, whose most is {most}: {ruling}")
            return
        override = _override(criterion, decision, ruling)
        summaries = {e["fault"]: e["summary"] for e in criterion["evidence"] if "fault" in e}
        faults.set_points(criterion, given, decision["reason"])
        if summaries and not criterion["evidence"]:
            override["settled"] = summaries
        criterion["override"] = override

    def _accept(self, criterion: CriterionResult, rulings: Sequence[Accept], freed: bool) -> None:
        why = "does not compile" if criterion["blocked_by"] == "builds" else "breaks down first"
        usual = _REOPENED if freed else f"Not checked, because the program {why}."
        decision = self._decision(rulings, usual)
        self._set_points(criterion, criterion["points"], decision, rulings[0])
        if freed:
            criterion["blocked_by"], criterion["message"] = None, _REOPENED

    def _drop_settled_crashes(self) -> None:
        if "crashes" in self.report:
            left = {
                (each["id"], proof["scenario"])
                for each in self.report["criteria"]
                for proof in each["evidence"]
            }
            changed = {
                e["id"] for e in self.report["criteria"] if e.get("override", {}).get("settled")
            }
            self.report["crashes"] = [
                crash
                for crash in self.report["crashes"]
                if crash["part"] not in changed or (crash["part"], crash["scenario"]) in left
            ]

    def _raise_cap(self, given: float) -> None:
        """What a person gives comes on top of the cap, which goes with the last fault."""
        if (cap := self.report.get("cap")) and given:
            del self.report["cap"]
            if any(each["faults"] for each in self.report["criteria"]):
                reason = f"{cap['reason']} Points from course staff come on top."
                self.report["cap"] = {"most": rounded(cap["most"] + given), "reason": reason}

    def _add_marks(self) -> None:
        if self._terms.human:
            self.report["marks"] = [self._mark(*each) for each in self._terms.human.items()]

    def _mark(self, id: str, criterion: HumanCriterion) -> Mark:
        mark, items = marks.unmarked(id, criterion), self._terms.items[id]
        rulings = [each for each in self._own.find(SetMark) if fold(each.criterion) == id]
        if not rulings:
            if self._zeroed:
                mark["pending"], mark["decision"] = 0, self._decision(self._zeroed, _ZEROED)
            return mark
        ruling, decision = rulings[0], self._decision(rulings)
        conflicts = self._terms.rulebook.on("criterion", id).conflicts
        if any(first.topic in ruling.items for first, _ in conflicts):
            self._hold({"kind": "conflict", "message": _DISAGREEMENT})
        elif unknown := [each for each in ruling.items if each not in items]:
            self.notices.append(f"Not applied, as {id} has no item {unknown[0]}: {ruling}")
        elif (ruling.points or 0) > criterion.points:
            self.notices.append(f"Not applied, as the most is {points(criterion.points)}: {ruling}")
        else:
            return marks.marked(mark, ruling, items, decision)
        return mark

    def _add_help(self) -> None:
        if Help.for_student(self._terms.rulebook, self._student).digest != self._stamp.help:
            self.applied.update(each.id for each in self._own.rulings if isinstance(each, HELPING))
            if not self._own.conflicts:
                self._hold({"kind": "regrade", "message": _NOT_REGRADED})
            return
        if choices := self._own.find(ChooseVersion):
            settled = self.report.setdefault("settled_holds", [])
            settled.append({**self._decision(choices), "kind": "version", "outcome": "release"})
        if keys := self._own.find(GiveKeys):
            entry, given = keys[0].guidance.entry, dict(keys[0].guidance.keys)
            self.report["guidance"] = {**self._decision(keys), "entry": entry, "keys": given}
        if (fixes := self._own.find(AttachFix)) and (outcome := self._stamp.fix):
            self.report["fix"] = {**self._decision(fixes), **outcome}
            self.report["fix"]["stale"] |= not outcome["applied"]

    def _add_bonuses(self) -> None:
        for alike in _by_topic(self._own.find(AddBonus)):
            bonuses = self.report.setdefault("bonuses", [])
            bonuses.append({**self._decision(alike), "points": rounded(alike[0].points)})

    def _total(self) -> None:
        report = self.report
        total(report)
        for each in self._holds:
            hold(report, each["kind"], each["message"])
        if self._holds:
            return
        if "fix" in report and report["fix"]["applied"]:
            deduct(report, "fix", self._own.find(AttachFix)[0].penalty, report["fix"]["reason"])
        if late := self._terms.manifest.late.get(self._student):
            deduct_late(report, late["percent"], late["reason"])

    def _add_annotations(self) -> None:
        """What changes no score."""
        if comments := _by_topic(self._own.find(AddComment)):
            self.report["comments"] = [self._comment(alike[0]) for alike in comments]
        if shares := self._own.find(Share):
            self.report["share"] = shares[0].ta
        if (reviews := self._own.find(Reviewed)) and not self._decision(reviews)["stale"]:
            self.report["reviewed"] = self._decision(reviews)
        self.applied.update(r.id for r in self._own.rulings if isinstance(r, AddComment | Share))

    def _comment(self, ruling: AddComment) -> Comment:
        """It follows its line, and is on the whole file if that line has gone."""
        files = {**self.report["sources"], **self.report.get("documents", {})}
        path, line = ruling.path if ruling.path in files else None, None
        if path and (wanted := ruling.line):
            lines = enumerate(files[path].split("\n"), 1)
            if ruling.code is None:
                alike = [number for number, _ in lines if number == wanted]
            else:
                alike = [number for number, code in lines if code.strip() == ruling.code]
            line = min(alike, key=lambda number: abs(number - wanted), default=None)
        return {"id": ruling.id, "text": ruling.text, "path": path, "line": line, "by": ruling.by}

    def _decision(self, agreeing: Sequence[Ruling], usual_reason: str = "") -> Decision:
        """It is not stale if any of the TAs who agree has seen today's submission."""
        self.applied.update(each.id for each in agreeing)
        ruling = min(agreeing, key=self._is_stale)
        return {
            "id": ruling.id,
            "reason": ruling.reason or usual_reason,
            "note": ruling.note,
            "file": ruling.file,
            "stale": self._is_stale(ruling),
        }

    def _is_stale(self, ruling: Ruling) -> bool:
        """A ruling on a fault holds for whoever has that fault."""
        if ruling.about != "student" or not self._stamp.submission:
            return False
        seen = ruling.submissions or self._terms.manifest.first_seen.get(ruling.wording, {})
        return bool(seen) and short(self._stamp.submission) not in map(short, seen.values())


def _override(criterion: CriterionResult, decision: Decision, ruling: Ruling) -> Override:
    return {
        **decision,
        "automatic_status": criterion["status"],
        "automatic_points": criterion["points"],
        "automatic_message": criterion["message"],
        "settled": {},
        "group": ruling.target if ruling.about == "fault" else None,
    }


def _wording_reason(ruling: Ruling) -> str:
    is_swapped = isinstance(ruling, SettleWording) and ruling.sense == "swapped"
    return f"The messages were read, and are {'swapped' if is_swapped else 'right'}."


def _by_topic(rulings: Iterable[Kind]) -> list[list[Kind]]:
    """Two TAs who decide the same thing count once."""
    alike: dict[str, list[Kind]] = {}
    for ruling in rulings:
        alike.setdefault(ruling.topic, []).append(ruling)
    return list(alike.values())
