"""Reads a prompt for the answers that it offers, and the directions that it names."""

import re

from grader.assignments.gamegrid.cases import DIRECTIONS
from grader.assignments.gamegrid.controls import Controls


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text)


def offered(prompt: str) -> list[str]:
    """What the last lines of a prompt seem to offer as answers."""
    tail = "\n".join([line for line in prompt.split("\n") if re.search(r"[^\W\d_]{2}", line)][-6:])
    marked = re.findall(r"""['"(\[<]\s*(\w{1,10})\s*['")\]>]""", tail)
    short = [w for w in words_in(tail) if len(w) == 1 or w.lower() in DIRECTIONS.values()]
    return list(dict.fromkeys([*marked, *reversed(short)]))


def named_directions(controls: Controls) -> dict[str, str]:
    """For each key, `d` or `r` where its spelling or the prompt says which it is."""
    spelled = {word: move for move, name in DIRECTIONS.items() for word in (name, move)}
    texts = {key.text.lower(): key.text for key in controls.keys}
    if "s" in texts:
        spelled |= {"s": "d", "d": "r"}
    words = [word.lower() for word in words_in(controls.prompt)]
    last = {word: at for at, word in enumerate(words)}
    if (
        len(texts) == 2
        and {*texts, *DIRECTIONS.values()} <= set(last)
        and not set(texts) & set(spelled)
    ):
        # Two keys and two directions come in the same order.
        order = sorted(DIRECTIONS, key=lambda move: last[DIRECTIONS[move]])
        spelled = dict(zip(sorted(texts, key=lambda word: last[word]), order, strict=True))
    return {text: spelled[word] for word, text in texts.items() if word in spelled}
