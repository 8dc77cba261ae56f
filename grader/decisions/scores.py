"""The decisions that settle points without grading again."""

from typing import Annotated, Literal

from msgspec import Meta

from grader.decisions import faults
from grader.decisions.decision import (
    Amount,
    Decision,
    Filled,
    Known,
    OnStudent,
    Signed,
    Subject,
    check_range,
)
from grader.decisions.draft import Automatic, Draft
from grader.decisions.marking import SetMark
from grader.errors import UserError
from grader.report.decisions import Bonus
from grader.report.model import HoldKind
from grader.report.text import points
from grader.submissions.intake.names import fold

_ZEROED = "Course staff give no points for this submission."


class SetPoints(OnStudent, tag="points", kw_only=True):
    """Set one student's points for a criterion."""

    needs_reason = is_personal = True
    amount = "points"
    arguments = ("student", "criterion", "points")

    criterion: Filled
    points: Annotated[Amount, Meta(title="Points")]

    @property
    def topic(self) -> str:
        return f"points for {fold(self.criterion)}"

    def sentence(self) -> str:
        return f"{self.out_of(self.points)} {self.topic}"

    def maximum(self, known: Known) -> float | None:
        criteria = known.brief(self.student)["criteria"]
        return {fold(e["id"]): e["max_points"] for e in criteria}.get(fold(self.criterion))

    def checked(self, known: Known) -> Decision:
        if fold(self.criterion) in known.human:
            fields = {name: getattr(self, name) for name in self.__struct_fields__}
            return SetMark(**fields).checked(known)
        if (most := self.maximum(known)) is None:
            ids = [*(each["id"] for each in known.brief(self.student)["criteria"]), *known.human]
            raise UserError(
                f"{self.student} has no criterion {self.criterion}, only {', '.join(ids)}."
            )
        check_range(self.criterion, self.points, most)
        return self

    def apply(self, draft: Draft, subject: Subject) -> None:
        if (criterion := draft.criterion(self.criterion)) is None:
            draft.idle(subject, "the rubric has no such criterion")
        elif not subject.counts:
            faults.suspend(criterion, draft.waits_for(subject), subject.record())
        elif (given := self.scaled(self.points, most := criterion["max_points"])) > most:
            draft.idle(subject, f"the most is {points(most)}")
        else:
            faults.set_points(criterion, given, subject.record())


class OnFault(Decision, kw_only=True):
    """It holds for whoever has the fault or the doubt, now or later, so it is never stale."""

    fault: Filled

    @property
    def target(self) -> str:
        return fold(self.fault)

    @property
    def topic(self) -> str:
        return "the fault"

    def checked(self, known: Known) -> Decision:
        if not known.criteria_with(self.target):
            raise UserError(f"There is no fault group {self.fault}. See `grader override groups`.")
        return self

    def apply(self, draft: Draft, subject: Subject) -> None:
        draft.on_faults[self.target] = subject  # A criterion's faults are settled together.


class Forgive(OnFault, tag="group", kw_only=True):
    """Forgive one fault, for everyone who has it.

    With POINTS, its criterion gives that many to someone who has no other fault in it.
    """

    needs_reason = True
    amount = "points"
    arguments = ("fault", "points")

    points: Annotated[Amount | None, Meta(title="Points for the criterion (empty for all)")] = None

    def sentence(self) -> str:
        if self.points is None:
            return "forgiven"
        return f"{self.out_of(self.points)} points for this fault group"

    def maximum(self, known: Known) -> float | None:
        return max((each["max_points"] for each in known.criteria_with(self.target)), default=None)

    def checked(self, known: Known) -> Decision:
        super().checked(known)
        check_range(self.fault, self.points or 0, self.maximum(known) or 0)
        return self


class SettleWording(OnFault, tag="wording", kw_only=True):
    """Settle one pair of messages, for all who use it."""

    arguments = ("fault", "sense")

    sense: Annotated[Literal["right", "swapped"], Meta(title="These messages are")]

    @property
    def target(self) -> str:
        return f"wording.{fold(self.fault).removeprefix('wording.')}"

    def sentence(self) -> str:
        return f"the messages are {self.sense}"


class Accept(OnStudent, tag="accept", kw_only=True):
    """Accept the score of a program that does not compile, or that crashes."""

    fixed: str = ""
    """If it is the score with a fix that is accepted, the digest of what was graded."""

    @property
    def topic(self) -> str:
        # Accepting the score as it was handed in and fixing the program rule each other out.
        return "the score with its fix" if self.fixed else "fix"

    def sentence(self) -> str:
        return "no points for what could not be checked"

    def checked(self, known: Known) -> Decision:
        final = known.brief(self.student)
        if holds := final.get("holds"):
            raise UserError(
                f"{self.student} is held. {holds[0]['message']} See `grader override hold --help`."
            )
        automatic = known.automatic(self.student)
        pairs = zip(automatic.report["criteria"], final["criteria"], strict=True)
        if not any(
            was["blocked_by"] and (now["pending"] or "override" in now) for was, now in pairs
        ):
            raise UserError(
                f"{self.student} has no points that wait behind a compile error, a crash or a "
                "forgiven fault. To settle a criterion, use `grader override points`."
            )
        is_fixed = automatic.fix and automatic.fix["applied"]
        return self.but(fixed=automatic.guided_by if is_fixed else "")

    def apply(self, draft: Draft, subject: Subject) -> None:
        if self.fixed in ("", draft.automatic.guided_by):
            draft.accepted = subject


class SettleHold(OnStudent, tag="hold", kw_only=True):
    """Answers a question about the whole submission, or raises one as the `staff` hold."""

    is_personal = True

    hold: HoldKind = "staff"
    outcome: Annotated[Literal["release", "zero", "hold"], Meta(title="The grade")]

    @property
    def topic(self) -> str:
        return f"the {self.hold} hold"

    def sentence(self) -> str:
        if self.hold == "staff":
            return {"release": "released", "zero": "no points", "hold": "held"}[self.outcome]
        return f"{self.topic} is {'released' if self.outcome == 'release' else 'settled as 0'}"

    def is_stale(self, automatic: Automatic) -> bool:
        lasts = self.hold == "staff" and self.outcome != "zero"
        return not lasts and super().is_stale(automatic)

    def apply(self, draft: Draft, subject: Subject) -> None:
        if subject.is_stale and self.outcome == "release" and not subject.is_disputed:
            return  # A question about the new hand-in has to be settled anew.
        is_confirmed = len(self.hand_ins) > 1
        if not subject.counts:
            draft.hold_unless_settled(subject)
        elif self.outcome == "hold":
            draft.hold("staff", self.reason or "Course staff have a question about this work.")
        elif self.hold in ("staff", *(each["kind"] for each in draft.holds)) or is_confirmed:
            self._settle(draft, subject)
        else:
            draft.idle(subject, "there is no such hold")

    def _settle(self, draft: Draft, subject: Subject) -> None:
        draft.holds[:] = [each for each in draft.holds if each["kind"] != self.hold]
        outcome: Literal["release", "zero"] = "zero" if self.outcome == "zero" else "release"
        settled = draft.report.setdefault("settled_holds", [])
        settled.append({**subject.record(), "kind": self.hold, "outcome": outcome})
        if outcome == "zero":
            draft.zero = subject.record(_ZEROED)

    @property
    def voids_the_rest(self) -> bool:
        """A zero by staff also goes before marks, bonuses and points given by name."""
        return (self.hold, self.outcome) == ("staff", "zero")


class AddBonus(OnStudent, tag="bonus", kw_only=True):
    """Add points to a student's total, or with -N take them off."""

    needs_reason = is_personal = True
    amount = "points"
    arguments = ("student", "points")

    points: Annotated[Signed, Meta(title="Points, below 0 to deduct")]
    topic_key: str = ""
    """Its first reason, where that was reworded. Two rewordings then still count once."""

    @property
    def topic(self) -> str:
        return f"bonus for {self.key}"

    @property
    def key(self) -> str:
        return self.topic_key or fold(self.reason)

    def sentence(self) -> str:
        return f"{self.points:+g} on the total" + (f" of {points(self.of)}" if self.of else "")

    def maximum(self, known: Known) -> float:
        return known.brief(self.student)["max_score"]

    def checked(self, known: Known) -> Decision:
        """It replaces one with the same reason, and adds to the others."""
        check_range("a bonus", self.points, self.maximum(known), -self.maximum(known))
        others = [each for each in known.own(self.student) if isinstance(each, AddBonus)]
        for other in () if self.topic_key else others:
            if fold(other.reason) == fold(self.reason):
                return self.but(topic_key=other.topic_key)
        is_taken = not self.topic_key and any(each.topic == self.topic for each in others)
        return self.but(topic_key=self.id) if is_taken else self

    def apply(self, draft: Draft, subject: Subject) -> None:
        most = draft.report["max_score"]
        given, pending = self.scaled(self.points, most), 0.0
        if not subject.counts:
            draft.waits_for(subject)
            rivals = [each for each in subject.decisions if isinstance(each, AddBonus)]
            given, pending = 0, max(abs(each.scaled(each.points, most)) for each in rivals)
        bonus: Bonus = {**subject.record(), "points": given, "pending": pending}
        draft.report.setdefault("bonuses", []).append(bonus)
