"""Fingerprints of code that survive renaming, rewording, reformatting and new comments."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from zlib import crc32

from pygments.token import Token, _TokenType, is_token_subtype

from grader.web.listing import Listing

PASSAGE_TOKENS = 16
# Only the least of this many neighbouring hashes is kept ("winnowing").
WINDOW = 3

_BLURRED = (
    (Token.Text, ""),
    (Token.Comment, ""),
    (Token.String.Doc, ""),
    (Token.String, "string"),
    (Token.Name, "name"),
)


class Passage(NamedTuple):
    fingerprint: int
    listing: int
    first_line: int
    last_line: int


def find_passages(listings: Sequence[Listing]) -> Iterator[Passage]:
    for index, listing in enumerate(listings):
        words, lines = _words(listing)
        hashes = [
            (crc32(" ".join(words[start : start + PASSAGE_TOKENS]).encode()), start)
            for start in range(len(words) - PASSAGE_TOKENS + 1)
        ]
        windows = zip(*(hashes[shift:] for shift in range(WINDOW)), strict=False)
        for fingerprint, start in dict.fromkeys(map(min, windows)):
            yield Passage(fingerprint, index, lines[start], lines[start + PASSAGE_TOKENS - 1])


def _words(listing: Listing) -> tuple[list[str], list[int]]:
    """The tokens that a disguise would leave alone, and the line of each."""
    words: list[str] = []
    lines = []
    line = 1
    for kind, text in listing.tokens:
        blurred = _blurred(kind)
        word = text if blurred is None else blurred
        # A lexer gives one string in several pieces, cut at its escapes.
        if word and not (word == "string" and words[-1:] == ["string"]):
            words.append(word)
            lines.append(line)
        line += text.count("\n")
    return words, lines


@cache
def _blurred(kind: _TokenType) -> str | None:
    """What stands for every token of this kind, or None where its own text counts."""
    return next((word for family, word in _BLURRED if is_token_subtype(kind, family)), None)
