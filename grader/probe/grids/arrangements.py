"""Puts a grid that is printed in an odd arrangement back into plain rows."""

import re
from collections.abc import Callable
from itertools import groupby, product, takewhile

from grader.probe.grids.screens import WORD

Arrangement = Callable[[str, int, int], str]
"""Takes a text and the grid's width and height. Gives the same text if it does not apply."""

_CELLS = (re.compile(r"\S+"), re.compile(rf"{WORD.pattern}\S*|\S"))
"""With spaces between them, and without."""
_LABEL = r"\W*(?:0x|[^\W\d]+\W*)?0*{}(?!\d)[^\w\s]*\s*[-=>:|]*"
_NAMED = re.compile(r"^ *\w+ *=(?= *[\[{(])", re.M)
"""As in `M = {{0, 1, ...`."""
_RULE = re.compile(r"([^\w\s])\1{3,}")


def as_printed(text: str, width: int, height: int) -> str:
    return text


def unlabelled(text: str, width: int, height: int) -> str:
    """Without the labels that count its rows, in any form, such as `Row 1:` or `0x00`."""
    lines = _NAMED.sub("", text).split("\n")
    filled = [at for at, line in enumerate(lines) if any(map(str.isalnum, line))]
    for start, counts in product(range(len(filled) - height + 1), _counts(height)):
        rows = filled[start : start + height]
        labels = (re.match(_LABEL.format(n), lines[at]) for at, n in zip(rows, counts, strict=True))
        ends = [label.end() for label in takewhile(bool, labels) if label]
        for at, end in zip(rows, ends, strict=True) if len(ends) == height else ():
            lines[at] = lines[at][end:]
    return "\n".join(lines)


def _counts(height: int) -> list[range]:
    upward = [range(first, first + height) for first in (0, 1)]
    return [*upward, *(each[::-1] for each in upward)]


def unstacked(text: str, width: int, height: int) -> str:
    """Two grids that stand side by side, one after the other."""
    lines: list[str] = []
    for is_double, group in groupby(text.split("\n"), lambda line: len(line.split()) >= 2 * width):
        rows = list(group)
        if is_double and len(rows) >= height:
            # A question without a line end may stand before the first row.
            cells, count = [row.split() for row in rows], len(rows[-1].split())
            rows = [" ".join(cells[0][:-count])]
            rows += [" ".join(each[-count:][: count // 2]) for each in cells]
            rows += [" ".join(each[-(count // 2) :]) for each in cells]
        lines += rows
    return "\n".join(lines)


def reflowed(text: str, width: int, height: int) -> str:
    """Cells whose lines end in the wrong places: after each, never, or after one mark."""
    count = width * height
    for pattern in _CELLS:
        runs = groupby(
            pattern.finditer(text), lambda m: bool(WORD.search(m[0]) or _RULE.match(m[0]))
        )
        cells = max((list(run) for is_prose, run in runs if not is_prose), key=len, default=[])
        if len(cells) < count:
            continue
        line_end = text.find("\n", cells[0].start())
        below = [each for each in cells if each.start() > line_end]
        is_after_words = WORD.search(text[: cells[0].start()].rpartition("\n")[2])
        cells = (below if is_after_words and len(below) >= count else cells)[:count]
        rows = (" ".join(m[0] for m in cells[at : at + width]) for at in range(0, count, width))
        return "\n".join([text[: cells[0].start()], *rows, text[cells[-1].end() :]])
    return text


ARRANGEMENTS: tuple[Arrangement, ...] = (as_printed, unlabelled, unstacked, reflowed)
