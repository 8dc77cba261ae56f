"""Files of decisions that a TA types."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.decisions.events import Event
from grader.decisions.kinds import KINDS
from grader.decisions.regrading import AttachFix, FileChange
from grader.errors import UserError
from grader.files import write_atomically
from grader.results.event_files import read_events, write_event
from grader.results.folder import ResultsFolder
from grader.results.importer.tables import entries_in
from tests.classes import graded, work

POINTS = """\
# Agreed on Monday.
[[points]]
student = "student-01"
criterion = "win"
points = 7.5  # half
reason = "Le dé déborde, à côté."
"""
TYPED = f"{POINTS}\n[[keys]]\nstudent = 1234\ndown = 2\n"


@pytest.fixture
def folder(tmp_path):
    return graded(tmp_path, work("student-01", "101"))


def read(tmp_path, data):
    write_atomically(tmp_path / "ta.toml", data)
    return [each.decision for each in entries_in(tmp_path / "ta.toml")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_typed_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    points, keys = read(tmp_path, TYPED.replace("\n", "\r\n").encode(encoding))
    assert (points.points, points.reason) == (7.5, "Le dé déborde, à côté.")
    assert (keys.student, keys.keys) == ("1234", {"down": "2"})
    curly = re.sub('"(.*?)"', "\u201c\\1\u201d", TYPED).replace(" = ", "\xa0=\xa0")
    assert read(tmp_path, curly) == [points, keys]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("7.5", '"many"', "points no. 1 points: Expected a number"),
        ("7.5", "-1", "points no. 1 points"),
        ("7.5", "nan", "points no. 1: the points must be a number"),
        ("reason", "reasn", "points no. 1.*reasn"),
        ("[[keys]]", "[[key]]", "top level.*'key'"),
        ("[[keys]]", "<<<<<<< HEAD", r"line 8[\s\S]*Git left a merge conflict"),
        ("# Agreed on Monday.", "version = 4", "version = 4"),
        (
            "[[keys]]\nstudent = 1234\ndown = 2",
            '[[fix]]\nstudent = 1\npenalty = 1\nreason = "r"\nfiles = [{path = "../A.java"}]',
            r"fix no. 1 files\[0\].path",
        ),
    ],
)
def test_a_mistake_is_named_and_nothing_is_imported(folder, old, new, complaint):
    with pytest.raises(UserError, match=f"typed.toml.*{complaint}"):
        folder.typed(TYPED.replace(old, new))
    assert [each.name for each in (folder.path / "overrides").iterdir()] == ["typed.toml"]


@pytest.mark.parametrize("name", ["ta-1.toml", "TA-1.toml.txt"])
def test_a_file_is_imported_once_and_kept_aside(folder, name):
    folder.typed(POINTS, name)
    assert folder.scores == [(7.5, 0)] and "ta-1: student-01" in folder.run("list")
    (kept,) = (folder.path / "overrides/imported").iterdir()
    assert kept.read_text("utf-8") == POINTS
    folder.typed(POINTS.replace("7.5", "6"), name)
    assert folder.scores == [(6, 0)]
    assert "stays so" in folder.typed(POINTS, "ta-1 (conflicted copy).toml")
    assert folder.scores == [(6, 0)]


def test_a_typed_student_may_be_an_id(folder):
    folder.typed(POINTS.replace('"student-01"', "101"))
    assert folder.scores == [(7.5, 0)]


def test_a_file_of_another_kind_is_named_and_left(folder):
    assert "ta-1.toml.bak is not applied" in folder.typed(POINTS, "ta-1.toml.bak")
    assert folder.scores == [(10, 0)]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text("\"'\\\n\r\t\x00\x1b\x7f é€😀a"))
def test_any_source_survives_being_saved(tmp_path_factory, text):
    folder = ResultsFolder(tmp_path_factory.mktemp("out"))
    files = (FileChange("A.java", text, ""), FileChange("b/B.java", None, "abc"))
    fix = AttachFix(student="student-01", penalty=5, files=files, reason=text)
    write_event(folder, event := Event(version=3, id="e", by="ta", made=(fix,)))
    assert read_events(folder, ["e.json"], {}) == {"e.json": event}


def test_the_manuals_example_has_every_kind_that_is_typed(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/overrides.md").read_text(encoding="utf-8")
    decisions = read(tmp_path, manual.split("```toml")[1].split("```")[0])
    assert {each.kind() for each in decisions} == KINDS.keys() - {"hand-in"}
