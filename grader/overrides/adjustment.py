"""Turns one automatic report into the final one."""

from collections.abc import Iterable

from grader.intake.names import fold
from grader.overrides import marks
from grader.overrides.case import DISAGREEMENT, Case
from grader.overrides.help import HELPING, Help
from grader.overrides.rulebook import Kind
from grader.overrides.rulings import (
    AddBonus,
    AddComment,
    AttachFix,
    ChooseVersion,
    GiveKeys,
    Reviewed,
    SetMark,
    Share,
)
from grader.overrides.terms import Terms
from grader.overrides.verdicts import Verdicts
from grader.report.decisions import Comment, Mark
from grader.report.holds import hold
from grader.report.model import Report
from grader.report.scoring import deduct, deduct_late, rounded, total
from grader.report.text import points
from grader.results.store import Stamp
from grader.settings import HumanCriterion

_NOT_REGRADED = "It has yet to be graded with the keys, fix or version that course staff chose."


class Adjustment:
    """`report` is the final one. The automatic one is left as it was."""

    def __init__(
        self, automatic: Report, stamp: Stamp, terms: Terms, verdicts: Verdicts | None = None
    ) -> None:
        """An earlier adjustment's `verdicts` save time, where no ruling on them has changed."""
        self.verdicts = verdicts or Verdicts(automatic, Case(automatic["student"], stamp, terms))
        self.report = self.verdicts.report.copy()
        self._case = case = Case(automatic["student"], stamp, terms)
        case.holds += self.verdicts.holds
        case.hold_if_disputed(case.own)
        if terms.human:
            self.report["marks"] = [self._mark(*each) for each in terms.human.items()]
        self._add_help()
        self._add_bonuses()
        self._total()
        if self.report != automatic:
            fix = self.report.get("fix")
            self.report["automatic_score"] = fix["score_before"] if fix else automatic["score"]
        self._add_annotations()
        self.applied = self.verdicts.applied | case.applied
        """The ids of the rulings that found something to act on."""
        self.notices = [*self.verdicts.notices, *case.notices]
        del self._case  # It would keep this revision of the whole rulebook in memory.

    def _mark(self, id: str, criterion: HumanCriterion) -> Mark:
        case = self._case
        mark, items = marks.unmarked(id, criterion), case.terms.items[id]
        rulings = [each for each in case.own.find(SetMark) if fold(each.criterion) == id]
        if not rulings:
            zero = self.verdicts.zero
            return {**mark, "pending": 0, "decision": zero} if zero else mark
        ruling, decision = rulings[0], case.decision(rulings)
        conflicts = case.terms.rulebook.on("criterion", id).conflicts
        if conflicts and any(first.topic in ruling.items for first, _ in conflicts):
            case.hold("conflict", DISAGREEMENT)
        elif unknown := [each for each in ruling.items if each not in items]:
            case.notices.append(f"Not applied, as {id} has no item {unknown[0]}: {ruling}")
        elif (ruling.points or 0) > criterion.points:
            case.notices.append(f"Not applied, as the most is {points(criterion.points)}: {ruling}")
        else:
            return marks.marked(mark, ruling, items, decision)
        return mark

    def _add_help(self) -> None:
        case, report = self._case, self.report
        if Help.of(case.own).digest != case.stamp.help:
            case.note_applied(each for each in case.own.rulings if isinstance(each, HELPING))
            if not case.own.conflicts:
                case.hold("regrade", _NOT_REGRADED)
            return
        if choices := case.own.find(ChooseVersion):
            report["settled_holds"] = [
                *report.get("settled_holds", ()),
                {**case.decision(choices), "kind": "version", "outcome": "release"},
            ]
        if keys := case.own.find(GiveKeys):
            entry, given = keys[0].guidance.entry, dict(keys[0].guidance.keys)
            report["guidance"] = {**case.decision(keys), "entry": entry, "keys": given}
        if (outcome := case.stamp.fix) and (fixes := case.own.find(AttachFix)):
            report["fix"] = {**case.decision(fixes), **outcome}
            report["fix"]["stale"] |= not outcome["applied"]

    def _add_bonuses(self) -> None:
        if rulings := self._case.own.find(AddBonus):
            self.report["bonuses"] = [
                {**self._case.decision(alike), "points": rounded(alike[0].points)}
                for alike in _by_topic(rulings)
            ]

    def _total(self) -> None:
        case, report = self._case, self.report
        if case.holds:
            report["criteria"] = [each.copy() for each in report["criteria"]]
            for each in case.holds:
                hold(report, each["kind"], each["message"])
            return
        total(report)
        if "fix" in report and report["fix"]["applied"]:
            deduct(report, "fix", case.own.find(AttachFix)[0].penalty, report["fix"]["reason"])
        if late := case.terms.manifest.late.get(case.student):
            deduct_late(report, late["percent"], late["reason"])

    def _add_annotations(self) -> None:
        """What changes no score."""
        case = self._case
        if comments := case.own.find(AddComment):
            case.note_applied(comments)
            self.report["comments"] = [self._comment(alike[0]) for alike in _by_topic(comments)]
        if shares := case.own.find(Share):
            case.note_applied(shares)
            self.report["share"] = shares[0].ta
        if (reviews := case.own.find(Reviewed)) and not (seen := case.decision(reviews))["stale"]:
            self.report["reviewed"] = seen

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


def _by_topic(rulings: Iterable[Kind]) -> list[list[Kind]]:
    """Two TAs who decide the same thing count once."""
    alike: dict[str, list[Kind]] = {}
    for ruling in rulings:
        alike.setdefault(ruling.topic, []).append(ruling)
    return list(alike.values())
