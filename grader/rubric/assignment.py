"""An assignment: its criteria, and what they share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

from grader.errors import UserError
from grader.rubric.criterion import Criterion, Subject
from grader.rubric.findings import Evidence, Finding
from grader.rubric.handout import Handout, Work
from grader.runtime.program import Program, Runtime
from grader.settings import Guidance


@dataclass(frozen=True)
class Attempt:
    """What an assignment learns from."""

    program: Program
    seed: int
    guidance: Guidance
    learned: list[str] = field(default_factory=list)
    """Append what was found out about the program's conventions; the report shows it."""
    handout: Handout = field(default_factory=Handout)
    words: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The course's own words, by meaning, for `probe.contrast`."""
    java_release: int | None = None

    @property
    def hints(self) -> Guidance:
        """The name under which `guidance` was released."""
        return self.guidance


class Undecided(Exception):
    """Raised by learning or by a check when only a person can tell. It gives `review`."""


class Broke(Exception):
    """Raised by learning or by a check when a crash, a hang or a spent limit hides everything."""

    def __init__(self, evidence: Evidence) -> None:
        """The evidence's `ending` says what happened."""
        super().__init__(f"The program {evidence.ending}.")
        self.evidence = evidence


Check = Callable[[Attempt], Iterable[Finding]]


@dataclass(frozen=True)
class Reference:
    """What helps to find the cause of one criterion's fault. None of it costs points."""

    sources: Mapping[str, str] = field(default_factory=dict)
    """The solution's. A change that takes anything from them is never shown to a student."""
    guide: Check | None = None
    """Steers the search in place of the criterion's own check. Its findings name scenarios."""
    fresh: Check | None = None
    """Confirms a cause. Without it, the criterion's own check does, under other seeds."""
    any_wording: bool = False
    """The checks find an answer in whatever a program says, so new words mend nothing."""
    confirms: bool = True
    """False if there are no fresh scenarios like the criterion's. A cause then claims less."""


@dataclass(frozen=True)
class Assignment(Generic[Subject]):
    name: str
    classes: Sequence[str]
    """The handout's class names. They tell which files must compile."""
    learn: Callable[[Attempt], Subject]
    """Gives the one argument of the checks."""
    checks: Sequence[Criterion[Subject]]
    file_checks: Sequence[Criterion[Work]] = ()
    """Judged from the files alone, even if they do not compile."""
    build_points: float = 5
    readings: Mapping[str, str] = field(default_factory=dict)
    """What each Remark's `reading` means, for a course that wants it to cost points."""
    words: Sequence[str] = ()
    """They mark a source as written for this assignment, if it is a built-in one."""
    play: Callable[..., None] | None = None
    """Plays the reference on the terminal, given a seed and, if it takes one, the `handout`."""
    illustrate: Callable[[Subject, str], Evidence | None] | None = None
    """Puts the reference beside a named scenario, for `grader replay`."""
    fixtures: Callable[[], Mapping[Path, object]] = dict
    """What each JSON fixture file should hold, by the reference."""
    handout: Handout = field(default_factory=Handout)
    keys: Sequence[str] = ()
    """The names of the keys that a person may give, such as `down`."""
    unplayable: Callable[[Subject], str | None] | None = None
    """Why the game cannot be played to any ending from its own entry point, if so."""
    meanings: Sequence[str] = ()
    """Those for which a course may list words of its own."""
    prepare: Callable[[Runtime], None] | None = None
    """Called before any program is graded. It may raise UserError."""
    reference: Callable[[Runtime, str], Reference] = field(default=lambda *_: Reference())
    """For the criterion of this id."""

    def refuse_unknown_keys(self, guidance: Guidance) -> None:
        """An assignment that declares no keys may still read any."""
        if unknown := sorted(guidance.keys.keys() - set(self.keys)) if self.keys else []:
            known = " and ".join(self.keys)
            raise UserError(f"{self.name} has no key called {unknown[0]}, only {known}.")

    @property
    def builds(self) -> Criterion[Any]:
        return Criterion("builds", "It compiles.", self.build_points, lambda _: ())

    @property
    def criteria(self) -> tuple[Criterion[Any], ...]:
        return (self.builds, *self.file_checks, *self.checks)
