"""When work is due, and what lateness costs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal


@dataclass(frozen=True)
class Deadline:
    due: datetime | None = None
    timezone: str = "UTC"
    """The IANA zone of times that carry none."""
    pick: Literal["last-before", "nearest"] = "last-before"
    extensions: Mapping[str, datetime] = field(default_factory=dict)
    """A later due date, by student, name or LMS id."""
    percent_flat: float = 0
    percent_per_day: float = 0
