import io
import tarfile
import zipfile

import pytest
from click.testing import CliRunner

from grader.cli import commands
from grader.files import write_atomically
from grader.report.plain import plain_feedback
from tests.export.conftest import Desk
from tests.web.samples import criterion, override, proof, report

PAGE = b"<!doctype html>Well done."


def returned(desk: Desk, lms: str, **identity) -> dict[str, bytes]:
    graded = report("work", lms_id="101")
    graded["identity"].update(lms=lms, **identity)
    (page := desk.path / "results" / "feedback" / "work.html").unlink(missing_ok=True)
    desk.grade(graded)
    write_atomically(page, PAGE)  # What a TA has edited goes out as it is.
    arguments = ["export", f"{lms}-feedback", "--to", "a.zip"]
    desk.said = CliRunner().invoke(commands, arguments, catch_exceptions=False).output
    if not (desk.path / "a.zip").exists():
        return {}
    with zipfile.ZipFile(desk.path / "a.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def uploads(*names: str):
    return [{"id": str(id), "name": name} for id, name in enumerate(names, 9001)]


def test_canvas_gets_a_file_of_the_attachments_kind(desk: Desk) -> None:
    files = returned(desk, "canvas", attachments=uploads("a.pdf", "A.java", "p3.TAR.GZ"))
    with tarfile.open(fileobj=io.BytesIO(files["101_9003_feedback.gz"]), mode="r:gz") as archive:
        assert archive.extractfile("feedback.html").read() == PAGE
    files = returned(desk, "canvas", attachments=uploads("A.java", "README.txt"))
    assert b"Score: 100 of 100" in files["101_9002_feedback.txt"]


def test_an_anonymous_id_keeps_its_prefix(desk: Desk) -> None:
    files = returned(desk, "canvas", lms_id="aB1", anonymous=True, attachments=uploads("a.zip"))
    assert [*files] == ["anon_aB1_9001_feedback.zip"]


@pytest.mark.parametrize(("names", "listed"), [(["a.7z"], "work: a.7z"), ([], "work")])
def test_lists_who_has_no_attachment_to_answer(desk: Desk, names, listed) -> None:
    assert returned(desk, "canvas", attachments=uploads(*names)) == {}
    assert desk.listed("No file") == [listed]


def test_each_teammate_with_an_upload_gets_a_file(desk: Desk) -> None:
    members = [
        {"name": f"~student_0{n}", "ids": {}, "section": None, "own_id": id, "attachments": []}
        for n, id in enumerate(["11", "12", None], 1)
    ]
    assert returned(desk, "moodle", members=members) == {
        f"student 0{n}_1{n}_assignsubmission_file_/feedback.html": PAGE for n in (1, 2)
    }
    assert desk.listed("No file, as a teammate") == ["~student_03, of work"]


def test_moodles_default_group_cannot_get_one(desk: Desk) -> None:
    assert returned(desk, "moodle", lms_id=None) == {}
    assert desk.listed("No file, as Moodle's default group") == ["work"]


def test_plain_text_holds_nothing_that_is_for_staff() -> None:
    fault = criterion(
        status="failed",
        evidence=[proof(scenario="jumps/seeded/1"), proof(scenario="jumps/ladder")],
        override=override(note="Only for TAs."),
        cause={"file": "Board.java", "line": 3, "diff": "+the answer"},
    )
    graded = report("student-01", fault)
    graded["provenance"].update(seed=424242, course="my course.toml")
    text = plain_feedback(graded)
    assert "Replay: grader replay --course 'my course.toml' . jumps/ladder\n" in text
    assert "The handout allows this." in text
    assert not any(each in text for each in ("424242", "seeded/", "Only for TAs", "the answer"))
