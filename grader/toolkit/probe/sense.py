"""Judges whether two messages that differ are the right way round."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from typing import Literal

from grader.toolkit.probe.meanings import LOSS, WIN, Meaning, phrases_in
from grader.toolkit.probe.sentences import WORD, in_plain_words, spelled_sides

Sense = Literal["right", "swapped", "unsure"]

_CLAUSE_END = re.compile(r"([,;.!?\n]|\s[-\u2013\u2014]+\s|\b(?:but|and|so|because)\s(?!close))")
_NEGATION = re.compile(
    r"not|no|never|cannot|\w+n't|didnt|dont|cant|wont|without|nobody|none|avoid\w*|dodg\w+|zero"
    r"|almost|nearly|nicht|kein\w*|pas|sin|sans|ohne|não|non"
)
_WISH = re.compile(r"if|maybe|perhaps|hope\w*|will|\w+'ll|would|could|might|should|unless|someday")
_NEGATION_REACH = 5
"""In words, as from `not` to `winner` in `not even a half decent winner`."""
_BEATS = re.compile(
    r"beat|beats|beaten|(?:defeat|conquer|crush|destroy|best|smok|demolish)(?:s|es|ed)"
    r"|out(?:smart|play|roll|ran|run|wit|climb|rac)\w*"
)
_PASSIVE = frozenset(("been", "was", "were", "got", "get", "gets", "is", "are", "you're"))
_ADDRESSEE = frozenset(("you", "you've", "you're", "your", "u", "ur", "youre", "ye", "thou"))


class Strength(IntEnum):
    MOOD = 1
    LIKELY = 2
    PLAIN = 3


@dataclass(frozen=True)
class _Phrase:
    side: int
    """1 for the first meaning, -1 for the second, 0 for an idiom."""
    strength: Strength


@dataclass(frozen=True)
class _Sign:
    """A phrase in a message, with its side after negation and after whom it is said of."""

    phrase: str
    side: int
    strength: Strength


@dataclass(frozen=True)
class Reading:
    """How to tell two opposite meanings apart."""

    first: Meaning
    second: Meaning
    ours: frozenset[str] = frozenset()
    """Names for the side whose win is the first meaning, besides `you`."""
    theirs: frozenset[str] = frozenset()
    """Names for its rival. What is said of the rival counts the other way."""

    def sense(self, first: Iterable[str], second: Iterable[str]) -> Sense:
        """Of what is printed for each meaning. What both say counts for neither."""
        one, two = (Counter(self.signs("\n".join(texts))) for texts in (first, second))
        own = (_lean(one - two), -_lean(two - one))
        if max(own) <= -Strength.LIKELY:
            return "swapped"
        is_backed = max(own) >= Strength.LIKELY or min(own) > 0
        return "right" if sum(own) > 0 and is_backed else "unsure"

    def plainly(self, text: str) -> Meaning | None:
        """What one message says outright, for where there is no pair."""
        lean = _lean_of(self, text)
        return None if abs(lean) < Strength.PLAIN else self.first if lean > 0 else self.second

    def leaning(self, text: str) -> Meaning | None:
        """Like `plainly`, but praise and `game over` count too. Not enough to take points."""
        lean = _lean_of(self, text)
        return None if abs(lean) < Strength.LIKELY else self.first if lean > 0 else self.second

    def signs(self, text: str) -> Iterator[_Sign]:
        pieces = _CLAUSE_END.split(spelled_sides(in_plain_words(text.replace("\u2019", "'"))))
        words: list[str] = []
        named: list[int] = []
        for joint, clause in zip(["", *pieces[1::2]], pieces[::2], strict=True):
            # In `the computer got there and won`, the subject carries over.
            named = [] if joint in ".!?\n" else self._sides(words)[:1] or named
            words = WORD.findall(clause)
            found = list(_find(_index(self.first, self.second), words))
            taken = {at for start, end, _ in found for at in range(start, end)}
            free = ["" if at in taken else word for at, word in enumerate(words)]
            for start, end, phrase in found:
                side, strength = phrase.side, phrase.strength
                # A rival that is no player, such as a maze, can win, but it cannot fail.
                is_a_win = strength is Strength.PLAIN and side > 0
                if strength >= Strength.LIKELY if self.ours else is_a_win:
                    carries = is_a_win or joint.startswith("and")
                    subject = self._subject(words, start) or (named[0] if named and carries else 0)
                    side *= subject or 1
                    if self.ours and is_a_win and not subject and any(free):
                        strength = Strength.MOOD  # One of its unknown words may be a name.
                if words[start][0].isalpha() and _is_negated(
                    free[max(0, start - _NEGATION_REACH) : start]
                ):
                    side, strength = -side, min(strength, Strength.LIKELY)
                is_wish = phrase.side > 0 and any(map(_WISH.fullmatch, free[:start]))
                if side and not is_wish:
                    yield _Sign(" ".join(words[start:end]), side, strength)
            if self.first.name == WIN.name:
                yield from self._beatings(words)

    def _subject(self, words: Sequence[str], verb: int) -> int:
        """The side named last before the verb, or else first after it, or else 0."""
        before, after = self._sides(words[:verb]), self._sides(words[verb:])
        return before[-1] if before else after[0] if after else 0

    def _sides(self, words: Sequence[str]) -> list[int]:
        # In `your opponent`, the first word names no one.
        words = [
            w
            for w, then in zip(words, [*words[1:], ""], strict=False)
            if w != "your" or then not in self.theirs
        ]
        sides = [
            1 if name in self.ours or word in _ADDRESSEE else -1 if name in self.theirs else 0
            for word in words
            for name in [word.removeprefix("l'").partition("'")[0]]
        ]
        return [side for side in sides if side]

    def _beatings(self, words: Sequence[str]) -> Iterator[_Sign]:
        """`You beat the maze`, `the maze beat you` and `you were beaten`."""
        for at, word in enumerate(words):
            if not _BEATS.fullmatch(word) or any(map(_WISH.fullmatch, words[:at])):
                continue
            before, after = self._sides(words[:at]), self._sides(words[at:])
            passive = bool(_PASSIVE & set(words[max(0, at - 2) : at])) or self._has_agent(
                words[at:]
            )
            subject = before[-1] if before else -after[0] if after else 1
            is_beaten = (passive or at == len(words) - 1) != _is_negated(words[:at])
            yield _Sign(word, -subject if is_beaten else subject, Strength.PLAIN)

    def _has_agent(self, verb_on: Sequence[str]) -> bool:
        """As in `beaten by you`, and not in `beats you by a mile` or `beaten by 2`."""
        if "by" not in verb_on:
            return False
        at = verb_on.index("by")
        return not self._sides(verb_on[:at]) and not "".join(verb_on[at + 1 : at + 2]).isdigit()


@lru_cache(maxsize=1024)
def _lean_of(reading: Reading, text: str) -> int:
    return _lean(Counter(reading.signs(text)))


def has_negation(words: Iterable[str]) -> bool:
    return any(map(_NEGATION.fullmatch, words))


def _is_negated(before: Iterable[str]) -> bool:
    """Two negations cancel, as in `could not avoid`."""
    return sum(bool(_NEGATION.fullmatch(word)) for word in before) % 2 == 1


def _lean(signs: Mapping[_Sign, int]) -> int:
    """The strength of the strongest signs that do not cancel out, signed by their side."""
    for strength in reversed(Strength):
        if net := sum(sign.side for sign in signs if sign.strength is strength):
            return strength if net > 0 else -strength
    return 0


_Index = dict[str, list[tuple[list[str], _Phrase]]]


@cache
def _index(first: Meaning, second: Meaning) -> _Index:
    """The phrases as lists of words, by their first letter, the longest and strongest first."""
    phrases: dict[str, _Phrase] = {}
    for meaning in (first, second):
        phrases |= dict.fromkeys(phrases_in(meaning.idioms), _Phrase(0, Strength.MOOD))
    for strength in Strength:
        for side, meaning in ((1, first), (-1, second)):
            listed = getattr(meaning, strength.name.lower())
            phrases |= dict.fromkeys(phrases_in(listed), _Phrase(side, strength))
    index: _Index = {}
    for text, phrase in sorted(phrases.items(), key=lambda e: (-e[0].count(" "), -e[1].strength)):
        index.setdefault(text[0], []).append((text.split(), phrase))
    return index


def _find(index: _Index, words: Sequence[str]) -> Iterator[tuple[int, int, _Phrase]]:
    start = 0
    while start < len(words):
        for wanted, phrase in index.get(words[start][0], ()):
            given = words[start : start + len(wanted)]
            if len(given) == len(wanted) and all(map(_matches, wanted, given)):
                yield start, start + len(wanted), phrase
                start += len(wanted) - 1
                break
        start += 1


def _matches(wanted: str, word: str) -> bool:
    return word.startswith(wanted[:-1]) if wanted.endswith("*") else word == wanted


def outcome_of(sentence: str) -> Literal["win", "loss"] | None:
    """What one of `sentences` plainly says happened to its subject."""
    meaning = Reading(WIN, LOSS).leaning(sentence)
    return None if meaning is None else "win" if meaning is WIN else "loss"
