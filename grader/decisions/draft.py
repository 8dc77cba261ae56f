"""What a final report is made from, and the report while decisions are applied to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypedDict

from grader.decisions.decision import Subject
from grader.report.decisions import Item, Lateness, Record
from grader.report.model import CriterionResult, Hold, HoldKind, Report
from grader.settings import HumanCriterion

STALE = "Course staff decided this for another hand-in, and have yet to confirm it."
DISPUTED = "Two decisions of course staff disagree about this."


class FixOutcome(TypedDict):
    applied: bool
    diff: str
    score_before: float


@dataclass(frozen=True)
class Automatic:
    """What the grader made of the hand-in that counts."""

    report: Report
    hand_in: str = ""
    hand_ins: tuple[str, ...] = ()
    """All of the student's, the earliest first."""
    guided_by: str = ""
    """The digest of the keys, fix and version that it was graded with, if any."""
    fix: FixOutcome | None = None


@dataclass(frozen=True)
class Course:
    """What the course file adds to this hand-in's score."""

    human: Mapping[str, HumanCriterion] = field(default_factory=dict)
    late: Lateness | None = None


@dataclass
class Draft:
    automatic: Automatic
    course: Course
    report: Report
    """Its criteria are copies, and without their holds. Their lists are shared, so replace them."""
    holds: list[Hold]
    items: dict[str, dict[str, Item]]
    """By human-graded criterion, then by id."""
    disputed_items: dict[tuple[str, str], Subject] = field(default_factory=dict)
    on_faults: dict[str, Subject] = field(default_factory=dict)
    accepted: Subject | None = None
    zero: Record | None = None
    fix_penalty: float = 0

    def criterion(self, id: str) -> CriterionResult | None:
        return next(
            (e for e in self.report["criteria"] if e["id"].casefold() == id.casefold()), None
        )

    def hold(self, kind: HoldKind, message: str) -> None:
        reason: Hold = {"kind": kind, "message": message}
        if reason not in self.holds:
            self.holds.append(reason)

    def waits_for(self, subject: Subject) -> str:
        """Notes that points wait until it is confirmed or agreed, and gives the reason."""
        if subject.is_disputed:
            self.report.setdefault("disputes", []).append([e.id for e in subject.decisions])
            return DISPUTED
        self.report.setdefault("unconfirmed", []).extend(each.id for each in subject.decisions)
        return STALE

    def hold_unless_settled(self, subject: Subject) -> None:
        """For a decision on which every point depends."""
        if not subject.counts:
            self.hold("conflict" if subject.is_disputed else "stale", self.waits_for(subject))

    def idle(self, subject: Subject, why: str) -> None:
        notice = f"Not applied, as {why}: {subject.decisions[0]}"
        self.report.setdefault("staff_notices", []).append(notice)
