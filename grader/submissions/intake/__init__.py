"""From what a TA or a student points at, to `Submission`s."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from grader.deadline import Deadline
from grader.errors import UserError
from grader.submission import Submission
from grader.submissions.intake import names, tree
from grader.submissions.intake.cohort import Cohort, Entry, Identify
from grader.submissions.intake.collector import Container, collect, loose
from grader.submissions.intake.hand_ins import days_late, due_for
from grader.submissions.intake.layout import find_class, is_surely_class
from grader.submissions.intake.limits import Refusal

__all__ = ["Cohort", "Entry", "days_late", "due_for", "load_submission", "open_class"]


def load_submission(path: Path, *, refuse_class: bool = True) -> Submission:
    """One folder, archive or single file, as it is now."""
    root = _root(path, "the folder or archive that holds the program")
    name = tree.stem(root)
    if not tree.is_container(root):
        folder = names.tidy(_absolute(path).parent.name)
        note = f"Only {name} was looked at. Give its folder to include the files beside it."
        header = Submission(names.safe_file_name(path.stem), {}, folder=folder, notes=(note,))
        return collect(header, loose([root]))
    if refuse_class and is_surely_class(root):
        raise UserError(
            f"{path} holds the work of several students. Use `grader grade` for a class, "
            "or give the folder of one submission."
        )
    return collect(Submission(names.safe_file_name(name), {}, folder=name), Container(root))


@contextmanager
def open_class(
    path: Path, deadline: Deadline, exclude: Path | None = None, identify: Identify = list
) -> Iterator[Cohort]:
    """`exclude` is the results folder, which may lie inside the class."""
    from grader.submissions.intake.enrolment import (
        enrol,  # `check` needs no repositories or time zones.
    )

    root = _root(path, "the class's folder or the LMS download", exclude and exclude.resolve())
    if exclude and exclude.resolve() == path.resolve():
        raise UserError(
            f"The results cannot go among the submissions. Try --out {path / 'results'}"
        )
    with ExitStack() as cleanup:
        try:
            level = find_class(root, cleanup) if tree.is_container(root) else None
            if level is None:
                raise UserError(
                    f"{path} looks like a single submission. Use `grader check` for one, "
                    "or give the folder that has a folder or archive for each student."
                )
            cohort = enrol(level, deadline, cleanup, identify)
        except (Refusal, OSError) as problem:
            raise UserError(
                f"{path} cannot be opened as a class. {problem} "
                "Download it again, or unpack it and give the folder."
            ) from problem
        if not cohort.entries:
            found = f" It has only {', '.join(cohort.strays[:5])}." if cohort.strays else ""
            raise UserError(
                f"{path} holds no submissions.{found} Give an LMS download, or a folder "
                "that has a folder or archive for each student."
            )
        yield cohort


def _absolute(path: Path) -> Path:
    """Gives `.` its name, and lets a link keep its own."""
    return Path(os.path.normpath(path.absolute()))


def _root(path: Path, wanted: str, exclude: Path | None = None) -> tree.File | tree.Folder:
    try:
        if path.is_dir() or path.is_file():
            return tree.at(_absolute(path), exclude)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    raise UserError(f"There is no folder or file at {path}. Give {wanted}.")
