"""A class, as a list of students whose files are read on demand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grader.intake.collector import Origin, collect
from grader.submission import Submission

Identify = Callable[[Sequence[Submission]], Sequence[Submission]]
"""Adds what is known of the students from outside the download."""


@dataclass(frozen=True)
class Entry:
    """Small and picklable, so that a worker process can do the reading."""

    header: Submission
    """All that is known without reading the files: name, LMS id, time, late mark, version."""
    source: Origin

    @property
    def student(self) -> str:
        return self.header.student

    def load(self) -> Submission:
        """Works only while the class is open."""
        return collect(self.header, self.source)


@dataclass(frozen=True)
class Cohort:
    entries: tuple[Entry, ...]
    strays: tuple[str, ...] = ()
    """Files that belong to nobody."""
    notices: tuple[str, ...] = ()
    """For the TA."""

    @property
    def is_download(self) -> bool:
        return any(entry.header.lms for entry in self.entries)
