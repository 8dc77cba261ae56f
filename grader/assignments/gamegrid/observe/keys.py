"""Tells a key that moves the player from one that does not, by what it does to variables."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, permutations

from grader.api import probe


@dataclass(frozen=True)
class Key:
    text: str
    variable: str
    """The coordinate that it changes."""
    start: int
    step: int
    repeats: bool
    """The program asked again after it."""
    sites: frozenset[str]
    lags: bool
    """The program acts on it only after the next key."""
    from_the_start: bool
    """The variable was there before the first move, unlike the field of a node."""
    drift: int = 0
    """How far it moves the other coordinate as well."""


def effects_of(text: str, run: list[probe.Pause]) -> Iterator[Key]:
    """The variables that each press of a key changes by the same amount."""
    if len(run) < 2:
        return
    again = [run[0], *(pause for pause in run[1:] if pause.site)]
    repeats = len(again) > 2 and again[1].site == again[2].site
    if repeats:
        # After the game, variables are reused, and questions are asked elsewhere.
        run = [run[0], *(pause for pause in again[1:] if pause.site == again[1].site)]
    else:
        run = run[:2]
    sites = frozenset(pause.site for pause in (run if repeats else run[:1]) if pause.site)
    for name, value in run[-1].values.items():
        if not isinstance(value, int) or not (repeats or name in run[0].values):
            continue
        series = [pause.values.get(name, 0) for pause in run]
        changes = [new - old for old, new in pairwise(series)]
        lags = repeats and changes[0] == 0 and run[0].site == run[1].site
        changes = changes[lags:]
        while len(changes) > 2 and changes[-1] == 0:
            changes.pop()  # It has met the edge of a small grid.
        step, start = changes[0], series[0]
        leaves_a_corner = start in (0, 1) if step > 0 else start >= 3 and repeats
        if 0 < abs(step) <= 3 and leaves_a_corner and len(set(changes)) == 1:
            yield Key(text, name, start, step, repeats, sites, lags, name in run[0].values)


def likeness(key: Key) -> tuple[bool, ...]:
    """How much the variable is like a coordinate."""
    is_numbered = probe.variable(key.variable).is_numbered
    return key.repeats, key.from_the_start, abs(key.step) == 1, not is_numbered


def readings(moving: list[list[Key]], advances: Callable[[Key], bool]) -> list[tuple[Key, ...]]:
    """From each key's effects: the keys that may be down and right, the likeliest first.

    Those are two that each change a variable which the other leaves alone; else the next best.
    """
    effects: dict[frozenset[tuple[str, int]], list[Key]] = {}
    for keys in filter(None, moving):
        effects.setdefault(frozenset((key.variable, key.step) for key in keys), keys)
    pairs, diagonals = [], []
    for one, two in permutations(effects.values(), 2):
        steps = {key.variable: key.step for key in one}
        own = [key for key in one if key.variable not in {each.variable for each in two}]
        theirs = [key for key in two if key.variable not in steps]
        second = max(theirs or two, key=likeness)
        if own and theirs:
            pairs.append((max(own, key=likeness), second))
        elif own and second.repeats and advances(second):
            # A key that ends the game at once, as `up` may, shows no more than a count of moves.
            first = replace(max(own, key=likeness), drift=abs(steps[second.variable]))
            diagonals.append((first, second))
    if found := pairs or diagonals:
        return sorted(found, key=lambda pair: _likeness_of_both(*pair), reverse=True)
    singles = [key for keys in effects.values() for key in keys if advances(key)]
    return [(max(singles, key=likeness),)] if singles else []


def _likeness_of_both(one: Key, two: Key) -> list[int]:
    return [first + second for first, second in zip(likeness(one), likeness(two), strict=True)]
