"""The moves that a program really made in one maze."""

from dataclasses import dataclass
from functools import cached_property

from grader.api import Ending, probe
from grader.assignments.gamegrid.cases import DIRECTIONS, Case, Goal
from reference.rules import gamegrid as rules
from reference.rules.gamegrid import START, Cell, Maze


@dataclass(eq=False)
class Play:
    case: Case
    run: probe.Run
    maze: Maze
    """As the array held it, which may differ from the plan."""
    typed: list[str]
    aims: list[Cell]
    """The cell that each answer should enter, from where the program then stood."""
    trail: list[Cell]
    """The cell that it stood on after each answer."""
    intro: str
    replies: list[str]
    moments: list[probe.Moment]
    """One for each reply."""
    over: bool
    """It stopped asking for moves."""
    marked: frozenset[Cell]
    """Where the array was changed to a mark by the end."""
    goal: Goal | None = None
    due: int = 0
    """The number of the move that should end the game."""
    ignored_last: bool = False
    """It did not move on its last answer, as where it notices the end one answer late."""

    @property
    def ending(self) -> Ending:
        return self.run.ending

    @property
    def shape(self) -> Cell:
        return probe.shape_of(self.maze)

    @property
    def made(self) -> int:
        return len(self.typed)

    @property
    def outcome(self) -> str | None:
        return self.goal.outcome if self.goal else None

    @property
    def on_time(self) -> bool:
        return self.over and self.made == self.due

    @property
    def bounced(self) -> bool:
        """Some answers left it where it was, so their number is not the number of moves."""
        return len({START, *self.trail}) <= self.made

    @property
    def closing(self) -> str:
        return self.replies[-1] if self.over and self.replies else ""

    @property
    def lengths(self) -> list[int]:
        """The numbers of moves that it may fairly count: a fatal or late one is optional."""
        spare = (self.outcome == "loss" and self.made <= self.due + 1) + (0 < self.due < self.made)
        return [
            self.made - less for less in range(self.ignored_last, max(spare, self.ignored_last) + 1)
        ]

    @property
    def ends(self) -> set[Cell]:
        """The cells that may fairly be taken for its last."""
        return {rules.last_cell(self.trail[:length]) for length in self.lengths}

    @property
    def counts(self) -> list[int]:
        """What it may fairly print as its number of moves."""
        return [rules.move_count(self.trail[:length]) for length in self.lengths]

    @cached_property
    def scene(self) -> probe.Scene:
        return probe.Scene(self.closing, self.maze, self.trail, self.ends)

    def direction(self, number: int) -> str:
        """Of a move, counted from 1."""
        return DIRECTIONS[self.case.route[number - 1]]

    def moment(self, number: int) -> probe.Moment:
        return self.moments[number - 1] if 0 < number <= len(self.moments) else self.run.moment()

    def is_on_grid(self, cell: Cell) -> bool:
        return all(0 <= index < size for index, size in zip(cell, self.shape, strict=True))
