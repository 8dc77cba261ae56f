import json

from tests.command import grader
from tests.explain.programs import GAMEGRID, changed, line_of

FAULT = ("int moves = 0;", "int moves = 3;")
LINE = line_of(GAMEGRID, FAULT[0])


def test_check_names_the_line_but_keeps_the_change_from_students(tmp_path):
    changed(GAMEGRID, *FAULT).write(tmp_path)
    shown = grader("check", tmp_path, status=1).stdout
    assert shown.index(f"Changing line {LINE} of GameGrid.java alone") > shown.index("/100")
    assert FAULT[0] not in shown
    report = json.loads(grader("check", tmp_path, "--json", status=1).stdout)
    causes = [each["cause"] for each in report["criteria"] if "cause" in each]
    assert causes == [{"file": "GameGrid.java", "line": LINE}]


def test_check_explains_a_compile_error_and_then_what_else_fails(tmp_path):
    changed(GAMEGRID, *FAULT, "import java.util.Scanner;", "").write(tmp_path)
    shown = grader("check", tmp_path, status=1).stdout
    assert "move-count" in shown.split("`Scanner` needs an import")[1]


def test_explain_adds_causes_for_staff_and_a_plain_run_keeps_them(tmp_path):
    changed(GAMEGRID, *FAULT).write(tmp_path / "class/student-01")
    changed(GAMEGRID, "moves++;", "moves++").write(tmp_path / "class/student-02")

    def graded(*options):
        grader("grade", "class", "--jobs", 1, *options, cwd=tmp_path)
        return [each.read_text() for each in sorted(tmp_path.glob("results/reports/*.json"))]

    plain, explained = graded(), graded("--explain")
    assert json.loads(plain[1])["proposal"]["score"] == 100
    assert '"cause"' not in plain[0]
    [cause] = [each["cause"] for each in json.loads(explained[0])["criteria"] if "cause" in each]
    assert f"+        {FAULT[0]}" in cause["diff"]
    assert FAULT[0] not in (tmp_path / "results/feedback/student-01.html").read_text()
    assert graded() == explained


def test_a_report_on_a_fix_has_the_students_own_lines_and_text(tmp_path):
    imports = "import java.util.Random;\nimport java.util.Scanner;\n"
    changed(GAMEGRID, *FAULT, imports, "").write(tmp_path / "class/student-01")
    grader("grade", "class", "--jobs", 1, cwd=tmp_path)
    grader("override", "repair", "--all", "--penalty", 0, "--reason", "Imports.", cwd=tmp_path)
    grader("grade", "class", "--jobs", 1, "--explain", cwd=tmp_path)
    report = json.loads((tmp_path / "results/reports/student-01.json").read_text())
    [cause] = [each["cause"] for each in report["criteria"] if "cause" in each]
    assert cause["line"] == LINE - 2
    assert f"@@ -{LINE - 4},5" in cause["diff"]
    assert FAULT[1] in report["sources"]["GameGrid.java"].split("\n")[LINE - 3]
