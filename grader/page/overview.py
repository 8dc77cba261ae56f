"""What the review page says about the class as a whole."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean, median
from typing import NamedTuple

from grader.page.rows import Row, Sighting

HISTOGRAM_BINS = 10


class Score(NamedTuple):
    points: float
    most: float


@dataclass
class Progress:
    """How far the work on some students has come."""

    students: int = 0
    need_a_person: int = 0
    marked: int = 0
    reviewed: int = 0

    @classmethod
    def of(cls, rows: Collection[Row]) -> "Progress":
        return cls(
            len(rows),
            sum(bool(row.reasons) for row in rows),
            sum(not row.is_unmarked for row in rows),
            sum("reviewed" in row.flags for row in rows),
        )


@dataclass
class FaultGroup:
    """The students who have one fault, or about whom there is one doubt."""

    assignment: str
    members: dict[str, Sighting] = field(default_factory=dict)

    @cached_property
    def undecided(self) -> list[str]:
        return [student for student, each in self.members.items() if not each.settled]

    @property
    def example(self) -> str:
        return next(iter(self.undecided or self.members))

    @property
    def sighting(self) -> Sighting:
        return self.members[self.example]

    @property
    def varies(self) -> bool:
        """The summary is not true of every member, as where it names an exception."""
        return len({each.summary for each in self.members.values()}) > 1

    @property
    def tag(self) -> str:
        return f"fault:{self.assignment}:{self.sighting.id}"


@dataclass
class Cohort:
    """The students of one assignment."""

    assignment: str
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def settled(self) -> list[Row]:
        """A score with points pending would pass for a low one."""
        return [row for row in self.rows if not row.pending]

    @cached_property
    def awaits_marks(self) -> bool:
        return any(row.is_unmarked for row in self.rows)

    @cached_property
    def scores(self) -> list[Score]:
        """Until everyone is marked, nobody's marks count, so that the scores can be compared."""
        if not self.awaits_marks:
            return [Score(row.score, row.max_score) for row in self.settled]
        return [
            Score(max(0, row.score - row.marked_points), row.max_score - row.marks_worth)
            for row in self.settled
        ]

    @property
    def median(self) -> float:
        return median(each.points for each in self.scores)

    @property
    def mean(self) -> float:
        return fmean(each.points for each in self.scores)

    @property
    def histogram(self) -> list[int]:
        """Counts by tenth of the maximum. Full marks get a last bin to themselves."""
        bins = Counter(
            min(HISTOGRAM_BINS, int(HISTOGRAM_BINS * each.points / (each.most or 1)))
            for each in self.scores
        )
        return [bins[index] for index in range(HISTOGRAM_BINS + 1)]

    @cached_property
    def tallies(self) -> dict[str, Counter[str]]:
        """By criterion, how many have each status."""
        pairs = Counter(pair for row in self.rows for pair in row.statuses.items())
        tallies: dict[str, Counter[str]] = {}
        for (id, status), students in pairs.items():
            tallies.setdefault(id, Counter())[status] = students
        return tallies


@dataclass
class Overview:
    """Each figure is worked out when a view first asks for it."""

    rows: Collection[Row]

    @cached_property
    def to_review(self) -> list[Row]:
        """Programs that only fail to compile come last, as one command settles them all."""
        rows = [row for row in self.rows if row.reasons]
        return sorted(rows, key=lambda row: row.reasons[0].criteria == ("builds",))

    @cached_property
    def repairable(self) -> list[Row]:
        return [row for row in self.rows if "repairable" in row.flags]

    @property
    def has_hidden_points(self) -> bool:
        return any(row.pending and "blocked" in row.statuses.values() for row in self.to_review)

    @cached_property
    def has_marks(self) -> bool:
        return any(row.marks_worth for row in self.rows)

    @cached_property
    def progress(self) -> Progress:
        return Progress.of(self.rows)

    @cached_property
    def shares(self) -> dict[str, Progress]:
        """By TA."""
        shares: dict[str, list[Row]] = {}
        for row in self.rows:
            shares.setdefault(row.share, []).append(row)
        return {ta: Progress.of(rows) for ta, rows in sorted(shares.items()) if ta}

    @cached_property
    def cohorts(self) -> Mapping[str, Cohort]:
        cohorts: dict[str, Cohort] = {}
        for row in self.rows:
            cohorts.setdefault(row.assignment, Cohort(row.assignment)).rows.append(row)
        return cohorts

    @property
    def faults(self) -> list[FaultGroup]:
        return [group for group in self._groups if not group.sighting.wording]

    @property
    def wordings(self) -> list[FaultGroup]:
        return [group for group in self._groups if group.sighting.wording]

    @cached_property
    def _groups(self) -> list[FaultGroup]:
        """The commonest first, and those that are decided last."""
        groups: dict[tuple[str, str], FaultGroup] = {}
        for row in self.rows:
            for each in row.sightings:
                key = (row.assignment, each.id)
                if key not in groups:
                    groups[key] = FaultGroup(row.assignment)
                groups[key].members[row.student] = each
        return sorted(groups.values(), key=lambda each: (not each.undecided, -len(each.members)))
