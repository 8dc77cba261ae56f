"""The late penalty, as a percentage of the maximum score."""

import math
from collections.abc import Sequence
from datetime import timedelta, timezone
from typing import TypedDict

from grader.deadline import Deadline
from grader.errors import UserError
from grader.intake import due_for
from grader.report.text import points
from grader.submission import Submission


class Lateness(TypedDict):
    percent: float
    reason: str


def assess_class(
    deadline: Deadline, students: Sequence[Submission]
) -> tuple[dict[str, Lateness], list[str]]:
    """Who pays what, and notices about those whose lateness cannot be measured."""
    if not (deadline.percent_flat or deadline.percent_per_day):
        return {}, []
    untimed = [who for who in students if who.submitted_at is None]
    if deadline.percent_per_day and len(untimed) == len(students):
        raise UserError(
            "The course file sets a late penalty per day, but these submissions carry no times, "
            "so the days cannot be counted. Plain folders and Canvas downloads have none. "
            "Use deadline.percent_flat, or let the LMS apply its own penalty."
        )
    notices = []
    if len(untimed) == len(students) and not any(who.late for who in students):
        notices.append("No submission has a time or a late mark, so nobody pays the late penalty.")
    if deadline.percent_per_day and untimed:
        names = ", ".join(who.student for who in untimed)
        notices.append(f"No submission time, so no penalty per day: {names}.")
    assessed = {who.student: _assess(deadline, who) for who in students}
    return {student: late for student, late in assessed.items() if late}, notices


def _assess(deadline: Deadline, who: Submission) -> Lateness | None:
    due = due_for(deadline, who)
    if due and who.submitted_at:
        # Times in one zone subtract as wall clocks do, which is an hour out across a clock change.
        overdue = who.submitted_at.astimezone(timezone.utc) - due.astimezone(timezone.utc)
        days = math.ceil(overdue / timedelta(days=1))
        if days <= 0:
            return None
        percent = deadline.percent_flat + days * deadline.percent_per_day
        how_late = f"Handed in {days} day{'s' * (days > 1)} late"
    elif who.late and deadline.percent_flat:
        percent, how_late = deadline.percent_flat, "Handed in late"
    else:
        return None
    percent = min(percent, 100)
    return {"percent": percent, "reason": f"{how_late}: {points(percent)}% of the maximum."}
