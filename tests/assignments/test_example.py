"""A course's own assignment, through the same commands as the built-in ones."""

import json
import shutil

import pytest

from tests.command import grader
from tests.samples import ROOT

EXAMPLE = ROOT / "examples" / "guess"


def replace_in(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_it_verifies_and_is_short():
    assert "2 solution(s) get full marks" in grader("assignment", "verify", EXAMPLE).stdout
    assert sum(len(file.read_text().splitlines()) for file in EXAMPLE.glob("*.py")) < 150


@pytest.mark.parametrize(
    ("language", "old", "new", "lost"),
    [
        ("java", "nextInt(100) + 1", "nextInt(100) + 2", "ends"),
        ("java", '"Too low."', '"Too high!"', "hints"),
        ("python", "attempts = 1", "attempts = 0", "count"),
        ("python", '"Sube"', '"Baja"', "hints"),
    ],
)
def test_a_fault_costs_its_criterion(tmp_path, language, old, new, lost):
    folder = shutil.copytree(EXAMPLE / "solutions" / language, tmp_path / "work")
    replace_in(next(folder.glob("*ess.*")), old, new)
    done = grader(
        "check", folder, "--assignment", EXAMPLE, "--language", language, "--json", status=1
    )
    assert [c["id"] for c in json.loads(done.stdout)["criteria"] if c["status"] != "passed"] == [
        lost
    ]


def test_verify_finds_drift_and_a_weak_solution_and_regenerate_mends_the_first(tmp_path):
    copy = shutil.copytree(EXAMPLE, tmp_path / "guess")
    replace_in(copy / "games.json", '"right"', '"low"')
    replace_in(copy / "solutions/python/guess.py", "attempts = 1", "attempts = 0")
    said = grader("assignment", "verify", copy, status=1).stdout
    assert "games.json disagrees" in said
    assert "count is failed" in said
    grader("assignment", "regenerate", copy)
    assert (copy / "games.json").read_text() == (EXAMPLE / "games.json").read_text()


def test_a_folder_without_an_assignment_is_refused(tmp_path):
    assert "assignment.py" in grader("assignment", "verify", tmp_path, status=2).stderr
