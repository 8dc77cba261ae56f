"""The deadline rule: which of a student's commits or attempts is graded."""

import unicodedata
from datetime import datetime

from grader.settings import Deadline
from grader.submission import Submission


def fold(name: str) -> str:
    """Equal for names that a case-insensitive file system, or a person, takes as the same."""
    return unicodedata.normalize("NFC", name).casefold()


def extension_keys(deadline: Deadline, who: Submission) -> list[str]:
    """The keys of `deadline.extensions` that mean this student."""
    names = {fold(name) for name in (who.student, who.name, who.lms_id) if name}
    return [key for key in deadline.extensions if fold(key) in names]


def due_for(deadline: Deadline, who: Submission) -> datetime | None:
    """The student's own due date."""
    granted = [deadline.extensions[key] for key in extension_keys(deadline, who)]
    return max(granted, default=deadline.due)
