"""An assignment: its criteria, and what they share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from grader.rubric.findings import Evidence, Finding
from grader.runtime.program import Program
from grader.settings import Hints
from grader.submission import Submission

Subject = TypeVar("Subject")


@dataclass(frozen=True)
class Criterion(Generic[Subject]):
    id: str
    title: str
    points: float
    check: Callable[[Subject], Iterable[Finding]]


def criterion(
    id: str, points: float
) -> Callable[[Callable[[Subject], Iterable[Finding]]], Criterion[Subject]]:
    """Makes a check a criterion. The first line of its docstring is the title."""

    def declare(check: Callable[[Subject], Iterable[Finding]]) -> Criterion[Subject]:
        return Criterion(id, (check.__doc__ or id).strip().splitlines()[0], points, check)

    return declare


@dataclass(frozen=True)
class Attempt:
    """What an assignment learns from."""

    program: Program
    seed: int
    hints: Hints
    learned: list[str] = field(default_factory=list)
    """Append what was found out about the program's conventions; the report shows it."""


class Undecided(Exception):
    """Raised by learning or by a check when only a person can tell. It gives `review`."""


@dataclass(frozen=True)
class Assignment(Generic[Subject]):
    name: str
    classes: Sequence[str]
    """The handout's class names. They tell which files must compile."""
    learn: Callable[[Attempt], Subject]
    """Gives the one argument of the checks."""
    checks: Sequence[Criterion[Subject]]
    file_checks: Sequence[Criterion[Submission]] = ()
    """Judged from the files alone, even if they do not compile."""
    build_points: float = 5
    readings: Mapping[str, str] = field(default_factory=dict)
    """What each Remark's `reading` means, for a course that wants it to cost points."""
    words: Sequence[str] = ()
    """They mark a source as written for this assignment, if it is a built-in one."""
    play: Callable[[int | None], None] | None = None
    """Plays the reference on the terminal, given a seed."""
    illustrate: Callable[[Subject, str], Evidence | None] | None = None
    """Puts the reference beside a named scenario, for `grader replay`."""
    fixtures: Callable[[], Mapping[Path, object]] = dict
    """What each JSON fixture file should hold, by the reference."""

    @property
    def builds(self) -> Criterion[Any]:
        return Criterion("builds", "It compiles.", self.build_points, lambda _: ())

    @property
    def criteria(self) -> tuple[Criterion[Any], ...]:
        return (self.builds, *self.file_checks, *self.checks)
