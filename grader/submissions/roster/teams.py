"""Leaves one submission for each of the roster's teams, and shows real names."""

from collections.abc import Sequence
from dataclasses import replace

from grader.submission import Question, Submission
from grader.submissions.intake import Entry


def once_per_team(entries: Sequence[Entry]) -> tuple[list[Entry], list[str]]:
    """Also gives the notices for the TA."""
    by_team: dict[str, list[Entry]] = {}
    kept, notices = [], []
    for entry in entries:
        if entry.header.members and entry.header.team:
            by_team.setdefault(entry.header.team, []).append(entry)
        else:
            kept.append(replace(entry, header=_named(entry.header)))
    for team, copies in by_team.items():
        names = ", ".join(each.student for each in copies)
        if len(copies) == 1 or len({each.load().digest() for each in copies}) == 1:
            kept.append(merged := _merged(copies))
            if len(copies) > 1:
                notices.append(f"{names} are the same work. {merged.student} is graded for {team}.")
        else:
            kept += [_alone(each, team) for each in copies]
            notices.append(f"{team} handed in different work, so these are pending: {names}.")
    return sorted(kept, key=lambda entry: entry.student), notices


def _named(work: Submission) -> Submission:
    name = work.members[0].name if work.members else None
    return replace(work, name=name or work.name)


def _merged(copies: Sequence[Entry]) -> Entry:
    """The earliest copy counts. Each member keeps their own upload, to get feedback on it."""

    def lateness(entry: Entry) -> tuple[float, ...]:
        work = entry.header
        when = work.submitted_at.timestamp() if work.submitted_at else float("inf")
        return work.late, work.days_late or 0, when

    first = min(copies, key=lateness)
    members = tuple(
        next((each for each in same if each.own_id), same[0])
        for same in zip(*(each.header.members for each in copies), strict=True)
    )
    return replace(first, header=replace(first.header, members=members, name=first.header.team))


def _alone(entry: Entry, team: str) -> Entry:
    work = entry.header
    question = Question(
        "identity",
        f"The members of {team} handed in different work. To give them one grade, leave one "
        "submission in the class. If this is released, it counts for its author alone.",
    )
    authors = tuple(each for each in work.members if each.own_id)
    work = replace(work, members=authors, questions=(*work.questions, question))
    return replace(entry, header=_named(work))
