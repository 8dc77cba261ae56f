"""Makes up inputs like the listed ones. Running the solution shows which of them make sense."""

import random
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from grader.assignments.solved.spec import Case

NUMBER = re.compile(r"(?<![\w.])-?\d{1,9}(?:\.\d{1,6})?(?![\w.])")
WORDS = ("apple", "Orange", "level", "rhythm", "banana split", "noon", "The quick fox", "queue")
_MOST_TRIES = 20
"""For each neighbour that is wanted."""


def spelled_like(value: float, old: str) -> str:
    return f"{value:.{len(old.partition('.')[2])}f}"


class Neighbours:
    def __init__(self, cases: Sequence[Case], constants: Collection[str], widely: bool) -> None:
        """Unless `widely`, numbers stay between those of the cases, and so within the handout."""
        self._cases, self._widely, self._chance = cases, widely, random.Random(0)
        self._constants = sorted({float(each) for each in constants if NUMBER.fullmatch(each)})
        self._keys = [each for each in constants if each.strip() and not NUMBER.fullmatch(each)]
        self._has_columns = len({len(each.lines) for each in cases}) == 1
        self._lines: dict[int, list[str]] = defaultdict(list)
        for case in cases:
            for at, line in enumerate(case.lines):
                self._lines[at * self._has_columns].append(line)

    def make(self, count: int) -> Iterator[Case]:
        seen = {repr(each) for each in self._cases}
        pool = list(self._cases)
        for _ in range(_MOST_TRIES * count):
            case = self._near(self._chance.choice(pool if self._widely else self._cases))
            if repr(case) not in seen and len(seen) < count + len(self._cases):
                seen.add(repr(case))
                pool.append(case)
                yield case

    def _near(self, case: Case) -> Case:
        chance = self._chance
        lines = [
            self._line(line, self._lines[at * self._has_columns]) if chance.random() < 0.6 else line
            for at, line in enumerate(case.lines)
        ]
        if not self._has_columns or self._widely:
            lines = self._rearranged(lines) if chance.random() < 0.5 else lines
        args = tuple(self._with_other_numbers(each, [each]) for each in case.args)
        files = {name: self._file(text) for name, text in case.files.items()}
        return Case("\n".join(lines), args, files)

    def _rearranged(self, lines: list[str]) -> list[str]:
        """A step or two of a loop is left out, said again, or taken from another case."""
        chance, width = self._chance, self._chance.choice((1, 2))
        at = chance.randrange(max(1, len(lines) - 1))
        other = list(chance.choice(self._cases).lines[:-1])
        start = chance.randrange(max(1, len(other)))
        middle = chance.choice(
            ([], lines[at : at + width] * 2, other[start:] + lines[at : at + width])
        )
        return [*lines[:at], *middle, *lines[at + width :]] or lines

    def _file(self, text: str) -> str:
        lines = text.splitlines(keepends=True)
        kept = [each for at, each in enumerate(lines) if not at or self._chance.random() < 0.85]
        return "".join(self._with_other_numbers(each, [text]) for each in kept)

    def _line(self, line: str, alike: Sequence[str]) -> str:
        chance = self._chance
        if NUMBER.search(line) and not re.search(r"[^\W\d]", NUMBER.sub("", line)):
            return self._with_other_numbers(line, alike)
        texts = [each for each in alike if not NUMBER.fullmatch(each)]
        is_usual = 3 * texts.count(line) > len(texts) > 3  # As the `r` of roll or hold.
        is_a_key = is_usual or line.lower() in map(str.lower, self._keys)
        if is_a_key or not line.strip():
            return chance.choice([*texts, *(self._keys if self._widely else ())])
        words = line.split()
        made = (line[::-1], line + line[-2::-1], line[1:] or line, " ".join(words[::-1]))
        return self._with_other_numbers(chance.choice([*texts, *made, *WORDS]), alike)

    def _with_other_numbers(self, text: str, alike: Sequence[str]) -> str:
        known = [float(number) for each in alike for number in NUMBER.findall(each)]
        return NUMBER.sub(lambda match: self._number(match[0], known or [float(match[0])]), text)

    def _number(self, old: str, known: Sequence[float]) -> str:
        chance, value = self._chance, float(old)
        unit = 10.0 ** -len(old.partition(".")[2])
        low, high = min(known), max(known)
        if self._widely or low == high:
            reach = max(abs(value) / 2, 5 * unit)
            low, high = min(low, max(value - reach, min(value, unit))), max(high, value + reach)
        steps = [each + step * unit for each in (value, *self._constants) for step in (-1, 0, 1)]
        multiples = [round(value / each) * each for each in self._constants if each > 1]
        inside = [each for each in (*steps, *multiples) if self._widely or low <= each <= high]
        between = chance.uniform(*sorted(chance.choices([low, high, *known], k=2)))
        picks = (
            chance.choice(inside or known),
            between,
            chance.uniform(low, high),
            chance.choice(known),
        )
        return spelled_like(chance.choice(picks) + 0.0, old).replace("-0", "0", old == "0")
