"""The parts of a program's Board that the grader calls and watches."""

from dataclasses import dataclass, field
from typing import Any

from grader.api import Argument, Call, Class, Field, Method, Step, probe
from grader.assignments.chutes.cases import PIECES

FILE_NAME = "grader-board.txt"
PROBE_ROLLS = dict(zip(PIECES, ((3, 6), (4, 2)), strict=True))
"""They reach squares that neither the handout's board nor the usual one has a jump on."""


@dataclass
class BoardParts:
    owner: Class
    make: tuple[Step, ...]
    setters: dict[str, Method] = field(default_factory=dict)
    getters: dict[str, Method] = field(default_factory=dict)
    witnesses: dict[str, str] = field(default_factory=dict)
    """By piece: the variable or getter that tells its square while `main` plays."""
    variables: dict[str, str] = field(default_factory=dict)
    """By piece: where its square is kept, if that is one variable."""
    printer: Method | None = None
    printing: probe.Run | None = None
    """The printer, called on a new board."""
    size: int | None = None
    size_fields: list[Field] = field(default_factory=list)
    probing: probe.Run | None = None
    """Four setter calls on a new board, with the getters asked before and after each."""
    readings: list[dict[str, Any]] = field(default_factory=list)
    """What the getters returned at the start, and after each of those calls."""
    values: list[dict[str, Any]] = field(default_factory=list)
    """The variables at those same moments."""

    @property
    def printer_works(self) -> bool:
        return self.printing is not None and not self.printing.ending.broke

    def call(self, method: Method, *args: Argument) -> Call:
        return Call(self.owner.name, method.name, args)

    def probe_moves(self) -> list[tuple[str, int]]:
        return [(p, PROBE_ROLLS[p][turn]) for turn in (0, 1) for p in PIECES if p in self.setters]
