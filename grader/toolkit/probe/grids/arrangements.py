"""Puts a grid that is printed in an odd arrangement back into plain rows."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise, takewhile

from grader.toolkit.probe.grids.screens import WORD

Arrangement = Callable[[str, int, int], str]
"""Takes a text and the grid's width and height. Gives the same text if it does not apply."""

_CELLS = (re.compile(r"\S+"), re.compile(rf"{WORD.pattern}\S*|\S"))
"""With spaces between them, and without."""
_LABEL = r"\W*(?:0x|[^\W\d]+\W*)?0*{}(?!\d)(?:[a-z]{{1,2}}\b)?"
_AFTER_LABEL = re.compile(r"[^\w\s]*\s*[-=>:|]*")
_FIRST_NUMBER = re.compile(r"\D*(?:0x)?(\d{1,9})")
_LAST_NUMBER = re.compile(r"(?<!\d)(\d{1,9})\D*$")
_NAMED = re.compile(r"^ *\w+ *=(?= *[\[{(])", re.M)
"""As in `M = {{0, 1, ...`."""
_RULE = re.compile(r"([^\w\s])\1{3,}")


def as_printed(text: str, width: int, height: int) -> str:
    return text


def unlabelled(text: str, width: int, height: int) -> str:
    """Without the labels that count its rows, at either end, such as `Row 1:` or `<- 10m`."""
    lines = _NAMED.sub("", text).split("\n")
    filled = [at for at, line in enumerate(lines) if any(map(str.isalnum, line))]
    for start in range(len(filled) - height + 1):
        places = filled[start : start + height]
        rows = _without_last_labels(_without_first_labels([lines[at] for at in places]))
        for at, row in zip(places, rows, strict=True):
            lines[at] = row
    return "\n".join(lines)


def _counting(matches: Iterable[re.Match[str] | None], height: int) -> list[re.Match[str]]:
    """All of them, if each row has a number and these go up or down in equal steps."""
    found = [match for match in takewhile(bool, matches) if match]
    steps = {int(two[1]) - int(one[1]) for one, two in pairwise(found)}
    return found if len(found) == height and len(steps) == 1 and 0 not in steps else []


def _without_first_labels(rows: list[str]) -> list[str]:
    numbers = _counting(map(_FIRST_NUMBER.match, rows), len(rows))
    labels = [re.match(_LABEL.format(int(number[1])), number.string) for number in numbers]
    bare = [label.string[label.end() :] for label in labels if label]
    if len(bare) < len(rows):
        return rows
    # A sign that only some rows have there belongs to the first cell, as the minus of -1 does.
    found = filter(None, map(_AFTER_LABEL.match, bare))
    columns = zip(*("".join(each[0].split()) for each in found), strict=False)
    shared = takewhile(lambda signs: len(set(signs)) == 1, columns)
    separator = re.compile("".join(rf"\s*{re.escape(signs[0])}" for signs in shared))
    return [separator.sub("", row, count=1) for row in bare]


def _without_last_labels(rows: list[str]) -> list[str]:
    numbers = _counting(map(_LAST_NUMBER.search, rows), len(rows))
    heads = [number.string[: number.start()].split() for number in numbers]
    if not (heads and all(heads)):
        return rows
    # What leads up to the number is the same in every row, and unlike a cell it stands once.
    while all(
        head[1:] and head[-1] == heads[0][-1] and head[-1] not in head[:-1] for head in heads
    ):
        heads = [head[:-1] for head in heads]
    return [" ".join(head) for head in heads]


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
