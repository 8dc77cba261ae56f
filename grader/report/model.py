"""The report as typed JSON. `report.schema.json` is its published form."""

import json
from typing import Literal, TypedDict

from grader.report.decisions import Adjustable, Overridable, Status
from grader.report.identity import Identity

SCHEMA_VERSION = 3

HoldKind = Literal[
    "version",
    "assignment",
    "unopened",
    "identity",
    "late",
    "tampering",
    "conflict",
    "regrade",
    "stale",
    "staff",
    "hand-in",
]


class Place(TypedDict):
    file: str
    line: int


class Frame(TypedDict):
    """One move. Marks are keyed `row,column`, from 0, and are drawn over the picture's cells."""

    caption: str
    expected: dict[str, str]
    observed: dict[str, str]
    output: str


class _PictureExtras(TypedDict, total=False):
    solid: list[str]
    """The labels of the cells that are drawn filled in, such as walls."""


class Picture(_PictureExtras):
    """A game on a grid of labelled cells, in the reference and in the student's program."""

    cells: list[list[str]]
    frames: list[Frame]


class _ProofExtras(TypedDict, total=False):
    fault: str
    """The id of the fault or the doubt that this proves."""
    line_does: str
    """What the line at `location` does, where the trace cannot tell that it is the wrong one."""
    lines: dict[str, list[int]]
    """By file, the lines that ran during the failing move."""
    wording: dict[str, str]
    """For a doubt about the sense of messages: what the program says, by what it should mean."""


class Proof(_ProofExtras):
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


class Part(TypedDict):
    """One of the equal shares of a criterion that could be observed."""

    name: str
    losses: dict[str, float]
    """By fault id, the fraction of this part that the fault costs. The largest counts."""
    doubts: list[str]
    """The ids of what leaves this part to a person, unless a fault has cost it something."""


class _SpotExtras(TypedDict, total=False):
    missing: bool
    """Code is added before this line, which may itself be right."""


class Spot(Place, _SpotExtras):
    """Where a change was made."""


class _CauseExtras(TypedDict, total=False):
    together_with: list[Spot]
    """The other places that were changed."""
    rival: Spot
    """Another place, where one change mends the fault as well."""
    diff: str
    """For staff."""
    from_solution: bool
    """The diff has something of the solution, so no student ever sees it."""


class Cause(Spot, _CauseExtras):
    """Where a change was shown to mend the fault."""


class Held(TypedDict):
    """A criterion's own result, while a hold keeps all its points pending."""

    status: Status
    points: float
    pending: float


class _CriterionExtras(Overridable, total=False):
    extra_credit: bool
    """Its `max_points` are not part of the report's `max_score`."""
    needs: list[str]
    """The criteria whose faults can be behind this one's."""
    hidden: bool
    """Students see nothing of it until grades are posted."""
    unwritten: bool
    """No code in the program does what it asks for."""
    held: Held
    cause: Cause


class CriterionResult(_CriterionExtras):
    id: str
    title: str
    status: Status
    points: float
    max_points: float
    pending: float
    message: str
    hint: str
    blocked_by: str | None
    evidence: list[Proof]
    remarks: list[str]
    faults: list[str]
    """The stable id of each fault, such as `lose.edge-wall-wins`."""
    parts: list[Part]


class _ReplayOptions(TypedDict, total=False):
    course: str
    """The name of the students' course file, where a replay needs its settings."""
    assignment: str
    """The assignment that the course chose, where there is no such file to say so."""


class Provenance(_ReplayOptions):
    grader: str
    runtime: str
    language: str
    seed: int
    confinement: str
    sources_sha256: str
    settings_sha256: str


class Hold(TypedDict):
    """A question about the whole submission. Every point is pending until a person settles it."""

    kind: HoldKind
    message: str


class Cap(TypedDict):
    most: float
    reason: str


class Proposal(TypedDict):
    """A repair that was run, and is not applied."""

    score: float
    """What the repaired copy earns, before any penalty."""
    diff: str
    summary: list[str]
    """Each mistake, in a beginner's words."""
    files: dict[str, str]
    """The whole text of each repaired file."""


class _ReportExtras(Adjustable, total=False):
    crashes: list[Proof]
    """Each distinct crash, hang or spent limit that cost points. They are shown first."""
    documents: dict[str, str]
    """The README, the board file and other small text files."""
    holds: list[Hold]
    cap: Cap
    """The most that a game which cannot be played may score."""
    proposal: Proposal
    students_see_diffs: bool
    """The course lets students see the change that mends a fault."""


class Report(_ReportExtras):
    schema_version: int
    student: str
    assignment: str
    score: float
    max_score: float
    pending: float
    step: float
    """Each criterion's points are rounded to a multiple of it."""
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


def files_of(report: Report) -> dict[str, str]:
    return {**report["sources"], **report.get("documents", {})}


def is_unmarked(report: Report) -> bool:
    return any(mark["decision"] is None for mark in report.get("marks", ()))
