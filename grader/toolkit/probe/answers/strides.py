"""Finds a list in any layout by its numbers: they are every first, second or nth one printed."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low
from typing import TypeVar

from grader.toolkit.probe.answers.numerals import NUMBER, Numeral, numerals_in

Key = TypeVar("Key")
_LONGEST_STRIDE = 6


@dataclass(frozen=True)
class _Listing:
    text: str
    numbers: list[re.Match[str]]
    places: range
    """Of the list's items among the numbers."""

    def gap(self, one: int, two: int) -> str:
        """The wording between two of the numbers."""
        between = self.text[self.numbers[one].end() : self.numbers[two].start()]
        return re.sub(r"[ \t]+", "", NUMBER.sub("#", between))

    def goes_on(self, gaps: set[str], typed: str) -> bool:
        """It has one more item, at either end. Only what was typed may come first."""
        first, last, step = self.places[0], self.places[-1], self.places.step
        if last + step < len(self.numbers) and self.gap(last, last + step) in gaps:
            return True
        if first < step or self.gap(first - step, first) not in gaps:
            return False
        return not any(_is(self.numbers[first - step], given) for given in numerals_in(typed))

    def cut(self) -> tuple[list[str], str]:
        """Its rows, and the rest. A row ends with its line, unless the next is on that too."""
        ends = [self.numbers[max(0, self.places[0] - self.places.step + 1)].start()]
        for at in self.places:
            end = self.numbers[at].end()
            following = self.numbers[at + 1].start() if self.numbers[at + 1 :] else len(self.text)
            ends.append(max(end, self.text.find("\n", end, following)))
        rows = [self.text[start:end].strip() for start, end in pairwise(ends)]
        return rows, f"{self.text[: ends[0]]}\n{self.text[ends[-1] :]}"


def in_strides(
    texts: Mapping[Key, str], due: Mapping[Key, Sequence[str]], typed: Mapping[Key, str]
) -> dict[Key, tuple[list[str], str]]:
    """Each text's rows and its rest, if all have just the items that are due, equally far apart."""
    items = {key: [numerals_in(row)[-1:] for row in rows] for key, rows in due.items() if rows}
    if not all(all(own) for own in items.values()):
        return {}
    lasts = {key: [item for (item,) in own] for key, own in items.items()}
    for stride in range(1, _LONGEST_STRIDE + 1):
        candidates = {key: _find(texts[key], own, stride) for key, own in lasts.items()}
        if not (candidates and all(candidates.values())):
            continue
        # Where two columns are equal, the list is in the one that has it in the other runs.
        starts = Counter(own.places.start for listings in candidates.values() for own in listings)
        found = {k: max(own, key=lambda e: starts[e.places.start]) for k, own in candidates.items()}
        gaps = {own.gap(*two) for own in found.values() for two in pairwise(own.places)}
        goes_on = any(own.goes_on(gaps, typed[key]) for key, own in found.items())
        if not (goes_on or _is_short(found.values())):
            return {key: own.cut() for key, own in found.items()}
    return {}


def _is_short(listings: Collection[_Listing]) -> bool:
    """With fewer other numbers than usual, an echo or a total stands in for an item.

    A table that runs sideways has one more for each item, in its heading.
    """

    def spare(heading: int) -> list[int]:
        return [
            len(own.numbers) - (own.places.step + heading) * len(own.places) for own in listings
        ]

    return all(min(counts) < median_low(counts) for counts in map(spare, (0, 1)))


def _find(text: str, items: Sequence[Numeral], stride: int) -> list[_Listing]:
    numbers = list(NUMBER.finditer(text))
    starts = range(len(numbers) - stride * (len(items) - 1))
    return [
        _Listing(text, numbers, places)
        for places in (range(start, start + stride * len(items), stride) for start in starts)
        if all(_is(numbers[at], item) for at, item in zip(places, items, strict=True))
    ]


def _is(number: re.Match[str], item: Numeral) -> bool:
    return any(own.equals(item, own.decimals, item.decimals) for own in numerals_in(number[0]))
