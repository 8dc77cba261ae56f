"""Finds where a program keeps the two pieces' squares."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from grader.api import EVERYTHING, Changed, Draws, Method, Result, Trace, probe, text_of
from grader.assignments.chutes.cases import PIECES, other, usual_jumps
from grader.assignments.chutes.observe.boardfile import BoardFile
from grader.assignments.chutes.observe.parts import PROBE_ROLLS, BoardParts

_ENOUGH_FIT = 2


def find_squares(file: BoardFile, parts: BoardParts) -> None:
    parts.probing = _probe(file, parts, parts.getters, "moves/setters")
    getters = parts.getters
    if parts.probing.ending.broke and not _probe(file, parts, {}).ending.broke:
        getters = {}  # One of them breaks down, which must not hide the setters.
    _read_probe(parts, _probe(file, parts, getters).trace, getters)
    names = [name for name in (parts.values or [{}])[-1] if not probe.variable(name).is_local]
    scores = {(name, piece): _fit(parts, name, piece) for name in names for piece in PIECES}
    for (name, piece), score in sorted(scores.items(), key=lambda item: -item[1]):
        is_free = piece not in parts.variables and name not in parts.variables.values()
        if score >= _ENOUGH_FIT and is_free:
            parts.variables[piece] = parts.witnesses[piece] = name
    for piece, getter in getters.items():
        # A sound getter is the best witness: the square may be kept as a row and a column.
        series = [reading[piece] for reading in parts.readings]
        if _own_steps(parts, series, piece) == PROBE_ROLLS[piece] and not getter.static:
            parts.witnesses[piece] = f"{getter.id}()"
            for state, square in zip(parts.values, series, strict=True):
                state[parts.witnesses[piece]] = square


def _probe(
    file: BoardFile, parts: BoardParts, getters: dict[str, Method], name: str = ""
) -> probe.Run:
    asks = [parts.call(getter) for getter in getters.values()]
    steps = [*parts.make, *asks]
    for piece, roll in parts.probe_moves():
        steps += [parts.call(parts.setters[piece], roll), *asks]
    scenario = file.scenario(tuple(steps), usual_jumps(), name=name, observe=EVERYTHING)
    return probe.run(file.program, scenario)


def _read_probe(parts: BoardParts, trace: Trace, getters: dict[str, Method]) -> None:
    results = [result.value for result in trace.all(Result)]
    states = probe.states_at_results(trace)
    if not parts.make:
        results, states = [None, *results], [{}, *states]
    stride = len(getters) + 1
    for at in range(0, len(results) - stride + 1, stride):
        parts.readings.append(dict(zip(getters, results[at + 1 : at + stride], strict=True)))
        parts.values.append(states[at + stride - 1])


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
    return (
        2 * (series == [reading.get(piece) for reading in parts.readings])
        + 2 * (any(own) and not disturbed)
        + 2 * (own == PROBE_ROLLS[piece])
        + 0.5 * (not probe.variable(name).is_numbered)
    )


def climbing(survey: Trace) -> dict[str, str]:
    """For a game with no setters: the two variables that climb from the start by dice steps."""
    histories = probe.histories(survey)
    found: dict[tuple[int, ...], str] = {}
    # Of variables that hold the same values, a field is a steadier witness than a local.
    for name in sorted(
        histories, key=lambda n: (probe.variable(n).is_local, probe.variable(n).is_numbered)
    ):
        steps = [new - old for old, new in pairwise(histories[name])]
        if histories[name][0] in (0, 1) and len(set(steps)) > 1 and min(steps) > 0:
            found.setdefault(tuple(histories[name]), name)
    changes = [
        n for event in survey.all(Changed) for n, v in event.values.items() if v not in (0, 1)
    ]
    in_order = sorted(list(found.values())[: len(PIECES)], key=changes.index)
    return dict(zip(PIECES[::-1] if _computer_starts(survey) else PIECES, in_order, strict=False))


def _computer_starts(survey: Trace) -> bool:
    """What is said between the first two draws names the computer alone."""
    draws = [at for at, event in enumerate(survey.events) if isinstance(event, Draws)]
    said = probe.sentences_of(
        text_of(survey.events[slice(*[*draws, 0, 0][:2])]), numbered_sides=True
    )
    return next(filter(None, map(probe.Names().sides_in, said)), None) == {"computer"}
