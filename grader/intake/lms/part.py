"""What each LMS module makes of the top level of a download."""

from dataclasses import dataclass, replace
from datetime import datetime

from grader.intake.tree import Folder, Node
from grader.submission import Attachment, Lms, Question


@dataclass(frozen=True)
class Sender:
    """Or a team: neither Moodle nor Canvas marks one."""

    lms: Lms
    lms_id: str | None
    """None for Moodle's default group."""
    name: str | None = None
    anonymous: bool = False
    team: str | None = None
    tiebreak: str = ""
    """Anything else that tells two people apart."""


@dataclass(frozen=True)
class DownloadPart:
    """One file or folder of a download. A person's parts with one time are one attempt."""

    node: Node
    person: Sender | None = None
    """None for the LMS's own index."""
    files: tuple[Node, ...] = ()
    """Under the names that the student gave them."""
    time: datetime | None = None
    """Without a zone, it is in the course's."""
    late: bool = False
    attachment: Attachment | None = None
    doubt: Question | None = None


def uploaded(node: Node, own_name: str | None) -> tuple[Node, ...]:
    """A flat download keeps a file's own name after a prefix. The others use a folder."""
    if own_name:
        return (replace(node, name=own_name),)
    return tuple(node.children()) if isinstance(node, Folder) else (node,)
