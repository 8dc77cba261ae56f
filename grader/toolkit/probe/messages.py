"""Judges what a program says on one of two opposite outcomes, such as a win and a loss."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from grader.toolkit.probe.contrast import Contrast, drawings
from grader.toolkit.probe.sense import Reading
from grader.toolkit.probe.sentences import Sentence, sentences

Meant = Callable[[Sentence], str | None]
"""The outcome that a sentence speaks of, if any."""

_FAREWELL = re.compile(r"game ?over|try again|next time|fin del juego")
"""These sound like a loss, and follow a win just as well."""
_HALF_A_BANNER = re.compile(r"\W*(\w+ )?[^\W\d]+\W*")


@dataclass(frozen=True)
class Verdict:
    says: Literal["right", "opposite", "nothing", "unsure"]
    sentence: str = ""
    wording: Mapping[str, str] = field(default_factory=dict)
    """If `unsure`: both messages, for a person to rule on."""


class Messages:
    def __init__(
        self,
        contrast: Contrast,
        outcomes: tuple[str, str],
        reading: Reading,
        claims: Meant,
        leans: Meant | None = None,
        is_message: Callable[[Sentence, str], bool] = lambda *_: True,
    ) -> None:
        """`claims` is what a sentence says outright, and `leans` what it only suggests.

        `is_message` sets aside what comes with one outcome alone and tells nothing, like a heading.
        """
        self._contrast, self._reading, self._is_message = contrast, reading, is_message
        self._claims, self._leans = claims, leans or claims
        self._opposite = dict(zip(outcomes, outcomes[::-1], strict=True))
        self._said = {outcome: set(contrast.said(outcome)) for outcome in outcomes}
        self.own = {outcome: self._own_in(contrast.said(outcome), outcome) for outcome in outcomes}
        """By outcome, its message."""
        self._pair = contrast.pair(*outcomes, reading) if all(self.own.values()) else None

    def of(self, outcome: str, text: str) -> Verdict:
        """For what one run printed on that outcome."""
        opposite, news = self._opposite[outcome], self._contrast.news(text)
        own = self._own_in(news, outcome)
        are_alike = not (own and self.own[opposite])
        for sentence in (each for each in news if each in self._said[opposite]):
            suggests = self._leans(sentence) == opposite and not _FAREWELL.search(sentence.key)
            if self._claims(sentence) == opposite or (are_alike and suggests):
                return Verdict("opposite", sentence.text)
        wrong = [each for each in own if self._claims(each) == opposite]
        if own and self._pair and self._pair.sense != "right":
            is_swapped = self._pair.sense == "swapped"
            # The pair was judged on all of its sentences, so the first may be beside the point.
            telling = wrong or [each for each in own if self._reading.leaning(each.text)]
            shown = telling[0].text if telling else " ".join(each.text for each in own)
            return Verdict("opposite" if is_swapped else "unsure", shown, self._pair.wording)
        right = [each for each in news if self._claims(each) == outcome]
        if wrong and not right and not (self._pair and wrong[0] in self.own[outcome]):
            return Verdict("opposite", wrong[0].text)
        told = right or own or [each for each in news if self._leans(each) == outcome]
        told = told or self._banners(outcome, text)
        return Verdict("right", told[0].text) if told else self._drawn(outcome, text)

    def _banners(self, outcome: str, text: str) -> list[Sentence]:
        """A name may have a line to itself, above or below the word for what happened."""
        lines = [line.strip() for line in text.split("\n") if sentences(line)]
        pairs = [two for two in pairwise(lines) if any(map(_HALF_A_BANNER.fullmatch, two))]
        joined = [Sentence(" ".join(sentences(both)), both) for both in map(" ".join, pairs)]
        return [both for both in joined if "#" not in both.words and self._claims(both) == outcome]

    def _drawn(self, outcome: str, text: str) -> Verdict:
        """Only a person can read a picture."""
        drawn = {name: self._contrast.drawn(name, rival) for name, rival in self._opposite.items()}
        if not (drawn[outcome] and set(drawn[outcome]) <= set(drawings(text))):
            return Verdict("nothing")
        wording = {
            name: "\n".join(drawn[name]) or re.sub(r"\d+", "#", " ".join(s.text for s in own))
            for name, own in self.own.items()
        }
        return Verdict("unsure", wording[outcome], wording)

    def _own_in(self, news: list[Sentence], outcome: str) -> list[Sentence]:
        theirs = self._said[self._opposite[outcome]]
        return [each for each in news if each not in theirs and self._is_message(each, outcome)]
