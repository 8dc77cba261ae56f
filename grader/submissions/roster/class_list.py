"""Finds the student that a TA, a sheet of marks or a stored decision means."""

import difflib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from grader.errors import UserError
from grader.submission import Member, Submission
from grader.submissions.intake.names import fold
from grader.submissions.roster.linking import OWN, REPORT, Directory


@dataclass(frozen=True, eq=False)
class Enrolled:
    """A submission's author, or one member of its team."""

    student: str
    name: str | None
    ids: Mapping[str, str]
    member: str = ""
    """Set for one of several who share the grade."""
    team: None = None


def member_key(member: Member) -> str:
    """What a decision on one teammate is stored under."""
    return next(iter(member.ids.values()), member.name or "")


class ClassList:
    def __init__(self, works: Iterable[Submission], former: Mapping[str, str]) -> None:
        """`former` gives today's report name for each earlier one."""
        self._works = {fold(work.student): work for work in works}
        self._former = {fold(old): new for old, new in former.items()}
        self._directory = Directory([each for w in self._works.values() for each in _people(w)])

    def matches(self, text: str, column: str | None = None) -> list[Enrolled]:
        """Everyone whose id, or else whose name, this is."""
        found = self._directory.with_id(text, column)
        if fold(text) in self._works and column is None:
            return [each for each in found if fold(each.student) == fold(text)]
        return found or ([] if column else self._directory.with_name(text))

    def named(self, text: str, alone: bool = False) -> Enrolled:
        """What names the work itself means its whole team, unless they are wanted `alone`."""
        found = self.matches(text) or self.matches(self._former.get(fold(text), ""))
        students = sorted({each.student for each in found})
        if len(students) != 1:
            names = [work.student for work in self._works.values()]
            close = students or difflib.get_close_matches(text, names)
            advice = f"Did you mean {' or '.join(close)}?" if close else "grades.csv lists them."
            raise UserError(f"{'Several students are' if found else 'Nobody is'} {text}. {advice}")
        members = [each for each in found if each.member]
        is_team = len(self._works[fold(students[0])].members) > 1
        if len(members) < len(found) and not (alone and is_team):
            return next(each for each in found if not each.member)
        if len(members) != 1:
            raise UserError(f"{text} is not one member of {students[0]}. Give their own id.")
        return members[0]

    def has_member(self, id: str) -> bool:
        """The roster gives someone with this id the grade of a submission here."""
        return any(REPORT not in each.ids for each in self._directory.with_id(id))

    def owner(self, student: str, lms_id: str = "", member: str = "") -> str | None:
        """Whose a stored decision is today, also after a change of name or of team."""
        if member:
            return _only([each for each in self.matches(member) if each.member == member])
        namesake = self._works.get(fold(self._former.get(fold(student), student)))
        namesake = self._works.get(fold(student), namesake)
        if namesake and (not lms_id or namesake.lms_id == lms_id):
            return namesake.student
        # A teammate's own upload may have been merged with another's since.
        holder = _only(self._directory.with_id(lms_id or student, OWN))
        return holder or (namesake.student if namesake and not namesake.lms_id else None)


def _only(found: Sequence[Enrolled]) -> str | None:
    students = {each.student for each in found}
    return students.pop() if len(students) == 1 else None


def _people(work: Submission) -> Iterator[Enrolled]:
    own = {REPORT: work.student, OWN: work.lms_id or ""}
    yield Enrolled(work.student, work.name or work.student, own)
    for each in work.members:
        key = member_key(each) if work.members[1:] else ""
        yield Enrolled(work.student, each.name, {**each.ids, OWN: each.own_id or ""}, key)
