"""One game, as a program played it."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property

from grader.api import Draws, Ending, probe
from grader.assignments.chutes.cases import Case


@dataclass(eq=False)
class Move:
    piece: str
    turn: int
    """How many moves the piece had made before."""
    roll: int
    before: int
    after: int
    """The square on which it rests, once any jump is over."""
    draws_before: int
    opened: int
    """Event indexes: the first draw since the piece last moved, the move, and its next move."""
    start: int
    until: int
    moved_other: bool = False


@dataclass(eq=False)
class Print:
    text: str
    squares: dict[str, int]
    moves_before: int
    in_setter: bool
    start: int
    stop: int
    """Event indexes."""


@dataclass(eq=False)
class Play:
    case: Case
    run: probe.Run
    direct: bool
    """The grader called the setters itself, instead of `main`."""
    moves: list[Move] = field(default_factory=list)
    prints: list[Print] = field(default_factory=list)
    talk: list[tuple[int, str]] = field(default_factory=list)
    """Output that is not the board, by event index."""
    inside: list[str] = field(default_factory=list)
    """The watched methods that were running, or that threw, when it ended."""

    @property
    def ending(self) -> Ending:
        return self.run.ending

    @property
    def stopped(self) -> bool:
        """The program ended the game of its own accord."""
        return self.ending.kind == "exit" or (self.ending.kind == "returned" and not self.direct)

    @cached_property
    def jumps(self) -> dict[int, int]:
        return dict(self.case.jumps)

    def said(self, start: int, until: int | None = None) -> str:
        stop = len(self.talk) if until is None else bisect_left(self.talk, (until,))
        texts = self.talk[bisect_left(self.talk, (start,)) : stop]
        return "\n".join([text.removesuffix("\n") for _, text in texts])

    def rolls(self, piece: str) -> list[int]:
        return [move.roll for move in self.moves if move.piece == piece]

    def is_interrupted(self, move: Move) -> bool:
        """The run ended before the move was over."""
        if move is not self.moves[-1]:
            return False
        return bool(self.inside) or self.ending.kind not in ("out-of-draws", "returned")

    def after(self, move: Move) -> list[Move]:
        return self.moves[self.moves.index(move) + 1 :]

    def moment(self, move: Move) -> probe.Moment:
        """From the move until the next one is rolled for."""
        return self.run.moment(move.start, next(map(self._rolled_at, self.after(move)), None))

    def turn_of(self, move: Move) -> probe.Moment:
        """The move with its roll."""
        return self.run.moment(self._rolled_at(move), self.moment(move).stop)

    def round_of(self, move: Move) -> probe.Moment:
        both = [each for each in self.moves if each.turn == move.turn]
        return self.run.moment(self._rolled_at(both[0]), self.moment(both[-1]).stop)

    def _rolled_at(self, move: Move) -> int:
        """The first draw since the move before it, or else the move itself."""
        index = self.moves.index(move)
        since = self.moves[index - 1].start + 1 if index else 0
        events = enumerate(self.run.trace.events[since : move.start], since)
        return next((at for at, event in events if isinstance(event, Draws)), move.start)
