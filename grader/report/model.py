"""The report as typed JSON. `report.schema.json` is its published form."""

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


class CriterionResult(TypedDict):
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


class Report(TypedDict):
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
