"""What the review page says about the class as a whole, gathered one report at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean, median

from grader.page.similarity import Similarity, compare
from grader.report.decisions import Status
from grader.report.model import CriterionResult, Report, fault_group, is_stale, open_causes

HISTOGRAM_BINS = 10


@dataclass(frozen=True)
class Row:
    student: str
    name: str | None
    lms_id: str | None
    assignment: str
    score: float
    max_score: float
    pending: float
    late: bool
    overridden: bool
    stale: bool
    lost_on: list[str]

    @property
    def tags(self) -> list[str]:
        """The values of the table's filter that select this student."""
        marks = {"pending": self.pending, "late": self.late, "overridden": self.overridden}
        return [
            "full" if self.score >= self.max_score else "short",
            *(mark for mark, applies in marks.items() if applies),
            *(f"{self.assignment}:{criterion}" for criterion in ("", *self.lost_on)),
        ]


@dataclass
class Group:
    """The students whose reports say the same of one criterion."""

    id: str
    assignment: str
    example: CriterionResult
    students: list[str] = field(default_factory=list)
    overridden: int = 0


@dataclass(frozen=True)
class OpenCase:
    """A student who needs a person."""

    row: Row
    reasons: dict[tuple[Status, str], list[str]]
    """The criteria that have each status and message."""
    awaits_build: bool


@dataclass
class Tally:
    title: str
    statuses: Counter[str] = field(default_factory=Counter)


@dataclass
class Cohort:
    """The students of one assignment."""

    assignment: str
    rows: list[Row] = field(default_factory=list)
    criteria: dict[str, Tally] = field(default_factory=dict)
    fingerprints: dict[str, Sequence[int]] = field(default_factory=dict)

    @property
    def settled(self) -> list[Row]:
        """A score with points pending would pass for a low one."""
        return [row for row in self.rows if not row.pending]

    @property
    def median(self) -> float:
        return median(row.score for row in self.settled)

    @property
    def mean(self) -> float:
        return mean(row.score for row in self.settled)

    @property
    def histogram(self) -> list[int]:
        """Counts by tenth of the maximum. Full marks get a last bin to themselves."""
        bins = Counter(
            min(HISTOGRAM_BINS, int(HISTOGRAM_BINS * row.score / (row.max_score or 1)))
            for row in self.settled
        )
        return [bins[index] for index in range(HISTOGRAM_BINS + 1)]

    @cached_property
    def similarity(self) -> Similarity:
        return compare(self.fingerprints)


class Overview:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.open_cases: list[OpenCase] = []
        self.cohorts: dict[str, Cohort] = {}
        self._groups: dict[str, Group] = {}

    @property
    def faults(self) -> list[Group]:
        """The most common first."""
        return sorted(self._groups.values(), key=lambda group: -len(group.students))

    def add(self, report: Report, fingerprints: Sequence[int]) -> None:
        row = _row(report)
        self.rows.append(row)
        cohort = self.cohorts.setdefault(row.assignment, Cohort(row.assignment))
        cohort.rows.append(row)
        cohort.fingerprints[row.student] = fingerprints
        for criterion in report["criteria"]:
            tally = cohort.criteria.setdefault(criterion["id"], Tally(criterion["title"]))
            tally.statuses[criterion["status"]] += 1
            if automatic_status(criterion) not in ("passed", "blocked"):
                key = fault_group(row.assignment, criterion)
                group = self._groups.setdefault(key, Group(key, row.assignment, criterion))
                group.students.append(row.student)
                group.overridden += "override" in criterion
        if row.pending or row.stale:
            self.open_cases.append(_open_case(row, report))


def automatic_status(criterion: CriterionResult) -> Status:
    override = criterion.get("override")
    return override["automatic_status"] if override else criterion["status"]


def _row(report: Report) -> Row:
    return Row(
        student=report["student"],
        name=report["identity"]["name"],
        lms_id=report["identity"]["lms_id"],
        assignment=report["assignment"],
        score=report["score"],
        max_score=report["max_score"],
        pending=report["pending"],
        late=report["identity"]["late"],
        overridden="fix" in report
        or "guidance" in report
        or any("override" in each for each in report["criteria"]),
        stale=is_stale(report),
        lost_on=[each["id"] for each in report["criteria"] if each["status"] == "failed"],
    )


def _open_case(row: Row, report: Report) -> OpenCase:
    causes = open_causes(report)
    reasons: dict[tuple[Status, str], list[str]] = {}
    for each in causes:
        reasons.setdefault((each["status"], each["message"]), []).append(each["id"])
    return OpenCase(row, reasons, any(not each["pending"] for each in causes))
