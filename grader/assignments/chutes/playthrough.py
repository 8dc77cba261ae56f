"""Reads a trace as a game: who moved where, and what was printed meanwhile."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from grader.api import Changed, Draws, Enter, Leave, Output, Trace
from grader.assignments.chutes.board import BoardParts
from grader.assignments.chutes.cases import PIECES, Case, other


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
    at: int


@dataclass(eq=False)
class Playthrough:
    case: Case
    name: str
    trace: Trace
    direct: bool
    """The grader called the setters itself, instead of `main`."""
    moves: list[Move] = field(default_factory=list)
    prints: list[Print] = field(default_factory=list)
    talk: list[tuple[int, str]] = field(default_factory=list)
    """Output that is not the board, by event index."""
    inside: list[str] = field(default_factory=list)
    """The watched methods that were running, or that threw, when it ended."""

    def said(self, start: int, until: int | None = None) -> str:
        end = len(self.trace.events) if until is None else until
        texts = [text.removesuffix("\n") for at, text in self.talk if start <= at < end]
        return "\n".join(texts)

    def rolls(self, piece: str) -> list[int]:
        return [move.roll for move in self.moves if move.piece == piece]


class Reader:
    """`rolls` stands in for the setters' arguments in a program where those are not the rolls."""

    def __init__(
        self, parts: BoardParts, game: Playthrough, rolls: Mapping[str, tuple[int, ...]] | None
    ) -> None:
        self._game = game
        self._rolls = rolls
        self._setters = {method.id: piece for piece, method in parts.setters.items()}
        self._pieces = {name: piece for piece, name in parts.variables.items()}
        self._printer = parts.printer.id if parts.printer else None
        self._squares: dict[str, int] = {}
        self._last: dict[str, Move] = {}
        self._first_draw: dict[str, int] = {}
        self._setting: list[str] = []
        self._printing: list[str] | None = None
        self._size = parts.size or 0
        self._drawn = self._last_draw = 0
        self._measured = False

    def read(self) -> Playthrough:
        game = self._game
        for at, event in enumerate(game.trace.events):
            if isinstance(event, Output):
                if self._printing is None:
                    game.talk.append((at, event.text))
                else:
                    self._printing.append(event.text)
            elif isinstance(event, Changed):
                for name, value in event.values.items():
                    if name in self._pieces and isinstance(value, int):
                        self._changed(self._pieces[name], value, at)
            elif isinstance(event, Draws):
                self._drawn, self._last_draw = self._drawn + event.count, at
                for piece in set(PIECES) - set(self._setting):
                    self._first_draw.setdefault(piece, at)
            elif isinstance(event, Enter):
                self._entered(event, at)
            elif isinstance(event, Leave):
                self._left(event, at)
        self._add_unstored_win()
        return game

    def _add_unstored_win(self) -> None:
        """A `main` that does the adding may end the game without storing the winning square."""
        game = self._game
        if not (self._rolls and game.moves and game.trace.ending.finished):
            return
        last = game.moves[-1]
        piece = other(last.piece)
        reach = max(last.after, last.before + last.roll)
        goes_on = reach < self._size or (reach == self._size and self._last_draw > last.start)
        if goes_on and piece in self._first_draw:
            self._begin(piece, self._last_draw, None)
            game.moves[-1].after += game.moves[-1].roll

    def _begin(self, piece: str, at: int, roll: int | None) -> None:
        """A second call with no draw in between belongs to the same move, such as its jump."""
        last = self._last.get(piece)
        follows_other = bool(self._game.moves) and self._game.moves[-1].piece != piece
        if last and self._drawn and piece not in self._first_draw and not self._game.direct:
            reuses_roll = follows_other and roll == last.roll
            if not reuses_roll:
                return
        turn, square = last.turn + 1 if last else 0, self._squares.get(piece, 0)
        if self._rolls is not None:
            at = self._last_draw  # The move's messages may come before its square is stored.
            roll = self._rolls[piece][turn] if turn < len(self._rolls.get(piece, ())) else None
        opened = self._first_draw.pop(piece, at)
        end = len(self._game.trace.events)
        move = Move(piece, turn, roll or 0, square, square, self._drawn, opened, at, end)
        self._measured = roll is None
        if last:
            last.until = at
        self._last[piece] = move
        self._game.moves.append(move)

    def _changed(self, piece: str, value: int, at: int) -> None:
        old = self._squares.get(piece, 0)
        if value != old and (self._drawn or self._last):
            if self._setting and self._setting[-1] != piece:
                self._last[other(piece)].moved_other = True
            else:
                if piece not in self._setters.values() and piece in self._first_draw:
                    self._begin(piece, at, None)
                if move := self._last.get(piece):
                    if self._measured and not move.roll:
                        move.roll = value - old
                    move.after += value - old
        self._squares[piece] = value

    def _entered(self, event: Enter, at: int) -> None:
        self._game.inside.append(event.method)
        if event.method == self._printer and self._printing is None:
            self._printing = []
        elif event.method in self._setters:
            piece = self._setters[event.method]
            if not self._setting:
                roll = event.args[0] if event.args and isinstance(event.args[0], int) else None
                self._begin(piece, at, roll)
            self._setting.append(self._setting[0] if self._setting else piece)

    def _left(self, event: Leave, at: int) -> None:
        game = self._game
        thrown = game.trace.ending.kind == "crash" and all(
            isinstance(later, Leave | Changed) for later in game.trace.events[at : at + 8]
        )
        if thrown or not game.inside:
            return
        game.inside.pop()
        if event.method in self._setters and self._setting:
            self._setting.pop()
        elif event.method == self._printer and self._printing is not None:
            squares = {piece: self._squares.get(piece, 0) for piece in PIECES}
            text = "".join(self._printing)
            game.prints.append(Print(text, squares, len(game.moves), bool(self._setting), at))
            self._printing = None
