"""Guesses the signs, frame and labels with which a program may print its grid."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations, product
from math import gcd

from grader.toolkit.probe.grids.screens import INVISIBLE, NO_SIGN, SIGNS_IN_A_ROW, WORD, Layout

_USUAL_FRAME = re.compile(r"[][|(),\u2500-\u257f]")
_LABELS = ((0, 0), (1, 0), (1, 1), (0, 1), (2, 0), (0, 2))


def candidate_layouts(texts: Sequence[str], width: int, height: int) -> Iterator[Layout]:
    """The handout's own signs first, then whichever signs the texts use most."""
    lines = [line for text in texts for line in INVISIBLE.sub("", text).split("\n")]
    plain = [line for line in lines if len(line) >= width and len(set(WORD.findall(line))) < 3]
    words = Counter(token for line in plain for token in _USUAL_FRAME.sub(" ", line).split())
    characters = Counter("".join(_USUAL_FRAME.sub("", "".join(plain)).split()))
    common = [
        [sign for sign, count in each.most_common(4) if count > width]
        for each in (words, characters)
    ]
    common.append([sign * 2 for sign in common[1]])
    pairs = [("0", "1"), *(pair for signs in common for pair in permutations(signs, 2))]
    pairs += [(signs[0], NO_SIGN) for signs in common[:2] if signs]
    for open_sign, wall in dict.fromkeys(pairs):
        rows = [line for line in plain if line.count(open_sign) >= min(SIGNS_IN_A_ROW, width // 2)]
        if len(rows) > height / 2:
            frame = _frame(rows, open_sign + wall)
            # A path that runs straight down has its mark in every row too.
            frames = dict.fromkeys((frame, " " + "".join(_USUAL_FRAME.findall(frame))))
            for each, labels in product(frames, _LABELS):
                yield Layout(open_sign, wall, width, height, each, labels)
    for wall in common[0][:2] + common[1][:2]:
        starts = sorted({m.start() for line in plain for m in re.finditer(re.escape(wall), line)})
        pitch = gcd(*(b - a for a, b in pairwise(starts)))
        for first in starts[:2] if pitch else ():
            columns = tuple(range(first, first + pitch * width, pitch))
            yield Layout("", wall, width, height, columns=columns)


def _frame(rows: Sequence[str], signs: str) -> str:
    """Punctuation that nearly every row has. A path's mark is missing from some."""
    rows_with = Counter(sign for row in rows for sign in set(row))
    return "".join(
        sorted(
            sign
            for sign, count in rows_with.items()
            if count >= 0.85 * len(rows) and not sign.isalnum() and sign not in signs
        )
    )
