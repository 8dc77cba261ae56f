"""What a course can choose. The defaults apply when there is no course file."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from grader.deadline import Deadline

DEFAULT_SEED = 112


@dataclass(frozen=True)
class Limits:
    """What one run of a student's program may use."""

    steps: int = 3_000_000
    """Loop turns plus method calls. Counting work gives the same grade on a busy machine."""
    depth: int = 1_500
    output_chars: int = 1_000_000
    memory_mb: int = 128
    seconds: int = 20
    """A backstop for waiting that `steps` cannot count. Reaching it gives `review`."""


@dataclass(frozen=True)
class HandoutChanges:
    """Where a course's handout differs from an assignment's own."""

    folder: str | None = None
    size: int | None = None
    names: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RubricChanges:
    drop: tuple[str, ...] = ()
    extra_credit: tuple[str, ...] = ()
    checks: str | None = None
    """The path of a Python file with more criteria."""


@dataclass(frozen=True)
class Comparisons:
    """Paths of code from outside the class, for the similarity check."""

    starter: tuple[str, ...] = ()
    earlier: tuple[str, ...] = ()


@dataclass(frozen=True)
class HumanCriterion:
    points: float
    title: str
    items: Mapping[str, float] = field(default_factory=dict)
    """By label, the worth of each item that marking starts with."""


@dataclass(frozen=True)
class Settings:
    assignment: str | None = None
    """A built-in name or the path of an assignment folder; None recognises each submission."""
    language: str = "java"
    java_release: int | None = None
    seed: int = DEFAULT_SEED
    points: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """By assignment, then criterion."""
    strict: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By assignment: the readings that cost points instead of a remark."""
    handout: Mapping[str, HandoutChanges] = field(default_factory=dict)
    rubric: Mapping[str, RubricChanges] = field(default_factory=dict)
    """By assignment, like `handout`."""
    step: float = 0.5
    """Each criterion's points are rounded to a multiple of it."""
    unplayable_percent: float = 70
    """The most that a game which cannot be played to any ending may score."""
    students_see_diffs: bool = False
    """Students also see the change that mends a fault, and not only its line."""
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By meaning, such as `win` or `ladder`: more words and phrases that plainly say it."""
    human: Mapping[str, HumanCriterion] = field(default_factory=dict)
    """By id, the criteria that a person grades."""
    total: float | None = None
    """The maximum score. The automatic criteria are scaled to what the human ones leave of it."""
    roster: str | None = None
    """The path of a table of the students."""
    results_group: str | None = None
    """The group of this machine whose accounts may use the results folder."""
    limits: Limits = Limits()
    deadline: Deadline = field(default_factory=Deadline)
    similarity: Comparisons = Comparisons()
    students_file: str | None = field(default=None, compare=False)
    """No key: the name that `grader course handout` gives the students' copy."""

    @property
    def changes_the_runs(self) -> bool:
        """A replay needs the course file."""
        own_checks = any(each.checks for each in self.rubric.values())
        return bool(self.handout or self.java_release or own_checks or self.limits != Limits())

    @property
    def automatic_total(self) -> float | None:
        return self.total and self.total - sum(each.points for each in self.human.values())

    def digest(self) -> str:
        """Covers what the criteria depend on: no path, and no other student's extension."""
        chosen: dict[str, Any] = asdict(self)
        chosen.update(dict.fromkeys(("assignment", "deadline", "similarity", "students_file")))
        del chosen["human"], chosen["roster"], chosen["results_group"]
        chosen["total"] = self.automatic_total
        for changes in chosen["rubric"].values():
            changes["checks"] = bool(changes["checks"])
        return hashlib.sha256(json.dumps(chosen, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Guidance:
    """What a person tells the grader about one program, in place of what it would learn."""

    entry: str | None = None
    """The class to start."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """What to type, by meaning, such as `{"down": "2"}`."""
