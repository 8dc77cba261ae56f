"""The decisions on criteria that a person grades, and on sharing that work."""

import re
from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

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
from grader.errors import UserError
from grader.report.decisions import Item
from grader.report.scoring import rounded
from grader.report.text import points
from grader.settings import HumanCriterion
from grader.submissions.intake.names import fold


def item_id(label: str) -> str:
    return "-".join(re.findall(r"\w+", fold(label))) or "item"


def course_items(criterion: HumanCriterion) -> dict[str, Item]:
    """By id."""
    return {
        item_id(label): {"id": item_id(label), "label": label, "points": rounded(worth)}
        for label, worth in criterion.items.items()
    }


def human_criterion(known: Known, criterion: str) -> HumanCriterion:
    if fold(criterion) not in known.human:
        ids = ", ".join(known.human) or "none: add one under [human], and grade again"
        raise UserError(f"{criterion} is no human-graded criterion. The course has {ids}.")
    return known.human[fold(criterion)]


def find_item(known: Known, criterion: str, wanted: str) -> str:
    """The id, from the id or the label."""
    human_criterion(known, criterion)
    items = known.items(fold(criterion))
    if id := wanted if wanted in items else _labelled(items, wanted):
        return id
    labels = ", ".join(item["label"] for item in items.values()) or "none yet"
    raise UserError(f"{criterion} has no item {wanted!r}. Its items are: {labels}.")


def _labelled(items: Mapping[str, Item], label: str) -> str | None:
    return next((id for id, item in items.items() if fold(item["label"]) == fold(label)), None)


def _worth(known: Known, criterion: str) -> float | None:
    return known.human[fold(criterion)].points if fold(criterion) in known.human else None


class SetItem(Decision, tag="item", kw_only=True):
    """Adds a reusable item, or changes one for everyone who has it."""

    has_words = False
    amount = "points"

    criterion: Filled
    item: str = ""
    points: Annotated[Signed, Meta(title="Worth, such as -1")]
    label: Annotated[Filled, Meta(title="Label")]
    course_points: float | None = None
    """Its worth in the course file then. A later change there goes before this one."""

    @property
    def target(self) -> str:
        return fold(self.criterion)

    @property
    def topic(self) -> str:
        return self.item

    def sentence(self) -> str:
        return f"{self.points:+g} {self.label}"

    def maximum(self, known: Known) -> float | None:
        return _worth(known, self.criterion)

    def checked(self, known: Known) -> Decision:
        most = human_criterion(known, self.criterion).points
        check_range("an item", self.points, most, -most)
        items, label = known.items(self.target), self.label.strip()
        namesake = _labelled(items, label)
        id = find_item(known, self.target, self.item) if self.item else namesake
        if namesake not in (None, id):
            raise UserError(f"{self.target} has another item called {label!r}.")
        if id is None:
            id = item_id(label)
            while id in items:
                id += "+"
        return self.but(item=id, label=label)

    def with_basis(self, known: Known) -> "SetItem":
        criterion = known.human.get(self.target)
        listed = course_items(criterion).get(self.item) if criterion else None
        return super().with_basis(known).but(course_points=listed["points"] if listed else None)

    def is_overtaken(self, criterion: HumanCriterion) -> bool:
        listed = course_items(criterion).get(self.item)
        return listed is not None and listed["points"] != self.course_points

    def as_item(self, criterion: HumanCriterion) -> Item:
        worth = self.scaled(self.points, criterion.points)
        if self.is_overtaken(criterion):
            worth = course_items(criterion)[self.item]["points"]
        return {"id": self.item, "label": self.label, "points": worth}

    def apply(self, draft: Draft, subject: Subject) -> None:
        if criterion := draft.course.human.get(self.target):
            draft.items[self.target][self.item] = self.as_item(criterion)
            if subject.is_disputed:
                draft.disputed_items[self.target, self.item] = subject


class SetMark(OnStudent, tag="mark", kw_only=True):
    """Mark a human-graded criterion, with the items that apply."""

    amount = "points"
    arguments = ("student", "criterion", "items")

    criterion: Filled
    items: tuple[Filled, ...] = ()
    points: Annotated[Amount | None, Meta(title="Points, before the items (empty for all)")] = None

    @property
    def topic(self) -> str:
        return f"mark for {fold(self.criterion)}"

    def sentence(self) -> str:
        start = [] if self.points is None else [self.out_of(self.points)]
        return f"{self.topic}: {', '.join((*start, *self.items)) or 'full points'}"

    def maximum(self, known: Known) -> float | None:
        return _worth(known, self.criterion)

    def checked(self, known: Known) -> Decision:
        check_range(self.criterion, self.points or 0, human_criterion(known, self.criterion).points)
        ids = {find_item(known, self.criterion, each) for each in self.items}
        return self.but(criterion=fold(self.criterion), items=tuple(sorted(ids)))

    def apply(self, draft: Draft, subject: Subject) -> None:
        id = fold(self.criterion)
        mark = next((each for each in draft.report.get("marks", ()) if each["id"] == id), None)
        if mark is None:
            draft.idle(subject, "the course has no such human-graded criterion")
            return
        most, items = mark["max_points"], draft.items[id]
        start = most if self.points is None else self.scaled(self.points, most)
        if unknown := [each for each in self.items if each not in items]:
            draft.idle(subject, f"{id} has no item {unknown[0]}")
        elif start > most:
            draft.idle(subject, f"the most is {points(most)}")
        else:
            mark["decision"] = subject.record()
            mark["items"] = [item for each, item in items.items() if each in self.items]
            grounds = [subject, *(draft.disputed_items.get((id, each)) for each in self.items)]
            if not [draft.waits_for(each) for each in grounds if each and not each.counts]:
                given = start + sum(item["points"] for item in mark["items"])
                mark["points"], mark["pending"] = rounded(min(max(0, given), most)), 0


class Share(OnStudent, tag="share", kw_only=True):
    has_words = is_contestable = False

    ta: Annotated[Filled, Meta(title="TA")]

    def sentence(self) -> str:
        return f"in the share of {self.ta}"

    def is_stale(self, automatic: Automatic) -> bool:
        return False

    def apply(self, draft: Draft, subject: Subject) -> None:
        draft.report["share"] = self.ta  # Two claims on a student are no reason to hold a grade.


class Reviewed(OnStudent, tag="reviewed", kw_only=True):
    has_words = is_contestable = False

    def sentence(self) -> str:
        return "reviewed"

    def apply(self, draft: Draft, subject: Subject) -> None:
        if subject.counts:
            draft.report["reviewed"] = subject.record()
