"""The end of the game: when it stops, and whom it names."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from grader.api import probe
from grader.assignments.chutes.cases import FACES, PIECES, other
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.names import learned_names
from grader.assignments.chutes.observe.play import Move, Play


@dataclass(frozen=True)
class Finish:
    """The move that should have ended a game."""

    play: Play
    move: Move
    exact: bool
    """It lands on the last square, where the handout allows a stop or another move."""

    @property
    def goes_on(self) -> bool:
        return not self.exact and bool(self.play.after(self.move))

    @property
    def text(self) -> str:
        return self.play.said(self.move.opened)


@lru_cache(maxsize=2)
def finishes(game: Game) -> list[Finish]:
    found = []
    for play in game.plays:
        near = [move for move in play.moves if move.before + 2 * abs(move.roll) + 6 >= game.last]
        steps = [(move, step) for move in near if (step := game.expected(play, move))]
        beyond = [move for move, step in steps if step.wins]
        exact = [move for move, step in steps if step.landing == game.last]
        if beyond or exact:
            found.append(Finish(play, (beyond or exact)[0], exact=not beyond))
    # Calling the setters cannot show a win that `main` declares.
    played = [each for each in found if not each.play.direct]
    main_declares = any(e.play.stopped and not e.exact and not e.play.inside for e in played)
    return played + [
        each
        for each in found
        if each.play.direct
        and each.move.piece not in {own.move.piece for own in played}
        and (each.play.stopped or not main_declares)
    ]


def early_stops(game: Game) -> Iterator[tuple[Play, Move]]:
    """Each game that ends before the last square is reached, with the leader's last move."""
    finished = {each.play for each in finishes(game)}

    def reach(move: Move) -> int:
        return max(move.after, move.before + move.roll + game.drift.get(move.piece, 0))

    for play in game.plays:
        if play.stopped and play.moves and play.moves[-1].piece in game.drift:
            leader = max({move.piece: move for move in play.moves}.values(), key=reach)
            if play not in finished and reach(leader) < game.last:
                yield play, leader


def exits(game: Game) -> list[tuple[Play, Move]]:
    """The games that a win ends. One on the wrong square still shows how the program exits."""
    stopped = [each for each in finishes(game) if each.play.stopped]
    wins = [(e.play, e.move) for e in stopped if not e.exact or e.play.ending.kind == "exit"]
    exited = [play for play in game.plays if play.moves and play.ending.kind == "exit"]
    return wins or [(play, play.moves[-1]) for play in exited]


def can_be_played(game: Game) -> bool:
    """Some game through `main` stops because of how the dice fell."""
    stopped = [play for play in game.plays if play.stopped and play.moves and not play.direct]
    far = any(m.before + m.roll >= game.last - 1 for play in stopped for m in play.moves[-2:])
    return far or len({len(play.moves) for play in stopped}) > 1


class Verdicts:
    """What the program says when a piece has won."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._names = learned_names(game)
        self._reading = self._names.winner(game.attempt.words)
        self._stopped = [each for each in finishes(game) if each.play.stopped]
        clean = [each for each in self._stopped if not (each.exact or each.goes_on)]
        texts = {piece: [e.text for e in clean if e.move.piece == piece] for piece in PIECES}
        self._contrast = probe.Contrast(_ordinary(game), texts)
        self._messages = probe.Messages(self._contrast, PIECES, self._reading, self._claim)

    def __iter__(self) -> Iterator[tuple[Finish, probe.Verdict]]:
        for finish in self._stopped:
            if not self._both_are_home(finish):
                yield finish, self._messages.of(finish.move.piece, finish.text)

    def _claim(self, sentence: probe.Sentence) -> str | None:
        """The piece that it plainly calls the winner."""
        meaning = self._names.sides_in(sentence) and self._reading.plainly(sentence.text)
        return PIECES[meaning is not self._reading.first] if meaning else None

    def _both_are_home(self, finish: Finish) -> bool:
        game, rival = self._game, other(finish.move.piece)
        theirs = [move for move in finish.play.moves if move.piece == rival]
        is_home = any(m.before + m.roll >= game.last or rival not in game.drift for m in theirs)
        return is_home and (finish.goes_on or finish.exact)


def _ordinary(game: Game) -> Iterator[str]:
    """What is said in the games that nobody wins, and in the others while the end is far off."""
    for play in game.plays:
        start = play.moves[0].opened if play.moves else 0
        if play.ending.kind == "out-of-draws" or (play.direct and play.ending.kind == "returned"):
            yield play.said(start)
        elif play.moves:
            near = (m for m in play.moves if m.before + m.roll >= game.last - max(FACES))
            yield play.said(start, next(near, play.moves[-1]).opened)
