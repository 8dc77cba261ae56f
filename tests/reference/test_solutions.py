import json
import shutil

import pytest

from tests.command import grader
from tests.samples import ROOT

REFERENCE = ROOT / "reference"


@pytest.mark.parametrize("name", ["chutes", "gamegrid"])
def test_the_java_solution_scores_100(name):
    done = grader("assignment", "verify", name, "--solution", REFERENCE / "java" / name)
    assert "1 solution(s) get full marks" in done.stdout


@pytest.mark.parametrize("name", ["chutes", "gamegrid"])
def test_the_python_reference_scores_100_as_a_submission(tmp_path, name):
    (folder := tmp_path / "project3").mkdir()
    for file in REFERENCE.glob(f"{name}*.py"):
        shutil.copy(file, folder)
    (folder / "README").write_text("Run it.")
    report = json.loads(grader("check", folder, "--language", "python", "--json").stdout)
    assert (report["assignment"], report["score"]) == (name, 100)
