"""The deadline rule: which of a student's commits or attempts is graded."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol, TypeVar

from grader.deadline import Deadline
from grader.intake.collector import Origin
from grader.intake.names import fold
from grader.intake.tree import Node
from grader.submission import Submission


@dataclass(frozen=True)
class HandIn:
    """A commit, or an attempt in an LMS."""

    source: Origin
    label: str | None = None
    time: datetime | None = None
    upload: Sequence[Node] = ()
    """From an LMS: its top-level files."""


def extension_keys(deadline: Deadline, who: Submission) -> list[str]:
    """The keys of `deadline.extensions` that mean this student."""
    names = [who.student, who.name]
    for member in who.members:
        names += [member.name, member.own_id, *member.ids.values()]
    if not (who.members and who.lms == "moodle"):  # There, it may be a group's.
        names.append(who.lms_id)
    folded = {fold(name) for name in names if name}
    return [key for key in deadline.extensions if fold(key) in folded]


def due_for(deadline: Deadline, who: Submission) -> datetime | None:
    """The student's own due date, with the grace minutes. One member's extension covers a team."""
    granted = [deadline.extensions[key] for key in extension_keys(deadline, who)]
    due = max(filter(None, (*granted, deadline.due, who.own_due)), default=None)
    return due and deadline.with_grace(due)


def days_late(deadline: Deadline, who: Submission) -> int | None:
    """After the student's own due date. None where nothing tells."""
    due = due_for(deadline, who)
    if who.days_late is None:
        return deadline.days_between(due, who.submitted_at) if due and who.submitted_at else None
    if not (due and deadline.due):
        return 0 if due else who.days_late
    return max(0, who.days_late - deadline.days_between(deadline.with_grace(deadline.due), due))


class _Timed(Protocol):
    @property
    def time(self) -> datetime | None: ...


Timed = TypeVar("Timed", bound=_Timed)


def readings(hand_ins: Sequence[Timed], due: datetime | None) -> dict[str, Timed]:
    """The version that each value of `Deadline.pick` chooses. `hand_ins` are oldest first."""
    # Newest first, so that the later of two commits in one second wins.
    lateness = [
        (version.time.timestamp() - due.timestamp(), version)
        for version in reversed(hand_ins)
        if version.time and due
    ]
    if not lateness:
        return {"last-before": hand_ins[-1], "nearest": hand_ins[-1]}
    return {
        "last-before": min(lateness, key=lambda pair: (pair[0] > 0, abs(pair[0])))[1],
        "nearest": min(lateness, key=lambda pair: (abs(pair[0]), pair[0] > 0))[1],
    }
