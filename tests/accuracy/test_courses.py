"""A course changes a built-in handout or rubric."""

import json

import pytest

from tests.command import grader
from tests.samples import ROOT, Sample, files_in

OWN_CHECK = '''
from grader.api import criterion, expect


@criterion("greets", points=2, faults={"silent": "It never says hello."})
def greets(game):
    """It says hello."""
    yield expect("hello", "hello" in game.opening.trace.output.lower(), "silent")


checks = [greets]
'''


@pytest.fixture
def check(tmp_path):
    def run(game, course, status=0, **renamed):
        files = files_in(ROOT / "reference" / "java" / game)
        for old, new in renamed.items():
            files = {
                p.replace(old, new): d.replace(old.encode(), new.encode()) for p, d in files.items()
            }
        (tmp_path / "course.toml").write_text(course)
        folder = Sample("work", files).write(tmp_path / f"work-{len(list(tmp_path.iterdir()))}")
        done = grader(
            "check", folder, "--course", tmp_path / "course.toml", "--json", status=status
        )
        report = json.loads(done.stdout)
        return report, [fault for each in report["criteria"] for fault in each["faults"]]

    return run


def test_a_smaller_grid_with_another_method_name(check):
    course = '[handout.gamegrid]\nsize = 8\nnames = { addHeadNode = "push" }'
    report, _ = check("gamegrid", course, addHeadNode="push", **{"SIZE = 10": "SIZE = 8"})
    assert (report["score"], report["criteria"][2]["title"][:9]) == (100, "A 8 by 8 ")
    _, faults = check("gamegrid", course, status=1)
    assert faults == ["grid.wrong-size", "linked-list.other-names"]


def test_another_folder_size_and_names(check):
    course = """[handout.chutes]
        folder = "project4"
        size = 50
        names = { setPlayerPosition = "movePlayer", Game = "Main" }"""
    changes = {"project3": "project4", "setPlayerPosition": "movePlayer", "Game": "Main"}
    smaller = {"SIZE = 100": "SIZE = 30", "square <= SIZE": "square <= SIZE && square <= 50"}
    assert check("chutes", course, **changes, **smaller)[0]["score"] == 100
    report, faults = check("chutes", course, status=1)
    assert faults == ["submission.directory", "structure.no-setPlayerPosition", "structure.no-main"]
    assert "public void movePlayer(int)" in report["criteria"][2]["message"]


def test_dropped_extra_and_own_criteria(check, tmp_path):
    (tmp_path / "own.py").write_text(OWN_CHECK)
    course = '[rubric.gamegrid]\ndrop = ["path"]\nextra_credit = ["move-count"]\nchecks = "own.py"'
    report, faults = check("gamegrid", course)
    assert (report["score"], report["max_score"], faults) == (92, 88, ["greets.silent"])


def test_an_older_java_release_cannot_start_a_short_main(check):
    short = {"String[] args": "", "args.length > 0 ? args[0] : ": ""}
    assert check("chutes", "java_release = 17", status=1, **short)[1] == ["structure.newer-main"]
