"""What people decided about a result, as its report records it."""

from typing import Literal, TypedDict

Status = Literal["passed", "failed", "blocked", "review", "error"]


class Decision(TypedDict):
    """What every decision of a person records. Students may see `reason` and nothing else here."""

    reason: str
    note: str
    file: str
    """The file under `overrides/` that holds it."""
    stale: bool
    """The submission has changed since the decision was made."""


class Override(Decision):
    """The criterion's `status`, `points` and `pending` are final. Its other fields stay as the
    grader wrote them, so `message` and `evidence` explain the automatic result."""

    automatic_status: Status
    automatic_points: float
    group: str | None
    """The `fault_group`, if the points were set for all of it."""


class GivenKeys(Decision):
    """The entry point and keys that a person gave."""

    entry: str | None
    keys: dict[str, str]


class Fix(Decision):
    """A person's repair. If `applied`, the criteria and `sources` are those of the fixed copy."""

    applied: bool
    """False once the student has changed a file that the fix would replace."""
    diff: str
    score_before: float


class Penalty(TypedDict):
    kind: Literal["late", "fix", "cap"]
    points: float
    """Already taken off the score: `score` is the criteria's points less the penalties'."""
    reason: str


class Overridable(TypedDict, total=False):
    override: Override


class Adjustable(TypedDict, total=False):
    """Each is present only where it applies."""

    automatic_score: float
    """The score before any override, fix or penalty."""
    penalties: list[Penalty]
    guidance: GivenKeys
    fix: Fix
