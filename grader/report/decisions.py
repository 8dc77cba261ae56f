"""What people decided about a result, as its report records it."""

from typing import Annotated, Literal

from msgspec import Meta
from typing_extensions import NotRequired, TypedDict

Status = Literal["passed", "failed", "blocked", "review", "error"]
Points = Annotated[float, Meta(ge=0)]


class Record(TypedDict):
    """What every decision of a person records. Students may see `reason` and nothing else here."""

    reason: str
    note: str
    file: str
    """The file under `overrides/` that holds it."""
    stale: bool
    """It was decided for another hand-in, so its points are pending."""
    id: NotRequired[str]
    """Names the decision, for taking it back."""


class Override(Record):
    """The criterion's own fields are final. These say what the grader had found."""

    automatic_status: Status
    automatic_points: float
    group: str | None
    """The fault or the doubt, if this was decided for everyone who has it."""
    automatic_message: NotRequired[str]
    settled: NotRequired[dict[str, str]]
    """By id, the summary of each fault or doubt that the criterion no longer shows."""


class GivenKeys(Record):
    """The entry point and keys that a person gave."""

    entry: str | None
    keys: dict[str, str]


class Fix(Record):
    """A person's repair. If `applied`, the criteria and `sources` are those of the fixed copy."""

    applied: bool
    """False once the student has changed a file that the fix would replace."""
    diff: str
    score_before: Points
    summary: NotRequired[list[str]]
    """Each mistake in plain words, where it is the repair that the grader proposed."""


class Penalty(TypedDict):
    kind: Literal["late", "fix", "cap"]
    points: float
    """Already taken off the score."""
    reason: str


class Lateness(TypedDict):
    percent: float
    reason: str
    free_days: NotRequired[int]
    """How many it used up."""
    cut_off: NotRequired[bool]
    """It came after the cut-off, so not even extra credit is left."""


class Bonus(Record):
    points: float
    """Already part of the score. Below 0, it is a deduction."""
    pending: NotRequired[float]
    """While it is stale or disputed. Its `points` are then 0."""


class Item(TypedDict):
    """A reusable remark with its worth, such as -1 for unclear names."""

    id: str
    label: str
    points: float


class Mark(TypedDict):
    """A criterion that a person grades."""

    id: str
    title: str
    points: float
    max_points: float
    pending: float
    items: list[Item]
    decision: Record | None
    """Null until it is marked. All its points are then pending."""


class Comment(TypedDict):
    id: str
    text: str
    path: str | None
    """A key of the report's `sources` or `documents`, or null for the whole submission."""
    line: int | None
    by: str
    """For staff."""
    earlier: NotRequired[bool]
    """It was written about another hand-in."""
    code: NotRequired[str]
    """The line that it was written on, where that is no longer there."""


class SettledHold(Record):
    kind: str
    outcome: Literal["release", "zero"]


class MemberGrade(TypedDict):
    member: str
    """Their first id in the roster."""
    score: Points
    pending: Points


class Adjustable(TypedDict, total=False):
    """Each is present only where it applies."""

    automatic_score: Points
    """The score before any override, fix or penalty."""
    penalties: list[Penalty]
    guidance: GivenKeys
    fix: Fix
    marks: list[Mark]
    """They count in `score`, `max_score` and `pending`."""
    bonuses: list[Bonus]
    comments: list[Comment]
    settled_holds: list[SettledHold]
    share: str
    """The TA whose share of the class this is."""
    reviewed: Record
    """Only while the submission is the one that was reviewed."""
    unconfirmed: list[str]
    """The ids of the decisions whose points wait, as they were made for another hand-in."""
    disputes: list[list[str]]
    """For each dispute that holds points, the ids of its decisions."""
    member_grades: list[MemberGrade]
    """The teammates for whom something was decided alone. They do not get `score`."""
    staff_notes: list[str]
    staff_notices: list[str]
    """The decisions that found nothing to act on, and the searches that failed."""
