"""What a TA can decide. Two rulings on a subject are equal when they have the same effect."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import ClassVar, Literal

from grader.intake.names import fold
from grader.report.text import points
from grader.results.files import sha256, short
from grader.settings import Guidance


@dataclass(frozen=True, kw_only=True)
class Ruling:
    kind: ClassVar[str]
    """Its table in an override file."""
    about: ClassVar[str] = "student"
    """What `target` names."""
    contestable: ClassVar[bool] = True
    """Otherwise a new ruling simply replaces another TA's."""

    target: str = field(compare=False)
    lms_id: str = field(default="", compare=False)
    reason: str = field(default="", compare=False)
    note: str = field(default="", compare=False)
    at: str = field(default="", compare=False)
    file: str = field(default="", compare=False)
    submissions: Mapping[str, str] = field(default_factory=dict, compare=False)
    """By student, the short digest of the submission that the TA had in front of them."""

    @cached_property
    def id(self) -> str:
        return short(sha256(ascii(self).encode()))

    @property
    def by(self) -> str:
        return PurePath(self.file).stem

    @property
    def topic(self) -> str:
        """What it settles. A target's rulings on one topic must agree."""
        return self.kind

    @cached_property
    def wording(self) -> str:
        """A digest of what was typed, by which a ruling without `submissions` is remembered."""
        typed = ((fold(self.target), self.topic), self.effect(), self.reason, self.note)
        return short(sha256(ascii((typed, self.submissions)).encode()))

    def effect(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return f"{self.file}: {self.target}: {self.effect()}"


@dataclass(frozen=True, kw_only=True)
class SetPoints(Ruling):
    kind = "points"
    criterion: str = field(compare=False)
    """In any letter case."""
    points: float

    @property
    def topic(self) -> str:
        return f"points for {fold(self.criterion)}"

    def effect(self) -> str:
        return f"{points(self.points)} {self.topic}"


@dataclass(frozen=True, kw_only=True)
class Forgive(Ruling):
    kind = "group"
    about = "fault"
    points: float | None = None
    """What the criterion gives to someone with no other fault in it. None is all of it."""

    def effect(self) -> str:
        if self.points is None:
            return "forgiven"
        return f"{points(self.points)} points for this fault group"


@dataclass(frozen=True, kw_only=True)
class SettleWording(Ruling):
    kind = "wording"
    about = "fault"
    sense: Literal["right", "swapped"]

    @property
    def topic(self) -> str:
        return Forgive.kind

    def effect(self) -> str:
        return f"the messages are {self.sense}"


@dataclass(frozen=True, kw_only=True)
class GiveKeys(Ruling):
    kind = "keys"
    guidance: Guidance

    def effect(self) -> str:
        given = {**self.guidance.keys, "entry": self.guidance.entry}
        return ", ".join(f"{name} is {value!r}" for name, value in given.items() if value)


@dataclass(frozen=True)
class FileChange:
    path: str
    text: str | None = None
    """None removes the file."""
    replaces: str | None = field(default=None, compare=False)
    """The short digest of the student's file, or "" if there was none. None replaces anything."""


@dataclass(frozen=True, kw_only=True)
class AttachFix(Ruling):
    kind = "fix"
    penalty: float
    changes: tuple[FileChange, ...]

    def effect(self) -> str:
        paths = ", ".join(change.path for change in self.changes)
        return f"a fix of {paths}, for a penalty of {points(self.penalty)}"


@dataclass(frozen=True, kw_only=True)
class Accept(Ruling):
    kind = "accept"

    @property
    def topic(self) -> str:
        return AttachFix.kind  # Accepting the score and fixing the program rule each other out.

    def effect(self) -> str:
        return "no points for what could not be checked"


@dataclass(frozen=True, kw_only=True)
class SettleHold(Ruling):
    kind = "hold"
    hold: str
    outcome: Literal["release", "zero"]

    @property
    def topic(self) -> str:
        return f"the {self.hold} hold"

    def effect(self) -> str:
        return f"{self.topic} is {'released' if self.outcome == 'release' else 'settled as 0'}"


@dataclass(frozen=True, kw_only=True)
class ChooseVersion(Ruling):
    kind = "choice"
    version: str

    @property
    def topic(self) -> str:
        return "the version hold"

    def effect(self) -> str:
        return f"the version {self.version} is graded"


@dataclass(frozen=True, kw_only=True)
class SetItem(Ruling):
    kind = "item"
    about = "criterion"
    contestable = False
    item: str
    label: str
    points: float

    @property
    def topic(self) -> str:
        return self.item

    def effect(self) -> str:
        return f"{self.points:+g} {self.label}"


@dataclass(frozen=True, kw_only=True)
class SetMark(Ruling):
    kind = "mark"
    contestable = False
    criterion: str = field(compare=False)
    items: tuple[str, ...] = ()
    points: float | None = None
    """Before the items. None is the criterion's maximum."""

    @property
    def topic(self) -> str:
        return f"mark for {fold(self.criterion)}"

    def effect(self) -> str:
        start = [] if self.points is None else [points(self.points)]
        return f"{self.topic}: {', '.join((*start, *self.items)) or 'full points'}"


@dataclass(frozen=True, kw_only=True)
class AddComment(Ruling):
    kind = "comment"
    text: str
    path: str | None = None
    line: int | None = None
    code: str | None = field(default=None, compare=False)
    """The line's text, by which it is found after a fix or a new hand-in."""

    @property
    def topic(self) -> str:
        return self.effect()

    def effect(self) -> str:
        place = ":".join(str(each) for each in (self.path, self.line) if each)
        return f"comment on {place or 'the whole'}: {self.text}"


@dataclass(frozen=True, kw_only=True)
class AddBonus(Ruling):
    kind = "bonus"
    points: float

    @property
    def topic(self) -> str:
        return f"bonus for {fold(self.reason)}"

    def effect(self) -> str:
        return f"{self.points:+g} on the total"


@dataclass(frozen=True, kw_only=True)
class Share(Ruling):
    kind = "share"
    contestable = False
    ta: str = field(compare=False)
    """Two claims on a student are no reason to hold a grade: the first counts."""

    def effect(self) -> str:
        return f"in the share of {self.ta}"


@dataclass(frozen=True, kw_only=True)
class Reviewed(Ruling):
    kind = "reviewed"
    contestable = False

    def effect(self) -> str:
        return "reviewed"
