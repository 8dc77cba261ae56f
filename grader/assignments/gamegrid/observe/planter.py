"""Learns which draw fills which cell of the program's array, so that any maze can be planted."""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from grader.api import EVERYTHING, Draws, Trace, probe, spread
from grader.assignments.gamegrid.observe.controls import FILLS
from reference.rules.gamegrid import Cell

_OTHER_DRAW = 0.5
_MOST_DRAWS = 2_000
_MOST_SPANS = 3
_ODDS_SAMPLES = 200
_SAMPLED_MAZES = 20


@dataclass
class Planter:
    """Cells here are indexes into the array."""

    console: probe.Console
    name: str
    shape: Cell
    draws: list[Draws]
    """One per draw before the first move."""
    span: int = 0
    """That of the draws which decide the cells."""
    wall: str = "1"
    open: str = "0"
    wall_draw: float = FILLS[1]
    open_draw: float = FILLS[0]
    sources: dict[Cell, int] = field(default_factory=dict)
    """The draw that decides each cell. Empty if cells do not each follow one draw."""
    is_hidden: bool = False
    """It is a field, and a local array of its name may have been filled in its place."""

    def table_in(self, trace: Trace) -> probe.Table:
        """At the first move. All open if the run did not get that far."""
        table = self.table_at(self.console.pauses(trace)[0])
        return table or [[self.open] * self.shape[1]] * self.shape[0]

    def table_at(self, pause: probe.Pause) -> probe.Table | None:
        table = probe.tables_in(pause.values).get(self.name)
        return table if table and probe.shape_of(table) == self.shape else None

    def runs(self, scripts: Sequence[Sequence[float]], name: str = "") -> list[probe.Run]:
        """Up to the first move. With an empty script the draws are seeded ones."""
        scenarios = [
            self.console.scenario(
                draws=tuple(script), seed=seed * (not script), observe=(self.name,), name=name
            )
            for seed, script in enumerate(scripts)
        ]
        return probe.run_all(self.console.attempt.program, scenarios)

    def tables(self, scripts: Sequence[Sequence[float]]) -> list[probe.Table]:
        return [self.table_in(run.trace) for run in self.runs(scripts)]

    def uniform(self, draw: float) -> list[float]:
        """Draws of another kind, such as one for the wall chance, stay in the middle."""
        span = self.span
        return [draw if each.span == span else _OTHER_DRAW for each in self.draws]

    def walls_in(self, table: probe.Table) -> set[Cell]:
        return {
            (r, c) for r, row in enumerate(table) for c, v in enumerate(row) if str(v) == self.wall
        }

    def script(self, walls: Collection[Cell]) -> list[float]:
        """Draws that no cell keeps, such as the start cell's, follow the start cell."""
        script = self.uniform(self.wall_draw if (0, 0) in walls else self.open_draw)
        for cell, at in self.sources.items():
            script[at] = self.wall_draw if cell in walls else self.open_draw
        return script

    def wall_chance(self) -> float:
        """Exact where the draws can be steered, and otherwise counted in seeded mazes."""
        if not self.sources:
            walls = sum(len(self.walls_in(table)) for table in self.tables([()] * _SAMPLED_MAZES))
            return walls / _SAMPLED_MAZES / (self.shape[0] * self.shape[1])
        values, cells = spread(self.span, _ODDS_SAMPLES), list(self.sources)
        batches = [values[at : at + len(cells)] for at in range(0, len(values), len(cells))]
        scripts = []
        for batch in batches:
            scripts.append(self.uniform(self.open_draw))
            for cell, value in zip(cells, batch, strict=False):
                scripts[-1][self.sources[cell]] = value
        pairs = zip(self.tables(scripts), batches, strict=True)
        return sum(len(self.walls_in(t) & set(cells[: len(batch)])) for t, batch in pairs) / len(
            values
        )


def learn_planters(console: probe.Console) -> Iterator[Planter]:
    """One for each array that the draws fill by the first move, the likeliest first."""
    traces = [console.run(seed=seed, observe=EVERYTHING).trace for seed in (0, 1)]
    one, two = (probe.tables_in(console.pauses(trace)[0].values) for trace in traces)

    def likeness(name: str) -> tuple[bool, int, int]:
        cells = [cell for row in one[name] for cell in row]
        binary = sum(type(cell) is int and cell in (0, 1) for cell in cells)
        return one[name] != two.get(name), binary, len(cells)

    draws = [each for each in traces[0].all(Draws) for _ in range(each.count)][:_MOST_DRAWS]
    spans = [span for span, _ in Counter(each.span for each in draws).most_common(_MOST_SPANS)]
    seen: list[probe.Table] = []
    for name in sorted(one, key=likeness, reverse=True):
        is_hidden = any(_hides(other, name) for other in one)
        if one[name] in seen or (seen and one[name] == two.get(name) and not is_hidden):
            continue
        seen.append(one[name])
        planter = Planter(console, name, probe.shape_of(one[name]), draws, next(iter(spans), 0))
        planter.is_hidden = is_hidden
        _find_signs(planter, one[name])
        yield next(filter(_is_steered, (replace(planter, span=each) for each in spans)), planter)


def _hides(local: str, name: str) -> bool:
    one, two = probe.variable(local), probe.variable(name)
    return one.is_local and not two.is_local and one.identifier == two.identifier


def _find_signs(planter: Planter, table: probe.Table) -> None:
    """Where the array holds other things than 0 and 1, the commoner one is open."""
    common = Counter(str(cell) for row in table for cell in row).most_common(2)
    signs = [sign for sign, count in common if count > 2]
    if len(signs) == 2 and set(signs) != {"0", "1"}:
        planter.open, planter.wall = signs


def _is_steered(planter: Planter) -> bool:
    """Whether its draws make walls. If so, this notes which do, and in which cells."""
    cells = planter.shape[0] * planter.shape[1]
    for draws in (list(FILLS), spread(planter.span, 12)):
        tables = planter.tables([planter.uniform(draw) for draw in draws])
        counts = {
            draw: len(planter.walls_in(table)) for draw, table in zip(draws, tables, strict=True)
        }
        planter.open_draw, planter.wall_draw = (
            pick(counts, key=lambda d: counts[d]) for pick in (min, max)
        )
        if counts[planter.wall_draw] - counts[planter.open_draw] > cells / 2:
            _find_sources(planter)
            return True
    return False


def _follows_in_order(planter: Planter, numbered: list[int]) -> bool:
    """Tries the usual fill, row after row, on two mazes that are each other's opposite."""
    cells = probe.cells_of(planter.shape)
    if len(numbered) != len(cells):
        return False
    planter.sources = dict(zip(cells[1:], numbered[1:], strict=True))
    walls = set(random.Random(0).sample(cells[1:], len(cells) // 2))
    mazes = [walls, set(cells[1:]) - walls]
    tables = planter.tables([planter.script(maze) for maze in mazes])
    if list(map(planter.walls_in, tables)) != mazes:
        planter.sources = {}
    return bool(planter.sources)


def _find_sources(planter: Planter) -> None:
    """Run k makes a wall of every draw whose number has bit k, so each cell spells its draw."""
    span = planter.span
    numbered = [at for at, each in enumerate(planter.draws) if each.span == span]
    if _follows_in_order(planter, numbered):
        return
    scripts = []
    for bit in range(len(numbered).bit_length()):
        scripts.append(planter.uniform(planter.open_draw))
        for number, at in enumerate(numbered, start=1):
            if number >> bit & 1:
                scripts[-1][at] = planter.wall_draw
    walls = [planter.walls_in(table) for table in planter.tables(scripts)]
    codes = {
        cell: sum((cell in found) << bit for bit, found in enumerate(walls))
        for cell in probe.cells_of(planter.shape)
    }
    sources = {
        cell: numbered[code - 1] for cell, code in codes.items() if 0 < code <= len(numbered)
    }
    if len(set(sources.values())) == len(sources):
        planter.sources = sources
