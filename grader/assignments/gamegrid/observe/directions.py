"""The directions that a program's prompt gives its keys."""

import re
from collections.abc import Sequence

from grader.api import probe
from grader.assignments.gamegrid.cases import DIRECTIONS

_MOVES = {name: move for move, name in DIRECTIONS.items()}
_BREAK = re.compile(r"\n|[a-z\d)]{2}[.!?] |\| ")
"""Between a prompt's offer and what it says before, such as the player's cell."""
_USUAL_KEYS = (("d", "r"), ("s", "d"), ("s", "e"), ("south", "east"))
"""For down and right. One letter alone proves nothing: `r` may be the next row."""


def named_directions(prompt: str, keys: Sequence[str]) -> dict[str, str]:
    """For each key, `d` or `r` where the prompt says which it is, or else a habit suggests it."""
    if said := prompted_directions(prompt, keys):
        return said
    offered = {word.lower() for word in (*keys, *probe.words_in(prompt))}
    for usual in _USUAL_KEYS:
        if {key.lower() for key in keys} <= set(usual) <= offered:
            return {key: "dr"[usual.index(key.lower())] for key in keys}
    return {}


def prompted_directions(prompt: str, keys: Sequence[str]) -> dict[str, str]:
    """Only where there is no doubt: keys like `go down`, or those that the prompt pairs off."""
    spelled = {key: _MOVES[name] for key in keys for name in _MOVES if name in key.lower()}
    if len(set(spelled.values())) == len(keys):
        return spelled
    paired = {word.lower(): move for word, move in paired_keys(prompt, keys).items()}
    return {key: paired[key.lower()] for key in keys if key.lower() in paired}


def paired_keys(prompt: str, known: Sequence[str] = ()) -> dict[str, str]:
    """From `1 = down, 2 = right` and its like, if nothing else there looks like a key."""
    first = min(prompt.lower().rfind(name) for name in _MOVES)
    start = max((found.end() for found in _BREAK.finditer(prompt[:first])), default=0)
    words, keys = probe.words_in(prompt[start:]), {key.lower() for key in known} - set(_MOVES)
    moves = [_MOVES[word.lower()] for word in words if word.lower() in _MOVES]
    offered = [word for word in words if word.isdigit() or len(word) == 1 or word.lower() in keys]
    if sorted(moves) != sorted(DIRECTIONS) or not len(offered) == len(set(offered)) == len(moves):
        return {}
    return dict(zip(offered, moves, strict=True))
