import csv
import io
import stat
from pathlib import Path

import pytest

from grader.api import Fault, Review
from grader.errors import UserError
from grader.files import write_atomically
from grader.results.folder import ResultsFolder
from grader.results.grades import grade_sheet
from grader.results.importer import open_results
from grader.results.privacy import restrict
from grader.results.spreadsheet import safe_cell
from tests.classes import BOTH, graded, work


def modes(top):
    return {
        stat.S_IMODE(path.stat().st_mode)
        for path in (top, *top.rglob("*"))
        if "lock" not in path.name
    }


@pytest.mark.parametrize(
    ("text", "complaint"),
    [(None, "not a results folder"), ("[]", "damaged"), ('{"version": 4}', "Upgrade the grader")],
)
def test_a_doubtful_folder_is_refused(tmp_path, text, complaint):
    graded(tmp_path, work("a"))
    manifest = ResultsFolder(tmp_path).manifest
    manifest.write_text(text) if text else manifest.unlink()
    with pytest.raises(UserError, match=complaint):
        open_results(tmp_path)


def test_no_other_account_can_read_the_results_unless_a_group_shares_them(tmp_path):
    folder = graded(tmp_path / "results", work("a"))
    folder.run("note a Private.")
    assert modes(folder.path) == {0o700, 0o600}
    restrict(ResultsFolder(folder.path), tmp_path.group())
    folder.run("comment a Shared.")
    assert modes(folder.path) == {0o2770, 0o660}
    restrict(ResultsFolder(folder.path), None)
    assert stat.S_IMODE(folder.path.stat().st_mode) & 0o077 == 0
    with pytest.raises(UserError, match="results_group must name a group"):
        restrict(ResultsFolder(folder.path), "no-such-group")


def test_a_folder_with_other_things_in_it_keeps_its_own_mode(tmp_path):
    (tmp_path / "syllabus.txt").touch()
    tmp_path.chmod(0o755)
    graded(tmp_path, work("a"))
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755
    assert modes(tmp_path / "reports") | modes(tmp_path / "grades.csv") == {0o700, 0o600}


def test_a_drive_without_locks_is_named_as_such(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(37, "No locks available")

    monkeypatch.setattr("fcntl.flock", refuse)
    with (
        pytest.raises(UserError, match="a drive that has file locks"),
        ResultsFolder(tmp_path).grading(),
    ):
        pass


def test_several_workers_write_the_same_bytes(tmp_path):
    reports = [work(f"s{n:03}", source=f"class G{n} {{}}", win=BOTH[: n % 3]) for n in range(100)]
    written = []
    for workers in (1, 2):
        top = graded(tmp_path / str(workers), *reports, workers=workers).path
        files = (path for path in top.glob("[!.]*/*") if path.is_file())
        written.append({path.relative_to(top): path.read_bytes() for path in files})
    assert Path("feedback/s099.html") in written[0] and written[0] == written[1]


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
    folder = graded(tmp_path, work("student-01"))
    (path,) = tmp_path.glob(".grader/results/student-01.*")
    path.write_bytes(path.read_bytes().replace(b": 10", b": 90"))
    with pytest.raises(UserError, match="student-01 is damaged"):
        folder.report("student-01")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "\uff1d1"])
def test_formulas_become_text(text):
    assert safe_cell(text) == f"'{text}"


def test_the_grade_sheet_is_safe_and_leaves_pending_points_blank():
    odd = work("=1+1", win=[Review("player", "Unsure.")])
    odd["identity"]["name"] = "étudiant-01\x1b[2J"
    sheet = grade_sheet([odd, work("student-01", score=[Fault("player", "late", credit=0.75)])])
    assert sheet.startswith(b"\xef\xbb\xbf")
    first, second = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
    assert (first["student"], first["name"]) == ("'=1+1", "étudiant-01\\x1b[2J")
    assert (first["pending"], first["win"]) == ("10", "")
    assert (second["score"], second["score points"], second["win"]) == ("7.5", "7.5", "")
