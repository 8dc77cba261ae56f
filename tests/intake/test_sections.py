"""A class whose folders hold several students each."""

import pytest

from tests.intake.packing import PROGRAM, download, flat, take_in, under, write, zipped


def folders(*paths):
    return {name: data for path in paths for name, data in under(f"{path}/", PROGRAM).items()}


def places(students):
    return {name: work.section for name, work in students.items()}


@pytest.mark.parametrize("wrapper", ["", "fall/"])
@pytest.mark.parametrize("names", [("section-A", "section-B"), ("mon 10am", "002")])
def test_each_student_of_each_section_has_a_row(tmp_path, wrapper, names):
    expected = {f"student-{number}": names[number // 3] for number in range(6)}
    files = folders(*(f"{section}/{student}" for student, section in expected.items()))
    students, cohort = take_in(
        write(tmp_path, under(wrapper, files | {f"{names[0]}/roll.csv": b""}))
    )
    assert places(students) == expected
    assert all(work.files == PROGRAM and not work.questions for work in students.values())
    assert cohort.strays == (f"{names[0]}/roll.csv",)


def test_sections_of_any_size_and_packing_beside_a_student(tmp_path):
    files = folders("sec1/a", "sec1/b", "sec2/c", "by-mail")
    files["sec3.zip"] = zipped({f"all/{name}.zip": zipped(PROGRAM) for name in "de"})
    expected = {"a": "sec1", "b": "sec1", "by-mail": None, "c": "sec2", "d": "sec3", "e": "sec3"}
    assert places(take_in(write(tmp_path, files))[0]) == expected


def test_a_download_for_each_section(tmp_path):
    everyone = list(download("canvas", [flat(PROGRAM)] * 4).items())
    files = {"early.zip": zipped(dict(everyone[:6])), "late.zip": zipped(dict(everyone[6:]))}
    students, _ = take_in(write(tmp_path, files))
    assert [(work.lms_id, work.section) for work in students.values()] == [
        ("101", "early"),
        ("102", "early"),
        ("103", "late"),
        ("104", "late"),
    ]


def test_a_name_in_two_sections_goes_to_a_person(tmp_path):
    students, _ = take_in(write(tmp_path, folders("sec1/a", "sec1/b", "sec2/b", "sec2/c")))
    assert [name for name, work in students.items() if work.questions] == ["b", "b~2"]


@pytest.mark.parametrize(
    "paths",
    [
        ["a/first", "a/second", "b/first", "b/second"],
        ["a/part1", "a/part2", "b/v1", "b/final"],
        ["a/mine", "a/newer", "b", "c"],
        ["a sec1/work", "b sec2/work"],
    ],
)
def test_a_students_own_folders_are_no_students(tmp_path, paths):
    students, _ = take_in(write(tmp_path, folders(*paths)))
    assert set(students) == {path.partition("/")[0] for path in paths}
    assert not any(work.questions for work in students.values())


def test_a_folder_that_may_be_a_section_goes_to_a_person(tmp_path):
    students, _ = take_in(write(tmp_path, folders("a", "b", "mailed/c", "mailed/d", "mailed/e")))
    assert [name for name, work in students.items() if work.questions] == ["mailed"]
