"""What a language must provide. Its programs run in a host that speaks `protocol`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from grader.runtime.outline import Field, Outline
from grader.runtime.trace import Location


@dataclass(frozen=True)
class Diagnostic:
    message: str
    location: Location | None = None
    code: str = ""
    """The compiler's own id for this kind of error."""
    offset: int = 0
    """In the file's text."""
    syntax: bool = False
    """The file does not parse, which hides errors of any other kind."""


class BuildError(Exception):
    """The student's own sources do not compile."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics[0].message)
        self.diagnostics = tuple(diagnostics)


@dataclass(frozen=True)
class CourseCode:
    """An assignment's calls and tests, which go with every build."""

    names: Sequence[str]
    """What the solution declares at its top level. In Python, also the names of its files."""
    packages: Sequence[str] = ()
    calls: Mapping[str, bool] = field(default_factory=dict)
    """Whether each gives a value."""
    tests: Mapping[str, str] = field(default_factory=dict)
    jars: Sequence[Path] = ()
    needs_main: bool = True


UNBUILT_STATUS = 7_700_000
"""A run that reaches an `Unbuilt` exits with this, plus its index."""


@dataclass(frozen=True)
class Unbuilt:
    """A member of the course's code that does not compile with this program."""

    member: str
    line: str
    """The text of the line with the error."""
    message: str


@dataclass(frozen=True)
class Build:
    outline: Outline
    sources: Mapping[str, str]
    """The untouched files that went into it."""
    payload: Mapping[str, Any]
    """The hooked program, as JSON for the language's host."""
    notes: tuple[str, ...] = ()
    """Which files were left out, and why."""
    unbuilt: tuple[Unbuilt, ...] | None = ()
    """None if the course's code could not be put beside the program at all."""


@dataclass(frozen=True)
class HostCommand:
    argv: tuple[str, ...]
    readable: tuple[Path, ...]
    """What the host needs to read or execute, besides the system's shared libraries."""


class Language(Protocol):
    """Made from the Settings and the Sandbox; raises UserError if its tools are missing."""

    @property
    def version(self) -> str:
        """Goes into the report, such as `JDK 17.0.9`."""

    @property
    def host(self) -> HostCommand: ...

    def attach(self, course: CourseCode) -> None:
        """For all later builds and hosts. Raises UserError if a library is missing."""

    def prepare(self, likely: Mapping[str, str]) -> None:
        """A build will follow, perhaps of these sources. Start on it, without waiting."""

    def build(self, sources: Mapping[str, str], wanted: Sequence[str]) -> Build:
        """Compile, or raise BuildError. Files that the `wanted` classes don't need may fail."""

    def prepare_rebuild(self, build: Build, constant: Field, value: int) -> None:
        """Start on a `rebuild`, without waiting."""

    def rebuild(self, build: Build, constant: Field, value: int) -> Build:
        """A copy with one constant changed, or BuildError."""

    def close(self) -> None: ...
