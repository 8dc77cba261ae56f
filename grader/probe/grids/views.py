"""Learns how a program draws a grid of 0s and 1s: its layout, and the corner that it starts in."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product

from grader.probe.grids.arrangements import (
    ARRANGEMENTS,
    Arrangement,
    as_printed,
    reflowed,
    unlabelled,
    unstacked,
)
from grader.probe.grids.layouts import candidate_layouts
from grader.probe.grids.screens import NO_SIGN, SIGNS_IN_A_ROW, Layout, Rows, Screen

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


TURNS = [Turn(t, b, m) for t, m, b in product((False, True), repeat=3)]


@lru_cache(maxsize=64)
def places(turn: Turn, shape: Cell) -> dict[Cell, Cell]:
    """Where each cell is printed."""
    rows, columns = shape[::-1] if turn.transposed else shape
    found = {}
    for cell in cells_of(shape):
        row, column = cell[::-1] if turn.transposed else cell
        found[cell] = (
            rows - 1 - row if turn.bottom_up else row,
            columns - 1 - column if turn.mirrored else column,
        )
    return found


@dataclass(frozen=True)
class PrintedGrid:
    """One print, by the scene's own cells."""

    scene: Scene
    layout: Layout
    rows: Rows
    turn: Turn
    scenery: frozenset[Cell] = frozenset()
    in_rows: bool = True
    """False if its lines end elsewhere than after each row."""

    @cached_property
    def signs(self) -> dict[Cell, str]:
        height, width = shape_of(self.rows)
        printed = places(self.turn, shape_of(self.scene.cells)).items()
        return {cell: self.rows[r][c] for cell, (r, c) in printed if r < height and c < width}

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
    def is_whole(self) -> bool:
        return len(self.signs) == len(self.scene.cells) * len(self.scene.cells[0])

    @property
    def is_faithful(self) -> bool:
        """It is whole, and shows every wall. No wrong reading of a text gives that by chance."""
        return self.is_whole and not self.untrue and 2 * len(self.marks) < len(self.signs)

    @property
    def is_exchanged(self) -> bool:
        """Its cells are true but for an exchange of rows and columns."""
        other = replace(self, turn=replace(self.turn, transposed=not self.turn.transposed))
        return bool(self.untrue) and other.is_faithful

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
    arrangement: Arrangement = as_printed
    agreement: int = 0
    scenery: frozenset[Cell] = frozenset()
    """Cells with a sign of their own in every print, such as a goal."""

    @property
    def in_rows(self) -> bool:
        return self.arrangement is not reflowed

    def screen(self, text: str) -> Screen:
        """In whichever arrangement has a whole grid."""
        screens = (_screen(self.layout, each, text) for each in (self.arrangement, *ARRANGEMENTS))
        whole = (s for s in screens if any(len(rows) == self.layout.height for rows in s.grids))
        return next(whole, _screen(self.layout, self.arrangement, text))

    def grids(self, scene: Scene) -> list[PrintedGrid]:
        """Each distinct print in the scene's text, in order of its last showing.

        One ending may be printed otherwise than the rest. So where this view finds no faithful
        print, every other reading is tried.
        """
        views = [replace(self, arrangement=each) for each in (self.arrangement, *ARRANGEMENTS)]
        faithful = (v for v in views if any(each.is_faithful for each in v.read(scene)))
        view = next(faithful, self)
        found = view.read(scene)
        if any(each.is_faithful and each.marks for each in found):
            return found
        return [*view._in_other_signs(scene), *found]

    def _in_other_signs(self, scene: Scene) -> list[PrintedGrid]:
        """The whole grids among the lines that are no rows of this view's."""
        layout = self.layout
        lines = unstacked(scene.text, layout.width, layout.height).split("\n")
        rest = [line for line in lines if line.count(layout.open or layout.wall) < SIGNS_IN_A_ROW]
        remainder = replace(scene, text="\n".join(rest))
        other = _best_view([remainder]) if len(rest) >= layout.height else None
        if other is None or _fit(other, [remainder]) < _PASSABLE:
            return []
        found = replace(other, turn=self.turn, scenery=self.scenery).read(remainder)
        return [
            replace(e, scene=scene) for e in found if e.is_whole and (e.in_rows or e.is_faithful)
        ]

    def read(self, scene: Scene) -> list[PrintedGrid]:
        """By this view alone."""
        found = _screen(self.layout, self.arrangement, scene.text).grids
        distinct = {str(rows): rows for rows in reversed(found)}
        return [
            PrintedGrid(scene, self.layout, rows, self.turn, self.scenery, self.in_rows)
            for rows in reversed(distinct.values())
        ]

    def with_scenery(self, scenes: Sequence[Scene], allowed: Collection[Cell]) -> "View":
        """Finds which of the `allowed` cells always show a sign that no visited cell gets."""
        prints = [found[-1] for scene in scenes if (found := self.read(scene))]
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
def _screen(layout: Layout, arrangement: Arrangement, text: str) -> Screen:
    if len(text) < layout.width * layout.height / 2:
        return Screen([], text)
    return layout.read(arrangement(text, layout.width, layout.height))


def grid(scenes: Sequence[Scene]) -> View | None:
    """The grids are known, so the right layout is the one that reads them back."""
    scenes = [scene for scene in scenes if scene.text]
    view = _best_view(scenes) if scenes else None
    return _turned(view, scenes) if view else None


def _best_view(scenes: Sequence[Scene]) -> View | None:
    height, width = shape_of(scenes[0].cells)
    # Labels that count the rows go first, or they could pass for marks.
    has_labels = any(unlabelled(scene.text, width, height) != scene.text for scene in scenes)
    first = unlabelled if has_labels else as_printed
    shapes = [(each, width, height) for each in (first, *ARRANGEMENTS)]
    shapes += [(as_printed, height, width), (as_printed, width - 1, height)]
    best: tuple[float, View] | None = None
    for at, (arrangement, across, down) in enumerate(dict.fromkeys(shapes)):
        if best and best[0] > _PERFECT:
            break
        texts = [arrangement(scene.text, across, down) for scene in scenes]
        if arrangement is not as_printed and texts == [scene.text for scene in scenes]:
            continue
        for layout in candidate_layouts(texts, across, down):
            view = View(layout, arrangement=arrangement)
            fit = _fit(view, scenes)
            # Another shape has to read the grid back to displace a passable reading.
            bar = _NEARLY_PERFECT if fit > _PERFECT else _PASSABLE
            displaces = at == 0 or best is None or best[0] < bar
            if fit and displaces and (best is None or fit > best[0]):
                best = (fit, view)
            if fit > _PERFECT:
                break
    return _with_wall_confirmed(best[1], scenes) if best else None


def _with_wall_confirmed(view: View, scenes: Sequence[Scene]) -> View:
    """A sign that only a banner has, or only the path, is no wall."""
    for scene in scenes:
        for printed in view.read(scene):
            shown = list(printed.signs.values()).count(view.layout.wall)
            if shown > len(scene.visited) + 1:
                return view
    return replace(view, layout=replace(view.layout, wall=NO_SIGN))


def _fit(view: View, scenes: Sequence[Scene]) -> float:
    """The share of unvisited cells that are read rightly, under the best turn."""
    shares = []
    for scene in scenes:
        for printed, turn in product(view.read(scene)[-2:], TURNS):
            turned = replace(printed, turn=turn)
            spare = max(0, len(turned.marks) - len(scene.visited) - 2)  # The origin, a pointer.
            shares.append(1 - (len(turned.untrue) + spare) / max(1, len(turned.signs)))
            if shares[-1] == 1 and len(turned.signs) > len(turned.marks):
                return 1
    return max(shares, default=0)


def _turned(view: View, scenes: Sequence[Scene]) -> View:
    prints = [found for scene in scenes if (found := view.read(scene))]
    prints = [found for found in prints if any(each.is_whole for each in found)] or prints
    best = view
    for turn in TURNS:
        votes = [max(replace(each, turn=turn).agreement for each in found) for found in prints]
        if sum(votes) > best.agreement:
            best = replace(view, turn=turn, agreement=sum(votes))
        if min(votes, default=0) >= 2:
            break
    return best
