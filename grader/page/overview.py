"""What the review page says about the class as a whole."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean, median

from grader.page.rows import Row, Sighting

HISTOGRAM_BINS = 10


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
