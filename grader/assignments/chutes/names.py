"""Which piece a name or a sentence speaks of. These words only break ties."""

import re
from collections.abc import Mapping
from itertools import product
from typing import TypeVar

from grader.api import outcome_of, sentences
from grader.assignments.chutes.cases import PIECES, other
from reference.chutes import COMPUTER, PLAYER

T = TypeVar("T")

WORDS = {
    **dict.fromkeys(
        ["player", "user", "human", "you", "jugador", "joueur", "spieler", "giocatore", "jogador"],
        PLAYER,
    ),
    **dict.fromkeys(
        ["computer", "comp", "cpu", "robot", "bot", "ai", "machine", "pc", "i", "computadora",
         "ordenador", "ordinateur", "rechner", "computador"],
        COMPUTER,
    ),
}  # fmt: skip
_SECOND_PLAYER = re.compile(r"\bp(layer)? ?#?(2|two)\b", re.I)
_FIRST_PLAYER = re.compile(r"\bp ?1\b", re.I)


def piece_in_identifier(name: str) -> str | None:
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*|\d", name)]
    if "2" in words:
        return COMPUTER
    short = {"p": PLAYER, "c": COMPUTER, "com": COMPUTER, **WORDS}
    return next((short[word] for word in reversed(words) if word in short and word != "i"), None)


def assign_pieces(roles: dict[str, T], candidates: Mapping[T, str]) -> None:
    """Fills the free roles by the words in the candidates' names, and then in their order."""
    named = {each: piece_in_identifier(name) for each, name in candidates.items()}
    for by_name, piece in product((True, False), PIECES):
        fitting = [
            each
            for each, meant in named.items()
            if meant == (piece if by_name else None) and each not in roles.values()
        ]
        if piece not in roles and fitting:
            roles[piece] = fitting[0]


def said(text: str) -> list[str]:
    """The sentences, with numbered players turned into names before the numbers are masked."""
    return sentences(_FIRST_PLAYER.sub("player", _SECOND_PLAYER.sub("computer", text)))


def claimed_winner(sentence: str, names: Mapping[str, str]) -> str | None:
    outcome, words = outcome_of(sentence), sentence.split()
    names = WORDS if set(words) & set(WORDS) - {"i", "you"} else names
    named = [(at, names[word]) for at, word in enumerate(words) if word in names]
    verbs = [at for at, word in enumerate(words) if outcome_of(word)]
    if not (outcome and named and verbs):
        return None
    before = [piece for at, piece in named if at < verbs[-1]]
    subject = before[-1] if before else named[0][1]
    return subject if outcome == "win" else other(subject)
