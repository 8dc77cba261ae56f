"""Learns how a program draws a grid of 0s and 1s: its layout, and the corner that it starts in."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product

from grader.probe.grids.layouts import candidate_layouts, reflowed
from grader.probe.grids.screens import Layout, Rows, Screen

Cell = tuple[int, int]
ORIGIN = (0, 0)
_PERFECT = 0.99
_NEARLY_PERFECT = 0.95
_PASSABLE = 0.6
_GRIDS_TO_TELL_A_SIGN = 3


def cells_of(shape: Cell) -> list[Cell]:
    return [(row, column) for row in range(shape[0]) for column in range(shape[1])]


def shape_of(grid: Sequence[Sequence[object]]) -> Cell:
    return len(grid), len(grid[0])


@dataclass(frozen=True, eq=False)
class Scene:
    """An output, and the grid that it should show. The origin may always be marked."""

    text: str
    cells: Sequence[Sequence[int]]
    visited: Sequence[Cell] = ()
    """The cells that may carry a mark."""
    ends: Collection[Cell] = ()
    """Those of which one may carry a mark of its own."""


@dataclass(frozen=True)
class Turn:
    """One of the eight ways to draw a grid."""

    transposed: bool = False
    bottom_up: bool = False
    mirrored: bool = False


_TURNS = [Turn(t, b, m) for t, m, b in product((False, True), repeat=3)]


@lru_cache(maxsize=64)
def _places(turn: Turn, shape: Cell) -> dict[Cell, Cell]:
    """Where each cell is printed."""
    rows, columns = shape[::-1] if turn.transposed else shape
    places = {}
    for cell in cells_of(shape):
        row, column = cell[::-1] if turn.transposed else cell
        places[cell] = (
            rows - 1 - row if turn.bottom_up else row,
            columns - 1 - column if turn.mirrored else column,
        )
    return places


@dataclass(frozen=True)
class PrintedGrid:
    """One print, by the scene's own cells."""

    scene: Scene
    layout: Layout
    rows: Rows
    turn: Turn
    scenery: frozenset[Cell] = frozenset()

    @cached_property
    def signs(self) -> dict[Cell, str]:
        height, width = shape_of(self.rows)
        places = _places(self.turn, shape_of(self.scene.cells)).items()
        return {cell: self.rows[r][c] for cell, (r, c) in places if r < height and c < width}

    @cached_property
    def marks(self) -> dict[Cell, str]:
        plain = (self.layout.open, self.layout.wall)
        unmarked = self.scenery.difference(self.scene.visited)
        return {
            cell: sign
            for cell, sign in self.signs.items()
            if sign not in plain and cell not in unmarked
        }

    @cached_property
    def untrue(self) -> list[Cell]:
        """A 1 shown as a 0, or the reverse, in a cell that was not visited."""
        skipped = {ORIGIN, *self.scene.visited, *self.marks, *self.scenery}
        return [
            (r, c)
            for (r, c), sign in self.signs.items()
            if (r, c) not in skipped and (sign == self.layout.wall) != (self.scene.cells[r][c] == 1)
        ]

    @cached_property
    def pointer(self) -> Cell | None:
        """The one cell whose mark is unlike the others."""
        marks = {cell: sign for cell, sign in self.marks.items() if cell != ORIGIN}
        counts = Counter(marks.values())
        single = [cell for cell, sign in marks.items() if counts[sign] == 1]
        return single[0] if len(single) == 1 else None

    @property
    def agreement(self) -> int:
        """How many of the cells, the marks and the pointer fit this turn."""
        marked = set(self.marks) - {self.pointer, ORIGIN}
        cells_fit = not self.untrue and 2 * len(self.marks) < len(self.signs)
        marks_fit = bool(marked) and marked <= set(self.scene.visited)
        return cells_fit + marks_fit + (self.pointer in self.scene.ends)


@dataclass(frozen=True)
class View:
    layout: Layout
    turn: Turn = Turn()
    in_rows: bool = True
    """False if the cells are printed in one row or one column."""
    agreement: int = 0
    scenery: frozenset[Cell] = frozenset()
    """Cells with a sign of their own in every print, such as a goal."""

    def screen(self, text: str) -> Screen:
        return _screen(self.layout, self.in_rows, text)

    def grids(self, scene: Scene) -> list[PrintedGrid]:
        """Each distinct print in the scene's text, in order of its last showing."""
        distinct = {str(rows): rows for rows in reversed(self.screen(scene.text).grids)}
        return [
            PrintedGrid(scene, self.layout, rows, self.turn, self.scenery)
            for rows in reversed(distinct.values())
        ]

    def with_scenery(self, scenes: Sequence[Scene], allowed: Collection[Cell]) -> "View":
        """Finds which of the `allowed` cells always show a sign that no visited cell gets."""
        prints = [found[-1] for scene in scenes if (found := self.grids(scene))]
        used = {
            sign
            for each in prints
            for cell, sign in each.marks.items()
            if cell in each.scene.visited and cell not in allowed
        }

        def is_scenery(cell: Cell) -> bool:
            signs = [each.marks.get(cell) for each in prints if cell not in each.scene.visited]
            steady = len(signs) >= _GRIDS_TO_TELL_A_SIGN and len(set(signs)) == 1
            return steady and signs[0] not in (None, *used)

        return replace(self, scenery=frozenset(filter(is_scenery, allowed)))


@lru_cache(maxsize=256)
def _screen(layout: Layout, in_rows: bool, text: str) -> Screen:
    cells = layout.width * layout.height
    if len(text) < cells / 2:
        return Screen([], text)
    return layout.read(text if in_rows else reflowed(text, layout.width, cells))


def grid(scenes: Sequence[Scene]) -> View | None:
    """The grids are known, so the right layout is the one that reads them back."""
    scenes = [scene for scene in scenes if scene.text]
    if not scenes:
        return None
    height, width = shape_of(scenes[0].cells)
    shapes = [(True, width, height), (False, width, height)]
    shapes += [(True, height, width), (True, width - 1, height)]
    best: tuple[float, View] | None = None
    for at, (in_rows, across, down) in enumerate(dict.fromkeys(shapes)):
        if best and best[0] > _PERFECT:
            break
        texts = [s.text if in_rows else reflowed(s.text, width, width * height) for s in scenes]
        if not in_rows and texts == [scene.text for scene in scenes]:
            continue
        for layout in candidate_layouts(texts, across, down):
            view = View(layout, in_rows=in_rows)
            fit = _fit(view, scenes)
            # Another shape has to read the grid back to displace a passable reading.
            bar = _NEARLY_PERFECT if fit > _PERFECT else _PASSABLE
            displaces = at == 0 or best is None or best[0] < bar
            if fit and displaces and (best is None or fit > best[0]):
                best = (fit, view)
            if fit > _PERFECT:
                break
    return _turned(best[1], scenes) if best else None


def _fit(view: View, scenes: Sequence[Scene]) -> float:
    """The share of unvisited cells that are read rightly, under the best turn."""
    shares = []
    for scene in scenes:
        for printed, turn in product(view.grids(scene)[-2:], _TURNS):
            turned = replace(printed, turn=turn)
            spare = max(0, len(turned.marks) - len(scene.visited) - 2)  # The origin, a pointer.
            shares.append(1 - (len(turned.untrue) + spare) / max(1, len(turned.signs)))
            if shares[-1] == 1 and len(turned.signs) > len(turned.marks):
                return 1
    return max(shares, default=0)


def _turned(view: View, scenes: Sequence[Scene]) -> View:
    prints = [found for scene in scenes if (found := view.grids(scene))]
    best = view
    for turn in _TURNS:
        votes = [max(replace(each, turn=turn).agreement for each in found) for found in prints]
        if sum(votes) > best.agreement:
            best = replace(view, turn=turn, agreement=sum(votes))
        if min(votes) >= 2:
            break
    return best
