"""The deadline rule: which of a student's commits or attempts is graded."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from grader.deadline import Deadline
from grader.intake.collector import Source
from grader.intake.names import fold
from grader.intake.tree import Node
from grader.submission import Submission


@dataclass(frozen=True)
class HandIn:
    """A commit, or an attempt in an LMS."""

    source: Source
    label: str | None = None
    time: datetime | None = None
    upload: Sequence[Node] = ()
    """From an LMS: its top-level files."""


def extension_keys(deadline: Deadline, who: Submission) -> list[str]:
    """The keys of `deadline.extensions` that mean this student."""
    names = {fold(name) for name in (who.student, who.name, who.lms_id) if name}
    return [key for key in deadline.extensions if fold(key) in names]


def due_for(deadline: Deadline, who: Submission) -> datetime | None:
    """The student's own due date."""
    granted = [deadline.extensions[key] for key in extension_keys(deadline, who)]
    return max(granted, default=deadline.due)


def readings(hand_ins: Sequence[HandIn], due: datetime | None) -> dict[str, HandIn]:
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
