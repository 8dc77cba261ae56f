"""What is handed in, and what it declares."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from grader.api import (
    Blocked,
    Evidence,
    Failed,
    Field,
    Finding,
    Opened,
    Passed,
    Read,
    Remark,
    Result,
    Submission,
    criterion,
    require,
)
from grader.assignments.chutes.board import FILE_NAME
from grader.assignments.chutes.cases import PIECES, file_text, usual_jumps
from grader.assignments.chutes.evidence import broke
from grader.assignments.chutes.games import LearnedGame

_METHODS = (
    ("int", "getBoardSize", ()),
    ("void", "printBoard", ()),
    ("int", "getPlayerPosition", ()),
    ("int", "getComputerPosition", ()),
    ("void", "setPlayerPosition", ("int",)),
    ("void", "setComputerPosition", ("int",)),
)
_DIRECTORY = "project3"


@criterion("submission", points=3)
def submission(work: Submission) -> Iterator[Finding]:
    """The files are in a project3 directory, with a README."""
    paths = [PurePosixPath(work.folder, path) for path in work.files]
    if not work.flattened:
        code = [path for path in paths if re.match("board|game", path.name, re.I)] or paths
        yield require(
            "directory",
            any(_DIRECTORY in map(str.lower, path.parent.parts) for path in code),
            "The files are not in a directory named project3.",
            hint="Put the sources and the README in a folder with that name.",
        )
    yield require(
        "README",
        any(re.match(r"read[ _-]?me", path.name, re.I) for path in paths),
        "There is no README file.",
        hint="Add a file named README that says what the program is and how to run it.",
    )


@criterion("structure", points=7)
def structure(game: LearnedGame) -> Iterator[Finding]:
    """Board and Game have what the handout lists."""
    outline, board = game.driver.program.outline, game.parts.owner
    where, named = board.location, board.handout_name == "Board"
    yield require(
        "constructor",
        named and any(each.takes("String") for each in board.constructors),
        "Board has no constructor that takes the file's name."
        if named
        else "There is no class Board.",
        where,
    )
    for returns, name, types in _METHODS:
        found = [m for m in board.methods if m.handout_name == name and m.takes(*types)]
        yield require(
            name,
            any(method.has_type(returns) and method.public for method in found),
            f"Board has no `public {returns} {name}({', '.join(types)})`.",
            found[0].location if found else where,
            "Use the handout's names and signatures exactly.",
        )
    sizes = game.parts.size_fields or [f for f in board.fields if "size" in f.name.lower()]
    yield require("size", any(f.final for f in sizes), "The board's size is not a constant.", where)
    made = next((each.value for each in game.file.trace.all(Result)), None)
    values = made if isinstance(made, dict) else {}
    texts = [f for f in board.fields if _is_array(f, values, str, "String")]
    yield require("positions", texts, "Board has no array of Strings for the positions.", where)
    numbers = [f for f in board.fields if _is_array(f, values, int, "") and [f] != texts[:1]]
    yield require("jump array", numbers, "Board has no array for the chutes and ladders.", where)
    runner = outline.find("Game")
    yield require("main", runner and runner.runnable, "There is no class Game with a main method.")
    makers = [runner] if runner else outline.classes
    yield require(
        "makes a Board",
        any(board.handout_name in each.creates for each in makers),
        "Game does not make a Board.",
        runner.location if runner else None,
    )


def _is_array(member: Field, values: dict[str, Any], item: type, element: str) -> bool:
    if member.type is not None:
        return member.type.endswith("[]") and member.type.startswith(element)
    value = values.get(member.name)
    while isinstance(value, list) and value and isinstance(value[0], list):
        value = value[0]
    return isinstance(value, list) and all(isinstance(each, item | None) for each in value)


@criterion("start", points=3)
def start(game: LearnedGame) -> Iterator[Finding]:
    """Both pieces start on square 0."""
    yield Blocked("config" if game.file.trace.ending.broke else "structure")
    reported = game.parts.readings[0] if game.parts.readings else {}
    for piece in PIECES:
        square = game.starts.get(piece, reported.get(piece))
        if square == 0 and isinstance(reported.get(piece), int):
            square = reported[piece]
        if square == 0:
            yield Passed(piece)
        elif square is not None:
            proof = Evidence(
                ["A new board."],
                "Square 0.",
                f"Square {square}.",
                scenario="moves/setters",
                location=game.parts.owner.location,
            )
            yield Failed(piece, f"The {piece} does not start on square 0.", proof)


@criterion("config", points=7)
def config(game: LearnedGame) -> Iterator[Finding]:
    """The constructor reads the named file and keeps what it says."""
    handling, board = game.file, game.parts.owner
    trace, opened = handling.trace, [each.name for each in handling.trace.all(Opened)]
    where = board.constructors[0].location if board.constructors else board.location

    def failure(part: str, message: str, observed: str, hint: str = "") -> Failed:
        setup = [f"A Board is made from {FILE_NAME}: {' '.join(file_text(usual_jumps()).split())}"]
        expected = "The board holds these four jumps."
        location = trace.ending.location or where
        proof = Evidence(setup, expected, observed, trace.output, location, "config/constructor")
        return Failed(part, message, proof, hint)

    if not opened:
        yield failure("reads", "The constructor does not read a file.", "No file was opened.")
    elif not any(FILE_NAME.rpartition(".")[0] in name for name in opened):
        message = "The constructor does not read the file that its parameter names."
        yield failure(
            "reads", message, f"It opened {opened[0]}.", "Open the name that is passed in."
        )
    elif trace.ending.kind != "returned" or not handling.dialect.accepted:
        observed = f"It only works {handling.dialect.description}."
        if trace.ending.kind != "returned":
            observed = f"The program {trace.ending}."
        message = "The constructor cannot read the handout's file format."
        yield failure("reads", message, observed, "Each line has two commas, the last at its end.")
    else:
        yield Passed("reads")
        yield from broke(game, "config", "reads", "on a board file of another length")
    # The jumps may be kept outside the object, and then only taking them shows it.
    if handling.stores or (
        opened
        and any(
            step.jump and move.after == step.square and each.case.jumps == usual_jumps()
            for each, move, step in game.steps()
        )
    ):
        yield Passed("stores")
    else:
        message = "The board is the same whatever the file says."
        hint = "Store each line's second number at the index that its first number gives."
        yield failure("stores", message, "Two different files gave equal boards.", hint)
    if handling.needs_dialect:
        message = f"The file is only read properly {handling.dialect.description}."
        yield Remark(message, "final-newline", "reads")


@criterion("no-input", points=2)
def no_input(game: LearnedGame) -> Iterator[Finding]:
    """It never waits for input."""
    yield Passed("input")
    for each in [*([game.die.survey] if game.die else []), *game.games]:
        for at, event in enumerate(each.trace.events):
            if isinstance(event, Read):
                asked = each.said(0, at)[-200:]
                proof = Evidence([], "No input.", "It read a line.", asked, scenario=each.name)
                yield Failed(
                    "input", "The program waits for input.", proof, "Let it play by itself."
                )
                return
