"""Whose work a report is about."""

from typing import TypedDict

from grader.submission import Lms, Submission


class Upload(TypedDict):
    """A file in Canvas: its attachment id, and its name there."""

    id: str
    name: str


class _IdentityExtras(TypedDict, total=False):
    lms: Lms
    """Where the download came from."""
    anonymous: bool
    """The download hides names. In Canvas, `lms_id` is then an anonymous id."""
    attachments: list[Upload]
    team: str
    """Shared by all who handed in this work together, where the download says who they are."""
    section: str
    """The section's folder."""
    graded_version: str
    """Which of several versions in the files was graded."""


class Identity(_IdentityExtras):
    name: str | None
    """As the download writes it. In Moodle and Canvas it may be a team's."""
    lms_id: str | None
    """For a Moodle team, the group's id. For a Canvas group, one member's user id."""
    submitted_at: str | None
    late: bool
    version: str | None


def identity_of(submission: Submission) -> Identity:
    when = submission.submitted_at
    identity: Identity = {
        "name": submission.name,
        "lms_id": submission.lms_id,
        "submitted_at": when.isoformat() if when else None,
        "late": submission.late,
        "version": submission.version,
    }
    if submission.lms:
        identity["lms"] = submission.lms
    if submission.anonymous:
        identity["anonymous"] = True
    if submission.attachments:
        identity["attachments"] = [
            {"id": each.id, "name": each.name} for each in submission.attachments
        ]
    if submission.team:
        identity["team"] = submission.team
    if submission.section:
        identity["section"] = submission.section
    if submission.chosen:
        identity["graded_version"] = submission.chosen
    return identity
