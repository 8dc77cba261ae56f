"""Beginners write much twice: for the player and the computer, or for rows and columns.

Where one copy has a fault, the other shows how it should read.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby

from grader.explain.java.spelling import KEYWORDS, LIBRARY_WORDS
from grader.explain.java.syntax import JavaFile

_OPPOSITES = """win/lose wins/loses won/lost winner/loser win/fail won/failed player/computer
    human/computer ladder/chute up/down left/right down/right high/low higher/lower
    row/col row/column x/y i/j r/c first/last min/max"""
_PAIRS = [pair.split("/") for pair in _OPPOSITES.split()]
_WORD = re.compile(r"([A-Z]?[a-z]+|[A-Z]+(?![a-z]))")
_MOST_ALIKE = 12
"""Lines of a shape that is commoner than this are alike by chance."""
_SHORTEST_TELLING = 6
"""In tokens."""

Line = tuple[str, ...]


def opposites(text: str) -> Iterator[str]:
    """The text with one word turned into its opposite, in the same letter case."""
    for word in dict.fromkeys(_WORD.findall(text)):
        for pair in (each for each in _PAIRS if word.lower() in each):
            other = pair[pair[0] == word.lower()]
            cased = other.upper() if word.isupper() else other.title() if word.istitle() else other
            yield "".join(cased if each == word else each for each in _WORD.split(text))


class Twins:
    def __init__(self, files: Iterable[JavaFile]) -> None:
        lines, names = [], set[str]()
        for file in files:
            names |= file.words
            for _, tokens in groupby(file.tokens, key=lambda each: file.line_start(each.start)):
                lines.append(tuple(each.text for each in tokens))
        self._lines = Counter(map(plain, lines))
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        for one, two in _paired_names(lines):
            votes[one][two] += 1
            votes[two][one] += 1
        for name in sorted(names):
            votes[name].update(dict.fromkeys((o for o in opposites(name) if o in names), 2))
        self._twin = {name: each.most_common(1)[0][0] for name, each in votes.items() if each}

    def are(self, one: str, two: str) -> bool:
        return self._twin.get(one) == two or self._twin.get(two) == one

    def versions(self, line: Sequence[str]) -> list[Line]:
        """With one name exchanged for its twin, and with all of them."""
        twin = self._twin
        names = [each for each in dict.fromkeys(line) if each in twin]
        mutual = {name: twin[name] for name in names if twin[twin[name]] == name}
        swaps = [mutual, *({name: twin[name], twin[name]: name} for name in names)]
        found = (tuple(swap.get(each, each) for each in line) for swap in swaps)
        return [each for each in dict.fromkeys(found) if each != tuple(line)]

    def confirm(self, line: Sequence[str], instead_of: Sequence[str] = ()) -> bool:
        """Whether the program has this line's twin, other than in the line that it replaces."""
        if len(line) < _SHORTEST_TELLING:
            return False
        own = plain(instead_of)
        return any(self._lines[key] > (key == own) for key in map(plain, self.versions(line)))


def plain(line: Sequence[str]) -> Line:
    """Without what differs between twins all the same."""
    return tuple('"' if each[0] == '"' else each for each in line if each not in ("{", "}", "else"))


def _can_have_twin(name: str) -> bool:
    is_class = name[0].isupper() and not name.isupper()
    return not is_class and name not in LIBRARY_WORDS


def _paired_names(lines: Iterable[Line]) -> Iterator[tuple[str, str]]:
    """The names in which two lines of the same shape differ."""
    by_shape = defaultdict(list)
    for line in dict.fromkeys(map(plain, lines)):
        shape = tuple("" if each.isidentifier() and each not in KEYWORDS else each for each in line)
        by_shape[shape].append(line)
    for alike in by_shape.values():
        for one, two in combinations(alike if len(alike) <= _MOST_ALIKE else (), 2):
            pairs = dict.fromkeys((a, b) for a, b in zip(one, two, strict=True) if a != b)
            own = [pair for pair in pairs if all(map(_can_have_twin, pair))]
            yield from own if len(pairs) <= 2 else ()
