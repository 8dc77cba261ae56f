"""From what a TA or a student points at, to `Submission`s."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.errors import UserError
from grader.intake.deadline import due_for
from grader.intake.roster import Entry, Roster
from grader.settings import Deadline
from grader.submission import Submission

__all__ = ["Entry", "Roster", "due_for", "load_submission", "open_class"]


def _entry(path: Path) -> Entry:
    return Entry(Submission(path.name, {}, folder=path.name), path)


def load_submission(path: Path, *, refuse_class: bool = True) -> Submission:
    if not path.exists():
        raise UserError(f"{path} does not exist. Give the folder that holds your program.")
    return _entry(path.resolve()).load()


@contextmanager
def open_class(path: Path, deadline: Deadline, exclude: Path | None = None) -> Iterator[Roster]:
    skipped = exclude.resolve() if exclude else None
    children = sorted(child for child in path.resolve().iterdir() if child != skipped)
    yield Roster(
        tuple(_entry(child) for child in children if child.is_dir()),
        tuple(child.name for child in children if not child.is_dir()),
    )
