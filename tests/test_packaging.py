"""The grader as students and TAs install it, away from the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.samples import ROOT, files_in

pytestmark = pytest.mark.packaging


def run(*words, cwd=None):
    done = subprocess.run([*map(str, words)], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_no_solution_and_no_sample(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0].split("-")[0] for name in names} == {
        "grader",
        "reference",
        "project3_grader",
    }
    java = [name for name in names if name.endswith((".java", ".class"))]
    assert java
    assert all(name.startswith("grader/runtime/java/host/") for name in java)
    assert {name for name in names if name.startswith("reference/")} == {
        "reference/__init__.py",
        *(f"reference/rules/{name}.py" for name in ("__init__", "chutes", "gamegrid")),
    }
    assert not any("student-01" in name for name in names)


def test_the_wheel_holds_every_data_file(wheel):
    # These are the templates, the report's schema and the Java host, among others.
    wanted = {f"grader/{name}" for name in files_in(ROOT / "grader")}
    wanted |= {f"grader/scenarios/{name}" for name in files_in(ROOT / "fixtures" / "scenarios")}
    assert wanted <= set(zipfile.ZipFile(wheel).namelist())


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_grades(wheel, tmp_path, origin):
    if origin == "git" and not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    # Borrowing this environment's pip saves installing one.
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv"]
    run(*pip, "install", "--no-compile", wheel if origin == "wheel" else f"git+{ROOT.as_uri()}")
    for student in ("student-01", "student-02"):
        shutil.copytree(ROOT / "fixtures" / "class" / student, tmp_path / "class" / student)
    shutil.copytree(ROOT / "examples" / "guess", tmp_path / "guess")
    run(scripts / "grader", "grade", "class", cwd=tmp_path)
    reports = (tmp_path / "results" / "reports").iterdir()
    assert [json.loads(file.read_text())["score"] for file in reports] == [100, 100]
    assert "wins!" in run(scripts / "grader", "play", "chutes", cwd=tmp_path)
    run(scripts / "grader", "assignment", "new", "sums", cwd=tmp_path)
    assert "as labelled" in run(scripts / "grader", "assignment", "verify", "sums", cwd=tmp_path)
    assert "full marks" in run(scripts / "grader", "assignment", "verify", "guess", cwd=tmp_path)
