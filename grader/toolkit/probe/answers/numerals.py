"""Reads the numbers in a text, each with the words that label it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from grader.toolkit.probe.answers.lexicon import ERROR, FILLERS, stem
from grader.toolkit.probe.answers.spellings import Spelling, as_it_is
from grader.toolkit.probe.answers.talks import LETTERS, is_own

NUMBER = re.compile(
    r"(?:(?<![\w)\-])(?<!\+/)(?P<minus>[-\u2212])[$€£¥]?)?(?<![\d.])"
    r"(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)"
    r"(?P<exponent>[eE][-+]?\d{1,3}\b)?(?P<percent> ?%)?",
    re.ASCII,
)
_DOTS = re.compile(r"\.{2,}|(?<=[^\W\d])(\.(?=\d)|\d(?= *[=:]))")
"""Leaders, the dot of `Rs.90`, and the digit of `x1 =`."""
_CLAUSE_END = re.compile(r"[,;.!?]\s|[|()]|\b(?:and|which|so|that means)\b")
_CELL_OF_A_LABEL = re.compile(r"^([^\d]*[^\W\d]) *\|(?= *[-$]?\d[^|]*\|? *$)")
"""As in `| Floors up | 9 |`."""
_END_OF_A_LABEL = re.compile(r"\(([^()\d]*)\)(?= *[:=])")
"""As in `Height (m): 9`."""
_COLUMNS = re.compile(r"\s{2,}|[\t|]")
_OPERATOR = re.compile(r"\W*(?:\w+\W*)?[-+*/x^\u00d7\u00f7]\W*(?:\w+\W*)?")
_WORKING = ("(working)",)
_CURRENCIES = tuple("$€£¥")
_INITIALS = 3
_LONGEST = 300
_FLOAT_ERROR = 2e-6
"""Relative. A `float` keeps about seven digits."""

Place = tuple[tuple[str, ...], int]
"""A number's label, and how many numbers before it in its line have the same."""


@dataclass(frozen=True)
class Numeral:
    value: float
    decimals: int
    place: Place
    line: str
    spot: tuple[str, int]
    """Its line without the numbers, and how many come before it there."""
    is_percent: bool = False
    is_money: bool = False

    @cached_property
    def label(self) -> frozenset[str]:
        return frozenset(self.place[0]) - FILLERS

    def equals(self, other: "Numeral", decimals: int, other_decimals: int) -> bool:
        """To the precision that each is printed with. Decimals may also be cut off."""
        if not (decimals or other_decimals) and self.is_percent == other.is_percent:
            return self.value == other.value
        room = (0.5 if decimals == 0 else 0.999) * 10.0**-decimals + 0.5 * 10.0**-other_decimals
        room *= bool(other_decimals)  # Where the solution has a whole number, it is that number.
        room += _FLOAT_ERROR * abs(other.value) + 1e-9
        scales = (
            (1, 0.01 if self.is_percent else 100) if self.is_percent != other.is_percent else (1,)
        )
        return any(abs(self.value * scale - other.value) <= room for scale in scales)


def numerals_in(
    text: str, spelling: Spelling = as_it_is, vocabulary: frozenset[str] | None = None
) -> list[Numeral]:
    """Only words of the `vocabulary` are labels."""
    found: list[Numeral] = []
    heading = ""
    for line in filter(str.strip, text.split("\n")):
        worded = line if vocabulary is None else _in_own_words(line, vocabulary)
        numerals = _in_line(line, spelling(worded))
        has_words = bool(LETTERS.search(worded))
        found += numerals if has_words else _under(heading, numerals)
        if has_words or numerals:
            heading = "" if numerals or ERROR.search(line) else worded
    return found


@lru_cache(maxsize=8192)
def _in_own_words(line: str, vocabulary: frozenset[str]) -> str:
    """`Ann: balance 5` and `Bo: balance 7` have one label."""
    return LETTERS.sub(lambda w: w[0] if len(w[0]) == 1 or is_own(w[0], vocabulary) else "", line)


def _under(heading: str, numerals: Sequence[Numeral]) -> Iterator[Numeral]:
    """Bare numbers take their labels from the line above: all of it, or each from its column."""
    columns = [words for cell in _COLUMNS.split(heading) if (words := LETTERS.findall(cell))]
    if len(numerals) == 1:
        columns = [LETTERS.findall(heading)]
    if len(columns) != len(numerals):
        yield from numerals
        return
    for numeral, words in zip(numerals, columns, strict=True):
        yield replace(numeral, place=(tuple(map(stem, words)), 0), spot=(heading, numeral.spot[1]))


def decimals_in(text: str) -> list[float]:
    """With their signs and fractions, and without separators for thousands."""
    return [each.value for each in numerals_in(text)]


@lru_cache(maxsize=8192)
def _in_line(line: str, worded: str) -> tuple[Numeral, ...]:
    text = _DOTS.sub(" ", worded)
    seen: Counter[tuple[str, ...]] = Counter()
    found: list[Numeral] = []
    frame = " ".join(NUMBER.sub("#", text).split())
    last: tuple[str, ...] = ()
    text = _END_OF_A_LABEL.sub(r" \1", _CELL_OF_A_LABEL.sub(r"\1: ", text))
    for clause in _CLAUSE_END.split(text):
        for match, own in _labelled(clause):
            # In `the GCD of 12 and 18 is 6`, the words before the 12 are all that name the 6.
            is_bare = FILLERS.issuperset(own) and own != _WORKING
            label = (*last, *own) if is_bare and own else own
            last = last if is_bare or own == _WORKING else own
            digits = match["digits"].replace(",", "")[:_LONGEST]
            value = float(digits + (match["exponent"] or "")) * (-1 if match["minus"] else 1)
            decimals = max(0, len(digits.partition(".")[2]) - int((match["exponent"] or "e0")[1:]))
            place, spot = (label, seen[label]), (frame, len(found))
            signs = bool(match["percent"]), clause[: match.start("digits")].endswith(_CURRENCIES)
            found.append(Numeral(value, min(decimals, 12), place, line, spot, *signs))
            seen[label] += 1
    return tuple(found)


def _labelled(clause: str) -> Iterator[tuple[re.Match[str], tuple[str, ...]]]:
    """The words before a number label it. Where a clause ends in words, those after it do too."""
    matches = list(NUMBER.finditer(clause))
    ends = [0, *(each.end() for each in matches)]
    starts = [*(each.start() for each in matches), len(clause)]
    texts = [clause[start:end] for start, end in zip(ends, starts, strict=True)]
    gaps = list(map(_words, texts))
    result = max((at for at, text in enumerate(texts[:-1]) if at and "=" in text), default=0)
    if result == len(matches) - 1 > 0 and any(map(_OPERATOR.fullmatch, texts[1:result])):
        # However long the working is, its result has the same place.
        yield from ((match, _WORKING) for match in matches[:result])
        yield matches[result], (*gaps[0], "=")
        return
    are_units = matches[1:] and all(gaps[1:]) and not re.search("[:=]", clause[ends[1] :])
    for at, match in enumerate(matches):
        if are_units or (not at and not gaps[0] and gaps[1][:1] == ("is",)):
            yield match, gaps[at + 1]
        else:
            yield match, gaps[at] + (gaps[-1] if at == len(matches) - 1 else ())


def _words(text: str) -> tuple[str, ...]:
    """Their stems. Three in a row also give their initials, as `body mass index` gives `bmi`."""
    words = LETTERS.findall(text)
    initials = "".join(" " if stem(each) in FILLERS else each[0].lower() for each in words)
    return (*map(stem, words), *(stem(run) for run in initials.split() if len(run) == _INITIALS))
