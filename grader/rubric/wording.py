"""Reads free wording. Experiments decide what a message means; these word lists break ties."""

import re
from functools import lru_cache
from typing import Literal

_LONGEST_LINE = 10_000
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_NUMBER = re.compile(r"[0-9]{1,9}")
_SENTENCE_END = re.compile(r"(?<=[!?.])\s+|(?<=[!?])(?=\w)")
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|[0-9]+|[\U0001f300-\U0001faff]")
_WINNING = re.compile(
    r"\b(wins?|won|winner|victor\w*|champion|congrat\w*|success\w*|escaped|survived|(made|did) it"
    r"|gan(a|as|aste|ado|ador|ó|o)|gagn\w+|gew[io]nn\w*|sieg\w*|vint[oa]|vince\w*|vence\w*|ganh\w+)\b"
)
_LOSING = re.compile(
    r"\b(los[et]s?|loser|loss|fail\w*|defeat\w*|dead|died|crash\w*|game over|better luck"
    r"|perd\w+|pierd\w+|verl[oi]e?r\w*|perso)\b"
)
_NEGATED = re.compile(r"\b(not|never|cannot|\w+n't|didnt|dont|cant|no|nobody|nicht|pas)\b")


def without_colours(text: str) -> str:
    return _ESCAPES.sub("", text) if "\x1b" in text else text


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in _NUMBER.findall(without_colours(text))]


def sentences(text: str) -> list[str]:
    """Each sentence that has a word, in lower case, without punctuation, and with # for numbers."""
    return [each for line in text.split("\n") for each in _sentences_in(line[:_LONGEST_LINE])]


@lru_cache(maxsize=2048)
def _sentences_in(line: str) -> list[str]:
    found = []
    for sentence in _SENTENCE_END.split(without_colours(line).lower()):
        words = ["#" if word.isdigit() else word for word in _WORD.findall(sentence)]
        if any(word != "#" for word in words):
            found.append(" ".join(words))
    return found


def outcome_of(sentence: str) -> Literal["win", "loss"] | None:
    """What one of `sentences` plainly says happened to its subject."""
    winning = _WINNING.search(sentence)
    if not winning:
        return "loss" if _LOSING.search(sentence) else None
    if _LOSING.search(sentence.replace("game over", "")):
        return None
    return "loss" if _NEGATED.search(sentence[: winning.start()]) else "win"
