"""When work is due, and what lateness costs."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from typing import Literal
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Deadline:
    due: datetime | None = None
    timezone: str = "UTC"
    """The IANA zone of times that carry none, and of calendar days."""
    pick: Literal["last-before", "nearest"] = "last-before"
    extensions: Mapping[str, datetime] = field(default_factory=dict)
    """A later due date, by student, name or LMS id."""
    percent_flat: float = 0
    percent_per_day: float = 0
    grace_minutes: int = 0
    cutoff: datetime | None = None
    """Work that comes after it earns nothing."""
    free_days: int = 0
    """The late days that cost nothing, for a student whom `balances` does not list."""
    balances: str | None = None
    """The path of a table with the free days that each student has left."""
    times: str | None = None
    """The path of a table with each student's time of submission, or days late."""

    @property
    def has_free_days(self) -> bool:
        return bool(self.free_days or self.balances)

    @property
    def counts_days(self) -> bool:
        """It matters how late work is, and not only whether it is."""
        return bool(self.percent_per_day or self.cutoff or self.has_free_days)

    def with_grace(self, moment: datetime) -> datetime:
        return moment.astimezone(timezone.utc) + timedelta(minutes=self.grace_minutes)

    def days_between(self, due: datetime, moment: datetime) -> int:
        """Each calendar day that has begun, though a clock change gives one 23 or 25 hours."""
        if moment.timestamp() <= due.timestamp():
            return 0
        start, end = (each.astimezone(ZoneInfo(self.timezone)) for each in (due, moment))
        return max(1, math.ceil((end - start) / timedelta(days=1)))  # By the clock on the wall.
