import json
import shutil

import pytest

from tests.command import grader
from tests.samples import ROOT

REFERENCE = ROOT / "reference"
STARTER = "from gamegrid import GameGrid\n\nGameGrid().run()\n"


@pytest.mark.parametrize("name", ["chutes", "gamegrid"])
def test_the_java_solution_scores_100_and_the_fixtures_have_not_drifted(name):
    done = grader("assignment", "verify", name, "--solution", REFERENCE / "java" / name)
    assert "1 solution(s) get full marks" in done.stdout


@pytest.mark.parametrize(
    ("name", "extra", "text"),
    [("chutes", "README", "Run it."), ("gamegrid", "gamegrid_test.py", STARTER)],
)
def test_the_python_reference_scores_100_as_a_submission(tmp_path, name, extra, text):
    (folder := tmp_path / "project3").mkdir()
    shutil.copy(REFERENCE / f"{name}.py", folder)
    (folder / extra).write_text(text)
    report = json.loads(grader("check", folder, "--language", "python", "--json").stdout)
    assert (report["assignment"], report["score"]) == (name, 100)
