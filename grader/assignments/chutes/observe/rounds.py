"""What each round tells the user."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from grader.api import numbers_in, probe, sentences, without_colours
from grader.assignments.chutes.cases import FACES, PIECES, other
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.markers import board_like, prints_of
from grader.assignments.chutes.observe.names import piece_named
from grader.assignments.chutes.observe.play import Move, Play

_ROUNDS_READ = 4
_ENOUGH_TURNS = 70
_MOST_ROUNDS = 0.6
"""A share. In fewer, two numbers may just happen to be equal."""
_NUMBERS_IN_A_STATUS_LINE = 4
_MOST_STATUS_LINES = 8
_STATUS_LINE = re.compile(r"^.*?(?:[A-Za-z]{3}|\b[PC] ?[:=@]).*", re.M)
_TOKEN = re.compile(r"\d+|[^\W\d]+|\n")
_PLAIN_WORD = re.compile(
    "an?|and|at|current(ly)?|dic?e|gets|got|has|is|land(s|ed)|move[sd]|new|now|on|pos(ition)?"
    "|roll(s|ed)?|space|spot|square|the|to|while|s"
)
"""It does not make a name into another, as `Two` does in `Player Two`."""


@dataclass(frozen=True, eq=False)
class Turn:
    """A move in a round that was played out."""

    play: Play
    move: Move
    new_board: str
    """The print of a board before any move, if one could be made."""

    @cached_property
    def text(self) -> str:
        """From the first draw since the piece last moved, until it moves again."""
        return _shown(self.play, self.move.opened, self.move.until)

    def states(self, number: int) -> bool:
        """In its text, or beside the board: where the print of a new board has something else."""
        if number in numbers_in(self.text):
            return True
        move, prints = self.move, self.play.prints if self.new_board.strip() else []
        own = (shown.text for shown in prints if move.opened <= shown.stop < move.until)
        return any(number in _new_numbers(self.new_board, text) for text in own)

    @cached_property
    def round_text(self) -> str:
        moment = self.play.round_of(self.move)
        return _shown(self.play, moment.start, moment.stop)

    @cached_property
    def rival(self) -> Move | None:
        both = (each for each in self.play.moves if each.turn == self.move.turn)
        return next((each for each in both if each is not self.move), None)


def turns(game: Game) -> list[Turn]:
    found: list[Turn] = []
    printing = game.parts.printing
    new_board = printing.trace.output if printing and game.parts.printer_works else ""
    for play in (each for each in game.plays if not each.direct):
        if len(found) >= _ENOUGH_TURNS:
            break
        # A program that plays one round only has still played that one out.
        is_single = len(play.moves) == len(PIECES) and play.ending.finished and not play.inside
        for move in play.moves[: len(PIECES) * _ROUNDS_READ]:
            rounds = 1 if game.dice and game.dice.accumulates(move.piece) else _ROUNDS_READ
            if _moves_again(play, move):
                continue
            went_on = play.moves[-1].turn > move.turn and move.until < len(play.run.trace.events)
            if move.turn < rounds and move.after < game.size and (went_on or is_single):
                found.append(Turn(play, move, new_board))
    return found


def _moves_again(play: Play, move: Move) -> bool:
    """An extra turn, as for a six, leaves the round unfinished."""
    later = [each.piece for each in play.after(move)]
    return later[:1] == [move.piece] and other(move.piece) in later


def _shown(play: Play, start: int, until: int) -> str:
    """The talk, with the lines of the board's print that are not its rows."""
    talk = play.said(start, until)
    if not any(shown.text.strip() for shown in play.prints):
        rows = set(board_like(talk).split("\n"))
        return "\n".join(line for line in talk.split("\n") if line not in rows)
    prints = [shown.text for shown in play.prints if start <= shown.stop < until]
    return "\n".join([talk, *map(_status_lines, prints)])


@lru_cache(maxsize=64)
def _status_lines(board: str) -> str:
    wordy = _STATUS_LINE.findall(without_colours(board).replace("null", ""))
    few = [line for line in wordy if len(numbers_in(line)) <= _NUMBERS_IN_A_STATUS_LINE]
    # Where every square has a line with a word in it, those lines are the board.
    return "\n".join(few if len(wordy) < _MOST_STATUS_LINES else ())


@lru_cache(maxsize=256)
def _new_numbers(old_print: str, new_print: str) -> list[int]:
    old, new = (_TOKEN.findall(without_colours(text)) for text in (old_print, new_print))
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    added = (new[start:stop] for kind, _, _, start, stop in changes if kind != "equal")
    return [number for words in added for number in numbers_in(" ".join(words))]


def without_roll(own: Sequence[Turn]) -> Turn | None:
    missing = next((each for each in own if not each.states(abs(each.move.roll))), None)
    return missing if missing and not _spells_out_rolls(own) else None


def _spells_out_rolls(own: Sequence[Turn]) -> bool:
    """Each face comes with a word, a sign or a line of its own, such as `four` or a row of pips."""
    always: dict[int, set[str]] = {}
    for each in own:
        signs = {*" ".join(sentences(each.text)).split(), *re.findall(r"[^\x00-\x7f]", each.text)}
        signs |= {line for line in each.text.split("\n") if not numbers_in(line)}
        always[each.move.roll] = always.get(each.move.roll, signs) & signs
    common = set.intersection(*always.values())
    return len(always) > 2 and all(always[face] - common for face in always if face in FACES)


@dataclass(frozen=True)
class Positions:
    """How one piece's squares are stated."""

    turns: Sequence[Turn]

    @cached_property
    def offset(self) -> int:
        """Squares may be counted from 1, to match the board's labels."""
        missing = len(self._missing(0))
        return 1 if missing and len(self._missing(1)) < missing else 0

    @property
    def missing(self) -> Turn | None:
        return next(iter(self._missing(self.offset)), None)

    @property
    def late(self) -> Turn | None:
        """In most rounds the square is stated only after the piece's next roll."""
        unstated = [t for t in self.turns if self.stated(t.move) not in numbers_in(t.round_text)]
        late = list(filter(self._is_late, unstated))
        return (
            late[0] if len(late) > max(_MOST_ROUNDS * len(unstated), len(self.turns) / 8) else None
        )

    @property
    def are_the_rivals(self) -> bool:
        """Where its square is missing, the other piece's mostly stands under its name."""
        missing = [each for each in self._missing(self.offset) if each.rival]
        false = [
            turn
            for turn in missing
            if turn.rival
            for label in probe.labels_of(self.stated(turn.rival), turn.round_text, _names_a_piece)
            if piece_named(label.words, you=True) == turn.move.piece
        ]
        return len(set(false)) > _MOST_ROUNDS * len(missing)

    def stated(self, move: Move) -> int:
        return move.after + self.offset

    def _missing(self, offset: int) -> list[Turn]:
        sound = [t for t in self.turns if not any(move.moved_other for move in t.play.moves)]
        return [t for t in sound if t.move.after >= 0 and not t.states(t.move.after + offset)]

    def _is_late(self, turn: Turn) -> bool:
        square = turn.move.after + self.offset
        following = next(
            (m for m in turn.play.after(turn.move) if m.piece == turn.move.piece), None
        )
        if following is None:
            return False
        next_round = turn.play.round_of(following).start
        numbers = numbers_in(turn.play.said(next_round, following.start))
        return square in numbers and following.roll in numbers[: numbers.index(square)]


def roll_of(move: Move) -> int:
    return move.roll


@dataclass(frozen=True)
class Label:
    """The words that lead up to a number."""

    turn: Turn
    line: str
    words: list[str]


def misnamed(turns: Sequence[Turn], piece: str, number: Callable[[Move], int]) -> Label | None:
    """An example, where the piece's number always stands under the other's name."""
    own, theirs = (list(_labels(turns, each, number)) for each in (piece, other(piece)))
    if len({number(each.turn.move) for each in own}) < 2:
        return None
    if any(piece_named(each.words, you=True) != other(piece) for each in own):
        return None
    if all("player" in each.words and _heading(each) == piece for each in own):
        return None  # Under a heading with its name, either piece is a player.
    # Any further word may be part of a name, unless the other's number comes with it too.
    shared = {word for each in theirs for word in each.words}
    further = {word for each in own for word in each.words} - shared
    is_bare = all(piece_named([word], you=True) or _PLAIN_WORD.fullmatch(word) for word in further)
    return own[0] if is_bare else None


def _names_a_piece(words: list[str]) -> bool:
    return piece_named(words, you=True) is not None


def _heading(label: Label) -> str | None:
    """The piece that was last named above it, in a line without numbers."""
    above = label.turn.text.rpartition(label.line)[0].lower().split("\n")
    named = [piece_named(probe.words_in(line)) for line in above if not numbers_in(line)]
    return next(filter(None, reversed(named)), None)


def _labels(turns: Sequence[Turn], piece: str, number: Callable[[Move], int]) -> Iterator[Label]:
    """From the rounds in which that number can mean nothing else."""
    for turn in turns:
        if turn.move.piece != piece or turn.rival is None or turn.move.turn == 0:
            continue
        if turn.move.after != turn.move.before + turn.move.roll:
            continue  # A jump's message has the square too.
        wanted, both = number(turn.move), (turn.move, turn.rival)
        squares = [
            n + by for m in both for n in (m.before, m.after, m.before + m.roll) for by in (0, 1)
        ]
        others = [*squares, *(m.roll for m in both), turn.move.turn + 1]
        if others.count(wanted) > (1 if wanted == turn.move.roll else 2) or wanted == number(
            turn.rival
        ):
            continue
        for label in probe.labels_of(wanted, turn.round_text, _names_a_piece):
            yield Label(turn, label.text, label.words)


def has_numbered_board(game: Game, play: Play) -> bool:
    return any(len(set(numbers_in(shown.text))) > game.size / 2 for shown in prints_of(play))


def without_board(game: Game, turns: Sequence[Turn]) -> Turn | None:
    """An empty print counts: that is the printer's fault."""
    for turn in (each for each in turns if each.move.piece == game.first):
        prints = turn.play.prints + (
            [] if any(p.text.strip() for p in turn.play.prints) else prints_of(turn.play)
        )
        if not any(turn.move.opened <= shown.start <= turn.move.until for shown in prints):
            return turn
    return None
