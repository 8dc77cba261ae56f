"""Splits free wording into sentences that can be compared."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

_LONGEST_LINE = 10_000
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_NUMBER = re.compile(r"[0-9]{1,9}")
_SMALL_NUMBERS = ("one", "two", "three", "four", "five", "six")
_SMALL_NUMBER = re.compile(rf"\b(?:{'|'.join(_SMALL_NUMBERS)})\b", re.I)
_DIE_FACES = {ord("\u2680") + face - 1: f" {face} " for face in range(1, 7)}
_SUSPENSE = re.compile(r"\b(is|to) ?(?:\.{2,}|\u2026) *", re.I)
"""As in `the winner is... you`, which is one sentence."""
_SENTENCE_END = re.compile(r"(?<=[!?.])\s+(?![:;]'?-?[()D])|(?<=[!?])(?=\w)")
_EMOJI = "[\u2600-\u27bf\u2b05-\u2b55\U0001f300-\U0001faff]"
_SMILEY = r"[:;]'?-?[()]+(?!\w)"
WORD = re.compile(rf"[^\W\d_]+(?:'[a-z]+)?|[0-9]+|{_EMOJI}|{_SMILEY}")
_SPACED_OUT = re.compile(r"(?<![\w'])[a-z]([ *-])[a-z](?:\1[a-z](?![\w']))+", re.I)
_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})")
_NUMBERED_SIDE = re.compile(r"\b(?:p|player) ?#?([12])\b(?=\s*(?::|[a-z']|$|[!.]))")


@dataclass(frozen=True)
class Sentence:
    """Equal to another if only numbers, letter case or punctuation differ."""

    key: str
    text: str = field(compare=False)
    """As it was printed."""

    @property
    def words(self) -> list[str]:
        return self.key.split()


def without_colours(text: str) -> str:
    return _ESCAPES.sub("", text) if "\x1b" in text else text


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in _NUMBER.findall(without_colours(text))]


def with_digits(text: str) -> str:
    """`a four` as `a 4`, for the numbers that a die can show, and likewise a die's own sign."""
    text = text.translate(_DIE_FACES)
    return _SMALL_NUMBER.sub(lambda word: str(_SMALL_NUMBERS.index(word[0].lower()) + 1), text)


def sentences(text: str) -> list[str]:
    """Each sentence that has a word, in lower case, without punctuation, and with # for numbers."""
    return [each.key for line in text.split("\n") for each in _sentences_in(line[:_LONGEST_LINE])]


def sentences_of(text: str, *, numbered_sides: bool = False) -> list[Sentence]:
    """The distinct sentences, in order. `numbered_sides` keeps `Player 2` apart from `Player 1`."""
    lines = dict.fromkeys(line[:_LONGEST_LINE] for line in text.split("\n"))
    return list(dict.fromkeys(s for line in lines for s in _sentences_in(line, numbered_sides)))


def spelled_sides(lowered: str) -> str:
    """`player 2` as one word, which survives the masking of numbers."""
    return _NUMBERED_SIDE.sub(lambda m: "playerone" if m[1] == "1" else "playertwo", lowered)


def in_plain_words(text: str) -> str:
    """`Y O U   W I N` and `youWin` as `you win`. A row of a board, with its few signs, stays."""

    def word(spaced: re.Match[str]) -> str:
        letters = spaced[0][::2]
        return letters if len(set(letters)) > max(2, len(letters) / 2) else spaced[0]

    return _SPACED_OUT.sub(word, _HUMP.sub(" ", text).lower())


@lru_cache(maxsize=4096)
def _sentences_in(line: str, numbered_sides: bool = False) -> list[Sentence]:
    found = []
    plain = _SUSPENSE.sub(r"\1 ", without_colours(line)).replace("\u2019", "'")
    for text in _SENTENCE_END.split(plain):
        lowered = in_plain_words(text)
        lowered = spelled_sides(lowered) if numbered_sides else lowered
        words = ["#" if word.isdigit() else word for word in WORD.findall(lowered)]
        if any(word != "#" for word in words):
            found.append(Sentence(" ".join(words), text.strip()))
    return found
