"""Finds a count or a score in free wording."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from grader.toolkit.probe.sentences import (
    Sentence,
    numbers_in,
    sentences,
    sentences_of,
    spelled_sides,
    without_colours,
)

_SIGNED_NUMBER = re.compile(r"(?:(?<=\s)-)?[0-9]{1,9}")
_LONE_NUMBER = re.compile(r"\n[ \t]*(?=-?\d+\s*?$)", re.M)
_NEAR = 3


@dataclass(frozen=True)
class Stated:
    """What a program says of one number, over several runs."""

    wrong: int | None = None
    """The first run in which no number is right."""
    shown: Sequence[int] = ()
    """What that run seems to give in its place. Empty if it gives nothing."""


def stated_number(
    texts: Sequence[str],
    expected: Sequence[Sequence[int]],
    nouns: str = "",
    stems: str = "",
    running: Collection[str] = (),
) -> Stated:
    """Each text should state one of its expected numbers, the likeliest first.

    `nouns` and `stems` are patterns: for what is counted, such as `moves|steps`, and for any word
    of a line about it. `running` are `sentences` that also come earlier, and so are no total.
    """
    readings = [_numbers(text, nouns, stems, running) for text in texts]
    totals, labelled, anywhere, alone = ([each[k] for each in readings] for k in range(4))
    # The likeliest place wins among those whose numbers keep step with the expected ones.
    numbers = next((each for each in (totals, labelled) if _keeps_step(each, expected)), anywhere)
    for at, (found, fair) in enumerate(zip(numbers, expected, strict=True)):
        if not found & set(fair):
            in_step = _keeps_step(numbers, expected)
            shown = totals[at] or alone[at] or _growing(texts, expected, running)[at]
            return Stated(at, sorted(found if in_step else shown))
    return Stated()


def labels_of(
    number: int, text: str, is_a_label: Callable[[list[str]], object] = bool
) -> list[Sentence]:
    """For each place where a number stands: the words that go with it, and its line."""
    labels = []
    for line in (each for each in without_colours(text).split("\n") if str(number) in each):
        # A name in brackets belongs to the number before it.
        lowered = re.sub(r"(\d+) ?(\([^\d)]+\))", r"\2 \1", spelled_sides(line.lower()))
        pieces = re.split(r"(\d+)", lowered)
        words = [" ".join(re.findall(r"[^\W\d_]+", each)) for each in pieces[::2]]
        # In a line that ends in a label and does not start with one, they follow their numbers.
        follow = is_a_label(words[-1].split()) and not is_a_label(words[0].split())
        pairs = zip(words[1:] if follow else words, pieces[1::2], strict=False)
        labels += [
            Sentence(own, line.strip()) for own, n in pairs if (n.lstrip("0") or "0") == str(number)
        ]
    return labels


def _numbers(text: str, nouns: str, stems: str, running: Collection[str]) -> list[set[int]]:
    """Those stated as a total, those in any line about it, all of them, and those that stand alone.

    A number stands alone on a line without words, or as the only one in a line about it.
    """
    total = rf"\b(?:{nouns})\b[^\d\n(]{{0,20}}\d+|(?:\s-)?\d+ (?:{nouns})"
    totals: set[int] = set()
    labelled: set[int] = set()
    anywhere: set[int] = set()
    # A number on a line of its own belongs to the words above it.
    filled = "\n".join(line for line in without_colours(text).split("\n") if line.strip())
    bare = re.findall(r"(?m)^[ \t]*(-?[0-9]{1,9})[ \t]*$", filled)
    alone = set(map(int, bare)) if len(bare) == 1 else set()
    for line in dict.fromkeys(_LONE_NUMBER.sub(" ", filled).split("\n")):
        found = {int(each) for each in _SIGNED_NUMBER.findall(line)}
        anywhere |= found
        is_running = all(each in running for each in sentences(line))
        if found and stems and re.search(stems, line, re.I):
            labelled |= found
            alone |= found if len(_SIGNED_NUMBER.findall(line)) == 1 and not is_running else set()
        if found and nouns and not is_running:
            phrases = " ".join(re.findall(total, line, re.I))
            totals |= {int(each) for each in _SIGNED_NUMBER.findall(phrases)}
    return [totals, labelled, anywhere, alone]


def _growing(
    texts: Sequence[str], expected: Sequence[Sequence[int]], running: Collection[str]
) -> list[set[int]]:
    """In any words: the one number of a sentence that all runs have, if it grows with the count."""
    found: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for text, fair in zip(texts, expected, strict=True):
        for sentence in sentences_of(text):
            if len(numbers := numbers_in(sentence.text)) == 1 and sentence.key not in running:
                found[sentence.key].append((fair[0], numbers[0]))
    for pairs in (own for own in found.values() if len(own) == len(texts)):
        values = [value for _, value in sorted(pairs)]
        is_a_count = all(value <= _NEAR * due for due, value in pairs)
        if is_a_count and values == sorted(values) and values[0] < values[-1]:
            return [{value} for _, value in pairs]
    return [set() for _ in texts]


def _keeps_step(numbers: Sequence[set[int]], expected: Sequence[Sequence[int]]) -> bool:
    """Some number is near the expected one, by the same amount in every run."""
    offsets = [{n - fair[0] for n in found} for found, fair in zip(numbers, expected, strict=True)]
    varies = len({fair[0] for fair in expected}) > 1
    return varies and any(abs(each) <= _NEAR for each in set.intersection(*offsets))
