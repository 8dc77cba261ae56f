"""The report as typed JSON. `python -m tests.schema` makes `report.schema.json` from it."""

import json
from typing import Literal

from typing_extensions import NotRequired, TypedDict

from grader.report.decisions import Adjustable, Override, Points, Status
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


class Picture(TypedDict):
    """A game on a grid of labelled cells, in the reference and in the student's program."""

    cells: list[list[str]]
    frames: list[Frame]
    solid: NotRequired[list[str]]
    """The labels of the cells that are drawn filled in, such as walls."""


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
    fault: NotRequired[str]
    """The id of the fault or the doubt that this proves."""
    line_does: NotRequired[str]
    """What the line at `location` does, where the trace cannot tell that it is the wrong one."""
    lines: NotRequired[dict[str, list[int]]]
    """By file, the lines that ran during the failing move."""
    wording: NotRequired[dict[str, str]]
    """For a doubt about the sense of messages: what the program says, by what it should mean."""


class Part(TypedDict):
    """One of the equal shares of a criterion that could be observed."""

    name: str
    losses: dict[str, float]
    """By fault id, the fraction of this part that the fault costs. The largest counts."""
    doubts: list[str]
    """The ids of what leaves this part to a person, unless a fault has cost it something."""


class Spot(Place):
    """Where a change was made."""

    missing: NotRequired[bool]
    """Code is added before this line, which may itself be right."""


class Cause(Spot):
    """Where a change was shown to mend the fault."""

    together_with: NotRequired[list[Spot]]
    """The other places that were changed."""
    rival: NotRequired[Spot]
    """Another place, where one change mends the fault as well."""
    diff: NotRequired[str]
    """For staff."""
    from_solution: NotRequired[bool]
    """The diff has something of the solution, so no student ever sees it."""
    unconfirmed: NotRequired[bool]
    """The change passes the criterion's cases, and was tried on no others like them."""


class Held(TypedDict):
    """A criterion's own result, while a hold keeps all its points pending."""

    status: Status
    points: float
    pending: Points


class CriterionResult(TypedDict):
    id: str
    title: str
    status: Status
    points: float
    max_points: Points
    pending: Points
    message: str
    hint: str
    blocked_by: str | None
    evidence: list[Proof]
    remarks: list[str]
    faults: list[str]
    """The stable id of each fault, such as `lose.edge-wall-wins`."""
    parts: list[Part]
    extra_credit: NotRequired[bool]
    """Its `max_points` are not part of the report's `max_score`."""
    needs: NotRequired[list[str]]
    """The criteria whose faults can be behind this one's."""
    hidden: NotRequired[bool]
    """Students see nothing of it until grades are posted."""
    unwritten: NotRequired[bool]
    """No code in the program does what it asks for."""
    held: NotRequired[Held]
    cause: NotRequired[Cause]
    override: NotRequired[Override]


class Provenance(TypedDict):
    grader: str
    runtime: str
    language: str
    seed: int
    confinement: str
    sources_sha256: str
    settings_sha256: str
    course: NotRequired[str]
    """The name of the students' course file, where a replay needs its settings."""
    assignment: NotRequired[str]
    """The assignment that the course chose, where there is no such file to say so."""


class Hold(TypedDict):
    """A question about the whole submission. Every point is pending until a person settles it."""

    kind: HoldKind
    message: str


class Cap(TypedDict):
    most: float
    reason: str


class Proposal(TypedDict):
    """A repair that was run, and is not applied."""

    score: Points
    """What the repaired copy earns, before any penalty."""
    diff: str
    summary: list[str]
    """Each mistake, in a beginner's words."""
    files: dict[str, str]
    """The whole text of each repaired file."""


class Report(Adjustable):
    """One student's report."""

    schema_version: int
    student: str
    assignment: str
    score: Points
    """Final: the points of the criteria, marks and bonuses, less the penalties."""
    max_score: Points
    pending: Points
    """The points that await a person."""
    step: float
    """Each criterion's points are rounded to a multiple of it."""
    criteria: list[CriterionResult]
    learned: list[str]
    notes: list[str]
    identity: Identity
    provenance: Provenance
    sources: dict[str, str]
    crashes: NotRequired[list[Proof]]
    """Each distinct crash, hang or spent limit that cost points. They are shown first."""
    documents: NotRequired[dict[str, str]]
    """The README, the board file and other small text files."""
    holds: NotRequired[list[Hold]]
    cap: NotRequired[Cap]
    """The most that a game which cannot be played may score."""
    proposal: NotRequired[Proposal]
    students_see_diffs: NotRequired[bool]
    """The course lets students see the change that mends a fault."""


def dumps(report: Report) -> str:
    return json.dumps(report, indent=1) + "\n"


def has_error(report: Report) -> bool:
    return any(criterion["status"] == "error" for criterion in report["criteria"])


def files_of(report: Report) -> dict[str, str]:
    return {**report["sources"], **report.get("documents", {})}


def is_unmarked(report: Report) -> bool:
    return any(mark["decision"] is None for mark in report.get("marks", ()))
