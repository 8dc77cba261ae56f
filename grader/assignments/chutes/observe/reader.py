"""Reads a trace as a game: who moved where, and what was printed meanwhile."""

from collections.abc import Mapping

from grader.api import Changed, Draws, Enter, Leave, Output
from grader.assignments.chutes.cases import FACES, PIECES, other
from grader.assignments.chutes.observe.parts import BoardParts
from grader.assignments.chutes.observe.play import Move, Play, Print

_EVENTS_OF_UNWINDING = 8


class Reader:
    """`rolls` stands in for the setters' arguments in a program where those are not the rolls."""

    def __init__(
        self, parts: BoardParts, play: Play, rolls: Mapping[str, tuple[int, ...]] | None
    ) -> None:
        self._play = play
        self._rolls = rolls
        self._setters = {method.id: piece for piece, method in parts.setters.items()}
        self._pieces = {name: piece for piece, name in parts.witnesses.items()}
        self._printer = parts.printer.id if parts.printer else None
        self._squares: dict[str, int] = {}
        self._last: dict[str, Move] = {}
        self._first_draw: dict[str, int] = {}
        self._setting: list[str] = []
        self._printing: list[str] | None = None
        self._size = parts.size or 0
        self._drawn = self._last_draw = self._print_start = 0
        self._measured = False
        self._crashed = play.ending.kind == "crash"

    def read(self) -> Play:
        play = self._play
        # With thousands of events, `isinstance` would take a third of the time.
        for at, event in enumerate(play.run.trace.events):
            if type(event) is Output:
                if self._printing is None:
                    play.talk.append((at, event.text))
                else:
                    self._printing.append(event.text)
            elif type(event) is Enter:
                self._entered(event, at)
            elif type(event) is Leave:
                self._left(event, at)
            elif type(event) is Changed:
                for name, value in event.values.items():
                    if name in self._pieces and isinstance(value, int):
                        self._changed(self._pieces[name], value, at)
            elif type(event) is Draws:
                self._drawn, self._last_draw = self._drawn + event.count, at
                for piece in PIECES:
                    if piece not in self._setting:
                        self._first_draw.setdefault(piece, at)
        self._add_unstored_win()
        return play

    def _add_unstored_win(self) -> None:
        """A `main` that does the adding may end the game without storing the winning square."""
        play = self._play
        if not (self._rolls and play.moves and play.ending.finished):
            return
        last = play.moves[-1]
        piece = other(last.piece)
        reach = max(last.after, last.before + last.roll)
        goes_on = reach < self._size or (reach == self._size and self._last_draw > last.start)
        if goes_on and piece in self._first_draw:
            self._begin(piece, self._last_draw, None)
            play.moves[-1].after += play.moves[-1].roll

    def _begin(self, piece: str, at: int, roll: int | None) -> None:
        last = self._last.get(piece)
        if last and self._goes_on_with(last, roll):
            return
        turn, square = last.turn + 1 if last else 0, self._squares.get(piece, 0)
        if self._rolls is not None:
            at = self._last_draw  # The move's messages may come before its square is stored.
            roll = self._rolls[piece][turn] if turn < len(self._rolls.get(piece, ())) else None
        is_undrawn = self._drawn and not self._play.direct
        opened = self._first_draw.pop(piece, last.start if last and is_undrawn else at)
        end = len(self._play.run.trace.events)
        move = Move(piece, turn, roll or 0, square, square, self._drawn, opened, at, end)
        self._measured = roll is None
        if last:
            last.until = at
        self._last[piece] = move
        self._play.moves.append(move)

    def _goes_on_with(self, last: Move, roll: int | None) -> bool:
        """A second call with no draw in between belongs to the same move, such as its jump.

        After the other's move it is a new one, if it has the same roll, or a roll with no jump due.
        """
        play = self._play
        if play.direct or not self._drawn or last.piece in self._first_draw:
            return False
        was_drawn_ahead = self._rolls is None and roll in FACES and last.after not in play.jumps
        return play.moves[-1] is last or not (roll == last.roll or was_drawn_ahead)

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
        self._play.inside.append(event.method)
        if event.method == self._printer and self._printing is None:
            self._printing, self._print_start = [], at
        elif event.method in self._setters:
            piece = self._setters[event.method]
            if not self._setting:
                roll = event.args[0] if event.args and isinstance(event.args[0], int) else None
                self._begin(piece, at, roll)
            self._setting.append(self._setting[0] if self._setting else piece)

    def _left(self, event: Leave, at: int) -> None:
        play = self._play
        thrown = self._crashed and all(
            isinstance(later, Leave | Changed)
            for later in play.run.trace.events[at : at + _EVENTS_OF_UNWINDING]
        )
        if thrown or not play.inside:
            return
        play.inside.pop()
        if event.method in self._setters and self._setting:
            self._setting.pop()
        elif event.method == self._printer and self._printing is not None:
            squares = {piece: self._squares.get(piece, 0) for piece in PIECES}
            text = "".join(self._printing)
            place = (len(play.moves), bool(self._setting), self._print_start, at)
            play.prints.append(Print(text, squares, *place))
            self._printing = None
