"""A run as a conversation: what was typed, and the reply to each line."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from grader.runtime.trace import Trace, Wrote
from grader.toolkit.probe.pauses import pauses
from grader.toolkit.probe.sentences import without_colours

_LONGEST_REPLY = 20_000
_SHORTEST_HALF = 3
_TEXTS = re.compile(r'(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|\b[A-Z_]{2,}\b')
"""Quoted text, and names in capitals, as an enum prints its own."""
_ESCAPE = re.compile(r"\\[ntr]|%[-,+ \d.]*[a-z]")
LETTERS = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
PIECE = re.compile(r"[^\W_]+")
"""Of letters and digits."""


@dataclass(frozen=True)
class Reply:
    text: str
    asked: str = ""
    """The site of the question that was just answered."""
    then: str = ""
    """The site of the next question. Empty at the end."""


@dataclass(frozen=True)
class Talk:
    typed: tuple[str, ...]
    replies: tuple[Reply, ...]
    """The first comes before anything is typed."""
    files: Mapping[str, str] = field(default_factory=dict)
    """What it wrote, by base name."""
    args: tuple[str, ...] = ()
    draws: tuple[int, ...] = ()
    """How many random values it drew for each reply."""

    @classmethod
    def of(
        cls, trace: Trace, args: tuple[str, ...] = (), pauses_at: Collection[str] = ()
    ) -> "Talk":
        """`pauses_at` are sites that only wait for Enter. They part no replies."""
        found = pauses(trace, pauses_at)
        sites = ["", *(each.site or "" for each in found)]
        replies = tuple(
            Reply(_plain(each.text), asked, each.site or "")
            for each, asked in zip(found, sites, strict=False)
        )
        typed = tuple(each.line for each in found if each.line is not None)
        files = {each.name: each.text for each in trace.all(Wrote)}
        return cls(typed, replies, files, args, tuple(each.draws for each in found))


def _plain(text: str) -> str:
    return without_colours(text[:_LONGEST_REPLY]).replace("\u2019", "'").replace("\r\n", "\n")


def texts_in(source: str) -> Iterator[re.Match[str]]:
    return _TEXTS.finditer(source)


def vocabulary(sources: Iterable[str]) -> frozenset[str]:
    """The words that a program can print of its own. Any other is typed or computed."""
    quoted = " ".join(text[0] for source in sources for text in texts_in(source))
    spellings = f"{quoted} {_ESCAPE.sub(' ', quoted)} true false".replace("\\'", "'")
    words = LETTERS.findall(spellings.lower().replace("\u2019", "'"))
    return frozenset(words) | {part for word in words for part in word.split("'")}


def is_own(word: str, vocabulary: Collection[str]) -> bool:
    """Also two of its words in one, as `FizzBuzz`, and a single capital, which may be a grade."""
    plain = word.lower()
    halves = (
        (plain[:at], plain[at:]) for at in range(_SHORTEST_HALF, len(plain) - _SHORTEST_HALF + 1)
    )
    is_capital = len(word) == 1 and word.isupper()
    return (
        plain in vocabulary
        or is_capital
        or any(a in vocabulary and b in vocabulary for a, b in halves)
    )


def has_in_order(words: Iterable[str], due: Iterable[str]) -> bool:
    remaining = iter(words)
    return all(word in remaining for word in due)


@dataclass(frozen=True, eq=False)
class Turn:
    """One reply of the solution, or one row of it, which the program's is compared with."""

    run: int
    number: int
    """Of the lines typed before it."""
    typed: tuple[str, ...]
    """Those lines, after any arguments."""
    reply: Reply
    row: int | None = None

    @property
    def step(self) -> tuple[str, str]:
        """The questions that it lies between. All the deposits of a bank's menu have the same."""
        return self.reply.asked, self.reply.then


Said = Mapping[Turn, str]
"""What a program prints in each of the solution's turns that it gets to."""

Kind = Literal[
    "missing", "wrong-number", "wrong-text", "wrong-outcome", "two-answers", "exchanged", "swapped",
    "rows", "goes-on", "unsure", "unstated", "optional",
]  # fmt: skip
"""`unstated` is for a thing that a program never says, and `optional` for one that handouts
often leave out, such as a count of 0. `Facts` makes other kinds of those."""


@dataclass(frozen=True)
class Miss:
    """Where a program does not state what the solution does."""

    turn: Turn
    kind: Kind
    due: str
    """In the solution's words."""
    said: str = ""
    wording: Mapping[str, str] = field(default_factory=dict)
    """If `unsure`: the program's messages, by the solution's."""
    doubt: str = "The grader cannot tell whether this gives the answer."
