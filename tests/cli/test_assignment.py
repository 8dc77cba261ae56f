import shutil

import pytest

from tests.command import grader
from tests.samples import ROOT

EXAMPLE = ROOT / "tests/released/0.2.0/guess"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "guess")


def replace_in(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_the_example_verifies_in_both_languages():
    assert "2 solution(s) get full marks" in grader("assignment", "verify", EXAMPLE).stdout


def test_verify_names_every_problem(copy):
    solution = copy / "solutions" / "python"
    replace_in(copy / "games.json", '"right"', '"correct"')
    replace_in(solution / "guess.py", "attempts = 1", "attempts = 0")
    said = grader("assignment", "verify", copy, "--solution", solution, status=1).stdout
    assert "games.json disagrees with the reference" in said
    assert "games.json, at $.games.wide.expected[2]" in said
    assert "python: count is failed" in said


def test_regenerate_mends_drift(copy):
    replace_in(copy / "games.json", '"right"', '"low"')
    grader("assignment", "regenerate", copy)
    assert (copy / "games.json").read_text() == (EXAMPLE / "games.json").read_text()


def test_nothing_verifies_without_a_solution():
    assert "--solution" in grader("assignment", "verify", "chutes", status=1).stdout


def test_a_folder_without_an_assignment_is_refused(tmp_path):
    assert "assignment.py" in grader("assignment", "verify", tmp_path, status=2).stderr


def test_a_new_assignment_verifies_and_notices_a_wrong_label(tmp_path):
    grader("assignment", "new", folder := tmp_path / "sums")
    assert (
        "1 faulty program(s) are graded as labelled"
        in grader("assignment", "verify", folder).stdout
    )
    replace_in(folder / "faults.toml", '["negatives"]', '["adds"]')
    said = grader("assignment", "verify", folder, status=1).stdout
    assert "drops-the-sign: negatives is failed, not passed" in said
    assert "already exists" in grader("assignment", "new", folder, status=2).stderr


def test_a_mistyped_need_is_an_error_at_load(tmp_path):
    grader("assignment", "new", folder := tmp_path / "sums")
    replace_in(folder / "assignment.py", 'needs=["adds"]', 'needs=["add"]')
    assert "Did you mean `adds`?" in grader("assignment", "verify", folder, status=2).stderr
