"""One student's work, held in memory so that grading can never change the original."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

Lms = Literal["canvas", "moodle", "blackboard", "brightspace", "gradescope"]


@dataclass(frozen=True)
class Attachment:
    """An uploaded file, as Canvas knows it."""

    id: str
    name: str


@dataclass(frozen=True)
class Member:
    """Someone in the roster who gets a submission's grade."""

    name: str | None
    ids: Mapping[str, str]
    """By the title of the roster's column."""
    section: str | None = None
    own_id: str | None = None
    """Their id in the download, or their folder, if they handed it in and not as an LMS group."""
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True)
class Question:
    """What a person must settle before the grade counts."""

    kind: Literal["version", "unopened", "identity", "late", "hand-in"]
    message: str
    about_more_work: bool = False
    """It is about work that was not graded, so full marks settle it."""
    lacking: tuple[str, ...] = ()
    """The names of that work's files, where they are known."""


@dataclass(frozen=True)
class Submission:
    student: str
    """Unique in the class, and safe as a file name."""
    files: Mapping[str, bytes]
    """By relative POSIX path. Files that no check reads, such as PDFs, may be left empty."""
    folder: str = ""
    """The name of the folder or archive that `files` is relative to."""
    flattened: bool = False
    """The upload dropped the student's folders, so their names cannot be asked for."""
    name: str | None = None
    lms_id: str | None = None
    lms: Lms | None = None
    anonymous: bool = False
    attachments: tuple[Attachment, ...] = ()
    team: str | None = None
    section: str | None = None
    members: tuple[Member, ...] = ()
    submitted_at: datetime | None = None
    days_late: int | None = None
    """After the class's due date, where a table says so."""
    own_due: datetime | None = None
    """The student's due date in the LMS, where a table has it."""
    timed_by: str = ""
    """Stands for what the table of times says of it, and changes when that does."""
    late: bool = False
    version: str | None = None
    """The commit or attempt that was picked."""
    notes: tuple[str, ...] = ()
    refusal: str | None = None
    """Why the files could not be taken in."""
    questions: tuple[Question, ...] = ()
    assigned: str | None = None
    """The assignment that most of the class did."""
    required: bool = False
    """It came in a download, which is for that assignment alone."""
    chosen: str | None = None
    """The label of the one version to grade, where `files` hold several."""
    ages: Mapping[str, int] = field(default_factory=dict)
    """By source file, how many minutes before the newest it was saved, if any."""
    libraries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By jar, the class files in it."""
    starter: tuple[str, ...] = ()
    """The `source_digest` of each file that the course handed out."""

    def digest(self) -> str:
        total = hashlib.sha256()
        for path, data in sorted(self.files.items()):
            total.update(f"{path!a}:{len(data)}:".encode() + data)
        if self.refusal:  # It has no files by which to tell it from a later upload.
            upload = (self.refusal, str(self.submitted_at), self.version, self.attachments)
            total.update(ascii(upload).encode())
        return total.hexdigest()


def source_digest(text: str) -> str:
    """The same after an editor has changed the indentation or the line ends."""
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()
