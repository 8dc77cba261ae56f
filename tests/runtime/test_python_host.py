"""What the Python host does beyond test_conformance.py."""

from contextlib import closing
from dataclasses import replace
from typing import Any

import pytest

from grader.runtime.program import Host, Program, Runtime
from grader.runtime.python import PythonLanguage
from grader.runtime.sandbox import choose_sandbox
from grader.runtime.scenario import EVERYTHING, Call, Main, New, Scenario
from grader.runtime.trace import (
    Changed,
    Draws,
    Ending,
    Enter,
    Leave,
    Location,
    Opened,
    Output,
    Result,
    Trace,
)
from grader.settings import Limits, Settings

PLAY = Scenario((Main("Game"),))


def run_all(files: dict[str, str], *scenarios: Scenario, isolated: bool = False) -> list[Trace]:
    sandbox = choose_sandbox("default")
    language = PythonLanguage(Settings(), sandbox)
    limits = Limits(steps=50_000, output_chars=50_000)
    with closing(Host(Runtime(language, sandbox, limits, isolated))) as host:
        return Program(host, language.build(files, ["Game"])).run_all(scenarios)


def play(source: str, **options: Any) -> Trace:
    return run_all({"game.py": source}, replace(PLAY, **options))[0]


@pytest.mark.parametrize(
    ("die", "span"),
    [
        ("random.randint(1, 6)", 6),
        ("random.Random().randrange(1, 7)", 6),
        ("random.SystemRandom().choice(range(1, 7))", 6),
        ("Mine().randint(1, 6)", 6),
        ("secrets.randbelow(6) + 1", 6),
        ("random.sample(faces, 1)[0]", 6),
        ("random.shuffle(faces) or faces[0]", 6),
        ("int(random.random() * 6) + 1", 0),
        ("random.choices(faces)[0]", 0),
    ],
)
def test_every_die_is_one_steered_draw(die: str, span: int) -> None:
    source = f"""import random, secrets
class Mine(random.Random): ...
for _ in range(6):
    faces = [1, 2, 3, 4, 5, 6]
    print({die}, end="")"""
    trace = play(source, draws=tuple((face - 0.5) / 6 for face in (3, 1, 6, 2, 5, 4)))
    assert trace.output == "316254"
    assert trace.all(Draws) == [Draws(span, 1, "generator")] * 6


@pytest.mark.parametrize("leave", ["sys.exit(4)", "exit(4)", "quit(4)", "os._exit(4)"])
def test_nothing_runs_after_an_exit(leave: str) -> None:
    source = f"""import os, sys
while True:
    try:
        print("bye")
        {leave}
    except BaseException:
        print("caught")
    finally:
        print("finally")"""
    assert play(source) == Trace((Output("bye\n"),), Ending("exit", 4, "", Location("game.py", 5)))


@pytest.mark.parametrize(
    ("source", "kind", "detail"),
    [
        ("while True:\n try: input()\n except: pass", "out-of-input", ""),
        ("import itertools\nprint(any(x < 0 for x in itertools.count()))", "endless", ""),
        ("rows = []\nwhile True: rows.append([0] * 99999)", "crash", "MemoryError"),
        ("import click\nclick.echo()", "unsupported", "ModuleNotFoundError"),
    ],
)
def test_endings_leave_the_next_scenario_unharmed(source: str, kind: str, detail: str) -> None:
    first, second = run_all({"game.py": source}, PLAY, replace(PLAY, seed=1))
    assert first.ending.kind == kind
    assert first.ending.detail.startswith(detail)
    assert first == second


def test_pathlib_finds_the_scenarios_text() -> None:
    source = """import os, pathlib
beside = pathlib.Path(__file__).parent / "b.txt"
print(os.path.isfile("/no/a.txt"), open("/no/a.txt").read(), beside.exists(), beside.read_text())"""
    trace = play(source, file="5,12,")
    assert trace.output == "True 5,12, True 5,12,\n"
    assert trace.all(Opened) == [Opened("/no/a.txt"), Opened("b.txt")]
    assert play(source).ending.detail.startswith("FileNotFoundError")


def test_each_scenario_starts_afresh() -> None:
    source = """import io, os, random, sys, state
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
state.runs += 1
print(state.runs, os.listdir(), hasattr(random, "mark"), object(), __file__)
random.mark = open("log", "w")"""
    traces = run_all({"game.py": source, "state.py": "runs = 0"}, PLAY, replace(PLAY, seed=1))
    assert [each.output for each in traces] == ["1 [] False <object object at 0x0> ./game.py\n"] * 2


@pytest.mark.parametrize(
    "statement",
    [
        "from parts.board import SIZE",
        "from .parts.board import *",
        "from project3.parts import board; SIZE = board.SIZE",
        "import parts.board; SIZE = parts.board.SIZE",
        "from board import SIZE",
    ],
)
def test_imports_work_as_in_the_students_editor(statement: str) -> None:
    files = {"game.py": f"{statement}\nprint(SIZE)", "parts/board.py": "SIZE = 20"}
    assert run_all(files, PLAY)[0].output == "20\n"


def test_private_names_and_locals_are_observed() -> None:
    source = """
class Board:
    def __init__(self, name):
        self.__square = 0
        self.grid = [[0, 1]]
    def move(self, dice):
        target = self.__square + dice
        self.__square = target
        print("moved")
        return self
while True:
    input()"""
    steps = (New("Board", ("a",)), Call("Board", "move", (3,)))
    observe = ("Board.__square", "Board.move:target", "Board.grid")
    assert play(source, steps=steps, watch=("Board.move",), observe=observe).events == (
        Changed({"Board.__square": 0}),
        Result({"__square": 0, "grid": [[0, 1]]}),
        Enter("Board.move", [3]),
        Output("moved\n"),
        Changed({"Board.move:target": 3, "Board.__square": 3}),
        Leave("Board.move"),
        Result({"__square": 3, "grid": [[0, 1]]}),
        Changed({"Board.grid": [[0, 1]]}),
    )


def test_a_scripts_variables_are_static_fields() -> None:
    trace = play("row, at = 1, (2, 3)\ninput()", observe=EVERYTHING)
    assert trace.events[0] == Changed({"Game.row": 1, "Game.at[0]": 2, "Game.at[1]": 3})


def test_dataclass_objects_are_observed_through_their_holder() -> None:
    source = """from dataclasses import dataclass
@dataclass
class Piece:
    square: int
class Board:
    def __init__(self):
        self.pieces = [Piece(4), Piece(7)]"""
    trace = play(source, steps=(New("Board"),), observe=EVERYTHING)
    assert trace.events[0] == Changed({"Piece#1.square": 4, "Piece#2.square": 7})
