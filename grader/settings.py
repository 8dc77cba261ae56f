"""What a course can choose. The defaults apply when there is no course file."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Literal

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
class Deadline:
    due: datetime | None = None
    timezone: str = "UTC"
    """The IANA zone of times that carry none."""
    pick: Literal["last-before", "nearest"] = "last-before"
    extensions: Mapping[str, datetime] = field(default_factory=dict)
    """A later due date, by student, name or LMS id."""
    percent_flat: float = 0
    percent_per_day: float = 0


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
    limits: Limits = Limits()
    deadline: Deadline = field(default_factory=Deadline)

    def digest(self) -> str:
        """Covers what the criteria depend on: no path, and no other student's extension."""
        chosen = {**asdict(self), "assignment": None, "deadline": None}
        return hashlib.sha256(json.dumps(chosen, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Hints:
    """What a person tells the grader about one program, in place of what it would learn."""

    entry: str | None = None
    """The class to start."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """What to type, by meaning, such as `{"down": "2"}`."""
