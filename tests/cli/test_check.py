import json

import pytest

from tests.cli.sample_class import CLASS, FAULTY
from tests.command import grader
from tests.samples import CORPUS, ROOT, variants

BROKEN_ASSIGNMENT = """
from grader.api import Assignment, criterion

assignment = Assignment("broken", [], id, [criterion("divides", 95)(lambda _: 1 / 0)])
"""


def test_full_marks_in_the_current_folder():
    assert "chutes: 100/100" in grader("check", cwd=CLASS / "student-01" / "project3").stdout


def test_a_problem_that_costs_little_comes_last(tmp_path):
    sample = next(s for s in variants(CORPUS / "chutes") if s.name == "jumps-one-square-off")
    next(sample.write(tmp_path).rglob("[Rr][Ee][Aa][Dd]*")).unlink()
    said = grader("check", tmp_path, status=1).stdout
    assert said.startswith("✗ jumps")
    assert "There is no README" in said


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


def test_a_mistyped_path_is_a_usage_problem(tmp_path):
    done = grader("check", tmp_path / "projcet3", "--json", status=2)
    assert ("projcet3" in done.stderr, done.stdout) == (True, "")


def test_a_check_that_breaks_is_no_deduction(tmp_path):
    (tmp_path / "assignment.py").write_text(BROKEN_ASSIGNMENT)
    solution = ROOT / "tests/released/0.2.0/guess/solutions/python"
    options = ["--assignment", tmp_path, "--language", "python", "--json"]
    report = json.loads(grader("check", solution, *options, status=3).stdout)
    assert (report["criteria"][1]["status"], report["pending"]) == ("error", 95)


def test_python_needs_to_be_asked_for():
    folder = CORPUS / "python" / "gamegrid" / "correct" / "plain-snake-case"
    builds = json.loads(grader("check", folder, "--json", status=1).stdout)["criteria"][0]
    assert "--language python" in builds["message"]
    assert "--language python" in grader("check", folder, status=2).stderr


def test_students_output_stays_text_on_a_cp1252_console(tmp_path):
    sample = next(s for s in variants(CORPUS / "chutes") if s.name == "die-of-five")
    game = next(sample.write(tmp_path).rglob("Game.java"))
    noisy = r'System.out.println("\u001b]0;x\u0007 [red]\u2603"); System.out.println('
    game.write_text(game.read_text().replace("System.out.println(", noisy))
    said = grader("check", tmp_path, status=1, PYTHONIOENCODING="cp1252").stdout
    assert said.startswith("x dice")
    assert r"\x1b]0;x\x07 [red]?" in said
