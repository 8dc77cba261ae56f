"""A class, as a list of students whose files are read on demand."""

from dataclasses import dataclass, replace
from pathlib import Path

from grader.submission import Submission


@dataclass(frozen=True)
class Entry:
    """Small and picklable, so that a worker process can do the reading."""

    header: Submission
    """All that is known without reading the files: name, LMS id, time, late mark, version."""
    source: Path

    @property
    def student(self) -> str:
        return self.header.student

    def load(self) -> Submission:
        paths = sorted(path for path in self.source.rglob("*") if path.is_file())
        files = {path.relative_to(self.source).as_posix(): path.read_bytes() for path in paths}
        return replace(self.header, files=files)


@dataclass(frozen=True)
class Roster:
    entries: tuple[Entry, ...]
    strays: tuple[str, ...] = ()
    """Files that belong to nobody."""
    notices: tuple[str, ...] = ()
    """For the TA."""
