"""What a program did in one scenario, in order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from msgspec import Struct


@dataclass(frozen=True, slots=True)
class Location:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class _Event(Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    """A program gives thousands, so msgspec reads them straight from `[kind, *fields]`."""


class Output(_Event, frozen=True):
    """Standard output and standard error, as a terminal would mix them."""

    text: str


class Draws(_Event, frozen=True):
    """`count` draws in a row, each among `span` values. A span of 0 is a real number."""

    span: int
    count: int
    source: Literal["generator", "function"]
    """`function` is a shortcut past the language's generator, such as `Math.random`."""


class Seeded(_Event, frozen=True):
    """A generator got a seed that would fix its sequence."""

    seed: str


class Read(_Event, frozen=True):
    line: str | None
    """None when the scenario had no input left."""
    site: str
    """Each running method's innermost line: equal sites are the same question."""


class Opened(_Event, frozen=True):
    """The program tried to open a file for reading, under this name."""

    name: str
    found: bool = True


class Tested(_Event, frozen=True):
    """The program only asked whether a file exists, or how large it is."""

    __test__ = False  # Or pytest would collect it.

    name: str


class Wrote(_Event, frozen=True):
    """What a file that the program wrote holds at the end, by its base name."""

    name: str
    text: str


class Enter(_Event, frozen=True):
    method: str
    args: list[Any]


class Leave(_Event, frozen=True):
    """Also given when the method throws, but not when the run ends inside it."""

    method: str


class Changed(_Event, frozen=True):
    """Observed variables that changed since the last Changed.

    They are looked at just before each Draws, Read, Enter, Leave and Result, and at the end.
    Values are integers, or tables (lists of rows), which only Read and the end look at.

    | Name | Variable |
    |---|---|
    | `Board.position` | a static field, or a field of the object whose method ran last |
    | `Piece#1.square`, `Piece#2.square` | a field of the class's first two objects |
    | `Game.main:row` | a local or parameter; it keeps its last value after the method ends |
    | `Board.getSquare()` | what a method returns, if it is asked for by this name |
    | `Board.places[1]` | an item of a point, or of an integer array of at most four |
    """

    values: Mapping[str, Any]


class Result(_Event, frozen=True):
    """What a New or Call step gave, as JSON. A student's object is a dict of its fields."""

    value: Any


Event = Output | Draws | Seeded | Read | Opened | Tested | Enter | Leave | Changed | Result | Wrote
E = TypeVar("E", bound=Event)

EndingKind = Literal[
    "returned",
    "exit",
    "crash",
    "out-of-input",
    "out-of-draws",
    "endless",
    "flood",
    "timeout",
    "unsupported",
]


@dataclass(frozen=True, slots=True)
class Ending:
    """`unsupported` means that the program needs what the grader cannot give, like a window."""

    kind: EndingKind
    code: int = 0
    detail: str = ""
    location: Location | None = None

    @property
    def finished(self) -> bool:
        """The program stopped of its own accord."""
        return self.kind in ("returned", "exit")

    @property
    def broke(self) -> bool:
        return not self.finished and self.kind not in ("out-of-input", "out-of-draws")

    def __str__(self) -> str:
        """Completes the sentence "The program ..."."""
        return {
            "returned": "ran to its end",
            "exit": f"exited with status {self.code}",
            "crash": f"crashed with {self.detail.rstrip('.')}",
            "out-of-input": "asked for more input",
            "out-of-draws": "was still playing",
            "endless": "went into an endless loop",
            "flood": "printed without end",
            "timeout": f"stopped responding: {self.detail}".removesuffix(": "),
            "unsupported": f"needs something that the grader cannot give ({self.detail})",
        }[self.kind]


def text_of(events: Iterable[Event]) -> str:
    return "".join([event.text for event in events if type(event) is Output])


@dataclass(frozen=True, slots=True)
class Trace:
    events: tuple[Event, ...]
    ending: Ending
    handled: tuple[Ending, ...] = ()
    """The first few distinct exceptions that the program caught, each where it was thrown."""

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def output(self) -> str:
        return text_of(self.events)

    @property
    def transcript(self) -> str:
        """The output with the typed lines in their places."""
        return "".join(
            f"{event.line}\n"
            if isinstance(event, Read) and event.line is not None
            else text_of([event])
            for event in self.events
        )

    @property
    def draw_count(self) -> int:
        return sum(draws.count for draws in self.all(Draws))
