"""Where decisions are previewed, saved and published, by the commands and the review page alike."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from pathlib import Path

from grader.batch.publishing import Publisher
from grader.batch.summary import Score, Summary
from grader.errors import UserError
from grader.overrides.adjustment import Adjustment
from grader.overrides.change import Change, check_complete
from grader.overrides.files import author
from grader.overrides.help import HELPING, Help
from grader.overrides.history import Event
from grader.overrides.ledger import Ledger
from grader.overrides.notices import notices
from grader.overrides.rulings import AttachFix, ChooseVersion, SetItem
from grader.overrides.terms import Terms
from grader.report.model import Proof, Report
from grader.results.store import Result, Store


@dataclass(frozen=True)
class Shift:
    student: str
    before: Score
    after: Score


@dataclass(frozen=True)
class _Plan:
    change: Change
    terms: Terms
    students: list[str]
    """Those whom it concerns."""
    helps: Mapping[str, Help]
    """Those of them who must be graded again, and with what."""


class Desk(Ledger):
    """Any thread may use it, also while a command or `grader grade` works on the folder."""

    def __init__(self, path: Path, no_sandbox: bool = False) -> None:
        super().__init__(path)
        self.publisher = Publisher(self)
        self.no_sandbox = no_sandbox
        self._trials: dict[str, tuple[object, Result]] = {}
        """Each student's latest regrade, so that saving what was previewed needs no other."""

    def preview(self, change: Change, by: str | None = None) -> list[Shift]:
        """Whose score would change. With `by`, it is refused wherever `apply` would refuse it."""
        plan = self._plan(change if by else change.replacing(), by)
        regraded = self._regrade(plan.helps)
        if by:
            _check(plan, regraded)
        return self._shifts(self._finals_under(plan, regraded))

    def trial(self, change: Change, student: str) -> Report:
        """The student's whole report, as the change would make it."""
        plan = self._plan(change.replacing(), None)
        helps = {student: plan.helps[student]} if student in plan.helps else {}
        result = self._regrade(helps).get(student) or Store(self.results).require(student)
        return Adjustment(result.parsed(), result.stamp, plan.terms).report

    def apply(self, change: Change, by: str | None = None) -> list[Shift]:
        """The decision is on disk when this returns. The files that people read await `publish`."""
        self._regrade(self._plan(change, by).helps)  # It is slow, so other writers need not wait.
        with self.editing():
            plan = self._plan(change, by)
            regraded = self._regrade(plan.helps)
            _check(plan, regraded)
            finals = self._finals_under(plan, regraded)
            shifts = self._shifts(finals)
            if plan.change:
                self.record(_event(plan.change, author(by), shifts), plan.terms, finals)
            self._keep(regraded)
        return shifts

    def publish(self) -> bool:
        """Brings the reports, feedback, page and grades up to date. False while a run is on."""
        self.refresh()
        try:
            if self.manifest.finished:
                self._keep(self._regrade(self._helps(self.terms, self.students)))
        finally:  # Whoever could not be regraded is held, and holds up nobody else.
            published = self.publisher.publish()
        return published

    def notices(self) -> list[str]:
        return list(notices(self))

    def summary(self) -> Summary:
        return Summary.of(self)

    def _plan(self, change: Change, by: str | None) -> _Plan:
        with self.lock:
            self.refresh()
            change = change.against(self.terms.rulebook, author(by))
            book = self.terms.rulebook.changed(change.withdrawn, change.made)
            terms = replace(self.terms, rulebook=book)
            rulings = (*change.made, *change.withdrawn)
            # Taking back any ruling may end a conflict, and so let a fix count.
            helping = [each for each in change.made if isinstance(each, HELPING)]
            helped = self.concerned(
                [*helping, *(e for e in change.withdrawn if e.about == "student")]
            )
            return _Plan(change, terms, self.concerned(rulings), self._helps(terms, helped))

    def _helps(self, terms: Terms, students: list[str]) -> dict[str, Help]:
        """A student whose rulings conflict is held, so how they are graded can wait."""
        dockets = {student: terms.rulebook.on("student", student) for student in students}
        helps = {student: Help.of(each) for student, each in dockets.items() if not each.conflicts}
        return {s: help for s, help in helps.items() if help.digest != self.outlines[s].stamp.help}

    def _regrade(self, helps: Mapping[str, Help]) -> dict[str, Result]:
        keys = {s: (help.digest, self.outlines[s].stamp) for s, help in helps.items()}
        known = {
            s: trial[1] for s in helps if (trial := self._trials.get(s)) and trial[0] == keys[s]
        }
        if wanted := {student: help for student, help in helps.items() if student not in known}:
            from grader.batch.run import regrade  # Most decisions need no grader.

            known |= regrade(self, wanted, self.no_sandbox)
            self._trials |= {student: (keys[student], known[student]) for student in wanted}
        return known

    def _keep(self, regraded: Mapping[str, Result]) -> None:
        for student, result in regraded.items():
            Store(self.results).put(student, result)
            self._trials.pop(student, None)
        if regraded:
            self.refresh()

    def _finals_under(self, plan: _Plan, regraded: Mapping[str, Result]) -> dict[str, Adjustment]:
        finals = {}
        # An item's worth can concern the whole class, and changes no automatic criterion.
        only_items = all(
            isinstance(e, SetItem) for e in (*plan.change.made, *plan.change.withdrawn)
        )
        for student in plan.students:
            new = regraded.get(student)
            outline = self.outliner.outline(new) if new else self.outlines[student]
            verdicts = self.adjustment(student).verdicts if only_items else None
            finals[student] = Adjustment(outline.report, outline.stamp, plan.terms, verdicts)
        return finals

    def _shifts(self, finals: Mapping[str, Adjustment]) -> list[Shift]:
        shifts = (
            Shift(student, Score.of(self.outline(student)), Score.of(final.report))
            for student, final in finals.items()
        )
        return [shift for shift in shifts if shift.before != shift.after]


def _check(plan: _Plan, regraded: Mapping[str, Result]) -> None:
    check_complete(plan.change.made)
    for ruling in plan.change.made:
        student = plan.terms.rulebook.owner(ruling)[1]
        if student not in regraded or plan.change.undoes:
            continue
        report = regraded[student].parsed()
        builds = report["criteria"][0]
        if isinstance(ruling, AttachFix) and builds["faults"]:
            errors = "".join(f"\n  {_compile_error(each)}" for each in builds["evidence"])
            raise UserError(f"With this fix, {student}'s program does not compile:{errors}")
        graded = report["identity"].get("graded_version")
        if isinstance(ruling, ChooseVersion) and graded != ruling.version:
            raise UserError(f"{student} has no version {ruling.version}. Their report names each.")


def _compile_error(proof: Proof) -> str:
    where = f"{place['file']}:{place['line']}: " if (place := proof["location"]) else ""
    return where + (proof["observed"] or proof["summary"])


def _event(change: Change, by: str, shifts: list[Shift]) -> Event:
    scores = {shift.student: (str(shift.before), str(shift.after)) for shift in shifts}
    now = datetime.now(timezone.utc).isoformat(timespec="microseconds")
    return Event(
        secrets.token_hex(4), now, by, change.made, change.withdrawn, scores, change.undoes
    )
