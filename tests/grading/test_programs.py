"""How files are sorted into versions. Nothing is compiled."""

import pytest

from grader.grading.contents import Contents
from grader.settings import HandoutChanges, Settings
from grader.submission import Submission
from tests.intake.packing import flat, read, under
from tests.samples import CORPUS, ROOT

CHUTES = flat(read(CORPUS / "chutes/correct/plain-bars"))
GAMEGRID = flat(read(CORPUS / "gamegrid/correct/plain-letter-keys"))
PYTHON = flat(read(CORPUS / "python/chutes/correct/plain-snake-case"))
GAME, BOARD = CHUTES["Game.java"], CHUTES["Board.java"]
TANK, GUESS = str(ROOT / "examples/tank"), str(ROOT / "examples/guess")


def versions(files, **settings):
    found = Contents(Submission("student-01", files), Settings(**settings)).versions
    return {version.label: dict(version.submission.files) for version in found}


def program(name, body=""):
    return {f"{name}.java": f"class {name} {{ void main() {{ {body} }} }}".encode()}


@pytest.mark.parametrize(("files", "language"), [(CHUTES, "java"), (PYTHON, "python")])
def test_files_of_two_versions_never_mix_in_either_language(files, language):
    old = under("old/", {name: data + b"\n" for name, data in files.items()})
    assert versions(old | under("new/", files), language=language) == {
        "old": old,
        "new": under("new/", files),
    }


@pytest.mark.parametrize(("whole", "part"), [("v1/", "v2"), ("", "v2"), ("v1/src/", "v2/src")])
def test_a_version_borrows_no_class_that_it_lacks(whole, part):
    sources = under(whole, {"Game.java": GAME, "Board.java": BOARD})
    lone = {f"{part}/Game.java": GAME + b"\n"}
    assert versions(sources | lone)[part] == lone


def test_an_import_may_reach_into_another_versions_folder():
    files = under("lab5/", CHUTES) | {"lab6/Game.java": b"import lab5.Board;" + GAME}
    assert "lab5/Board.java" in versions(files)["lab6"]


def test_one_program_in_several_folders_is_one_version():
    files = {"src/ui/Game.java": GAME, "src/rules/Board.java": BOARD}
    assert versions(files) == {"": files}


def test_files_that_an_lms_renamed_stay_together():
    first = {"Game.java": GAME, "Board.java": BOARD}
    second = {"Game-1.java": GAME, "Board-1.java": BOARD}
    found = versions(first | second)
    assert found == {"Board.java + Game.java": first, "Board-1.java + Game-1.java": second}


def test_a_draft_under_another_class_name_is_a_version():
    files = {"Game.java": GAME, "Board.java": BOARD, "Game2.java": GAME.replace(b"Game", b"Game2")}
    assert {label: sorted(own) for label, own in versions(files).items()} == {
        "Game.java": ["Board.java", "Game.java"],
        "Game2.java": ["Board.java", "Game2.java"],
    }


@pytest.mark.parametrize("body", ["", "new Board();"])
def test_a_main_beside_the_handouts_class_is_no_version(body):
    files = CHUTES | program("Trial", body)
    assert versions(files) == {"": files}


def test_other_labs_are_left_out():
    labs = under("lab1/", program("Hello")) | under("lab7/", GAMEGRID)
    own = under("project3/", CHUTES)
    assert versions(labs | own, assignment="chutes") == {"": own}


def test_a_data_file_goes_with_the_nearest_version():
    sources = {"Game.java": GAME, "Board.java": BOARD}
    files = under("v1/", sources) | under("v2/", sources) | {"b.txt": b"", "v2/b.txt": b""}
    found = versions(files)
    assert [path for own in found.values() for path in own if "b.txt" in path] == [
        "b.txt",
        "v2/b.txt",
    ]


def test_where_any_class_may_be_started_each_main_is_a_version():
    tank = {"Tank.java": b"class Tank {}"}
    first, second = program("Fill", "new Tank();"), program("Pour", "new Tank();")
    assert versions(tank | first | second, assignment=TANK) == {
        "Fill.java": tank | first,
        "Pour.java": tank | second,
    }
    assert versions(first | second, assignment=GUESS) == {"Fill.java": first, "Pour.java": second}


def test_a_main_that_tries_out_the_handouts_class_does_not_take_it_away():
    tank, own = {"Tank.java": b"class Tank {}"}, program("Fill")
    found = versions(tank | own | program("Trial", "new Tank();"), assignment=TANK)
    assert found["Fill.java"] == tank | own


def test_a_main_in_a_class_that_the_program_uses_is_no_version():
    files = program("Guess", "new Secret();") | program("Secret")
    assert versions(files, assignment=GUESS) == {"": files}


def test_a_courses_own_names_count_in_recognition():
    names = {"GameGrid": "Field", "GameGrid_Test": "Walk", "Node": "Step", "LinkedList": "Trail"}
    files = {
        f"{name}.java": f"class {name} {{ /* computer */ }}".encode() for name in names.values()
    }
    settings = Settings(handout={"gamegrid": HandoutChanges(names=names)})
    assert Contents(Submission("student-01", files), settings).answers == ["gamegrid"]


def test_work_for_the_other_game_is_misplaced():
    work = Submission("student-01", GAMEGRID)
    assert Contents(work, Settings("chutes")).is_misplaced
    assert not Contents(work, Settings("gamegrid")).is_misplaced
