"""What the printed boards show: every square, and each piece's marker."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.api import Result, numbers_in
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.markers import (
    Marker,
    PrintedBoard,
    boards_of,
    comparable_pair,
    learn_marker,
)
from grader.assignments.chutes.observe.placement import Sighting

_WIDEST_CELL = 12
_SIGHTINGS_OF_USUAL_SIGNS = 12


def printed(game: Game) -> list[PrintedBoard]:
    return [board for board in boards_of(game.plays) if board.text.strip()]


def has_empty_printer(game: Game) -> bool:
    """No statement runs in it."""
    run = game.parts.printing
    if run is None:
        return False
    made = next((at for at, event in enumerate(run.trace.events) if isinstance(event, Result)), -1)
    return not run.moment(made + 1).matching(r"[;=]|\w\([^)]")


def lacking(board: PrintedBoard, size: int) -> str | None:
    """What shows that it is not the whole board."""
    labels = set(numbers_in(board.text)) & set(range(size + 1))
    if len(labels) <= size / 2:
        return None if max(Counter(board.text).values()) >= size / 2 else "It has too few cells."
    # Markers and signs for jumps may stand in place of a label.
    covered = {
        *board.squares.values(),
        *(square for jump in board.play.case.jumps for square in jump),
    }
    absent = set(range(2, size)) - labels - covered - {square + 1 for square in covered}
    return f"The number {min(absent)} is not in it." if absent else None


def has_null_cells(board: PrintedBoard) -> bool:
    return any("\0" in line for line in board.lines)


@dataclass(frozen=True)
class Unmarked:
    """Nothing in the print was seen to move with a piece."""

    piece: str
    board: PrintedBoard
    is_sure: bool


@dataclass(frozen=True)
class Spotted:
    board: PrintedBoard
    piece: str


@dataclass
class Markers:
    """Where the markers stand, over all prints."""

    markers: dict[str, Marker] = field(default_factory=dict)
    unmarked: list[Unmarked] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)
    hidden: list[Spotted] = field(default_factory=list)
    stale: list[Spotted] = field(default_factory=list)
    shared: list[PrintedBoard] = field(default_factory=list)
    """The prints with both pieces on one square."""
    erases: bool = False
    """A piece that leaves a shared square takes the other's marker with it."""

    @property
    def signs(self) -> list[str]:
        return [marker.sign for marker in self.markers.values()]

    @property
    def are_confused(self) -> bool:
        return self.signs == ["C", "P"] or len(set(self.signs)) < len(self.signs)

    def is_past_the_print(self, hidden: Spotted) -> bool:
        """No marker was ever seen that far along, so the board is cut off."""
        visible, square = (
            {each.square for each in self.sightings},
            hidden.board.squares[hidden.piece],
        )
        return square not in visible and square >= max(visible, default=0) - 1

    def showing_one(self, size: int) -> PrintedBoard | None:
        """A shared square with neither both markers nor a sign of its own."""
        usual: Counter[str] = Counter()
        for each in self.sightings[:_SIGHTINGS_OF_USUAL_SIGNS]:
            usual |= Counter("".join(each.board.lines))
        known = "".join(self.signs) + "\0"
        for board in self.shared:
            new = Counter("".join(board.lines)) - usual
            signs = [s for s in new if not (s.isspace() or s.isdigit() or s in known)]
            has_own_sign = any(usual[sign] < size / 4 for sign in signs)
            if not (has_own_sign or all(self._shows(board, piece) for piece in self.markers)):
                return board
        return None

    def _shows(self, board: PrintedBoard, piece: str) -> bool:
        """Two markers may run together, as in `pc`, so it is enough that its sign is as common."""
        marker = self.markers[piece]
        apart = [each.board for each in self.sightings if each.piece == piece][:1]
        counts = ["".join(each.lines).count(marker.sign) for each in (board, *apart)]
        return bool(marker.spots(board)) or (bool(apart) and counts[0] >= counts[1])


def find_markers(boards: Sequence[PrintedBoard], size: int) -> Markers:
    found = Markers()
    for piece in PIECES:
        if pair := comparable_pair(boards, piece):
            if marker := learn_marker(*pair):
                found.markers[piece] = marker
            else:
                found.unmarked.append(Unmarked(piece, pair[1], _has_no_room(*pair, size)))
        elif not any(board.squares[piece] for board in boards) and _is_bare(boards[0]):
            found.unmarked.append(Unmarked(piece, boards[0], is_sure=True))
    if found.markers and not found.are_confused:
        height = next(iter(found.markers.values())).height
        distinct = {(each.text, *each.squares.values(), each.erased): each for each in boards[::-1]}
        for board in filter(set(distinct.values()).__contains__, boards):
            if len(board.lines) == height and max(board.squares.values()) < size:
                _look_at(board, found)
        found.stale += _left_at_start(found.sightings, found.markers)
    return found


def _has_no_room(one: PrintedBoard, two: PrintedBoard, size: int) -> bool:
    """The prints are alike, or too short to be boards, so no marker has been overlooked."""
    ours, theirs = numbers_in(one.text), numbers_in(two.text)
    if ours != theirs and sorted(ours) == sorted(theirs):
        return False  # A number has moved, and may be the marker.
    alike = re.sub(r"\d+", "#", one.text) == re.sub(r"\d+", "#", two.text)
    few_numbers_differ = len(set(ours) ^ set(theirs)) <= 2
    return (alike and few_numbers_differ) or len(one.text) < size


def _is_bare(board: PrintedBoard) -> bool:
    """It has nothing but numbers and separators, so it shows no piece even at the start."""
    signs = Counter(re.sub(r"[\d\s]", "", board.text))
    return all(count > len(PIECES) for count in signs.values())


def _look_at(board: PrintedBoard, found: Markers) -> None:
    spots = {piece: marker.spots(board) for piece, marker in found.markers.items()}
    found.stale += [Spotted(board, piece) for piece in spots if len(spots[piece]) > 1]
    if len(set(board.squares.values())) == 1:
        found.shared += [board] if board.move.after > 0 and not board.erased else []
        return
    for piece, own in spots.items():
        square = board.squares[piece]
        if square <= 0:
            continue
        if piece in board.erased:
            found.erases = found.erases or not own
        elif len(own) == 1:
            theirs = spots.get(other(piece), ())
            behind = any(spot[0] == own[0][0] and spot < own[0] for spot in theirs)
            found.sightings.append(Sighting(board, piece, *own[0], behind))
        elif not own:
            on_a_jump = any(square in jump for jump in board.play.case.jumps)
            if not (found.markers[piece].fixed and on_a_jump):  # It may cover a sign like its own.
                found.hidden.append(Spotted(board, piece))


def _left_at_start(sightings: list[Sighting], markers: Mapping[str, Marker]) -> list[Spotted]:
    """A marker that is never cleared from square 0 looks like a legend, but stands in a row."""
    if not sightings:
        return []
    lowest = min(sightings, key=lambda each: each.square)
    ahead = [s.column for s in sightings if s.row == lowest.row and s.square > lowest.square]
    direction = 1 if not ahead or max(ahead) > lowest.column else -1
    return [
        Spotted(sightings[0].board, piece)
        for piece, marker in markers.items()
        for row, column in marker.fixed
        if row == lowest.row
        and 0 < (lowest.column - column) * direction <= _WIDEST_CELL * lowest.square
    ]
