"""Finds the pieces in a printed board. What moves when a piece moves is its marker."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.api import without_colours
from grader.assignments.chutes.cases import PIECES, other, usual_jumps
from grader.assignments.chutes.observe.play import Move, Play, Print

Spot = tuple[int, int]
_LONGEST_WORD = 8
_OPENING_WORD = re.compile(r"[^\w\0]{0,6}(?![A-Za-z]*([A-Za-z])\1{2})(?P<word>[A-Za-z]{3,})")
"""Letters that have one of them three times running are cells, and no word."""
# Five numbers close together, or one sign five times. Beside words, a letter is no such sign.
_ROW_LIKE, _CELLS = (
    re.compile(rf"(?:\d+\D{{1,8}}){{5}}|({sign})(?:.{{0,8}}\1){{4}}")
    for sign in (r"\S", "[^A-Za-z ]")
)


@dataclass(frozen=True, eq=False)
class PrintedBoard:
    """One print of the board."""

    play: Play
    move: Move
    shown: Print
    lines: list[str]
    erased: frozenset[str]
    """Pieces whose square the other piece has since left, and cleared as the handout says."""

    @property
    def squares(self) -> dict[str, int]:
        return self.shown.squares

    @property
    def text(self) -> str:
        return self.shown.text


def board_like(text: str) -> str:
    """The longest run of lines that look like rows, for a board printed by no method."""
    runs: list[list[str]] = [[]]
    for line in text.split("\n"):
        words = re.findall(r"[A-Za-z]{3,}", line.replace("null", ""))
        if _ROW_LIKE.search(line) and len(words) < 2:
            runs[-1].append(line)
        elif line.strip():
            runs.append([])
    rows = max(runs, key=lambda run: len("".join(run)))
    return "\n".join(rows) if len(set("".join(rows)) - set(" ")) > 1 else ""


def prints_of(play: Play) -> list[Print]:
    if any(each.text.strip() for each in play.prints):
        outside = [each for each in play.prints if not each.in_setter]
        return outside if any(each.moves_before for each in outside) else play.prints
    squares, found = dict.fromkeys(PIECES, 0), []
    for index, move in enumerate(play.moves):
        squares[move.piece] = move.after
        following = play.moves[index + 1 : index + 2]
        stop = following[0].start if following else len(play.run.trace.events)
        if text := board_like(play.said(move.start, stop)):
            found.append(Print(text, dict(squares), index + 1, False, move.start, stop))
    return found


def boards_of(plays: Iterable[Play]) -> list[PrintedBoard]:
    """The last print after each move, in the games on the usual board."""
    boards = []
    for play in plays:
        if play.case.jumps != usual_jumps():
            continue
        latest = {each.moves_before: each for each in prints_of(play)}
        squares = dict.fromkeys(PIECES, 0)
        erased: set[str] = set()
        for count, move in enumerate(play.moves, start=1):
            erased.discard(move.piece)
            if (
                squares[other(move.piece)] in (move.before, move.before + move.roll)
                and squares[other(move.piece)] != move.after
            ):
                erased.add(other(move.piece))
            if move.after == move.before:
                erased.add(move.piece)
            squares[move.piece] = move.after
            if shown := latest.get(count):
                lines = _rows(shown.text)
                boards.append(PrintedBoard(play, move, shown, lines, frozenset(erased)))
    return boards


def _rows(text: str) -> list[str]:
    """Without remarks such as who leads, which come and go and hold the markers' letters."""
    lines = without_colours(text).replace("null", "\0" * 4).split("\n")
    openers = [_OPENING_WORD.match(line) for line in lines]
    counts = Counter(opener["word"] for opener in openers if opener)
    return [
        line
        for line, opener in zip(lines, openers, strict=True)
        if not opener or counts[opener["word"]] > 2 or "   " in line or _CELLS.search(line)
    ]


def _spots(sign: str, lines: Sequence[str], pattern: re.Pattern[str] | None = None) -> list[Spot]:
    """`pattern` leaves out some places of the sign."""
    matches = (pattern or re.compile(re.escape(sign))).finditer
    holding = [row for row, line in enumerate(lines) if sign in line]
    return [(row, match.start()) for row in holding for match in matches(lines[row])]


@dataclass(frozen=True)
class Marker:
    sign: str
    pattern: re.Pattern[str]
    fixed: tuple[Spot, ...]
    """Where the same sign always stands: in a legend, or for a chute."""
    height: int

    def spots(self, board: PrintedBoard) -> list[Spot]:
        found = _spots(self.sign, board.lines, self.pattern)
        for row, column in self.fixed:
            if near := [spot for spot in found if spot[0] == row]:
                found.remove(min(near, key=lambda spot: abs(spot[1] - column)))
        return found


def comparable_pair(
    boards: Sequence[PrintedBoard], piece: str
) -> tuple[PrintedBoard, PrintedBoard] | None:
    """Two prints from a first round, between which only this piece has moved."""
    firsts = [
        s
        for s in boards
        if s.move.turn == 0 and len(set(s.squares.values())) > 1 and piece not in s.erased
    ]
    firsts.sort(key=lambda board: min(board.squares.values()) == 0)
    for one in firsts:
        for two in firsts:
            same_other = one.squares[other(piece)] == two.squares[other(piece)]
            if same_other and 0 < one.squares[piece] < two.squares[piece] - 1:
                return one, two
    return None


def learn_marker(one: PrintedBoard, two: PrintedBoard) -> Marker | None:
    counts = Counter("".join(one.lines))
    moved = []
    for sign in counts:
        if not (sign.isspace() or sign.isdigit() or sign == "\0"):
            old, new = set(_spots(sign, one.lines)), set(_spots(sign, two.lines))
            if len(old - new) == 1 == len(new - old):
                moved.append((sign, min(old - new), min(new - old)))
    if not moved:
        return None

    def rank(candidate: tuple[str, Spot, Spot]) -> tuple[bool, int, int, int, bool]:
        """A marker that enters a row may push the other one along, but not as far."""
        sign, old, new = candidate
        rows, columns = abs(new[0] - old[0]), abs(new[1] - old[1])
        return sign not in "PC", -rows, -columns, counts[sign], not sign.isupper()

    sign, old_spot, new_spot = min(moved, key=rank)
    for spelling in (r"[A-Za-z]+\d?", r"[A-Za-z]+"):
        word, again = _word_at(one, old_spot, spelling), _word_at(two, new_spot, spelling)
        if word == again:
            break
    source = re.escape(sign)
    if word == again and len(word) == 1:
        source = rf"(?<![A-Za-z]{{2}}){source}(?![a-z]|[A-Z]{{2}})"
    elif word == again and 1 < len(word) <= _LONGEST_WORD:
        sign = source = word
    pattern = re.compile(source)
    fixed = set(_spots(sign, one.lines, pattern)) & set(_spots(sign, two.lines, pattern))
    return Marker(sign, pattern, tuple(sorted(fixed)), len(one.lines))


def _word_at(board: PrintedBoard, spot: Spot, spelling: str) -> str:
    words = re.finditer(spelling, board.lines[spot[0]])
    return next((word[0] for word in words if word.start() <= spot[1] < word.end()), "")
