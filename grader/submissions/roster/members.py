"""Tells each submission who gets its grade."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import median_low

from grader.submission import Member, Question, Submission
from grader.submissions.roster.linking import Directory, Sought
from grader.submissions.roster.people import People, Person

_SMALL_TEAM, _LARGEST_TEAM = 4, 8
"""Between these, a team is in doubt if it is more than twice as large as the class's usual one."""


@dataclass(frozen=True)
class _Team:
    name: str | None
    persons: Sequence[Person]
    doubt: str = ""


def with_members(roster: People, works: Sequence[Submission]) -> tuple[list[Submission], list[str]]:
    """Also gives the notices for the TA."""
    directory, file = Directory(roster.persons), roster.sheet.path.name
    found = directory.find([Sought.of(work) for work in works])
    claims = Counter(person for persons in found for person in persons)
    usual_size = median_low([len(team) for team in directory.teams] or [1])
    largest = min(max(_SMALL_TEAM, 2 * usual_size), _LARGEST_TEAM)
    linked, unknown = [], []
    served: set[Person] = set()
    for work, persons in zip(works, found, strict=True):
        mates = directory.team(work.name if work.lms else work.student)
        is_lms_group = bool(mates and work.lms)
        if mates and work.lms == "moodle":
            persons = []  # Its number is the group's.
        elif not mates and len(persons) == 1:
            mates = directory.team(persons[0].team) or persons
        if doubt := _doubt(persons, mates, claims):
            linked.append(_asking(work, f"{file} {doubt}. Mend it, and grade again."))
        elif is_lms_group:
            linked.append(_credited(work, _Team(mates[0].team, mates), None))
        elif mates:
            author = persons[0] if persons else None
            team = _team(mates, author, claims.keys(), largest)
            mates = team.persons
            linked.append(_credited(work, team, author))
        else:
            linked.append(work)
            unknown.append(work.student)
        served.update(mates, persons)
    absent = [str(person) for person in roster.persons if person not in served]
    lists = {f"Not in {file}": unknown, f"In {file}, but handed in nothing that is known": absent}
    return linked, [f"{title}: {'; '.join(names)}." for title, names in lists.items() if names]


def _doubt(persons: Sequence[Person], team: Sequence[Person], claims: Counter[Person]) -> str:
    """By line, since the student may read it."""
    if len(persons) > 1:
        lines = " and ".join(str(person.row.line) for person in persons)
        return f"has several rows that could be this student's, in lines {lines}"
    if persons and persons[0] not in team:
        return (
            f"puts the student who handed this in, in line {persons[0].row.line}, in another team"
        )
    if persons and claims[persons[0]] > 1:
        return f"links this and another submission to the student in line {persons[0].row.line}"
    return ""


def _team(
    mates: Sequence[Person], author: Person | None, authors: Collection[Person], largest: int
) -> _Team:
    """One label need not be one team: each section may have a team 1, or it may mean "none"."""
    label = mates[0].team
    sections = {each.section for each in mates if each.section}
    if len(sections) > 1:
        each_handed_in = sections <= {each.section for each in mates if each in authors}
        doubt = "" if each_handed_in else f"The team {label} has students of several sections"
        if author is None:
            return _Team(label, mates, doubt)
        own = [each for each in mates if each.section == author.section]
        return _Team(f"{label} ({author.section})", own, doubt)
    if len(mates) > largest:
        doubt = f"The team {label} has {len(mates)} students"
        return _Team(None, [author], doubt) if author else _Team(label, mates, doubt)
    return _Team(label, mates)


def _credited(work: Submission, team: _Team, author: Person | None) -> Submission:
    members = tuple(
        Member(each.name, each.ids, each.section, work.lms_id or work.student, work.attachments)
        if each is author
        else Member(each.name, each.ids, each.section)
        for each in team.persons
    )
    sections = ", ".join(dict.fromkeys(each.section for each in members if each.section))
    work = replace(
        work, members=members, team=team.name or work.team, section=sections or work.section
    )
    if not team.doubt:
        return work
    return _asking(
        work,
        f"{team.doubt}, so it may not be one team. Mend the roster, and grade again. If this is "
        f"released, it counts for {'; '.join(map(str, team.persons))}.",
    )


def _asking(work: Submission, message: str) -> Submission:
    return replace(work, questions=(*work.questions, Question("identity", message)))
