"""Whose work a report is about."""

from typing_extensions import NotRequired, TypedDict

from grader.submission import Attachment, Lms, Submission


class Upload(TypedDict):
    """A file in Canvas: its attachment id, and its name there."""

    id: str
    name: str


class TeamMember(TypedDict):
    """Someone who gets the grade, also in a team of one."""

    name: str | None
    ids: dict[str, str]
    """By the title of the roster's column."""
    section: str | None
    own_id: str | None
    """If they handed it in themselves: their id in the download, or their folder's name."""
    attachments: list[Upload]


class Identity(TypedDict):
    name: str | None
    """From the roster, or as the download writes it. It may be a team's."""
    lms_id: str | None
    """For a Moodle team, the group's id. For a Canvas group, one member's user id."""
    submitted_at: str | None
    late: bool
    version: str | None
    lms: NotRequired[Lms]
    """Where the download came from."""
    anonymous: NotRequired[bool]
    """The download hides names. In Canvas, `lms_id` is then an anonymous id."""
    attachments: NotRequired[list[Upload]]
    team: NotRequired[str]
    """Shared by all who handed in this work together, where the download or the roster says so."""
    section: NotRequired[str]
    """From the roster, or the section's folder."""
    members: NotRequired[list[TeamMember]]
    """Who gets this grade, by the roster."""
    graded_version: NotRequired[str]
    """Which of several versions in the files was graded."""
    other_versions: NotRequired[list[str]]
    """Those that staff could choose instead."""


def member_name(member: TeamMember) -> str:
    return member["name"] or next(iter(member["ids"].values()), "")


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
        identity["attachments"] = _uploads(submission.attachments)
    if submission.members:
        identity["members"] = [
            {
                "name": each.name,
                "ids": dict(each.ids),
                "section": each.section,
                "own_id": each.own_id,
                "attachments": _uploads(each.attachments),
            }
            for each in submission.members
        ]
    if submission.team:
        identity["team"] = submission.team
    if submission.section:
        identity["section"] = submission.section
    return identity


def _uploads(attachments: tuple[Attachment, ...]) -> list[Upload]:
    return [{"id": each.id, "name": each.name} for each in attachments]
