from dataclasses import replace

import pytest

from grader.errors import UserError
from grader.files import write_atomically
from grader.results.fixes import diff, file_changes, fixed_copy, read_edits
from grader.submission import Submission

FILES = {"p3/A.java": b"one\r\ntwo\r\n", "p3/b.java": b"b", "README": b"r"}
SUBMISSION = Submission("student-01", FILES)


def edited(folder, files):
    for name, data in files.items():
        write_atomically(folder / name, data)
    return folder


def find_changes(submission, edited, removed):
    return file_changes(submission, read_edits(submission, edited, removed))


def test_a_folder_gives_only_real_edits(tmp_path):
    litter = {"p3/A.class": b"\xca\xfe\xba\xbe\0\0\0=\0", ".idea/x.xml": b"x", "p3/A.java~": b"x"}
    folder = edited(tmp_path, {**FILES, **litter, "p3/A.java": b"one\ntwo;\n"})
    assert diff(SUBMISSION, find_changes(SUBMISSION, [folder], [])).splitlines() == [
        *("--- a/p3/A.java", "+++ b/p3/A.java", "@@ -1,2 +1,2 @@"),
        *(" one", "-two", "+two;"),
    ]


def test_new_line_ends_are_no_fix(tmp_path):
    with pytest.raises(UserError, match="do not differ"):
        find_changes(SUBMISSION, [edited(tmp_path, {"A.java": b"one\ntwo\n"})], [])


def test_a_file_is_renamed_beside_the_others(tmp_path):
    changes = find_changes(SUBMISSION, [edited(tmp_path, {"B.java": b"b"}) / "B.java"], ["b.java"])
    assert sorted(fixed_copy(SUBMISSION, changes).files) == ["README", "p3/A.java", "p3/B.java"]


def test_a_name_that_fits_two_files_is_refused(tmp_path):
    twice = replace(SUBMISSION, files={**FILES, "old/A.java": b""})
    with pytest.raises(UserError, match=r"old/A\.java or p3/A\.java"):
        find_changes(twice, [edited(tmp_path, {"A.java": b"new"})], [])


def test_a_fix_never_overwrites_newer_work(tmp_path):
    changes = find_changes(SUBMISSION, [edited(tmp_path, {"A.java": b"fixed"})], [])
    elsewhere = replace(SUBMISSION, files={**FILES, "README": b"newer"})
    assert fixed_copy(elsewhere, changes).files["p3/A.java"] == b"fixed"
    assert fixed_copy(replace(SUBMISSION, files={"p3/A.java": b"newer"}), changes) is None
