import csv
import shutil

import pytest

from grader.results.folder import ResultsFolder
from tests.classes import read_reports


def test_a_class_gets_reports_grades_a_page_and_a_summary(first_run, desk):
    with (desk.path / "results/grades.csv").open(newline="") as file:
        rows = {row["student"]: (row["score"], row["pending"]) for row in csv.DictReader(file)}
    assert rows == {
        "extra-brace": ("3", "92"),
        "no-readme-1": ("98.5", "0"),
        "no-readme-2": ("98.5", "0"),
        "student-01": ("100", "0"),
    }
    assert all(desk.report(student)["score"] == float(row[0]) for student, row in rows.items())
    assert "no-readme-2" not in (desk.path / "results/index.html").read_text(encoding="utf-8")
    summary, _, rest = first_run[1].partition("To review: 1 student")
    assert "4 submissions graded" in summary and "2 students" in summary
    assert "extra-brace" in rest and "roster.txt" in rest


def test_a_rerun_grades_and_tells_only_what_changed_and_keeps_whoever_left(desk):
    before = desk.published()
    mine = [desk.path / "results" / name for name in ("a.txt", "reports/a.json", "feedback/a.html")]
    for file in mine:
        file.write_text("{}")
    desk.append("no-readme-1", "README", "Added.")
    shutil.rmtree(desk.path / "class/no-readme-2")
    (desk.path / "results/reports/student-01.json").write_text("Edited.")

    output = desk.grade()
    assert "1 graded now, 3 unchanged" in output and "no-readme-2 is no longer in" in output
    assert "no-readme-1  98.5 -> 100  another hand-in counts" in output
    assert not any(old in output for old in ("extra-brace", "roster.txt", "Commonest"))
    assert "no-readme-2" not in desk.grade()
    assert desk.report("no-readme-1")["score"] == 100
    after = desk.published()
    assert after["reports/student-01.json"] == before["reports/student-01.json"]
    assert after["feedback/no-readme-2.html"] == before["feedback/no-readme-2.html"]
    assert [file.read_text() for file in mine] == ["{}"] * 3


def test_other_settings_regrade_everyone_and_are_remembered_until_forgotten(desk):
    def seeds():
        return {each["provenance"]["seed"] for each in read_reports(desk.path / "results")}

    shutil.rmtree(desk.path / "class/no-readme-2")
    assert "4 submissions graded" in desk.grade("--seed", 7, "--jobs", 1)
    output = desk.run("grade")
    assert "0 graded now" in output and "As in the last run: --seed 7" in output
    assert seeds() == {7}
    desk.grade("--forget")
    assert seeds() == {112}


def test_another_class_is_refused(desk):
    before = desk.published()
    shutil.move(desk.path / "class", desk.path / "old")
    for student in ("student-01", "student-11", "student-12"):
        desk.hand_in(student)
    assert "results of another class" in desk.grade(status=2)
    assert desk.published() == before
    assert len(list(read_reports(desk.path / "results"))) == 4


@pytest.mark.parametrize(
    "name",
    [
        "other/index.html",
        "other/feedback/student-01.html",
        "results/grades.csv",
        "results/feedback/student-01.html",
    ],
)
def test_a_file_that_the_grader_did_not_write_is_not_overwritten(desk, name):
    file = desk.path / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("Mine.")
    assert file.name in desk.grade("--out", name.split("/")[0], status=2)
    assert file.read_text() == "Mine."


def test_two_commands_cannot_write_at_once(desk):
    with ResultsFolder(desk.path / "results").grading():
        assert "Another grader command" in desk.grade(status=2)


def test_late_marks_cost_the_flat_penalty_and_a_penalty_per_day_is_refused(desk):
    canvas = desk.path / "canvas"
    canvas.mkdir()
    for number, file in enumerate((desk.path / "class/student-01/project3").iterdir()):
        shutil.copy(file, canvas / f"ontime_101_1{number}_{file.name}")
        shutil.copy(file, canvas / f"tardy_LATE_102_2{number}_{file.name}")
    course, out = desk.path / "course.toml", desk.path / "late"
    command = ("grade", canvas, "--course", course, "--out", out)

    course.write_text("[deadline]\ndue = 2026-09-20\ntimezone = 'UTC'\npercent_per_day = 10")
    assert "carry no times" in desk.run(*command, status=2)
    assert not out.exists()

    course.write_text("[deadline]\npercent_flat = 10")
    desk.run(*command)
    assert [each["score"] for each in read_reports(out)] == [100, 90]
    course.write_text("[deadline]\npercent_flat = 25")
    output = desk.run("grade", canvas, "--out", out)
    assert "0 graded now" in output and "the late penalty is 25%, and was 10%" in output
    assert [each["score"] for each in read_reports(out)] == [100, 75]
