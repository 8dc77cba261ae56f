"""What a TA can decide. Two rulings on a subject are equal when they have the same effect."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from grader.intake.names import fold
from grader.report.text import points
from grader.settings import Guidance

Subject = tuple[str, str]
"""Whom a ruling is for, and what it settles. Rulings on one subject must agree."""


def short(digest: str) -> str:
    """Enough of a hash to notice a change, in a file that people read."""
    return digest[:12]


@dataclass(frozen=True, kw_only=True)
class Ruling:
    kind: ClassVar[str]
    """Its table in an override file, and its `grader override` command."""

    target: str = field(compare=False)
    """A student, or the id of a fault group."""
    reason: str = field(default="", compare=False)
    note: str = field(default="", compare=False)
    file: str = field(default="", compare=False)
    submissions: Mapping[str, str] = field(default_factory=dict, compare=False)
    """By student, the short digest of the submission that the TA had in front of them."""

    @property
    def topic(self) -> str:
        return self.kind

    @property
    def subject(self) -> Subject:
        return fold(self.target), self.topic

    def effect(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return f"{self.file}: {self.target}: {self.effect()}"


@dataclass(frozen=True, kw_only=True)
class SetPoints(Ruling):
    kind = "points"
    criterion: str = field(compare=False)
    """In any letter case. It is part of the subject."""
    points: float

    @property
    def topic(self) -> str:
        return f"points for {fold(self.criterion)}"

    def effect(self) -> str:
        return f"{points(self.points)} {self.topic}"


@dataclass(frozen=True, kw_only=True)
class SetGroupPoints(Ruling):
    kind = "group"
    points: float

    def effect(self) -> str:
        return f"{points(self.points)} points for this fault group"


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
        return "the score is accepted although the program does not compile"
