"""When work was handed in, from a table, for downloads that do not say."""

import hashlib
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from grader.dates import END_OF_DAY, parse_moment, through_last_minute
from grader.deadline import Deadline
from grader.errors import UserError
from grader.submission import Member, Question, Submission
from grader.submissions.roster.linking import Directory, Sought
from grader.submissions.roster.people import Person, read_people
from grader.submissions.sheets import Row, Sheet

_TIME = (
    "Submitted at",
    "Submitted",
    "Submission time",
    "Submission date",
    "Last modified (submission)",
    "Submission timestamp",
    "Timestamp",
)
_DAYS = ("Days late", "Late days")
_NUMERIC_DATE = re.compile(r"(\d\d?)[./-](\d\d?)[./-]\d{4}")
_MONTHS = 12
_EXTENSION = re.compile(r"Extension granted until:?\s*(.+?)(?: - |$)", re.IGNORECASE)
"""In the Status column of Moodle's worksheet."""


@dataclass(frozen=True)
class _Arrival:
    time: datetime | None
    days_late: int | None
    own_due: datetime | None = None

    @property
    def facts(self) -> dict[str, object]:
        own = {"own_due": self.own_due} if self.own_due else {}
        return {"time": self.time, "days_late": self.days_late, **own}

    @property
    def is_known(self) -> bool:
        return self.time is not None or self.days_late is not None


class Times:
    def __init__(self, path: Path, deadline: Deadline) -> None:
        people = read_people(path)
        self._file, self._due, sheet = path.name, deadline.due, people.sheet
        times, days = sheet.find(*_TIME), sheet.find(*_DAYS)
        if times is None and days is None:
            raise UserError(f"{path} has no {_TIME[0]} or {_DAYS[0]} column.")
        moments = _moments(sheet, _cells(sheet, times), deadline)
        dues = _own_dues(sheet, deadline) if moments else {}
        self.arrivals = {
            person: _Arrival(moments.get(line), _days(sheet, person.row, days), dues.get(line))
            for person in people.persons
            for line in [person.row.line]
        }

    def applied(self, works: Sequence[Submission]) -> tuple[list[Submission], list[str]]:
        """Also gives the notices for the TA."""
        directory = Directory(list(self.arrivals))
        sought = [(work, member) for work in works for member in _authors_first(work)]
        found = directory.find([Sought.of(work, member) for work, member in sought])
        rows: dict[str, list[Person]] = {work.student: [] for work in works}
        used: set[Person] = set()
        authors = {
            person
            for (_, member), persons in zip(sought, found, strict=True)
            if member and member.own_id
            for person in persons
        }
        for (work, member), persons in zip(sought, found, strict=True):
            if member is None and (team := directory.team(work.team or work.name or work.student)):
                persons = persons if persons and work.lms != "moodle" else list(team)
            persons = [each for each in persons if self.arrivals[each].is_known]
            used.update(persons)
            if work.members and not (member and member.own_id):
                # A teammate's own upload may be late where this one is not.
                persons = [each for each in persons if each not in authors]
            rows[work.student] = rows[work.student] or persons
        shared = _claimed_twice(works, rows)
        idle = [each for each, when in self.arrivals.items() if each not in used and when.is_known]
        timed = [self._timed(work, rows[work.student], shared) for work in works]
        unlisted = {work.student for work in works if not rows[work.student] and _is_untimed(work)}
        # In a table of nearly everyone, a late row for nobody is most likely one of the others'.
        if (stray := next(filter(self._is_late, idle), None)) and 2 * len(unlisted) <= len(works):
            message = f"In {self._file}, {stray} is late and may be this student. Mend that row."
            timed = [_asking(work, message) if work.student in unlisted else work for work in timed]
        listed = "; ".join(map(str, idle))
        return timed, [f"In {self._file}, but matching no submission: {listed}."] * bool(idle)

    def _is_late(self, person: Person) -> bool:
        arrival = self.arrivals[person]
        if arrival.days_late is not None:
            return arrival.days_late > 0
        due = arrival.own_due or self._due
        return bool(arrival.time and due and arrival.time > due)

    def _timed(self, work: Submission, rows: Sequence[Person], shared: set[Person]) -> Submission:
        arrivals = {self.arrivals[person] for person in rows}
        if len(arrivals) > 1 or not shared.isdisjoint(rows):
            lines = " and ".join(f"line {person.row.line}" for person in rows)
            doubt = "disagree" if len(arrivals) > 1 else "could be another student's"
            message = f"In {self._file}, {lines} {doubt}. Mend it, and grade again."
            return _asking(work, message)
        for arrival in arrivals:
            return replace(
                work,
                submitted_at=arrival.time,
                days_late=arrival.days_late,
                own_due=arrival.own_due,
                timed_by=f"{arrival.time and arrival.time.timestamp()} {arrival.days_late}",
            )
        # Being left out means on time, which holds for newer work only in a newer table.
        return work if work.lms == "canvas" else replace(work, timed_by=self._stamp)

    @cached_property
    def _stamp(self) -> str:
        rows = sorted(
            f"{person.ids} {person.name} {when}" for person, when in self.arrivals.items()
        )
        return f"not in {hashlib.sha256(ascii(rows).encode()).hexdigest()[:12]}"


def _asking(work: Submission, message: str) -> Submission:
    return replace(work, questions=(*work.questions, Question("late", message)))


def _is_untimed(work: Submission) -> bool:
    """Canvas marks late work itself."""
    return work.submitted_at is None and work.lms != "canvas"


def _authors_first(work: Submission) -> list[Member | None]:
    """None is the submission itself. A team's time is that of the first who has one."""
    authors = [each for each in work.members if each.own_id]
    return [*authors, None, *(each for each in work.members if not each.own_id)]


def _claimed_twice(works: Sequence[Submission], rows: dict[str, list[Person]]) -> set[Person]:
    owners: dict[Person, set[str]] = {}
    for work in works:
        for person in rows[work.student]:
            owners.setdefault(person, set()).add(work.team or work.student)
    return {person for person, claims in owners.items() if len(claims) > 1}


def _days(sheet: Sheet, row: Row, column: int | None) -> int | None:
    days = None if column is None or row.cells[column] == "-" else sheet.number(row, column)
    if days is not None and days < 0:
        raise sheet.problem(row, "the days late are below 0. Write 0 for work that was on time.")
    return None if days is None else math.ceil(days)


def _cells(sheet: Sheet, column: int | None) -> list[tuple[Row, str]]:
    cells = [] if column is None else [(row, row.cells[column]) for row in sheet.rows]
    return [(row, cell) for row, cell in cells if cell not in ("", "-")]


def _own_dues(sheet: Sheet, deadline: Deadline) -> dict[int, datetime]:
    """By line: an extension or a due date in the LMS, if it is later than the course's."""
    extensions = [
        (row, match[1])
        for row, status in _cells(sheet, sheet.find("Status"))
        if (match := _EXTENSION.search(status))
    ]
    dues: dict[int, datetime] = {}
    for cells in (_cells(sheet, sheet.find("Due date")), extensions):
        for line, moment in _moments(sheet, cells, deadline).items():
            due, usual = through_last_minute(moment), dues.get(line, deadline.due)
            if usual and due > usual:
                dues[line] = due
    return dues


def _moments(
    sheet: Sheet, cells: Sequence[tuple[Row, str]], deadline: Deadline
) -> dict[int, datetime]:
    """By line. One date such as 20/09/2025 shows the order of day and month in them all."""
    numeric = filter(None, (_NUMERIC_DATE.search(cell) for _, cell in cells))
    orders = {int(date[1]) > _MONTHS for date in numeric if max(map(int, date.groups())) > _MONTHS}
    day_first = orders.pop() if len(orders) == 1 else None
    zone = ZoneInfo(deadline.timezone)
    is_date_enough = deadline.due and deadline.due.astimezone(zone).time() == END_OF_DAY
    moments = {}
    for row, cell in cells:
        try:
            moment = parse_moment(
                cell, day_first=day_first, otherwise=END_OF_DAY if is_date_enough else None
            )
        except ValueError as error:
            raise sheet.problem(row, f"cannot take {cell!r} as a time: {error}.") from None
        if deadline.due is None:
            raise sheet.problem(row, "a time needs deadline.due in the course file.")
        if not moment.tzinfo and deadline.timezone == "UTC" and deadline.due.utcoffset():
            raise sheet.problem(row, "the time has no zone. Set deadline.timezone.")
        moments[row.line] = moment.replace(tzinfo=moment.tzinfo or zone)
    return moments
