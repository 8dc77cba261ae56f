"""Other ways to write numbers. Each function rewrites a line in the usual way."""

import re
from collections.abc import Callable

Spelling = Callable[[str], str]

_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve"
_RANKS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth"
_DIGITS = {word: str(at) for words in (_COUNTS, _RANKS) for at, word in enumerate(words.split())}
_NUMBER_WORD = re.compile(rf"(?<!by )\b(?:{'|'.join(_DIGITS)})\b", re.I)
_WITH_CENTS = re.compile(r"(\d+) [a-z()]+,? (?:and )?(\d\d?) (?:cent|pen(?:ce|n))", re.I)


def as_it_is(line: str) -> str:
    return line


def _in_words(line: str) -> str:
    """`three`, `2 dollars and 5 cents`, and `.36` at the end of a row of dots."""
    line = re.sub(r"\.{2,}(?=\.\d+(?![\d,]|\.\d))", " ", line)
    line = _NUMBER_WORD.sub(lambda word: _DIGITS[word[0].casefold()], line)
    return _WITH_CENTS.sub(lambda amount: f"{amount[1]}.{amount[2]:0>2} ", line)


def _with_decimal_commas(line: str) -> str:
    """`22,86` and `1.041,23`."""
    line = (
        re.sub(r"(?<=\d)\.(?=\d{3}(?!\d))", "", line)
        if not re.search(r"\d\.\d\d?\b", line)
        else line
    )
    return re.sub(r"(?<=\d),(?=\d)", ".", _in_groups(_in_words(line)))


def _in_groups(line: str) -> str:
    """`1 041`, `1'041` and `0010 0101`."""
    return re.sub(r"(?<=\d)[ _'\u00a0\u202f](?=\d{3,4}(?!\d))", "", line)


def _in_fields(line: str) -> str:
    """The row `1,256` of a table, and the date `15.03.2023`."""
    line = re.sub(r"\b(\d+)\.(\d+)\.(\d+)", r"\1/\2/\3", line)
    return re.sub(r"(?<=\d),(?=[-\d])", "; ", line)


def _in_brackets(line: str) -> str:
    """An accountant's `($42.75)` is negative."""
    return re.sub(r"\(([$€£¥]?\d[\d,]*\.\d\d)\)", r"-\1", line)


SPELLINGS = (_in_words, _with_decimal_commas, _in_groups, _in_fields, _in_brackets)
