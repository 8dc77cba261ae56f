"""The little of a report that the views of the whole class need."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from grader.report.decisions import Status
from grader.report.model import CriterionResult, Report, is_stale, is_unmarked
from grader.report.problems import problems
from grader.report.scoring import rounded


@dataclass(frozen=True)
class Sighting:
    """One fault or doubt, in one student's program."""

    id: str
    criterion: str
    summary: str
    is_doubt: bool
    settled: bool
    """A person has decided on it."""
    wording: Mapping[str, str]


@dataclass(frozen=True)
class Reason:
    """Why a student needs a person."""

    status: Status
    message: str
    criteria: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    student: str
    name: str | None
    lms_id: str | None
    team: str | None
    assignment: str
    score: float
    max_score: float
    pending: float
    """Without the points that only wait to be marked."""
    marked_points: float
    marks_worth: float
    unmarked_points: float
    share: str
    flags: tuple[str, ...]
    statuses: Mapping[str, Status]
    sightings: tuple[Sighting, ...]
    reasons: tuple[Reason, ...]

    @property
    def lost_on(self) -> list[str]:
        return [id for id, status in self.statuses.items() if status == "failed"]

    @property
    def is_unmarked(self) -> bool:
        return "unmarked" in self.flags

    @property
    def tags(self) -> list[str]:
        """The values of the table's filter that select this student."""
        return [
            "full" if rounded(self.score + self.unmarked_points) >= self.max_score else "short",
            *self.flags,
            *([] if "reviewed" in self.flags else ["unreviewed"]),
            *([f"share:{self.share}"] if self.share else []),
            *(["review"] if self.reasons else []),
            *(f"{self.assignment}:{criterion}" for criterion in ("", *self.lost_on)),
            *(f"fault:{self.assignment}:{each.id}" for each in self.sightings),
        ]


def row_of(report: Report) -> Row:
    identity, criteria = report["identity"], report["criteria"]
    marks = report.get("marks", ())
    pending = sum(each["pending"] for each in criteria)
    flags = {
        "late": identity["late"],
        "overridden": "fix" in report
        or "guidance" in report
        or "bonuses" in report
        or any("override" in each for each in criteria),
        "repairable": "proposal" in report and pending and not {"fix", "holds"} & report.keys(),
        "unmarked": is_unmarked(report),
        "reviewed": "reviewed" in report,
    }
    sightings = {each.id: each for result in reversed(criteria) for each in _sightings(result)}
    return Row(
        student=report["student"],
        name=identity["name"],
        lms_id=identity["lms_id"],
        team=identity.get("team"),
        assignment=report["assignment"],
        score=report["score"],
        max_score=report["max_score"],
        pending=pending,
        marked_points=sum(each["points"] for each in marks),
        marks_worth=sum(each["max_points"] for each in marks),
        unmarked_points=sum(each["pending"] for each in marks),
        share=report.get("share", ""),
        flags=tuple(flag for flag, applies in flags.items() if applies),
        statuses={each["id"]: each["status"] for each in criteria},
        sightings=tuple(reversed(sightings.values())),
        reasons=tuple(_reasons(report)),
    )


def _sightings(criterion: CriterionResult) -> Iterator[Sighting]:
    doubts = {id for part in criterion["parts"] for id in part["doubts"]}
    override = criterion.get("override")
    for id, summary in override.get("settled", {}).items() if override else ():
        if not id.startswith("wording."):
            yield Sighting(id, criterion["id"], summary, False, True, {})
    for proof in reversed(criterion["evidence"]):
        if id := proof.get("fault", ""):
            is_doubt = id in doubts
            yield Sighting(
                id,
                criterion["id"],
                criterion["message"] if criterion["id"] == "builds" else proof["summary"],
                is_doubt,
                bool(override and override["group"] in (None, id)),
                proof.get("wording", {}) if is_doubt else {},
            )


def _reasons(report: Report) -> Iterator[Reason]:
    yield from (Reason("review", each["message"]) for each in report.get("holds", ()))
    for problem in [] if "holds" in report else problems(report):
        if any(each["pending"] for each in (*problem.criteria, *problem.blocked)):
            first = problem.criteria[0]
            yield Reason(
                first["status"], first["message"], tuple(c["id"] for c in problem.criteria)
            )
    if is_stale(report):
        yield Reason("review", "The submission has changed since a TA decided on it.")
