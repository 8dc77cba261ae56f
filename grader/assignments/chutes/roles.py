"""Finds the parts of a program's Board: by name, or else by signature and behaviour."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from grader.api import (
    EVERYTHING,
    Argument,
    Class,
    Method,
    New,
    Outline,
    Program,
    Result,
    Scenario,
    Step,
    Trace,
)
from grader.assignments.chutes.board import FILE_NAME, BoardParts
from grader.assignments.chutes.cases import PIECES
from grader.assignments.chutes.names import assign_pieces, piece_in_identifier
from grader.assignments.chutes.squares import find_squares, states_at_results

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
        moving = [m for m, trace in tried(spare, 3).items() if moves_a_piece(trace)]
        assign_pieces(parts.setters, {m: m.name for m in moving})
    parts.getters = _named(owner, "get{}Position")
    if len(parts.getters) < len(PIECES):
        spare = [
            m for m in owner.methods if m.takes() and m.has_type("int") and m.name.startswith("get")
        ]
        assign_pieces(parts.getters, {m: m.name for m in spare if piece_in_identifier(m.name)})
    _find_printer(parts, tried)
    find_squares(program, parts, file)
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


def _find_printer(parts: BoardParts, tried: Callable[[list[Method]], dict[Method, Trace]]) -> None:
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
