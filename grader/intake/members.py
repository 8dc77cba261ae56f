"""What an archive or a commit lists."""

from collections.abc import Callable
from dataclasses import dataclass

from grader.intake.limits import Refusal


class Damaged(Refusal):
    """Unreadable by accident, not by being too much or reaching outside."""


@dataclass(frozen=True)
class PackedFile:
    path: str
    size: int = 0
    read: Callable[[], bytes] | None = None
    """None for a folder or a link. Valid until the next member is taken."""
    link: str | None = None
    streamed: bool = False
    """Skipping it costs as much as reading it."""
    saved: float | None = None
    """When the file was last changed, in seconds."""
