"""Guesses how to start a program, get past its questions, and move. Playing confirms a guess."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grader.api import EVERYTHING, Attempt, probe
from grader.assignments.gamegrid.cases import DIRECTIONS
from grader.assignments.gamegrid.observe.directions import paired_keys
from grader.assignments.gamegrid.observe.keys import Key, effects_of, readings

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
    def merit(self) -> tuple[bool, int, bool]:
        repeats = any(key.repeats for key in self.keys)
        return repeats, len(self.keys), not any(key.drift for key in self.keys)

    @property
    def is_complete(self) -> bool:
        return self.merit == (True, len(DIRECTIONS), True)


def guess_controls(attempt: Attempt) -> Iterator[Controls]:
    """Each pair of keys that seems to work, as it is found. Then the best of what falls short."""
    name, lesser = attempt.handout.name, []
    game = name("GameGrid"), name("run")
    for first in probe.starts(attempt, name("GameGrid_Test"), method=game):
        trace = first.run(observe=EVERYTHING).trace
        asks = trace.ending.kind == "out-of-input"
        found: list[Controls] = []
        for controls in _search(first) if asks else ():
            found.append(controls)
            if controls.is_complete:
                yield controls
        best = max(found, key=lambda c: (c.merit, _has_drawn(c)), default=Controls(first))
        tried = tuple(dict.fromkeys(key for each in found for key in each.tried))
        lesser.append(((bool(best.keys), asks, trace.draw_count), replace(best, tried=tried)))
        if best.keys:
            break
    if lesser:
        yield max(lesser, key=lambda ranked: ranked[0])[1]


def _has_drawn(controls: Controls) -> bool:
    return controls.console.run().trace.draw_count > 0


def _search(first: probe.Console) -> Iterator[Controls]:
    size = first.attempt.handout.size
    tested = {key.lower(): key for key in first.attempt.program.outline.compared}

    def has_a_good_maze(pause: probe.Pause) -> tuple[bool, bool]:
        tables = list(probe.tables_in(pause.values).values())
        cells = [str(cell) for table in tables[:1] for row in table for cell in row]
        right_size = any(probe.shape_of(table) == (size, size) for table in tables)
        return right_size, 0 < cells.count("1") < len(cells) / 2

    for filled, likely in probe.key_guesses(first, _NAMES, has_a_good_maze, _in_an_open_maze):
        # Where any other answer moves one way, the prompt's key for that way is the one to type.
        paired = [tested.get(key.lower(), key) for key in paired_keys(filled.prompt)]
        guesses = list(dict.fromkeys([*first.attempt.guidance.keys.values(), *paired, *likely]))
        # The first two are right for most programs, and spare the runs for the rest.
        for tier in (guesses[: len(DIRECTIONS)], guesses):
            for keys in _moving(filled, tier) or [()]:
                yield Controls(replace(filled, fill=None), keys, tuple(guesses))


def _in_an_open_maze(console: probe.Console) -> list[probe.Console]:
    """With each fill, the one with fewer walls first. With none if there is no maze yet."""

    def cells(filled: probe.Console) -> list[str]:
        tables = probe.tables_in(filled.course([])[0].values).values()
        return [str(cell) for table in tables for row in table for cell in row]

    both = [replace(console, fill=fill) for fill in FILLS] if cells(console) else []
    return sorted(both, key=lambda filled: cells(filled).count("1"))


def _moving(console: probe.Console, guesses: list[str]) -> list[tuple[Key, ...]]:
    def advances(key: Key) -> bool:
        """A key that only counts as a move never gets the game to an end or to an edge."""
        run = console.course([key.text] * (2 * console.attempt.handout.size + 5))
        stopped = run[-1].values.get(key.variable) == run[-2].values.get(key.variable)
        return run[-1].site not in key.sites or stopped

    runs = console.run_all([[key] * _PRESSES for key in guesses], observe=EVERYTHING)
    pressed = zip(guesses, runs, strict=True)
    return readings(
        [list(effects_of(k, console.pauses(run.trace))) for k, run in pressed], advances
    )
