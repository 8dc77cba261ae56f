"""Whose work a report is about."""

from typing import TypedDict

from grader.submission import Submission


class Identity(TypedDict):
    name: str | None
    lms_id: str | None
    submitted_at: str | None
    late: bool
    version: str | None


def identity_of(submission: Submission) -> Identity:
    when = submission.submitted_at
    return {
        "name": submission.name,
        "lms_id": submission.lms_id,
        "submitted_at": when.isoformat() if when else None,
        "late": submission.late,
        "version": submission.version,
    }
