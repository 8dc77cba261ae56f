"""The moves that a program really made in one maze."""

from dataclasses import dataclass

from grader.api import Trace
from grader.assignments.gamegrid.cases import START, Case, Cell
from reference.gamegrid import Grid


@dataclass(eq=False)
class Play:
    case: Case
    trace: Trace
    maze: Grid
    """As the array held it, which may differ from the plan."""
    typed: list[str]
    aims: list[Cell]
    """The cell that each answer should enter, from where the program then stood."""
    trail: list[Cell]
    """The cell that it stood on after each answer."""
    intro: str
    replies: list[str]
    over: bool
    """It stopped asking for moves."""
    final: Grid | None
    """1 where the array was changed to a mark by the end."""
    goal: str | None = None
    due: int = 0
    """The number of the move that should end the game."""
    ignored_last: bool = False
    """It noticed the end one answer late, and did not move on that answer."""

    @property
    def made(self) -> int:
        return len(self.typed)

    @property
    def outcome(self) -> str | None:
        return self.goal.partition("-")[0] if self.goal else None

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
        return [self.made - less for less in range(self.ignored_last, spare + 1)]

    def last_cell(self, length: int) -> Cell:
        return self.trail[length - 1] if length > 0 else START
