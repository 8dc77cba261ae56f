"""Tells each submission who gets its grade."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from grader.roster.linking import Directory, Sought
from grader.roster.people import People, Person
from grader.submission import Member, Question, Submission


def with_members(roster: People, works: Sequence[Submission]) -> tuple[list[Submission], list[str]]:
    """Also gives the notices for the TA."""
    directory, file = Directory(roster.persons), roster.sheet.path.name
    found = directory.find([Sought.of(work) for work in works])
    linked, unknown = [], []
    served: set[Person] = set()
    uploads = Counter(persons[0] for persons in found if len(persons) == 1 and not persons[0].team)
    for work, persons in zip(works, found, strict=True):
        team = directory.team(work.name if work.lms else work.student)
        is_lms_group = bool(team and work.lms)
        if team and work.lms == "moodle":
            persons = []  # Its number is the group's.
        elif not team and len(persons) == 1:
            team = directory.team(persons[0].team) or persons
        served.update(team, persons)
        if doubt := _doubt(persons, team, uploads):
            question = Question("identity", f"{file} {doubt}. Mend it, and grade again.")
            linked.append(replace(work, questions=(*work.questions, question)))
        elif team:
            author = persons[0] if persons and not is_lms_group else None
            linked.append(_credited(work, team, author))
        else:
            linked.append(work)
            unknown.append(work.student)
    absent = [str(person) for person in roster.persons if person not in served]
    lists = {f"Not in {file}": unknown, f"In {file}, but handed in nothing that is known": absent}
    return linked, [f"{title}: {'; '.join(names)}." for title, names in lists.items() if names]


def _doubt(persons: Sequence[Person], team: Sequence[Person], uploads: Counter[Person]) -> str:
    """By line, since the student may read it."""
    if len(persons) > 1:
        lines = " and ".join(str(person.row.line) for person in persons)
        return f"has several rows that could be this student's, in lines {lines}"
    if persons and persons[0] not in team:
        return (
            f"puts the student who handed this in, in line {persons[0].row.line}, in another team"
        )
    if persons and uploads[persons[0]] > 1:
        return f"links this and another submission to the student in line {persons[0].row.line}"
    return ""


def _credited(work: Submission, team: Sequence[Person], author: Person | None) -> Submission:
    members = tuple(
        Member(each.name, each.ids, each.section, work.lms_id or work.student, work.attachments)
        if each is author
        else Member(each.name, each.ids, each.section)
        for each in team
    )
    sections = ", ".join(dict.fromkeys(each.section for each in team if each.section))
    return replace(
        work, members=members, team=team[0].team or work.team, section=sections or work.section
    )
