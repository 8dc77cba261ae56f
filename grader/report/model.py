"""The report as typed JSON. `report.schema.json` is its published form."""

import hashlib
import json
from typing import Literal, TypedDict

SCHEMA_VERSION = 1

Status = Literal["passed", "failed", "blocked", "review", "error"]


class Place(TypedDict):
    file: str
    line: int


class Frame(TypedDict):
    """One move. Marks are keyed `row,column`, from 0, and are drawn over the picture's cells."""

    caption: str
    expected: dict[str, str]
    observed: dict[str, str]
    output: str


class Picture(TypedDict):
    """A game on a grid of labelled cells, in the reference and in the student's program."""

    cells: list[list[str]]
    frames: list[Frame]


class Proof(TypedDict):
    part: str
    summary: str
    setup: list[str]
    expected: str
    """May span lines, like `observed`, and then needs a fixed-width font."""
    observed: str
    output: str
    location: Place | None
    scenario: str | None
    """The last argument of `grader replay`."""
    picture: Picture | None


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


class Guidance(Decision):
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
    kind: Literal["late", "fix"]
    points: float
    """Already taken off the score: `score` is the criteria's points less the penalties'."""
    reason: str


class _Overridable(TypedDict, total=False):
    override: Override


class CriterionResult(_Overridable):
    id: str
    title: str
    status: Status
    points: float
    max_points: float
    pending: float
    message: str
    """Holds nothing particular to the student where it can, so equal messages are one fault."""
    hint: str
    blocked_by: str | None
    evidence: list[Proof]
    remarks: list[str]


class Identity(TypedDict):
    name: str | None
    lms_id: str | None
    submitted_at: str | None
    late: bool
    version: str | None


class Provenance(TypedDict):
    grader: str
    runtime: str
    language: str
    seed: int
    confinement: str
    sources_sha256: str
    settings_sha256: str


class _Adjustable(TypedDict, total=False):
    """Each is present only where it applies."""

    automatic_score: float
    """The score before any override, fix or penalty."""
    penalties: list[Penalty]
    guidance: Guidance
    fix: Fix


class Report(_Adjustable):
    schema_version: int
    student: str
    assignment: str
    score: float
    max_score: float
    pending: float
    criteria: list[CriterionResult]
    learned: list[str]
    notes: list[str]
    identity: Identity
    provenance: Provenance
    sources: dict[str, str]


def dumps(report: Report) -> str:
    return json.dumps(report, indent=1) + "\n"


def has_error(report: Report) -> bool:
    return any(criterion["status"] == "error" for criterion in report["criteria"])


def open_causes(report: Report) -> list[CriterionResult]:
    """The criteria that a person has to settle. A failed build stands for all that it blocks."""
    causes = {each["blocked_by"] or each["id"] for each in report["criteria"] if each["pending"]}
    return [each for each in report["criteria"] if each["id"] in causes]


def is_stale(report: Report) -> bool:
    """Whether a person decided something about an earlier version of this submission."""
    overrides = [criterion.get("override") for criterion in report["criteria"]]
    decisions = [*overrides, report.get("guidance"), report.get("fix")]
    return any(decision["stale"] for decision in decisions if decision)


def fault_group(assignment: str, criterion: CriterionResult) -> str:
    """A short id, the same in every run, shared by all who have this message on this criterion."""
    fault = json.dumps([assignment, criterion["id"], criterion["message"]])
    return hashlib.sha256(fault.encode()).hexdigest()[:8]
