"""What the terminal, the review page and the summary say about the class as a whole."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean, median
from typing import NamedTuple

from grader.results.rows import Row, StudentFault

HISTOGRAM_BINS = 10


class Points(NamedTuple):
    earned: float
    most: float


@dataclass
class Completion:
    """How far the work on some students has come."""

    students: int = 0
    need_a_person: int = 0
    marked: int = 0
    reviewed: int = 0

    @classmethod
    def of(cls, rows: Collection[Row]) -> "Completion":
        return cls(
            len(rows),
            sum(bool(row.reasons) for row in rows),
            sum("unmarked" not in row.flags for row in rows),
            sum("reviewed" in row.flags for row in rows),
        )


@dataclass
class SharedFault:
    """A fault or a doubt, and the students who have it."""

    assignment: str
    id: str
    members: dict[str, StudentFault] = field(default_factory=dict)

    @cached_property
    def undecided(self) -> list[str]:
        return [student for student, each in self.members.items() if not each.settled]

    @cached_property
    def example(self) -> str:
        """One whose cause is known, if any is, and else one who has no other fault beside it."""
        return max(self.undecided or self.members, key=lambda each: self.members[each].clarity)

    @property
    def sighting(self) -> StudentFault:
        return self.members[self.example]

    @property
    def varies(self) -> bool:
        """The summary is not true of every member, as where it names an exception."""
        return len({each.summary for each in self.members.values()}) > 1

    @property
    def tag(self) -> str:
        return f"fault:{self.assignment}:{self.id}"


@dataclass
class AssignmentOverview:
    """The students of one assignment."""

    assignment: str
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def settled(self) -> list[Row]:
        """A score with points pending would pass for a low one."""
        return [row for row in self.rows if not row.pending]

    @cached_property
    def awaits_marks(self) -> bool:
        return any("unmarked" in row.flags for row in self.rows)

    @cached_property
    def scores(self) -> list[Points]:
        """Until everyone is marked, nobody's marks count, so that the scores can be compared."""
        if not self.awaits_marks:
            return [Points(row.score.points, row.score.maximum) for row in self.settled]
        return [
            Points(max(0, row.score.points - row.marks.earned), row.score.maximum - row.marks.worth)
            for row in self.settled
        ]

    @property
    def median(self) -> float:
        return median(each.earned for each in self.scores)

    @property
    def mean(self) -> float:
        return fmean(each.earned for each in self.scores)

    @property
    def histogram(self) -> list[int]:
        """Counts by tenth of the maximum. Full marks get a last bin to themselves."""
        bins = Counter(
            min(HISTOGRAM_BINS, int(HISTOGRAM_BINS * each.earned / (each.most or 1)))
            for each in self.scores
        )
        return [bins[index] for index in range(HISTOGRAM_BINS + 1)]

    @cached_property
    def tallies(self) -> dict[str, Counter[str]]:
        """By criterion, how many `passed` and `failed` it, and for how many it is `unchecked`."""
        pairs = Counter(pair for row in self.rows for pair in row.outcomes.items())
        tallies: dict[str, Counter[str]] = {}
        for (id, outcome), students in pairs.items():
            tallies.setdefault(id, Counter())[outcome] = students
        return tallies


@dataclass
class Overview:
    """Each figure is worked out when a view first asks for it."""

    rows: Mapping[str, Row]

    def flagged(self, flag: str) -> list[str]:
        return [student for student, row in self.rows.items() if flag in row.flags]

    @cached_property
    def to_review(self) -> list[Row]:
        """Programs that only fail to compile come last, as one command settles them all."""
        rows = [row for row in self.rows.values() if row.reasons]
        return sorted(rows, key=lambda row: row.reasons[0].criteria == ("builds",))

    @cached_property
    def progress(self) -> Completion:
        return Completion.of(self.rows.values())

    @cached_property
    def shares(self) -> dict[str, Completion]:
        """By TA, or "" for nobody's share."""
        shares: dict[str, list[Row]] = {}
        for row in self.rows.values():
            shares.setdefault(row.share, []).append(row)
        return {ta: Completion.of(rows) for ta, rows in sorted(shares.items())}

    @cached_property
    def cohorts(self) -> Mapping[str, AssignmentOverview]:
        cohorts: dict[str, AssignmentOverview] = {}
        for row in self.rows.values():
            cohorts.setdefault(row.assignment, AssignmentOverview(row.assignment)).rows.append(row)
        return dict(sorted(cohorts.items()))

    @property
    def faults(self) -> list[SharedFault]:
        return [each for each in self.groups if not each.id.startswith("wording.")]

    @property
    def wordings(self) -> list[SharedFault]:
        return [each for each in self.groups if each.id.startswith("wording.")]

    @cached_property
    def groups(self) -> list[SharedFault]:
        """The commonest first. A decision leaves the order as it is."""
        groups: dict[tuple[str, str], SharedFault] = {}
        for row, each in self._sightings():
            if (key := (row.assignment, each.id)) not in groups:
                groups[key] = SharedFault(*key)
            groups[key].members[row.student] = each
        return sorted(groups.values(), key=lambda each: (-len(each.members), each.id))

    def _sightings(self) -> Iterator[tuple[Row, StudentFault]]:
        return ((row, each) for row in self.rows.values() for each in row.sightings)
