"""The parts of a program's Board that the grader calls and watches."""

from dataclasses import dataclass, field
from typing import Any

from grader.api import (
    Argument,
    Call,
    Class,
    Field,
    Method,
    Step,
)
from grader.assignments.chutes.cases import PIECES

FILE_NAME = "grader-board.txt"
# Squares that neither the handout's board nor the usual one has a jump on.
PROBE_ROLLS = dict(zip(PIECES, ((3, 6), (4, 2)), strict=True))


@dataclass
class BoardParts:
    owner: Class
    make: tuple[Step, ...]
    setters: dict[str, Method] = field(default_factory=dict)
    getters: dict[str, Method] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    """Where each piece's square is kept, so that it can be followed while `main` plays."""
    printer: Method | None = None
    printer_works: bool = False
    size: int | None = None
    size_fields: list[Field] = field(default_factory=list)
    readings: list[dict[str, Any]] = field(default_factory=list)
    """What the getters return at the start, and after each probe move."""
    values: list[dict[str, Any]] = field(default_factory=list)
    """The variables at those same moments."""

    def call(self, method: Method, *args: Argument) -> Call:
        return Call(self.owner.name, method.name, args)

    def probe_moves(self) -> list[tuple[str, int]]:
        return [(p, PROBE_ROLLS[p][turn]) for turn in (0, 1) for p in PIECES if p in self.setters]
