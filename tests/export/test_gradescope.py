import json
import zipfile
from datetime import datetime, timezone
from pathlib import Path

import pytest
import tomli

from grader.course import load_course
from grader.deadline import Deadline
from grader.decisions.draft import Automatic, Course
from grader.decisions.final import final_report
from grader.errors import UserError
from grader.export.gradescope.bundle import write_bundle
from grader.export.gradescope.metadata import Metadata
from grader.export.gradescope.results import results_of
from grader.settings import Settings
from tests.classes import work
from tests.web.samples import HOSTILE, criterion, proof, report

DUE = "2026-09-20T23:59:00.000000-07:00"


def metadata(created_at: str, *sids: str) -> str:
    users = [{"email": f"{sid}@example.edu", "name": "student-01", "sid": sid} for sid in sids]
    assignment = {"due_date": DUE, "total_points": "10.0"}
    return json.dumps({"created_at": created_at, "users": users, "assignment": assignment})


def test_the_zip_has_the_grader_and_the_settings_but_no_solution(tmp_path: Path) -> None:
    write_bundle(tmp_path / "a.zip", Settings(seed=7, java_release=19))
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        names = archive.namelist()
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111 == 0o111
        assert tomli.loads(archive.read("course.toml").decode()) == {
            "version": 2,
            "seed": 7,
            "java_release": 19,
        }
        assert archive.read("jdk-version") == b"21"
        requirements = archive.read("requirements.txt").decode()
    assert "jinja2" in requirements
    assert "pytest" not in requirements
    assert "packages/reference/rules/chutes.py" in names
    assert "packages/reference/chutes.py" not in names
    assert any(name.startswith("packages/grader/scenarios/") for name in names)
    assert all("grader/runtime/" in name for name in names if name.endswith(".java"))


def test_replaces_only_a_zip_of_its_own(tmp_path: Path) -> None:
    target = tmp_path / "a.zip"
    write_bundle(target, Settings())
    write_bundle(target, Settings())
    with zipfile.ZipFile(target, "w") as download:
        download.writestr("Game.java", "")
    with pytest.raises(UserError, match="another file with --to"):
        write_bundle(target, Settings())


@pytest.mark.parametrize(
    ("created_at", "sids", "percent"),
    [
        ("2026-09-21T06:59:00Z", ["1"], None),
        ("2026-09-20T23:59:01.250000-07:00", ["1"], 10),
        ("2026-09-22T00:00:00-07:00", [], 20),
        ("2026-09-22T00:00:00-07:00", ["1", "extended"], None),
    ],
)
def test_lateness(created_at: str, sids: list[str], percent: int | None) -> None:
    extensions = {"extended": datetime(2026, 10, 1, tzinfo=timezone.utc)}
    deadline = Deadline(percent_per_day=10, extensions=extensions)
    late = Metadata.parse(metadata(created_at, *sids).encode()).lateness(deadline)
    assert (late and late["percent"]) == percent


def test_the_courses_due_date_goes_before_gradescopes() -> None:
    deadline = Deadline(due=datetime(2026, 9, 1, tzinfo=timezone.utc), percent_flat=5)
    assert Metadata.parse(metadata(DUE, "1").encode()).lateness(deadline)


def test_pending_points_are_neither_passed_nor_failed() -> None:
    results = results_of(report("student-01", criterion(status="review")), total_points=10)
    built, unsure = results["tests"]
    assert (results["score"], built["score"], built["status"]) == (5, 5, "passed")
    assert "50 more pending" in results["output"]
    assert unsure["name"].endswith("(5 points pending)")
    assert not {"score", "status"} & unsure.keys()


def test_a_students_output_is_plain_text() -> None:
    fault = criterion(status="failed", evidence=[proof(output=HOSTILE)])
    results = results_of(report("student-01", fault), total_points=None)
    assert {each["output_format"] for each in (results, *results["tests"])} == {"text"}
    assert HOSTILE.replace("\x1b", r"\x1b") in results["tests"][1]["output"]


def test_scales_to_its_own_share_and_honours_a_students_own_due_date() -> None:
    fields = json.loads(metadata("2026-09-23T10:00:00-07:00", "1"))
    fields["assignment"]["outline"] = [{"weight": "8.0"}, {"weight": "2.0"}]
    deadline = Deadline(due=datetime(2026, 9, 20, 12, tzinfo=timezone.utc), percent_per_day=10)

    def parsed(own_due: str) -> Metadata:
        fields["users"][0]["assignment"] = {"due_date": own_due}
        return Metadata.parse(json.dumps(fields).encode())

    assert results_of(report("student-01"), parsed(DUE).points)["score"] == 8
    assert parsed("2026-09-24T20:00:00-07:00").lateness(deadline) is None
    assert parsed(DUE).lateness(deadline)["percent"] == 40


def test_a_cause_is_shown_without_its_diff() -> None:
    cause = {"file": "Board.java", "line": 3, "diff": "+the answer"}
    results = results_of(report("student-01", criterion(status="failed", cause=cause)), None)
    assert "line 3 of Board.java" in results["tests"][1]["output"]
    assert "the answer" not in json.dumps(results)


def bundled(tmp_path: Path, course: str) -> Settings:
    (tmp_path / "course.toml").write_text(course)
    write_bundle(tmp_path / "a.zip", load_course(tmp_path / "course.toml"))
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        return load_course(Path(archive.extract("course.toml", tmp_path / "source")))


@pytest.mark.parametrize(
    ("more", "created_at", "score"),
    [("", "09-22", 30), ("free_days = 2", "09-22", 40), ("free_days = 2", "09-29", 0)],
)
def test_lateness_costs_what_it_does_in_grade(tmp_path: Path, more, created_at, score) -> None:
    deadline = "due = 2026-09-20\ncutoff = 2026-09-25\ntimezone = 'UTC'\npercent_per_day = 10"
    settings = bundled(
        tmp_path, f"total = 50\nhuman.style.points = 10\n[deadline]\n{deadline}\n{more}"
    )
    late = Metadata.parse(metadata(f"2026-{created_at}T12:00:00Z", "1").encode())
    automatic = work("student-01", points={"win": settings.automatic_total})
    final = final_report(
        Automatic(automatic), (), Course(settings.human, late.lateness(settings.deadline))
    )
    assert results_of(final, total_points=40)["score"] == score
