"""Learns how to start a program, get past its questions, and move."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise, permutations
from typing import Any

from grader.api import EVERYTHING, Attempt, Call, Main, New, Outline, Scenario, Step, Trace
from grader.assignments.gamegrid.cases import DIRECTIONS, SHAPE, shape_of
from grader.assignments.gamegrid.session import Pause, pauses, tables_in

FILLS = (0.9995, 0.0005)
_PRESSES = 4
_PRESSES_TO_CROSS = 25
_MOST_KEYS = 24
_MOST_QUESTIONS = 5
_MOST_OPENINGS = 8
_USUAL_KEYS = (
    "d",
    "r",
    "down",
    "right",
    "1",
    "2",
    "D",
    "R",
    "s",
    "Down",
    "Right",
    "DOWN",
    "RIGHT",
    "0",
)
_USUAL_ANSWERS = ("1", "y", "10", "3", "")
_COORDINATE = re.compile(
    r"(?i:row|col|pos|fila|zeile|spalte)|[a-z_.:][XY]|(\b|_)[xyrc](\b|_|[A-Z])"
)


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
    drift: int = 0
    """How far it moves the other coordinate as well."""


@dataclass(frozen=True)
class Controls:
    steps: tuple[Step, ...]
    opening: tuple[str, ...] = ()
    keys: tuple[Key, ...] = ()
    prompt: str = ""
    """What it prints before the first move."""
    tried: tuple[str, ...] = ()
    aside: tuple[str, str] | None = None
    """The site of a question that comes with every move, and its answer."""

    def scenario(self, typed: Iterable[str] = (), **options: Any) -> Scenario:
        extra = self.aside[1:] if self.aside else ()
        lines = [line for key in typed for line in (key, *extra)]
        return Scenario(self.steps, inputs=(*self.opening, *lines), **options)

    def pauses(self, trace: Trace) -> list[Pause]:
        """From the one after the opening answers."""
        return pauses(trace, self.aside and self.aside[0])[len(self.opening) :] or [Pause("")]


def _starts(outline: Outline, entry: str | None) -> Iterator[tuple[Step, ...]]:
    """Each `main`, and then, for a `main` that does nothing, the game's own methods."""
    for each in outline.entry_points("GameGrid_Test", entry):
        yield (Main(each.name),)
    for each in sorted(outline.classes, key=lambda c: c.handout_name != "GameGrid")[:3]:
        made = [New(each.name, (10,) * len(c.parameters)) for c in each.constructors[:1]]
        methods = [m for m in each.methods if m.takes() and m.name != "main"]
        for method in sorted(methods, key=lambda m: (m.name.lower() != "run", not m.public))[:3]:
            yield (*([] if method.static else made), Call(each.name, method.name))


def learn_controls(attempt: Attempt) -> Controls | None:
    """Controls without keys if the program never asks, or takes no key that was tried."""
    best: tuple[tuple[bool, int], Controls] | None = None
    for steps in _starts(attempt.program.outline, attempt.hints.entry):
        trace = attempt.program.run(Scenario(steps, observe=EVERYTHING))
        asks = trace.ending.kind == "out-of-input"
        controls = _Search(attempt).run(Controls(steps)) if asks else Controls(steps)
        if controls.keys:
            return controls
        if best is None or (asks, trace.draw_count) > best[0]:
            best = ((asks, trace.draw_count), controls)
    return best[1] if best else None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text)


def offered(prompt: str) -> list[str]:
    """What the last lines of a prompt seem to offer as answers."""
    tail = "\n".join([line for line in prompt.split("\n") if re.search(r"[^\W\d_]{2}", line)][-6:])
    marked = re.findall(r"""['"(\[<]\s*(\w{1,10})\s*['")\]>]""", tail)
    short = [w for w in _words(tail) if len(w) == 1 or w.lower() in DIRECTIONS.values()]
    return list(dict.fromkeys([*marked, *reversed(short)]))


class _Search:
    def __init__(self, attempt: Attempt) -> None:
        self._program = attempt.program
        self._given = list(attempt.hints.keys.values())
        self._compared = [k for k in attempt.program.outline.compared if _is_typable(k)]
        self._tried: dict[str, None] = {}

    def run(self, first: Controls) -> Controls:
        """The likely keys at every question first, and only then all that come to mind."""
        found = []
        for thorough in (False, True):
            for controls in self._openings(first):
                if not tables_in(self._pauses(controls, [()])[0][0].values):
                    continue
                for each in chain([controls], self._asides(controls)):
                    found.append(self._find_keys(each, thorough))
                    if _is_complete(found[-1]):
                        return replace(found[-1], tried=tuple(self._tried))

        def progress(each: Controls) -> tuple[tuple[bool, int], bool]:
            return _merit(each), self._program.run(each.scenario()).draw_count > 0

        return replace(max(found, key=progress, default=first), tried=tuple(self._tried))

    def _asides(self, controls: Controls) -> Iterator[Controls]:
        """A key that leads to another question may be a move that has to be confirmed."""
        keys = [*self._given, *self._likely(controls.prompt)]
        runs = self._pauses(controls, [[key] for key in keys], self._fills(controls)[0])
        asked = {run[1].site: run[1] for run in runs if len(run) > 1 and run[1].site != run[0].site}
        for site, pause in list(asked.items())[:2]:
            if site and not pause.draws:
                for answer in dict.fromkeys(("", "y", *offered(pause.text)[:2])):
                    yield replace(controls, aside=(site, answer))

    def _fills(self, controls: Controls) -> list[float]:
        """The one that gives an open maze first."""

        def walls(fill: float) -> int:
            tables = tables_in(self._pauses(controls, [()], fill)[0][0].values).values()
            return sum(str(cell) == "1" for table in tables for row in table for cell in row)

        return sorted(FILLS, key=walls)

    def _openings(self, first: Controls) -> Iterator[Controls]:
        """Each prompt that answers lead to. Any of them may be the one for moves."""
        waiting: list[Controls] = [first]
        seen: set[str | None] = set()
        for _ in range(_MOST_OPENINGS):
            if not waiting:
                break
            now = self._pauses(waiting[0], [()])[0][0]
            seen.add(now.site)
            controls = replace(waiting.pop(0), prompt=now.text)
            yield controls
            if len(controls.opening) < _MOST_QUESTIONS:
                waiting = self._onward(controls, seen) + waiting

    def _pauses(
        self, controls: Controls, typings: Sequence[Sequence[str]], fill: float | None = None
    ) -> list[list[Pause]]:
        """From the pause after the opening answers."""
        scenarios = [controls.scenario(typed, fill=fill, observe=EVERYTHING) for typed in typings]
        return [controls.pauses(trace) for trace in self._program.run_all(scenarios)]

    def _likely(self, prompt: str) -> list[str]:
        shown = [word.lower() for word in offered(prompt)]
        compared = sorted(self._compared, key=lambda key: key.lower() not in shown)
        known = {key.lower() for key in compared}
        extra = [word for word in offered(prompt) if word.lower() not in known]
        named = [key for key in compared if key.lower() in shown]
        return list(dict.fromkeys([*named, *extra[:6], *compared]))[:_MOST_KEYS]

    def _onward(self, controls: Controls, seen: set[str | None]) -> list[Controls]:
        """For each new question that an answer leads to, the answer that gives the best maze."""
        answers = list(dict.fromkeys([*self._likely(controls.prompt), *_USUAL_ANSWERS]))
        shown = {word.lower() for word in _words(controls.prompt)}
        best: dict[str | None, tuple[tuple[bool, ...], str]] = {}
        for answer, run in zip(
            answers, self._pauses(controls, [[a] for a in answers]), strict=True
        ):
            # A program that makes its maze and then breaks down has been reached all the same.
            if len(run) < 2 or run[1].site in seen or not (run[1].site or run[1].draws):
                continue
            tables = list(tables_in(run[1].values).values())
            cells = [str(cell) for table in tables[:1] for row in table for cell in row]
            merit = (
                run[1].site is not None,
                any(shape_of(table) == SHAPE for table in tables),
                0 < cells.count("1") < len(cells) / 2,
                answer.lower() in shown,
                answer in ("1", "y", "yes"),
            )
            if run[1].site not in best or merit > best[run[1].site][0]:
                best[run[1].site] = (merit, answer)
        seen.update(best)
        ranked = sorted(best.values(), reverse=True)
        return [replace(controls, opening=(*controls.opening, answer)) for _, answer in ranked]

    def _find_keys(self, controls: Controls, thorough: bool) -> Controls:
        def advances(key: Key) -> bool:
            """A key that only counts as a move never gets the game to its end."""
            last = self._pauses(controls, [[key.text] * _PRESSES_TO_CROSS], fills[0])[0][-1]
            return last.site not in key.sites or _likeness(key)[1]

        fills = self._fills(controls)
        tiers = [self._given, self._likely(controls.prompt)]
        if thorough:
            short = [k for k in self._program.outline.literals if len(k) <= 5 and _is_typable(k)]
            tiers.append([*_USUAL_KEYS, *short[:_MOST_KEYS]])
        found = [controls]
        for fill in fills[: 1 + thorough]:
            moving: dict[str, list[Key]] = {}
            for tier in tiers:
                self._tried.update(dict.fromkeys(tier))
                runs = self._pauses(controls, [[key] * _PRESSES for key in tier], fill)
                moving |= {k: list(_effects(k, run)) for k, run in zip(tier, runs, strict=True)}
                found.append(replace(controls, keys=_best_keys(moving, advances)))
                if _is_complete(found[-1]):
                    return found[-1]
        return max(found, key=_merit)


def _is_complete(controls: Controls) -> bool:
    return _merit(controls) == (True, len(DIRECTIONS))


def _merit(controls: Controls) -> tuple[bool, int]:
    return any(key.repeats for key in controls.keys), len(controls.keys)


def _is_typable(key: str) -> bool:
    return 0 < len(key) <= 12 and key.isprintable() and key == key.strip()


def _effects(text: str, run: list[Pause]) -> Iterator[Key]:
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
            if repeats or _COORDINATE.search(name.partition(".")[2]):
                yield Key(text, name, start, step, repeats, sites, lags)


def _likeness(key: Key) -> tuple[bool, ...]:
    name = key.variable.partition(".")[2]
    is_coordinate = bool(_COORDINATE.search(":" + name.rpartition(":")[2]))
    return (
        key.repeats,
        is_coordinate,
        abs(key.step) == 1,
        not key.variable.startswith("Node"),
        "#" not in key.variable,
    )


def _best_keys(moving: dict[str, list[Key]], advances: Callable[[Key], bool]) -> tuple[Key, ...]:
    """Two keys that each change a variable which the other leaves alone; else the next best."""
    effects: dict[frozenset[tuple[str, int]], list[Key]] = {}
    for keys in filter(None, moving.values()):
        effects.setdefault(frozenset((key.variable, key.step) for key in keys), keys)
    pairs, diagonals = [], []
    for one, two in permutations(effects.values(), 2):
        steps = {key.variable: key.step for key in one}
        own = [key for key in one if key.variable not in {each.variable for each in two}]
        theirs = [key for key in two if key.variable not in steps]
        if own and theirs:
            pairs.append((max(own, key=_likeness), max(theirs, key=_likeness)))
        elif own and advances(second := max(two, key=_likeness)):
            first = replace(max(own, key=_likeness), drift=abs(steps[second.variable]))
            diagonals.append((first, second))
    if found := pairs or diagonals:
        return max(found, key=lambda pair: [*map(sum, zip(*map(_likeness, pair), strict=True))])
    singles = [key for keys in effects.values() for key in keys if advances(key)]
    return (max(singles, key=_likeness),) if singles else ()


def named_directions(controls: Controls) -> dict[str, str]:
    """For each key, `d` or `r` where its spelling or the prompt says which it is."""
    spelled = {word: move for move, name in DIRECTIONS.items() for word in (name, move)}
    texts = {key.text.lower(): key.text for key in controls.keys}
    if "s" in texts:
        spelled |= {"s": "d", "d": "r"}
    words = [word.lower() for word in _words(controls.prompt)]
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
