"""The directions that a program's prompt gives its keys."""

from collections.abc import Sequence

from grader.api import probe
from grader.assignments.gamegrid.cases import DIRECTIONS


def named_directions(prompt: str, keys: Sequence[str]) -> dict[str, str]:
    """For each key, `d` or `r` where its spelling or the prompt says which it is."""
    spelled = {word: move for move, name in DIRECTIONS.items() for word in (name, move)}
    texts = {key.lower(): key for key in keys}
    if "s" in texts:
        spelled |= {"s": "d", "d": "r"}
    last = {word.lower(): at for at, word in enumerate(probe.words_in(prompt))}
    all_offered = len(texts) == 2 and {*texts, *DIRECTIONS.values()} <= set(last)
    if all_offered and not set(texts) & set(spelled):
        # Two keys and two directions come in the same order.
        order = sorted(DIRECTIONS, key=lambda move: last[DIRECTIONS[move]])
        spelled = dict(zip(sorted(texts, key=lambda word: last[word]), order, strict=True))
    return {text: spelled[word] for word, text in texts.items() if word in spelled}
