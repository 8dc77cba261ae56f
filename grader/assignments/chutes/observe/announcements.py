"""What a program says when a piece takes a chute or a ladder."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from grader.api import probe
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.observe.game import Game, Landing
from grader.assignments.chutes.observe.jumps import KINDS, trusted
from grader.assignments.chutes.observe.names import piece_named
from grader.assignments.chutes.words import CHUTE, LADDER

_CALM_ROUNDS = 6
_UP_OR_DOWN = re.compile(r"\b(climb\w*|up|slid\w*|down|f[ae]ll\w*)\b")


@dataclass(frozen=True)
class Announcement:
    landing: Landing
    """For `habit`, a move without a jump that has the same message."""
    part: str
    says: Literal["right", "nothing", "habit", "opposite", "other-piece", "unsure"]
    sentence: str = ""
    wording: Mapping[str, str] = field(default_factory=dict)


def announcements(game: Game) -> Iterator[Announcement]:
    """As `main` plays. Calling the setters can only add a right one: `main` may do the talking."""
    landings = trusted(game)
    played = [each for each in landings if not each.play.direct]
    if not any(each.taken for each in played):
        yield from _announcements(game, landings)
        return
    yield from (found := list(_announcements(game, played)))
    if len({each.part for each in found}) < len(PIECES) * len(KINDS):
        direct = _announcements(game, [each for each in landings if each.play.direct])
        yield from (each for each in direct if each.says == "right")


def _announcements(game: Game, landings: list[Landing]) -> Iterator[Announcement]:
    jumps = [each for each in landings if each.taken and each.due in (each.taken, None)]
    if jumps:
        yield from map(_Messages(game, landings, jumps).of, jumps)


def _text(landing: Landing) -> str:
    return landing.play.said(landing.move.opened, landing.move.until)


class _Messages:
    def __init__(self, game: Game, landings: list[Landing], jumps: list[Landing]) -> None:
        self._reading = probe.reading(LADDER, CHUTE, game.attempt.words)
        calm = [each for each in landings if not (each.due or each.taken)]
        self._calm_moves = {each.move for each in calm}
        self._calm = [each for each in calm if each.move.turn < _CALM_ROUNDS and self._alone(each)]
        ordinary = set(map(_text, self._calm))
        self._lone = {each for each in jumps if self._alone(each)}

        def texts(piece: str, kind: str) -> list[str]:
            own = (each for each in jumps if (each.move.piece, each.taken) == (piece, kind))
            return [_text(each) for each in own if each in self._lone]

        self._contrasts = {
            p: probe.Contrast(ordinary, {k: texts(p, k) for k in KINDS}) for p in PIECES
        }
        self._messages = {
            piece: probe.Messages(contrast, KINDS, self._reading, self._means, self._leans)
            for piece, contrast in self._contrasts.items()
        }

    def of(self, jump: Landing) -> Announcement:
        piece, kind = jump.move.piece, jump.taken or ""
        part, news = f"{piece} {kind}", self._contrasts[piece].news(_text(jump))
        if not (news or self._contrasts[piece].drawn(kind)):
            return self._habit(jump, part) or Announcement(jump, part, "nothing")
        if jump not in self._lone:
            return Announcement(jump, part, "right")
        verdict = self._messages[piece].of(kind, _text(jump))
        if verdict.says in ("opposite", "unsure"):
            return Announcement(jump, part, verdict.says, verdict.sentence, verdict.wording)
        if misnamed := self._misnamed(piece, news):
            return Announcement(jump, part, "other-piece", misnamed.text)
        return Announcement(jump, part, "right")  # One message for both kinds will do.

    def _alone(self, landing: Landing) -> bool:
        """No other jump, and no end of the game, may be told within this move's output.

        That goes for the piece's own last jump too, whose news may wait for the end of its round.
        """
        move = landing.move
        return all(
            each in self._calm_moves
            for each in landing.play.moves
            if each.piece != move.piece or each.turn < move.turn
            if each.opened < move.until and move.opened < each.until
        )

    def _habit(self, jump: Landing, part: str) -> Announcement | None:
        """Its message also comes with moves that take no jump."""
        for sentence in probe.sentences_of(_text(jump)):
            if jump.taken in (self._means(sentence), self._leans(sentence)):
                calm = (each for each in self._calm if sentence in probe.sentences_of(_text(each)))
                return Announcement(next(calm, jump), part, "habit", sentence.text)
        return None

    def _misnamed(self, piece: str, news: list[probe.Sentence]) -> probe.Sentence | None:
        """The rival's own message, or one of two that have changed places."""
        theirs = [each for kind in KINDS for each in self._contrasts[other(piece)].said(kind)]
        changed_places = any(piece_named(each.words) == piece for each in theirs)
        if any(piece_named(each.words) == piece for each in news):
            return None
        named = [s for s in news if piece_named(s.words) == other(piece) and self._means(s)]
        return next((each for each in named if each in theirs or changed_places), None)

    def _means(self, sentence: probe.Sentence) -> str | None:
        meaning = self._reading.plainly(sentence.text)
        return meaning.name if meaning else None

    def _leans(self, sentence: probe.Sentence) -> str | None:
        """By the few verbs that are never neutral."""
        meaning = _UP_OR_DOWN.search(sentence.key) and self._reading.leaning(sentence.text)
        return meaning.name if meaning else None
