"""Plain class folders."""

import os
import pickle

import pytest

from grader.errors import UserError
from grader.submissions.intake import open_class
from tests.intake.packing import (
    NO_DEADLINE,
    PROGRAM,
    flat,
    save,
    take_in,
    tarred,
    under,
    write,
    zipped,
)

CLASS = {
    **under("student-01/", PROGRAM),
    "student-02.zip": zipped(PROGRAM),
    "student-03.v2.tar.gz": tarred(PROGRAM),
    "roll.csv": b"",
    ".DS_Store": b"",
}
STUDENTS = ["student-01", "student-02", "student-03.v2"]


@pytest.mark.parametrize(
    "pack",
    [
        lambda place: write(place, CLASS),
        lambda place: write(place, under("project3/section A/", CLASS)),
        lambda place: write(place, {"download.zip": zipped(CLASS)}),
        lambda place: save(place / "all.zip", zipped(under("all/", CLASS) | {"__MACOSX/x": b""})),
        lambda place: save(place / "all.tgz", tarred(under("./", CLASS))),
    ],
)
def test_folders_and_archives_in_any_wrapper(tmp_path, pack):
    students, cohort = take_in(pack(tmp_path))
    assert list(students) == STUDENTS
    assert all(work.files == PROGRAM and not work.flattened for work in students.values())
    assert (cohort.strays, cohort.notices) == (("roll.csv",), ())


def test_entries_are_small_and_load_after_pickling(tmp_path):
    program = {"Game.java": os.urandom(100_000)}
    files = {
        f"student-{number:03}/{name}": program[name] for number in range(20) for name in program
    }
    with open_class(save(tmp_path / "all.zip", zipped(files)), NO_DEADLINE) as cohort:
        pickled = pickle.dumps(cohort.entries[7])
        assert len(pickled) < 2_000
        assert pickle.loads(pickled).load().files == program


def test_names_never_merge_and_are_safe_on_any_system(tmp_path):
    folders = ["Student", "student", "student~2", "a:b", "a?b", "CON", "dot.", "é" * 200]
    files = {f"{name}/Game.java": name.encode() for name in folders}
    files["student.zip"] = zipped({"Game.java": b"zip"})
    students, _ = take_in(save(tmp_path / "all.zip", zipped(files)))
    assert {name: work.files["Game.java"].decode() for name, work in students.items()} == {
        "Student": "Student",
        "student~3": "student",
        "student~4": "zip",
        "student~2": "student~2",
        "a_b": "a:b",
        "a_b~2": "a?b",
        "_CON": "CON",
        "dot_": "dot.",
        "é" * 60: "é" * 200,
    }
    unasked = [name for name, work in students.items() if not work.questions]
    assert unasked == ["_CON", "dot_", "student~2", "é" * 60]


def test_bad_work_is_refused_alone(tmp_path):
    bad = {"cut.zip": b"PK\x03\x04", "escapes/../../x": b"", "../loose": b"", "empty/": b""}
    students, cohort = take_in(save(tmp_path / "all.zip", zipped(CLASS | bad)))
    assert [name for name, work in students.items() if work.refusal] == ["cut", "escapes"]
    assert students["empty"].files == {}
    assert students["student-01"].files == PROGRAM
    assert cohort.strays == ("../", "roll.csv")


@pytest.mark.parametrize("out", ["results", "runs/first"])
def test_results_are_no_student(tmp_path, out):
    write(tmp_path, CLASS | {f"{out}/reports/a.json": b""})
    write(tmp_path / "earlier", {"grades.csv": b"", "reports/a.json": b""})
    students, cohort = take_in(tmp_path, exclude=tmp_path / out)
    assert (list(students), cohort.strays) == (STUDENTS, ("earlier/", "roll.csv"))


def test_loose_source_in_a_class_is_a_stray(tmp_path):
    assert "Game.java" in take_in(write(tmp_path, CLASS | {"Game.java": b""}))[1].strays


@pytest.mark.parametrize("wrapper", ["", "submissions/"])
def test_class_of_one(tmp_path, wrapper):
    students, _ = take_in(write(tmp_path, under(f"{wrapper}student-01/", PROGRAM)))
    assert students["student-01"].files == PROGRAM


def test_class_of_one_whose_archive_is_damaged(tmp_path):
    students, _ = take_in(write(tmp_path, {"student-01.zip": b"PK"}))
    assert "damaged" in students["student-01"].refusal


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_ta_may_link_to_students(tmp_path):
    write(tmp_path / "all", CLASS)
    (tmp_path / "mine").mkdir()
    for name in ("student-01", "student-02.zip", "absent"):
        (tmp_path / "mine" / name).symlink_to(tmp_path / "all" / name)
    students, cohort = take_in(tmp_path / "mine")
    assert [work.files for work in students.values()] == [PROGRAM, PROGRAM]
    assert cohort.strays == ("absent",)


@pytest.mark.parametrize(
    "files",
    [
        PROGRAM,
        flat(PROGRAM),
        {"src/Game.java": b"", "bin/Game.class": b"", "pictures/a.png": b""},
        {"project3.zip": zipped(PROGRAM)},
        {"src/pieces/Piece.java": b"", "src/rules/Game.java": b""},
    ],
)
def test_single_submission_is_sent_to_check(tmp_path, files):
    with pytest.raises(UserError, match="grader check"):
        take_in(write(tmp_path, files))


def test_unusable_class_says_why(tmp_path):
    with pytest.raises(UserError, match="holds no submissions"):
        take_in(tmp_path)
    with pytest.raises(UserError, match=r"all\.zip is damaged"):
        take_in(save(tmp_path / "all.zip", zipped(CLASS)[:-40]))
    with pytest.raises(UserError, match="--out"):
        take_in(tmp_path, exclude=tmp_path)


def test_wrapped_class_with_one_readable_program(tmp_path):
    files = {"student-01.zip": zipped(PROGRAM), "student-02.zip": b"PK"}
    students, _ = take_in(write(tmp_path, under("section A/", files)))
    assert list(students) == ["student-01", "student-02"]
