"""Finds the parts of a program's Board: by name, or else by signature and behaviour."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from grader.api import (
    EVERYTHING,
    Argument,
    Call,
    Changed,
    Class,
    Field,
    Method,
    New,
    Outline,
    Program,
    Result,
    Scenario,
    Step,
    Trace,
)
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.names import piece_in_identifier

FILE_NAME = "grader-board.txt"
# Squares that neither the handout's board nor the usual one has a jump on.
PROBE_ROLLS = dict(zip(PIECES, ((3, 6), (4, 2)), strict=True))
_PLAUSIBLE_SIZES = range(10, 1002)


def find_board_class(outline: Outline) -> Class:
    def resemblance(each: Class) -> tuple[bool, int]:
        arrays = sum("[]" in (member.type or "") for member in each.fields)
        setters = sum(method.takes("int") for method in each.methods)
        return "board" in each.name.lower(), arrays + setters

    return outline.find("Board") or max(outline.classes, key=resemblance)


def construction(board: Class, seen: Sequence[Any] | None) -> tuple[Step, ...]:
    """Makes a board as `main` was seen to, but with the grader's file name."""
    if not board.constructors:
        return ()
    fitting = [
        each for each in board.constructors if seen is None or len(each.parameters) == len(seen)
    ]
    chosen = next((each for each in board.constructors if each.takes("String")), None)
    types = (chosen or (fitting or board.constructors)[0]).parameters
    given = seen if seen is not None and not chosen and fitting else [100] * len(types)
    args: list[Argument] = [
        FILE_NAME if kind in ("String", None) else value if kind == "int" else None
        for kind, value in zip(types, given, strict=True)
    ]
    return (New(board.name, tuple(args)),)


@dataclass
class BoardParts:
    owner: Class
    make: tuple[Step, ...]
    setters: dict[str, Method] = field(default_factory=dict)
    getters: dict[str, Method] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    """Where each piece's square is kept, so that it can be followed while `main` plays."""
    printer: Method | None = None
    printer_works: bool = False
    size: int | None = None
    size_fields: list[Field] = field(default_factory=list)
    readings: list[dict[str, Any]] = field(default_factory=list)
    """What the getters return at the start, and after each probe move."""
    values: list[dict[str, Any]] = field(default_factory=list)
    """The variables at those same moments."""

    def call(self, method: Method, *args: Argument) -> Call:
        return Call(self.owner.name, method.name, args)

    def probe_moves(self) -> list[tuple[str, int]]:
        return [(p, PROBE_ROLLS[p][turn]) for turn in (0, 1) for p in PIECES if p in self.setters]


def find_parts(program: Program, owner: Class, make: tuple[Step, ...], file: str) -> BoardParts:
    parts = BoardParts(owner, make)

    def tried(methods: Iterable[Method], *args: Argument) -> dict[Method, Trace]:
        listed = [method for method in methods if method.name != "main"]
        scenarios = [
            Scenario((*make, parts.call(each, *args)), file=file, observe=EVERYTHING, max_draws=0)
            for each in listed
        ]
        return dict(zip(listed, program.run_all(scenarios), strict=True))

    def moves_a_piece(trace: Trace) -> bool:
        states = states_at_results(trace)
        before = states[0] if make and states else {}
        return bool(states) and any(
            value == 3 and before.get(name, 0) == 0 and ":" not in name
            for name, value in states[-1].items()
        )

    parts.setters = _named(owner, "set{}Position", "int")
    if len(parts.setters) < len(PIECES):
        spare = [m for m in owner.methods if m.takes("int") and m not in parts.setters.values()]
        _assign(parts.setters, [m for m, trace in tried(spare, 3).items() if moves_a_piece(trace)])
    parts.getters = _named(owner, "get{}Position")
    if len(parts.getters) < len(PIECES):
        spare = [
            m for m in owner.methods if m.takes() and m.has_type("int") and m.name.startswith("get")
        ]
        _assign(parts.getters, [m for m in spare if piece_in_identifier(m.name)])
    _find_printer(parts, tried)
    _probe(program, parts, file)
    sizers = [m for m in owner.methods if m.takes() and "size" in m.name.lower()]
    reported = [_result(trace, len(make)) for trace in tried(sizers).values()]
    _find_size(program.outline, parts, [size for size in reported if size in _PLAUSIBLE_SIZES])
    if parts.size is None and isinstance(
        made := _result(program.run(Scenario(make, file=file)), 0), dict
    ):
        lengths = [len(value) for value in made.values() if isinstance(value, list)]
        parts.size = next((n - (n % 5 == 1) for n in lengths if n in _PLAUSIBLE_SIZES), None)
    return parts


def _result(trace: Trace, index: int) -> Any:
    results = trace.all(Result)
    return results[index].value if index < len(results) else None


def _named(owner: Class, pattern: str, *types: str) -> dict[str, Method]:
    return {
        piece: method
        for piece in PIECES
        for method in owner.methods
        if method.handout_name == pattern.format(piece.title()) and method.takes(*types)
    }


def _assign(roles: dict[str, Method], candidates: list[Method]) -> None:
    """By the words in their names, and then in the order of the handout."""
    for by_name in (True, False):
        for piece in PIECES:
            wanted = piece if by_name else None
            fitting = [m for m in candidates if piece_in_identifier(m.name) == wanted]
            if piece not in roles and fitting:
                roles[piece] = fitting[0]
                candidates.remove(fitting[0])


def _find_printer(parts: BoardParts, tried: Any) -> None:
    named = parts.owner.method("printBoard")
    candidates = (
        [named] if named and named.takes() else [m for m in parts.owner.methods if m.takes()]
    )
    printed = {}
    for method, trace in tried(candidates).items():
        start = next((i for i, e in enumerate(trace.events) if isinstance(e, Result)), 0)
        length = len(Trace(trace.events[start:], trace.ending).output)
        if method is named or (length >= _PLAUSIBLE_SIZES[0] and trace.ending.kind == "returned"):
            printed[method] = (length, not trace.ending.broke)
    if printed:
        parts.printer = max(printed, key=lambda method: printed[method])
        parts.printer_works = printed[parts.printer][1]
    elif named:
        parts.printer = named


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


def _probe(program: Program, parts: BoardParts, file: str) -> None:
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
    climbing = []
    for name, values in history.items():
        steps = [new - old for old, new in itertools.pairwise(values)]
        if values[0] in (0, 1) and len(steps) >= 2 and min(steps) > 0 and len(set(steps)) > 1:
            climbing.append(name)
    climbing.sort(
        key=lambda name: (
            ":" in name,
            "#" not in name and f"#1.{name.partition('.')[2]}" in " ".join(climbing),
        )
    )
    found: dict[str, str] = {}
    for by_name in (True, False):
        for piece in PIECES:
            for name in climbing:
                fits = (
                    not by_name
                    or piece_in_identifier(name.rpartition(".")[2].rpartition(":")[2]) == piece
                )
                if (
                    fits
                    and piece not in found
                    and all(history[name] != history[n] for n in found.values())
                ):
                    found[piece] = name
    return found


def _find_size(outline: Outline, parts: BoardParts, reported: list[int]) -> None:
    numbers = [
        member
        for each in (parts.owner, *outline.classes)
        for member in each.fields
        if member.value in _PLAUSIBLE_SIZES
    ]
    numbers.sort(key=lambda member: ("size" not in member.name.lower(), not member.final))
    declared = [member.value or 0 for member in numbers]
    if reported:
        # With a cell for square 0 too, the getter or the constant may be the array's length.
        near = [size for size in (reported[0], *declared) if abs(size - reported[0]) <= 1]
        parts.size = min(near, key=lambda size: (size % 5 != 0, size not in declared))
    elif declared:
        parts.size = max(declared) if "size" not in numbers[0].name.lower() else declared[0]
    parts.size_fields = [
        m for m in dict.fromkeys(numbers) if parts.size and abs((m.value or 0) - parts.size) <= 1
    ]
