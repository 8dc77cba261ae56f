"""Learns how a program draws its maze: the layout, and the corner that it is drawn from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product

from grader.assignments.gamegrid.cases import START, Cell, cells_of, shape_of
from grader.assignments.gamegrid.layouts import candidate_layouts, reflowed
from grader.assignments.gamegrid.play import Play
from grader.assignments.gamegrid.screen import Layout, Rows, Screen
from reference.gamegrid import WALL


@dataclass(frozen=True)
class Turn:
    """One of the eight ways to draw a grid."""

    transposed: bool = False
    bottom_up: bool = False
    mirrored: bool = False

    def place(self, cell: Cell, shape: Cell) -> Cell:
        (row, column), (rows, columns) = (
            pair[::-1] if self.transposed else pair for pair in (cell, shape)
        )
        return (
            rows - 1 - row if self.bottom_up else row,
            columns - 1 - column if self.mirrored else column,
        )


_TURNS = [Turn(t, b, m) for t, m, b in product((False, True), repeat=3)]


@dataclass(frozen=True)
class Shown:
    """One printed grid, by the game's own cells."""

    play: Play
    layout: Layout
    rows: Rows
    turn: Turn

    @cached_property
    def signs(self) -> dict[Cell, str]:
        shape = shape_of(self.play.maze)
        places = {cell: self.turn.place(cell, shape) for cell in cells_of(shape)}
        height, width = shape_of(self.rows)
        return {
            cell: self.rows[r][c] for cell, (r, c) in places.items() if r < height and c < width
        }

    @cached_property
    def marks(self) -> dict[Cell, str]:
        plain = (self.layout.open, self.layout.wall)
        return {cell: sign for cell, sign in self.signs.items() if sign not in plain}

    @cached_property
    def untrue(self) -> list[Cell]:
        """Walls shown as open, and the reverse. Visited cells are the path's business."""
        skipped, maze = {START, *self.play.trail, *self.marks}, self.play.maze
        return [
            (r, c)
            for (r, c), sign in self.signs.items()
            if (r, c) not in skipped and (sign == self.layout.wall) != (maze[r][c] == WALL)
        ]

    @cached_property
    def pointer(self) -> Cell | None:
        """The one cell whose mark is unlike the path's."""
        marks = {cell: sign for cell, sign in self.marks.items() if cell != START}
        counts = Counter(marks.values())
        single = [cell for cell, sign in marks.items() if counts[sign] == 1]
        return single[0] if len(single) == 1 else None

    @property
    def agreement(self) -> int:
        """How many of the walls, the path and the last cell's mark fit this turn."""
        path = set(self.marks) - {self.pointer, START}
        ends = [self.play.last_cell(length) for length in self.play.lengths]
        walls = not self.untrue and 2 * len(self.marks) < len(self.signs)
        return walls + (bool(path) and path <= set(self.play.trail)) + (self.pointer in ends)


@dataclass(frozen=True)
class View:
    layout: Layout
    turn: Turn = Turn()
    in_rows: bool = True
    """False if the cells are printed in one row or one column."""
    agreement: int = 0

    def screen(self, text: str) -> Screen:
        return _screen(self.layout, self.in_rows, text)

    def shown(self, play: Play) -> list[Shown]:
        return [
            Shown(play, self.layout, rows, self.turn) for rows in self.screen(play.closing).grids
        ]


@lru_cache(maxsize=256)
def _screen(layout: Layout, in_rows: bool, text: str) -> Screen:
    cells = layout.width * layout.height
    if len(text) < cells / 2:
        return Screen([], text)
    return layout.read(text if in_rows else reflowed(text, layout.width, cells))


def learn_view(plays: Sequence[Play]) -> View | None:
    """The planted mazes are known, so the right layout is the one that reads them back."""
    plays = [play for play in plays if play.closing]
    if not plays:
        return None
    height, width = shape_of(plays[0].maze)
    texts = [play.closing for play in plays]
    in_rows = [reflowed(text, width, width * height) for text in texts]
    best: tuple[float, View] | None = None
    attempts = [
        (texts, width, height),
        (in_rows, width, height),
        (texts, height, width),
        (texts, width - 1, height),
    ]
    for at, (source, across, down) in enumerate(attempts):
        if attempts[at] in attempts[:at] or (best and best[0] > 0.99):
            continue
        for layout in candidate_layouts(source, across, down):
            view = View(layout, in_rows=source is texts)
            fit = _fit(view, plays)
            # Another shape has to read the maze back to displace a passable reading.
            displaces = at == 0 or fit > 0.99 or best is None or best[0] < 0.6
            if fit and displaces and (best is None or fit > best[0]):
                best = (fit, view)
            if fit > 0.99:
                break
    return _turned(best[1], plays) if best else None


def _fit(view: View, plays: Sequence[Play]) -> float:
    """The share of unvisited cells that are read as planted, under the best turn."""
    shares = []
    for play in plays:
        for shown in view.shown(play)[-2:]:
            for turn in _TURNS:
                turned = replace(shown, turn=turn)
                spare = max(0, len(turned.marks) - len(play.trail) - 1)
                shares.append(1 - (len(turned.untrue) + spare) / max(1, len(turned.signs)))
                if shares[-1] == 1 and len(turned.signs) > len(turned.marks):
                    return 1
    return max(shares, default=0)


def _turned(view: View, plays: Sequence[Play]) -> View:
    grids = [shown for play in plays if (shown := view.shown(play))]
    best = view
    for turn in _TURNS:
        votes = [max(replace(each, turn=turn).agreement for each in shown) for shown in grids]
        if sum(votes) > best.agreement:
            best = replace(view, turn=turn, agreement=sum(votes))
        if min(votes) >= 2:
            break
    return best
