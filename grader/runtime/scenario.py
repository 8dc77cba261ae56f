"""What the grader asks a program to do, in no particular language."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Union

EVERYTHING = ("*",)
CALLS_CLASS = "GraderCalls"

Argument = Union[int, float, str, bool, None, "New", Collection[Any]]
"""In Java, each becomes what its parameter takes: a list an array, or a short text a `char`."""


class _ByText:
    """Arguments may be lists, which have no hash, and 1 is another argument than 1.0."""

    @cached_property
    def _text(self) -> str:
        return repr(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByText) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)


@dataclass(frozen=True)
class Main:
    """Start the program at this class."""

    owner: str
    args: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class New(_ByText):
    """Make an object with the constructor that takes this many arguments."""

    owner: str
    args: tuple[Argument, ...] = ()


@dataclass(frozen=True, eq=False)
class Call(_ByText):
    """Call a method, private or not, on the last `New` object of the class, or a static one."""

    owner: str
    method: str
    args: tuple[Argument, ...] = ()


@dataclass(frozen=True)
class Evaluate:
    """Run one of the course's calls. Its Result is `content`, also if it throws."""

    call: str
    owner = CALLS_CLASS

    @property
    def name(self) -> str:
        return f"call{hashlib.sha256(self.call.encode()).hexdigest()[:12]}"


@dataclass(frozen=True)
class RunTests:
    """Have JUnit run the course's tests, all in one go as it would by itself.

    Each gives a Result with `test` and `status` when it has `started`, and when it has `passed`,
    `failed`, was `aborted` or was `slow`. A test is `Class#method`, or a class for its set-up.
    A failure adds `message`, whether it `threw`, the student's `place` and the `test_place`.
    """

    skipped: tuple[str, ...] = ()
    owner = ""


Step = Main | New | Call | Evaluate | RunTests


@dataclass(frozen=True)
class Scenario:
    steps: tuple[Step, ...]
    name: str = ""
    """Named scenarios can be replayed."""
    draws: tuple[float, ...] = ()
    """Fractions u in [0, 1). A draw among n values gives number floor(u * n), from 0."""
    fill: float | None = None
    """The draw once `draws` runs out. None continues with a stream from `seed`."""
    seed: int = 0
    """Also moves the virtual clock's start, so that time-based seeds differ."""
    max_draws: int = 100_000
    """Asking for one more ends the run as `out-of-draws`."""
    inputs: tuple[str, ...] = ()
    """Handed over one line per read."""
    answer: str | None = None
    """The line once `inputs` runs out. None ends the run as `out-of-input`."""
    file: str | None = None
    """The text that the program finds in whichever file it opens for reading."""
    watch: tuple[str, ...] = ()
    """Methods, by `Method.id`, that give Enter and Leave events."""
    observe: tuple[str, ...] = ()
    """Variables that give Changed events: names from an earlier trace, or EVERYTHING."""
    replies: tuple[tuple[str, str], ...] = ()
    """Pairs of a `Read.site` and the line that every read there gets. They use up no `inputs`."""
    file_name: str | None = None
    """A base name: `file` replaces only that file, and any other is as handed in, or absent."""
    variant: int = 0
    """Which change is in force, in a build that has several behind a switch."""
    thrift: int = 1
    """The limits on events and output are divided by it."""
    max_steps: int | None = None
    """In place of the usual limit."""
    files: tuple[tuple[str, str], ...] = ()
    """Pairs of a base name and a text. They take the place of any that were handed in."""
    gives_files: bool = False
    """The trace ends with a `Wrote` for each file that the program wrote."""
    ends_input: bool = False
    """Once there is no line left, the program finds the end of its input, as after Ctrl-D."""
    patience: int = 1
    """The usual limit on steps is multiplied by it."""
