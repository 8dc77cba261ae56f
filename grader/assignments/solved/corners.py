"""Makes up the inputs on which a nearly right program fails: ties, other orders, odd letters."""

import random
import re
import string
from collections.abc import Iterator, Sequence
from itertools import combinations

from grader.assignments.solved.neighbours import NUMBER, spelled_like
from grader.assignments.solved.spec import Case

_ALPHABETS = (string.ascii_lowercase, string.ascii_uppercase, "aeiouy", "AEIOUY", string.digits)
_FREE_TEXT = 5
"""Lines without a number are free text, and not keys of a menu, if there are this many."""
_MOST_RELATED = 8
_MOST_TRIES = 10
"""For each case that is wanted."""


class Corners:
    """It keeps to what all the listed cases have in common, as the handout may promise that."""

    def __init__(self, cases: Sequence[Case]) -> None:
        self._cases, self._chance = cases, random.Random(0)
        self._rows = [_numbers_in(case.typed) for case in cases]
        self._has_columns = len(set(map(len, self._rows))) == 1
        self._ranges: dict[tuple[float, float], tuple[float, float]] = {}
        texts = {line for case in cases for line in case.lines if not NUMBER.search(line)}
        self._texts = texts if len(texts) >= _FREE_TEXT else set()
        typed = set("".join(self._texts))
        self._alphabets = [each for each in _ALPHABETS if typed.intersection(each)]

    def make(self, count: int) -> Iterator[Case]:
        seen = {repr(case) for case in self._cases}
        for _ in range(_MOST_TRIES * count):
            old = self._chance.choice(self._cases)
            typed = "\n".join(self._retyped(e) if e in self._texts else e for e in old.lines)
            change = self._chance.choice((self._renumbered, self._renumbered, self._beside))
            case = Case(change(typed), old.args, old.files)
            is_new = repr(case) not in seen and len(seen) < count + len(self._cases)
            if is_new and self.is_like_the_listed(case):
                seen.add(repr(case))
                yield case

    def is_like_the_listed(self, case: Case) -> bool:
        """It is no shorter than all of them, and keeps any order of two numbers that they share."""
        row = _numbers_in(case.typed)
        if len(row) < min(map(len, self._rows)):
            return False
        if not self._has_columns or len(row) != len(self._rows[0]):
            return True
        for one, two in combinations(range(min(len(row), _MOST_RELATED)), 2):
            known = {_order(each[one], each[two]) for each in self._rows}
            if _order(row[one], row[two]) not in known and not known >= {-1, 1}:
                return False
        return True

    def _renumbered(self, typed: str) -> str:
        """From a pool that is no larger than the case, so that many numbers are equal."""
        chance, own = self._chance, _numbers_in(typed)
        known = [number for row in self._rows for number in row]
        pool = [self._varied(chance.choice(chance.choice((own, known)))) for _ in own]
        share = chance.choice((0.3, 1, 1))
        values = []
        for column, old in enumerate(own):
            alike = [row[column] for row in self._rows] if self._has_columns else known
            fitting = [each for each in pool if self._fits(each, alike)]
            values.append(chance.choice(fitting) if fitting and chance.random() < share else old)
        new = iter(values)
        return NUMBER.sub(lambda old: spelled_like(next(new), old[0]), typed)

    def _beside(self, typed: str) -> str:
        """One number is put on another, or just beside it, as a score is to a threshold."""
        chance, spots = self._chance, list(NUMBER.finditer(typed))
        if not spots:
            return typed
        column = chance.randrange(len(spots))
        alike = [NUMBER.findall(case.typed) for case in self._cases]
        alike = [row[column : column + 1] for row in alike] if self._has_columns else alike
        known = [number for row in alike for number in row]
        finest = max(known, key=lambda number: len(number.partition(".")[2]))
        unit = 10.0 ** -len(finest.partition(".")[2])
        value = float(chance.choice(spots)[0]) + chance.choice((-3, -1, 0, 1, 3)) * unit
        if not self._fits(value, [float(number) for number in known]):
            return typed
        start, end = spots[column].span()
        return typed[:start] + spelled_like(value, finest) + typed[end:]

    def _fits(self, value: float, column: Sequence[float]) -> bool:
        """Columns whose numbers mingle, such as three to be sorted, share one range."""
        own = low, high = min(column), max(column)
        if own not in self._ranges:
            mingling = [e for e in zip(*self._rows, strict=False) if min(e) < high and max(e) > low]
            known = [*own, *(number for each in mingling for number in each)]
            self._ranges[own] = min(known), max(known)
        lowest, highest = self._ranges[own]
        return lowest <= value <= highest

    def _varied(self, value: float) -> float:
        whole = int(value)
        digits = str(abs(whole))
        others = (-value, value + 1, value - 1, whole * 10, int(whole / 10), int(digits[::-1]))
        return self._chance.choice((value, value, 0, *others)) or 0

    def _retyped(self, line: str) -> str:
        chance = self._chance
        for _ in range(chance.randint(1, 3)):
            if spot := chance.choice([*re.finditer(r"\w", line)] or [None]):
                letter = chance.choice(chance.choice(self._alphabets or [spot[0]]))
                longer = (spot[0] * 2, spot[0] + letter) if len(line) > 1 else ()
                line = line[: spot.start()] + chance.choice((letter, *longer)) + line[spot.end() :]
        return line


def _numbers_in(typed: str) -> list[float]:
    return [float(each) for each in NUMBER.findall(typed)]


def _order(one: float, two: float) -> int:
    return (one > two) - (one < two)
