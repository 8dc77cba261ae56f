"""Reads printed grids out of a program's output, given its layout."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from grader.toolkit.probe.sentences import sentences

Rows = list[list[str]]
NO_SIGN = "\0"

WORD = re.compile(r"[^\W\d_]{2,}")
_BEFORE_ROW = re.compile(r"^.*[^\W\d_]{2,}[^\w\s]*")
_AFTER_ROW = re.compile(r"[^\W\d_]{2,}.*$")
INVISIBLE = re.compile("[\ufe0e\ufe0f\u200d]")
SIGNS_IN_A_ROW = 3


@dataclass(frozen=True)
class Screen:
    grids: list[Rows]
    prose: str
    """The text without the grids."""


@dataclass(frozen=True)
class Layout:
    open: str
    wall: str
    width: int
    height: int
    frame: str = ""
    """Characters that only separate cells."""
    labels: tuple[int, int] = (0, 0)
    """Tokens that are no cells, at a row's left and right ends."""
    columns: tuple[int, ...] = ()
    """Where the cells stand, in a layout whose open cells are blank."""

    @cached_property
    def _tokenisers(self) -> list[re.Pattern[str]]:
        """From whole words to single characters: a marker may be glued to the next cell."""
        signs = "|".join(
            re.escape(sign) for sign in sorted((self.open, self.wall), key=len, reverse=True)
        )
        bracketed = r"[\[(<{][^\s\])>}]{1,3}[\])>}]"
        return [
            re.compile(r"\S+"),
            re.compile(rf"{bracketed}|\d+|[^\d\s]+"),
            re.compile(rf"{signs}|{bracketed}|(?:(?!{signs})\S)+"),
            re.compile(rf"{signs}|\S{{{len(self.open)}}}"),
            re.compile(rf"{signs}|[^\W\d_]+|\S"),
        ]

    @cached_property
    def _unframe(self) -> dict[int, str]:
        return dict.fromkeys(map(ord, self.frame), " ")

    def read(self, text: str) -> Screen:
        grids: list[Rows] = []
        prose: list[str] = []
        group: list[tuple[list[str], str, str]] = []

        def close_group() -> None:
            found = self._grids([cells for cells, _, _ in group])
            grids.extend(found)
            taken = {id(row) for rows in found for row in rows}
            for cells, rest, line in group:
                is_prose = not found or (id(cells) not in taken and WORD.search(line))
                prose.append(line if is_prose else rest)
            group.clear()

        for line in INVISIBLE.sub("", text).split("\n"):
            if row := _row(self, line):
                group.append((*row, line))
            elif WORD.search(line) or not (group or self._is_header(line.split())):
                close_group()
                prose.append(line)
            elif line.strip().isdigit() or self._says_something(line):
                prose.append(line)
        close_group()
        return Screen(grids, "\n".join(prose))

    def row(self, line: str) -> tuple[list[str], str] | None:
        """The cells, and any words that share the line."""
        if self.columns:
            cells = [line[at : at + len(self.wall)].strip() for at in self.columns]
            spans = self.wall in cells or len(line) >= self.columns[-1]
            return (cells, "") if spans and not WORD.search(line) else None
        if len(line) < self.width:
            return None
        left, right = self.labels
        wanted = self.width + left + right
        bare = line.translate(self._unframe)
        wordy = set(WORD.findall(bare)) - {self.open, self.wall}
        markers = [word for word in wordy if len(set(word)) > 2]
        for tokeniser in self._tokenisers:
            tokens = tokeniser.findall(bare)
            # A word may be a marker, but only if it is a whole cell.
            if len(tokens) == wanted and (
                not wordy
                or (self._is_rowlike(tokens) and all(_is_cell(word, tokens) for word in markers))
            ):
                return tokens[left : wanted - right], ""
        tokens = bare.split()
        letters = [at for at, token in enumerate(tokens[left:-1], left) if token.isalpha()]
        if len(tokens) == wanted + 1 and len(letters) == 1 and not wordy:
            del tokens[letters[0] + 1]  # The marker is printed as well as its cell.
            return tokens[left : wanted - right], ""
        for edge in (_BEFORE_ROW, _AFTER_ROW) if wordy else ():
            words = edge.search(line)
            rest = edge.sub("", line).translate(self._unframe)
            for tokeniser in self._tokenisers:
                tokens = tokeniser.findall(rest)
                if words and wanted <= len(tokens) <= wanted + 2 * self._is_rowlike(tokens):
                    spare = len(tokens) - wanted
                    cut = spare if edge is _BEFORE_ROW else 0
                    beside = " ".join([words[0], *tokens[:cut], *tokens[cut + wanted :]])
                    return tokens[cut + left : cut + wanted - right], beside
        return None

    def _says_something(self, line: str) -> bool:
        """Spaced-out letters or a smiley may follow a grid, where a border repeats itself."""
        words = " ".join(sentences(line)).split()
        is_of_the_grid = self._is_header(line.split()) or self._signs(line.split())
        return 2 * len(set(words)) > len(words) > 0 and not is_of_the_grid

    def _is_rowlike(self, tokens: Sequence[str]) -> bool:
        """A row has the two signs, or is the path all along. Prose neither repeats nor counts."""
        kinds = {"0" if token.isdecimal() else token for token in tokens}
        return self._is_rich(tokens) or 2 * len(kinds) <= len(tokens)

    def _is_rich(self, tokens: Sequence[str]) -> bool:
        return self._signs(tokens) >= min(SIGNS_IN_A_ROW, self.width // 2)

    def _signs(self, tokens: Sequence[str]) -> int:
        return tokens.count(self.open) + tokens.count(self.wall)

    @staticmethod
    def _is_header(tokens: Sequence[str]) -> bool:
        """Axis labels, such as 0 1 2 or A B C."""
        codes = [int(t) if t.isdecimal() else ord(t[-1]) for t in tokens if t.isalnum()]
        return len(codes) > 2 and all(b - a == 1 for a, b in pairwise(codes))

    def _grids(self, rows: Rows) -> list[Rows]:
        if len(rows) % self.height:
            rows = [row for row in rows if not self._is_header(row)]
        if len(rows) % self.height:
            rows = [row for row in rows if len(set(row)) > 1 or row[0] == self.open]
        if len(rows) % self.height:  # A rule across the grid has none of its signs, and no path's.
            rows = [
                row for at, row in enumerate(rows) if self._signs(row) or at in (0, len(rows) - 1)
            ]
        while 0 < len(rows) % self.height <= 2 and len(rows) > self.height:
            # A line of something else, above or below, happens to have as many tokens.
            top, bottom = (
                (-len(WORD.findall(" ".join(row))), self._signs(row)) for row in (rows[0], rows[-1])
            )
            rows = rows[1:] if top < bottom else rows[:-1]
        chunks = [rows[at : at + self.height] for at in range(0, len(rows), self.height)]
        return [c for c in chunks if 2 * sum(map(self._is_rich, c)) > self.height]


_row = lru_cache(maxsize=4096)(Layout.row)
"""A program prints the same rows again and again."""


def _is_cell(word: str, tokens: Sequence[str]) -> bool:
    return any(token.strip("[](){}<>*") == word for token in tokens)
