"""Finds where a program keeps the two pieces' squares."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from grader.api import (
    EVERYTHING,
    Changed,
    Program,
    Result,
    Scenario,
    Trace,
)
from grader.assignments.chutes.board import PROBE_ROLLS, BoardParts
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.names import assign_pieces, piece_in_identifier


def states_at_results(trace: Trace) -> list[dict[str, Any]]:
    state: dict[str, Any] = {}
    states = []
    for event in trace.events:
        if isinstance(event, Changed):
            state.update(event.values)
        elif isinstance(event, Result):
            states.append(dict(state))
    return states


def probe_scenario(parts: BoardParts, file: str) -> Scenario:
    """Four setter calls on a new board, with the getters asked before and after each."""
    asks = [parts.call(getter) for getter in parts.getters.values()]
    steps = [*parts.make, *asks]
    for piece, roll in parts.probe_moves():
        steps += [parts.call(parts.setters[piece], roll), *asks]
    return Scenario(tuple(steps), "moves/setters", file=file, observe=EVERYTHING, answer="")


def find_squares(program: Program, parts: BoardParts, file: str) -> None:
    trace = program.run(probe_scenario(parts, file))
    results = [result.value for result in trace.all(Result)]
    states = states_at_results(trace)
    if not parts.make:
        results, states = [None, *results], [{}, *states]
    stride = len(parts.getters) + 1
    for at in range(0, len(results) - stride + 1, stride):
        parts.readings.append(dict(zip(parts.getters, results[at + 1 : at + stride], strict=True)))
        parts.values.append(states[at + stride - 1])
    names = [name for name in (parts.values or [{}])[-1] if ":" not in name]
    scores = {(name, piece): _fit(parts, name, piece) for name in names for piece in PIECES}
    for (name, piece), score in sorted(scores.items(), key=lambda item: -item[1]):
        if score >= 3 and piece not in parts.variables and name not in parts.variables.values():
            parts.variables[piece] = name
    for piece, getter in parts.getters.items():
        # A sound getter is the best witness: the square may be kept as a row and a column.
        series = [reading[piece] for reading in parts.readings]
        if _own_steps(parts, series, piece) == PROBE_ROLLS[piece] and not getter.static:
            parts.variables[piece] = f"{getter.id}()"
            for state, square in zip(parts.values, series, strict=True):
                state[parts.variables[piece]] = square


def _own_steps(parts: BoardParts, series: Sequence[Any], piece: str) -> tuple[int, ...]:
    """How a value changed in each of the piece's probe moves."""
    if not all(isinstance(value, int) for value in series):
        return ()
    steps = zip(parts.probe_moves(), pairwise(series), strict=False)
    return tuple(new - old for (mover, _), (old, new) in steps if mover == piece)


def _fit(parts: BoardParts, name: str, piece: str) -> float:
    """How much this variable behaves like the piece's square."""
    series = [state.get(name, 0) for state in parts.values]
    own, disturbed = _own_steps(parts, series, piece), any(_own_steps(parts, series, other(piece)))
    named = piece_in_identifier(name.rpartition(".")[2])
    return (
        2 * (series == [reading.get(piece) for reading in parts.readings])
        + 2 * (any(own) and not disturbed)
        + 2 * (own == PROBE_ROLLS[piece])
        + 2 * (named == piece)
        + 0.5 * ("#" not in name)
    )


def accumulating(states: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """For a game with no setters: the two variables that climb from the start by dice steps."""
    history: dict[str, list[int]] = {}
    for state in states:
        for name, value in state.items():
            if isinstance(value, int):
                history.setdefault(name, []).append(value)
    climbing: dict[tuple[int, ...], str] = {}
    # Of variables that hold the same values, a field is a steadier witness than a local.
    for name in sorted(history, key=lambda name: (":" in name, "#" in name)):
        steps = [new - old for old, new in pairwise(history[name])]
        if history[name][0] in (0, 1) and len(set(steps)) > 1 and min(steps) > 0:
            climbing.setdefault(tuple(history[name]), name)
    found: dict[str, str] = {}
    assign_pieces(found, {name: re.split("[.:]", name)[-1] for name in climbing.values()})
    return found
