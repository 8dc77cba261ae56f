"""Each student's free late days, before this assignment and after it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.deadline import Deadline
from grader.submission import Member, Question, Submission
from grader.submissions.roster.linking import Directory, Sought
from grader.submissions.roster.people import Person, read_people
from grader.submissions.sheets import fold

_LEFT = ("Free days left", "Free days", "Late days left", "Days left", "Balance")


@dataclass(frozen=True)
class Account:
    name: str | None
    ids: Mapping[str, str]
    days: int
    work: str | None = None
    """The report that it pays for."""


@dataclass(frozen=True)
class Accounts:
    accounts: Sequence[Account] = ()

    def available(self) -> dict[str, int]:
        """By report. A team has the days that every member has."""
        days: dict[str, int] = {}
        for each in self.accounts:
            if each.work:
                days[each.work] = min(each.days, days.get(each.work, each.days))
        return days

    def table(self) -> list[list[str]]:
        """With its header, in the form that `deadline.balances` reads. No day is used yet."""
        titles = {fold(title): title for each in self.accounts for title in each.ids}
        rows = [["Name", *titles.values(), "Free days before", "Used", _LEFT[0]]]
        for each in self.accounts:
            ids = {fold(title): id for title, id in each.ids.items()}
            days = map(str, (each.days, 0, each.days))
            rows.append([each.name or "", *(ids.get(title, "") for title in titles), *days])
        return rows


class Balances:
    def __init__(self, deadline: Deadline) -> None:
        self._usual = deadline.free_days
        self._file = Path(deadline.balances or "").name
        self.days = _read(Path(deadline.balances)) if deadline.balances else {}

    def opened(
        self, works: Sequence[Submission], enrolled: Sequence[Person]
    ) -> tuple[Accounts, dict[str, Question], list[str]]:
        """An account for everyone, also for those who handed in nothing.

        With it come the question to ask of each student whose is unclear, and the notices.
        """
        present = {(each.name, *each.ids.values()) for work in works for each in work.members}
        absent = [each for each in enrolled if (each.name, *each.ids.values()) not in present]
        nothing = Submission("", {})
        holders = [(work, member) for work in works for member in work.members or [None]]
        holders += [(nothing, Member(each.name, each.ids)) for each in absent]
        found = Directory(list(self.days)).find([Sought.of(*holder) for holder in holders])
        claims = Counter(person for persons in found for person in persons)
        accounts, doubted, unlisted = [], {}, []
        for (work, member), persons in zip(holders, found, strict=True):
            account = _new_account(work, member, self._usual)
            if len(persons) > 1 or any(claims[person] > 1 for person in persons):
                doubted[work.student] = " and ".join(f"line {each.row.line}" for each in persons)
            elif persons:
                ids, name = {**account.ids, **persons[0].ids}, persons[0].name or account.name
                accounts.append(Account(name, ids, self.days[persons[0]], work.student))
            else:
                accounts.append(account)
                unlisted.append(account.name or next(iter(account.ids.values()), work.student))
        settled = {persons[0] for persons in found if len(persons) == 1 and claims[persons[0]] == 1}
        idle = [person for person in self.days if person not in settled]
        accounts += [Account(each.name, each.ids, self.days[each]) for each in idle]
        lists = {
            f"Not in {self._file}, so starting with {self._usual} free days": unlisted,
            f"In {self._file}, but matching no one submission, so carried over": [*map(str, idle)],
        }
        notices = [f"{title}: {'; '.join(names)}." for title, names in lists.items() if names]
        asked = {student: self._question(lines) for student, lines in doubted.items()}
        return Accounts(accounts), asked, notices if self._file else []

    def _question(self, lines: str) -> Question:
        message = f"It is not clear whose free days {self._file} has in {lines}. Give each an id."
        return Question("late", message)


def _new_account(work: Submission, member: Member | None, days: int) -> Account:
    if member:
        return Account(member.name, member.ids, days, work.student)
    # These ids differ from one assignment to the next, and so may a folder's name.
    lasts = work.lms_id and work.lms != "moodle" and not work.anonymous
    ids = {"LMS ID": work.lms_id} if work.lms_id and lasts else {}
    return Account(work.name or work.student, ids, days, work.student)


def _read(path: Path) -> dict[Person, int]:
    people = read_people(path)
    sheet, days = people.sheet, {}
    column = sheet.column(*_LEFT)
    for person in people.persons:
        left = sheet.number(person.row, column)
        if left is None or left < 0 or left != int(left):
            raise sheet.problem(person.row, "the free days must be a whole number, 0 or more.")
        days[person] = int(left)
    return days
