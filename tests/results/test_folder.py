import csv
import io
import shutil
from pathlib import Path

import pytest

from grader.errors import UserError
from grader.results import read_reports, safe_cell, write_atomically
from grader.results.folder import Manifest, ResultsFolder
from grader.results.grades import GradeSheet
from grader.results.store import Result, Stamp, Store
from tests.results.samples import criterion, report, write_results

CLASS = [report(f"student-0{n}", criterion("jumps", "failed", n, 15)) for n in (2, 1)]


@pytest.fixture
def folder(tmp_path):
    return write_results(tmp_path / "out", CLASS)


def test_reports_come_back_in_the_class_order_whatever_else_is_there(folder):
    (folder / "reports/notes.json").write_text('{"mine": 1}')
    assert list(read_reports(folder)) == CLASS


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda out: shutil.rmtree(out / ".grader"), "not a results folder"),
        (lambda out: (out / ".grader/run.json").write_text("[]"), "damaged"),
        (lambda out: ResultsFolder(out).save(Manifest()), "has not finished"),
        (lambda out: (out / "reports/student-01.json").unlink(), "student-01.json is missing"),
        (
            lambda out: shutil.copy(
                out / "reports/student-02.json", out / "reports/student-01.json"
            ),
            "student-01.json is missing, edited or from another run",
        ),
        (
            lambda out: shutil.copy(out / "reports/student-02.json", out / "reports/other.json"),
            "other.json is a report from another run",
        ),
        (lambda out: write_atomically(out / "overrides/ta.toml", ""), "grader override apply"),
    ],
)
def test_a_doubtful_folder_is_refused_before_the_first_report(folder, damage, complaint):
    damage(folder)
    with pytest.raises(UserError, match=complaint):
        read_reports(folder)


def test_a_failed_write_keeps_the_old_file_and_leaves_no_other(tmp_path, monkeypatch):
    path = tmp_path / "grades.csv"
    write_atomically(path, "old\r\né")

    def fill_the_disk(self, data):
        self.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(UserError, match="No space left"):
        write_atomically(path, "new")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == "old\r\né".encode()


def test_a_damaged_stored_result_is_not_believed(tmp_path):
    store, result = Store(ResultsFolder(tmp_path)), Result(Stamp("k", "s", "h"), b'{"score": 10}')
    store.put("student-01", result)
    assert store.get("student-01") == result
    (path,) = tmp_path.rglob("student-01.*")
    path.write_bytes(path.read_bytes().replace(b": 10", b": 90"))
    assert store.get("student-01") is None


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "\uff1d1"])
def test_formulas_become_text(text):
    assert safe_cell(text) == f"'{text}"


def test_the_grade_sheet_is_safe_and_leaves_pending_points_blank():
    sheet, odd = GradeSheet(), report("=1+1", criterion("win", "review", 0, 10))
    odd["identity"]["name"] = "étudiant-01\x1b[2J"
    for each in (odd, report("student-01", criterion("score", "failed", 7.5, 15))):
        sheet.add(each)
    assert sheet.as_bytes().startswith(b"\xef\xbb\xbf")
    first, second = csv.DictReader(io.StringIO(sheet.as_bytes().decode("utf-8-sig")))
    assert (first["student"], first["name"]) == ("'=1+1", "étudiant-01\\x1b[2J")
    assert (first["pending"], first["win"]) == ("10", "")
    assert (second["score"], second["score points"], second["win"]) == ("7.5", "7.5", "")
