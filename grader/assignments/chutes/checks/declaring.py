"""What is handed in, and what it declares."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from grader.api import (
    Field,
    Finding,
    Result,
    Work,
    criterion,
    require,
)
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
def submission(work: Work) -> Iterator[Finding]:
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
