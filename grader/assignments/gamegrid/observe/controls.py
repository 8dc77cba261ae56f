"""Searches for how to start a program, get past its questions, and move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from grader.api import EVERYTHING, Attempt, Call, New, Step, probe
from grader.assignments.gamegrid.cases import DIRECTIONS
from grader.assignments.gamegrid.observe.keys import Key, best_keys, effects_of

FILLS = (0.9995, 0.0005)
"""Of the two extreme draws, one makes an open cell and the other a wall."""
_PRESSES = 4
_NAMES = tuple(DIRECTIONS.values())


@dataclass(frozen=True)
class Controls:
    console: probe.Console
    keys: tuple[Key, ...] = ()
    tried: tuple[str, ...] = ()

    @property
    def merit(self) -> tuple[bool, int]:
        return any(key.repeats for key in self.keys), len(self.keys)

    @property
    def is_complete(self) -> bool:
        return self.merit == (True, len(DIRECTIONS))


def learn_controls(attempt: Attempt) -> Controls | None:
    """Controls without keys if the program never asks, or takes no key that was tried."""
    best: tuple[tuple[bool, int], Controls] | None = None
    for steps in _starts(attempt):
        console = probe.Console(attempt, steps)
        trace = console.run(observe=EVERYTHING).trace
        asks = trace.ending.kind == "out-of-input"
        controls = _search(console) if asks else Controls(console)
        if controls.keys:
            return controls
        if best is None or (asks, trace.draw_count) > best[0]:
            best = ((asks, trace.draw_count), controls)
    return best[1] if best else None


def _starts(attempt: Attempt) -> Iterator[tuple[Step, ...]]:
    """Each `main`, and then, for a `main` that does nothing, the game's own methods."""
    name, size = attempt.handout.name, attempt.handout.size
    yield from ((main,) for main in probe.mains(attempt, name("GameGrid_Test")))
    classes = attempt.program.outline.classes
    for owner in sorted(classes, key=lambda each: each.handout_name != name("GameGrid"))[:3]:
        made = [New(owner.name, (size,) * len(each.parameters)) for each in owner.constructors[:1]]
        methods = [each for each in owner.methods if each.takes() and each.name != "main"]
        methods.sort(key=lambda each: (each.name.lower() != name("run").lower(), not each.public))
        for method in methods[:3]:
            yield (*([] if method.static else made), Call(owner.name, method.name))


def _search(first: probe.Console) -> Controls:
    """The likely keys at every question first, and only then all that come to mind."""
    size = first.attempt.handout.size

    def has_a_good_maze(pause: probe.Pause) -> tuple[bool, bool]:
        tables = list(probe.tables_in(pause.values).values())
        cells = [str(cell) for table in tables[:1] for row in table for cell in row]
        right_size = any(probe.shape_of(table) == (size, size) for table in tables)
        return right_size, 0 < cells.count("1") < len(cells) / 2

    found: list[Controls] = []
    for thorough in (False, True):
        for console in probe.openings(first, has_a_good_maze):
            if _tables(console):
                for each in chain([console], _confirmations(console)):
                    found.append(_find_keys(each, thorough))
                    if found[-1].is_complete:
                        return found[-1]
    best = max(
        found,
        key=lambda each: (each.merit, each.console.run().trace.draw_count > 0),
        default=Controls(first),
    )
    return replace(best, tried=tuple(dict.fromkeys(key for each in found for key in each.tried)))


def _tables(console: probe.Console, fill: float | None = None) -> list[probe.Table]:
    trace = console.run(fill=fill, observe=EVERYTHING).trace
    return list(probe.tables_in(console.pauses(trace)[0].values).values())


def _fills(console: probe.Console) -> list[float]:
    """The one that gives an open maze first."""

    def walls(fill: float) -> int:
        return sum(str(cell) == "1" for t in _tables(console, fill) for row in t for cell in row)

    return sorted(FILLS, key=walls)


def _confirmations(console: probe.Console) -> Iterator[probe.Console]:
    keys = [*console.attempt.guidance.keys.values(), *probe.likely_keys(console, _NAMES)]
    pressed = console.run_all([[key] for key in keys], fill=_fills(console)[0])
    yield from probe.confirmations(console, pressed)


def _find_keys(console: probe.Console, thorough: bool) -> Controls:
    def pressing(keys: list[str], times: int, fill: float) -> list[list[probe.Pause]]:
        runs = console.run_all([[key] * times for key in keys], fill=fill, observe=EVERYTHING)
        return [console.pauses(run.trace) for run in runs]

    def advances(key: Key) -> bool:
        """A key that only counts as a move never gets the game to an end or to an edge."""
        (run,) = pressing([key.text], 2 * console.attempt.handout.size + 5, fills[0])
        stopped = run[-1].values.get(key.variable) == run[-2].values.get(key.variable)
        return run[-1].site not in key.sites or stopped

    fills = _fills(console)
    likely = probe.likely_keys(console, _NAMES)
    tiers = [list(console.attempt.guidance.keys.values()), likely[: len(DIRECTIONS)], likely]
    tiers += [[*probe.unlikely_keys(console, _NAMES), "s"]] if thorough else []
    tried = tuple(dict.fromkeys(chain(*tiers)))
    found = [Controls(console, (), tried)]
    for fill in fills[: 1 + thorough]:
        moving: dict[str, list[Key]] = {}
        for tier in tiers:
            runs = zip(tier, pressing(tier, _PRESSES, fill), strict=True)
            moving |= {key: list(effects_of(key, run)) for key, run in runs}
            found.append(Controls(console, best_keys(moving, advances), tried))
            if found[-1].is_complete:
                return found[-1]
    return max(found, key=lambda each: each.merit)
