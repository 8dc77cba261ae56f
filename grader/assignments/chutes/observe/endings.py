"""The end of the game: when it stops, and whom it names."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from grader.api import probe
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.names import learned_names
from grader.assignments.chutes.observe.play import Move, Play


@dataclass(frozen=True)
class Finish:
    """The move that should have ended a game."""

    play: Play
    move: Move
    exact: bool
    """It lands on the size itself, where the handout allows a stop or another move."""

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
        near = [move for move in play.moves if move.before + 2 * abs(move.roll) + 6 >= game.size]
        landings = [(move, step.landing) for move in near if (step := game.expected(play, move))]
        beyond = [move for move, landing in landings if landing > game.size]
        exact = [move for move, landing in landings if landing == game.size]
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
    """Each game that ends before a piece has reached the size, with the leader's last move."""
    finished = {each.play for each in finishes(game)}

    def reach(move: Move) -> int:
        return max(move.after, move.before + move.roll + game.drift.get(move.piece, 0))

    for play in game.plays:
        if play.stopped and play.moves and play.moves[-1].piece in game.drift:
            leader = max({move.piece: move for move in play.moves}.values(), key=reach)
            if play not in finished and reach(leader) < game.size:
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
    far = any(m.before + m.roll >= game.size - 1 for play in stopped for m in play.moves[-2:])
    return far or len({len(play.moves) for play in stopped}) > 1


@dataclass(frozen=True)
class Verdict:
    finish: Finish
    says: Literal["right", "rival", "nothing", "unsure"]
    sentence: str = ""
    wording: Mapping[str, str] = field(default_factory=dict)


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
        has_pair = all(map(self._contrast.own, PIECES))
        self._pair = self._contrast.pair(*PIECES, self._reading) if has_pair else None

    def __iter__(self) -> Iterator[Verdict]:
        return (self._of(each) for each in self._stopped if not self._both_are_home(each))

    def last_words(self, play: Play, move: Move) -> str:
        """What it says of a win, or else the first unusual sentence, from this move on."""
        news = self._contrast.news(play.said(move.start, play.moment(move).stop))
        return next((each.text for each in [*filter(self._claim, news), *news]), "")

    def _of(self, finish: Finish) -> Verdict:
        piece, rival = finish.move.piece, other(finish.move.piece)
        news = self._contrast.news(finish.text)
        claims = {self._claim(each): each for each in news}
        own = [each for each in news if each not in self._contrast.said(rival)]
        paired = [each for each in own if self._pair and each in self._contrast.own(piece)]
        for each in (each for each in news if self._claim(each) == rival):
            if each not in own or (each not in paired and piece not in claims):
                return Verdict(finish, "rival", each.text)
        if paired and self._pair and self._pair.sense != "right":
            says: Literal["rival", "unsure"] = (
                "rival" if self._pair.sense == "swapped" else "unsure"
            )
            return Verdict(finish, says, claims.get(rival, paired[0]).text, self._pair.wording)
        told = [claims[piece]] if piece in claims else own
        return Verdict(finish, "right", told[0].text) if told else Verdict(finish, "nothing")

    def _claim(self, sentence: probe.Sentence) -> str | None:
        """The piece that it plainly calls the winner."""
        meaning = self._names.sides_in(sentence) and self._reading.plainly(sentence.text)
        return PIECES[meaning is not self._reading.first] if meaning else None

    def _both_are_home(self, finish: Finish) -> bool:
        game, rival = self._game, other(finish.move.piece)
        theirs = [move for move in finish.play.moves if move.piece == rival]
        is_home = any(m.before + m.roll >= game.size or rival not in game.drift for m in theirs)
        return is_home and (finish.goes_on or finish.exact)


def _ordinary(game: Game) -> Iterator[str]:
    """What is said in the games that nobody wins."""
    for play in game.plays:
        if play.ending.kind == "out-of-draws" or (play.direct and play.ending.kind == "returned"):
            yield play.said(play.moves[0].opened if play.moves else 0)
