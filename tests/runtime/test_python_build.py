"""What the Python runtime makes of a submission before running it."""

import pytest

from grader.runtime.language import Build, BuildError
from grader.runtime.outline import Class
from grader.runtime.python import PythonLanguage
from grader.runtime.sandbox import choose_sandbox
from grader.runtime.trace import Location
from grader.settings import Settings

WANTED = ("Board", "Game", "GameGrid_Test")
LANGUAGE = PythonLanguage(Settings(), choose_sandbox("none"))


def build(**files: str) -> Build:
    return LANGUAGE.build({f"{name}.py": text for name, text in files.items()}, WANTED)


def class_of(built: Build, name: str) -> Class:
    found = built.outline.find(name)
    assert found
    return found


def test_methods_have_the_handouts_names_and_types() -> None:
    source = """
class Board:
    def __init__(self, name: str = "board.txt"): ...
    def set_player_position(self, dice: int, loud=True) -> None: ...
    def _rows(self, scale: float) -> list[list[int]]: ...
    @staticmethod
    def copyOf(other: "Board"): ...
"""
    board = class_of(build(board=source), "Board")
    assert [(m.handout_name, m.parameters, m.type, m.public, m.static) for m in board.methods] == [
        ("setPlayerPosition", ("int",), "void", True, False),
        ("rows", (None,), "int[][]", False, False),
        ("copyOf", ("Board",), None, True, True),
    ]
    assert [each.parameters for each in board.constructors] == [(), ("String",)]
    assert not board.runnable


def test_constants_are_told_from_variables() -> None:
    source = """
from settings import SIZE
class Board:
    def __init__(self):
        self.width, self._player_square = 10, 0
        self.cells = [""] * SIZE
    def move(self):
        self._player_square += 1
"""
    board = class_of(build(board=source, settings="SIZE = 20\nUNUSED = 1"), "Board")
    assert {each.handout_name: (each.final, each.static, each.value) for each in board.fields} == {
        "SIZE": (True, True, 20),
        "width": (True, False, 10),
        "playerSquare": (False, False, 0),
        "cells": (False, False, None),
    }


@pytest.mark.parametrize(
    "source",
    [
        "é = 1; SIZE = 20\nclass Board:\n def __init__(self): self.size = SIZE",
        "class Board:\n def __init__(self, size=20): self.size = size",
        "class Board:\n size = 20",
    ],
)
def test_a_constant_is_changed_where_its_number_is_written(source: str) -> None:
    built = build(board=source)
    size = class_of(built, "Board").field("size")
    assert size
    assert LANGUAGE.rebuild(built, size, 100).sources == {"board.py": source.replace("20", "100")}


@pytest.mark.parametrize("name", ["game_grid_test", "gamegrid_test", "GameGridTest"])
def test_a_script_is_a_runnable_class(name: str) -> None:
    script = "from collections import deque\nfrom board import Board as B\ndeque().append(B())"
    entry = class_of(build(**{name: script, "board": "class Board: ..."}), "GameGrid_Test")
    main = entry.method("main")
    assert entry.runnable and main and main.static and main.public
    assert entry.creates == ("collections.deque", "Board")


def test_a_module_merges_with_its_namesake() -> None:
    source = "class Game:\n def play(self): ...\nif __name__ == '__main__': Game().play()"
    [game] = build(game=source).outline.classes
    assert [each.name for each in game.methods] == ["play", "main"]


def test_a_whole_game_in_one_file_starts_at_its_last_class() -> None:
    source = "class Board: ...\nclass Game: ...\nif __name__ == '__main__': Game(Board())"
    classes = LANGUAGE.build({"chutes.py": source}, ["Board", "Game"]).outline.classes
    assert [(each.name, each.runnable) for each in classes] == [("Board", False), ("Game", True)]


def test_keys_are_found_behind_names() -> None:
    source = "KEYS = {'s': 1}\nRIGHT = 'd'\nkey = input('Go: ')\nprint(key in KEYS or key == RIGHT)"
    outline = build(game=source).outline
    assert (outline.compared, outline.literals) == (("s", "d"), ("1", "Go: "))


def test_files_that_are_not_needed_may_be_broken() -> None:
    built = build(game="print(1)", scratch="def (", test_it="import unittest\nunittest.main()")
    assert list(built.sources) == ["game.py"]
    assert [note.split()[0] for note in built.notes] == ["scratch.py", "test_it.py"]


@pytest.mark.parametrize(
    ("files", "message", "place"),
    [
        (
            {"game": "import util\nprint()", "util": "\ndef ("},
            "SyntaxError",
            Location("util.py", 2),
        ),
        ({"game": "print()\nreturn"}, "outside function", Location("game.py", 2)),
        ({"game": "from board import Board"}, "No module named 'board'", Location("game.py", 1)),
        ({"game": "x = 1" + "+1" * 100_000}, "nested too deeply", Location("game.py", 1)),
        ({"game": "x = 1\0"}, "null bytes", Location("game.py", 1)),
    ],
)
def test_build_errors(files: dict[str, str], message: str, place: Location) -> None:
    with pytest.raises(BuildError, match=message) as raised:
        build(**files)
    assert raised.value.diagnostics[0].location == place
