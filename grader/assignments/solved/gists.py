"""Spares a search from judging what it has in effect judged before."""

import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import lru_cache

from grader.toolkit.probe.answers.facts import Facts
from grader.toolkit.probe.answers.numerals import NUMBER
from grader.toolkit.probe.answers.talks import Miss, Talk


class FactsByGist(Facts):
    """Most changes only print one wrong number for another, and those get the same verdict.

    That is good enough to steer a search, and is never used to grade or to confirm.
    """

    def __init__(
        self, talks: Sequence[Talk], vocabulary: frozenset[str], tabled: Collection[str] = ()
    ) -> None:
        super().__init__(talks, vocabulary, tabled)
        self._due = [_sizes_in("\n".join(_texts(talk))) for talk in talks]
        self._judged: dict[Hashable, dict[int, list[Miss]]] = {}

    def forget(self) -> None:
        """So that no search depends on the programs that came before it."""
        self._judged.clear()

    def misses(
        self,
        talks: Sequence[Talk],
        vocabulary: frozenset[str],
        course_words: Mapping[str, Sequence[str]],
    ) -> dict[int, list[Miss]]:
        key = vocabulary, *map(_gist, talks, self._due)
        if key not in self._judged:
            self._judged[key] = super().misses(talks, vocabulary, course_words)
        return self._judged[key]


def _gist(talk: Talk, due: frozenset[float]) -> Hashable:
    texts = (_without_wrong_numbers(text, due) for text in _texts(talk))
    return *texts, *talk.files, *(reply.then for reply in talk.replies)


def _texts(talk: Talk) -> list[str]:
    return [*(reply.text for reply in talk.replies), *talk.files.values()]


@lru_cache(maxsize=2048)
def _without_wrong_numbers(text: str, due: frozenset[float]) -> str:
    """It keeps each number that could be a due one, however that is rounded."""

    def kept(number: re.Match[str]) -> str:
        is_near = any(abs(own - each) < 1 for own in _sizes_in(number[0]) for each in due)
        return number[0] if is_near or number["exponent"] else "\0"

    return NUMBER.sub(kept, text)


def _sizes_in(text: str) -> frozenset[float]:
    """Its numbers without their signs. One in per cent also counts as a share."""
    return frozenset(
        float(number["digits"].replace(",", "")) / scale
        for number in NUMBER.finditer(text)
        for scale in ((1, 100) if number["percent"] else (1,))
    )
