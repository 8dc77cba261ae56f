"""The late penalty, as a percentage of the maximum score."""

from collections.abc import Sequence

from grader.deadline import Deadline
from grader.errors import UserError
from grader.report.decisions import Lateness
from grader.report.text import points
from grader.submission import Submission
from grader.submissions.intake import days_late, due_for

_MOST_NAMED = 20
"""Beyond that, the table lists only those who were late."""


def check_times(deadline: Deadline, students: Sequence[Submission]) -> list[str]:
    """Gives notices about those whose lateness cannot be measured."""
    if not (deadline.percent_flat or deadline.counts_days):
        return []
    untimed = [who for who in students if who.submitted_at is None and who.days_late is None]
    notices = []
    if len(untimed) == len(students) and not deadline.times:
        if deadline.counts_days:
            raise UserError(
                "The course's late policy counts days, but these submissions carry no times. "
                "Plain folders and Canvas and Moodle downloads have none. Name a table of times "
                "or days late in deadline.times, or use deadline.percent_flat alone."
            )
        if not any(who.late for who in students):
            notices.append("No submission has a time or a late mark, so nobody pays the penalty.")
    elif deadline.counts_days and (unmarked := [who.student for who in untimed if not who.late]):
        who = f"{len(unmarked)} students" if unmarked[_MOST_NAMED:] else ", ".join(unmarked)
        notices.append(f"No time and no late mark, so taken as on time: {who}.")
    return notices


def assess(deadline: Deadline, who: Submission, free_days: int = 0) -> Lateness | None:
    days = days_late(deadline, who)
    if days is None:
        is_charged = who.late and deadline.percent_flat
        return _charge(deadline.percent_flat, "Handed in late") if is_charged else None
    if days == 0:
        return None
    how_late = f"Handed in {_days(days)} late"
    if is_past_cutoff(deadline, who):
        return {"percent": 100, "reason": f"{how_late}, after the cut-off.", "cut_off": True}
    # Free days that would not lower the penalty are not spent.
    saves = deadline.percent_per_day or (deadline.percent_flat and free_days >= days)
    used = min(days, free_days) if saves else 0
    percent = deadline.percent_flat * (days > used) + (days - used) * deadline.percent_per_day
    if used:
        how_late += f", using {_days(used, 'free late day')} of {free_days}"
        return {**_charge(percent, how_late), "free_days": used}
    return _charge(percent, how_late) if percent else None


def is_past_cutoff(deadline: Deadline, who: Submission) -> bool:
    """An extension that goes beyond the cut-off is the student's cut-off."""
    due = due_for(deadline, who)
    if not (deadline.cutoff and deadline.due and due):
        return False
    cutoff = max(deadline.with_grace(deadline.cutoff), due)
    if who.days_late is not None:
        return who.days_late > deadline.days_between(deadline.with_grace(deadline.due), cutoff)
    return who.submitted_at is not None and who.submitted_at > cutoff


def _charge(percent: float, how_late: str) -> Lateness:
    percent = min(percent, 100)
    cost = f"{points(percent)}% of the maximum" if percent else "no penalty"
    return {"percent": percent, "reason": f"{how_late}: {cost}."}


def _days(count: int, noun: str = "day") -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
