"""Gives a program the random values that the solution had, however it numbers them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import permutations

from grader.assignments.solved.fixture import DrawRange
from grader.runtime.program import Program
from grader.runtime.scenario import EVERYTHING, Scenario
from grader.toolkit.probe.dice import numbers_after, spans

FEW = 4
"""Among so few values, such as three moves, a program may number them in any order."""
_ENDS = (1e-7, 0.5, 1 - 1e-7)


def draw_range(program: Program, scenario: Scenario) -> DrawRange | None:
    """By a variable that follows the first draw in a straight line, or else by that draw's span."""
    watched = replace(scenario, name="", draws=(), observe=EVERYTHING, max_draws=1)
    traces = program.run_all(replace(watched, fill=each) for each in _ENDS)
    span = next(iter(spans(traces[0])), None)
    low, middle, high = (numbers_after(each, 0) for each in traces)
    for name in reversed([each for each in low if each in middle and each in high]):
        count = high[name] - low[name] + 1
        if count > 1 and span in (0, count) and abs(middle[name] - low[name] - count // 2) <= 1:
            return DrawRange(count, low[name])
    return DrawRange(span) if span else None


def draw_for(value: int, values: DrawRange) -> float | None:
    index = value - (values.lowest or 0)
    return (index + 0.5) / values.count if 0 <= index < values.count else None


@dataclass(frozen=True)
class Dealing:
    """One guess at which of the program's draws stands for each of the solution's."""

    deal: Callable[[float], float | None] = lambda draw: draw
    """None for a value that the program cannot draw."""
    wrong_range: DrawRange | None = None

    def dealt(self, draws: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(self.deal(each) or each for each in draws)


def other_dealings(due: DrawRange, own: DrawRange | None) -> Iterator[Dealing]:
    if due.count <= FEW:
        yield from (_reordered(order) for order in list(permutations(range(due.count)))[1:])
    elif own and own != due and own.lowest is not None and (lowest := due.lowest) is not None:
        yield Dealing(lambda draw: draw_for(lowest + int(draw * due.count), own), own)


def _reordered(order: tuple[int, ...]) -> Dealing:
    return Dealing(lambda draw: (order[int(draw * len(order))] + 0.5) / len(order))
