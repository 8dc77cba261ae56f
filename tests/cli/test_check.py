import json
import shlex
import subprocess
import sys

import pytest

from tests.command import grader
from tests.samples import CORPUS, ROOT, variants

CLASS = ROOT / "fixtures" / "class"
FAULTY = [CLASS / "computer-skips-chutes", CLASS / "edge-wall-wins"]


def test_the_sample_class(tmp_path):
    grader("grade", CLASS, "--out", tmp_path)
    reports = [json.loads(file.read_text()) for file in (tmp_path / "reports").iterdir()]
    assert {each["student"]: (each["assignment"], each["score"]) for each in reports} == {
        "student-01": ("chutes", 100),
        "student-02": ("gamegrid", 100),
        "computer-skips-chutes": ("chutes", 96.25),
        "die-of-five": ("chutes", 97.33),
        "missing-semicolon": ("chutes", 3),
        "edge-wall-wins": ("gamegrid", 95.67),
        "path-transposed": ("gamegrid", 92),
        "start-counted-as-move": ("gamegrid", 97),
    }


def test_full_marks_in_the_current_folder():
    assert "chutes: 100/100" in grader("check", cwd=CLASS / "student-01" / "project3").stdout


def test_the_costliest_problem_comes_first(tmp_path):
    sample = next(s for s in variants(CORPUS / "chutes") if s.name == "jumps-never-applied")
    next(sample.write(tmp_path).rglob("[Rr][Ee][Aa][Dd]*")).unlink()
    said = grader("check", tmp_path, status=1).stdout
    assert said.startswith("✗ jumps  0/15")
    assert "There is no README" in said


@pytest.mark.parametrize("folder", FAULTY)
def test_the_printed_replay_command_shows_the_deduction(folder):
    lines = grader("check", folder, status=1).stdout.splitlines()
    words = shlex.split(next(line for line in lines if "Replay:" in line))[2:]
    shown = grader(*words).stdout
    assert "Reference" in shown
    assert lines[0].split("  ")[2] in shown
    assert words[-1] in grader("replay", folder).stdout.splitlines()


def test_an_unknown_scenario_is_refused():
    assert "no scenario" in grader("replay", FAULTY[0], "jumps/none", status=2).stderr


@pytest.mark.parametrize("folder", FAULTY)
def test_reports_repeat_to_the_byte_also_when_isolated(folder):
    runs = [[], [], ["--isolated"]]
    reports = {
        grader("check", folder, "--json", *options, status=1, PYTHONHASHSEED=str(n)).stdout
        for n, options in enumerate(runs)
    }
    assert len(reports) == 1
    assert str(ROOT) not in reports.pop()


def test_a_folder_without_sources_says_what_to_give(tmp_path):
    (tmp_path / "notes.pdf").write_bytes(b"%PDF")
    assert "grader check PATH" in grader("check", tmp_path, status=2).stderr


def test_python_needs_to_be_asked_for():
    folder = CORPUS / "python" / "gamegrid" / "correct" / "plain-snake-case"
    builds = json.loads(grader("check", folder, "--json", status=1).stdout)["criteria"][0]
    assert "--language python" in builds["message"]


@pytest.mark.parametrize("command", [["doctor"], ["check", FAULTY[0]]])
def test_a_missing_jdk_says_what_to_do(tmp_path, command):
    done = grader(*command, status=2, JAVA_HOME=str(tmp_path))
    assert "JAVA_HOME" in done.stdout + done.stderr


def test_doctor_runs_a_program():
    assert "compiles and runs" in grader("doctor").stdout


def test_students_output_stays_text_on_a_cp1252_console(tmp_path):
    sample = next(s for s in variants(CORPUS / "chutes") if s.name == "die-of-five")
    game = next(sample.write(tmp_path).rglob("Game.java"))
    noisy = r'System.out.println("\u001b]0;x\u0007 [red]\u2603"); System.out.println('
    game.write_text(game.read_text().replace("System.out.println(", noisy))
    said = grader("check", tmp_path, status=1, PYTHONIOENCODING="cp1252").stdout
    assert said.startswith("x dice")
    assert r"\x1b]0;x\x07 [red]?" in said


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "grader", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    for heavy in ("rich", "jinja2", "jsonschema", "charset_normalizer", "grader.runtime"):
        assert f" {heavy}" not in imported
