"""Finds the parts of a program's Board: by name, or else by signature and behaviour."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

from grader.api import (
    EVERYTHING,
    Argument,
    Class,
    Handout,
    Method,
    New,
    Outline,
    Result,
    Step,
    Trace,
    probe,
    text_of,
)
from grader.assignments.chutes.cases import PIECES, usual_jumps
from grader.assignments.chutes.observe.boardfile import BoardFile
from grader.assignments.chutes.observe.parts import FILE_NAME, BoardParts
from grader.assignments.chutes.observe.squares import find_squares
from reference.rules.chutes import COMPUTER, PLAYER

_PLAUSIBLE_SIZES = range(10, 1002)
_TRIAL_ROLL = 3
_PIECE_WORDS = {
    **dict.fromkeys(("p", "1", *probe.USER_NAMES), PLAYER),
    **dict.fromkeys(("c", "com", *probe.COMPUTER_NAMES - {"i", "me", "mine"}), COMPUTER),
}


def find_board_class(outline: Outline, handout: Handout) -> Class:
    def resemblance(each: Class) -> tuple[bool, int]:
        arrays = sum("[]" in (member.type or "") for member in each.fields)
        setters = sum(method.takes("int") for method in each.methods)
        return "board" in each.name.lower(), arrays + setters

    return outline.find(handout.name("Board")) or max(outline.classes, key=resemblance)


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


def find_parts(file: BoardFile, owner: Class, handout: Handout) -> BoardParts:
    parts = BoardParts(owner, file.make)
    parts.setters = _named(owner, handout, "set{}Position", "int")
    parts.getters = _named(owner, handout, "get{}Position")
    if len(parts.setters) < len(PIECES):
        spare = [m for m in owner.methods if m.takes("int") and m not in parts.setters.values()]
        tried = _tried(file, parts, spare, _TRIAL_ROLL)
        _assign(parts.setters, [m for m in tried if _moves_a_piece(parts, tried[m].trace)])
    if len(parts.getters) < len(PIECES):
        spare = [m for m in owner.methods if m.takes() and m.has_type("int")]
        _assign(parts.getters, [m for m in spare if m.name.startswith("get") and _piece_in(m)])
    _find_printer(file, parts, owner.method(handout.name("printBoard")))
    find_squares(file, parts)
    sizers = [
        each
        for each in owner.methods
        if each.takes()
        and ("size" in each.name.lower() or each.handout_name == handout.name("getBoardSize"))
    ]
    reported = [_result(run.trace, len(file.make)) for run in _tried(file, parts, sizers).values()]
    _find_size(file.program.outline, parts, [size for size in reported if size in _PLAUSIBLE_SIZES])
    if parts.size is None and isinstance(made := next(iter(file.state(usual_jumps())), 0), dict):
        lengths = [len(value) for value in made.values() if isinstance(value, list)]
        parts.size = next((n - (n % 5 == 1) for n in lengths if n in _PLAUSIBLE_SIZES), None)
    return parts


def _named(owner: Class, handout: Handout, pattern: str, *types: str) -> dict[str, Method]:
    return {
        piece: method
        for piece in PIECES
        for method in owner.methods
        if method.handout_name == handout.name(pattern.format(piece.title()))
        and method.takes(*types)
    }


def _tried(
    file: BoardFile, parts: BoardParts, methods: Iterable[Method], *args: Argument
) -> dict[Method, probe.Run]:
    """Each is called on a new board."""
    listed = [method for method in methods if method.name != "main"]
    steps = [(*parts.make, parts.call(each, *args)) for each in listed]
    observe = EVERYTHING if args else ()
    scenarios = [file.scenario(s, usual_jumps(), observe=observe, max_draws=0) for s in steps]
    return dict(zip(listed, probe.run_all(file.program, scenarios), strict=True))


def _moves_a_piece(parts: BoardParts, trace: Trace) -> bool:
    states = probe.states_at_results(trace)
    before = states[0] if parts.make and states else {}
    return bool(states) and any(
        value == _TRIAL_ROLL and before.get(name, 0) == 0 and not probe.variable(name).is_local
        for name, value in states[-1].items()
    )


def _piece_in(method: Method) -> str | None:
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*|\d", method.name)]
    if "2" in words:
        return COMPUTER
    return next((_PIECE_WORDS[word] for word in reversed(words) if word in _PIECE_WORDS), None)


def _assign(roles: dict[str, Method], candidates: Sequence[Method]) -> None:
    """Fills the free roles by the words in the methods' names, and then in their order."""
    for by_name, piece in product((True, False), PIECES):
        meant = piece if by_name else None
        fitting = [m for m in candidates if _piece_in(m) == meant and m not in roles.values()]
        if piece not in roles and fitting:
            roles[piece] = fitting[0]


def _result(trace: Trace, index: int) -> Any:
    results = trace.all(Result)
    return results[index].value if index < len(results) else None


def _find_printer(file: BoardFile, parts: BoardParts, named: Method | None) -> None:
    plain = [each for each in parts.owner.methods if each.takes()]
    tried = _tried(file, parts, [named] if named and named in plain else plain)
    lengths = {}
    for method, run in tried.items():
        events = run.trace.events
        start = next((at for at, event in enumerate(events) if isinstance(event, Result)), 0)
        length = len(text_of(events[start:]))
        if method is named or (length >= _PLAUSIBLE_SIZES[0] and run.ending.kind == "returned"):
            lengths[method] = length
    parts.printer = max(lengths, key=lambda method: lengths[method], default=named)
    parts.printing = tried.get(parts.printer) if parts.printer else None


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
