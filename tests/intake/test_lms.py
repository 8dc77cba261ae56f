"""Downloads from each LMS."""

from dataclasses import replace
from datetime import datetime, timezone
from zoneinfo import ZoneInfo

import pytest

from grader.deadline import Deadline
from grader.errors import UserError
from grader.report.identity import identity_of
from tests.intake.packing import (
    LMS_LAYOUTS,
    PROGRAM,
    download,
    flat,
    save,
    take_in,
    under,
    write,
    zipped,
)

PACIFIC = ZoneInfo("America/Los_Angeles")
DEADLINE = Deadline(datetime(2024, 9, 20, 23, 59, 59, tzinfo=PACIFIC), PACIFIC.key)


@pytest.fixture
def take(tmp_path):
    return lambda files, *deadline: take_in(save(tmp_path / "all.zip", zipped(files)), *deadline)


@pytest.mark.parametrize("unpacked", [False, True])
@pytest.mark.parametrize("layout", LMS_LAYOUTS)
def test_each_download(tmp_path, layout, unpacked):
    files = download(layout, [flat(PROGRAM), {"project3.zip": zipped(flat(PROGRAM))}])
    path = write(tmp_path, files) if unpacked else save(tmp_path / "all.zip", zipped(files))
    students, cohort = take_in(path, DEADLINE)
    loose, packed = students.values()
    assert (loose.files, loose.flattened, loose.lms_id) == (flat(PROGRAM), True, "101")
    assert (packed.files, packed.flattened, packed.lms_id) == (PROGRAM, False, "102")
    assert loose.name == ("student01" if layout == "canvas" else "Student 01")
    zone = {"bl": PACIFIC, "br": PACIFIC, "gr": timezone.utc}.get(layout[:2])
    assert loose.submitted_at == (zone and datetime(2024, 9, 20, 22, 35, tzinfo=zone))
    assert not (cohort.strays or loose.late)


def test_canvas_names(take):
    names = [
        "student_ñ_LATE_11_901_Game-1.java",
        "student_ñ_LATE_11_902_1_2_board.txt",
        "student_ñ_LATE_11_903_README-2.md",
        "student_ñ_12_904_Game.java",
        "LATE_anon_aB3x9_905_Game.java",
        "typed_13_text.html",
    ]
    students, _ = take(dict.fromkeys(names, b"x"))
    assert {key: (work.name, work.late, list(work.files)) for key, work in students.items()} == {
        "aB3x9": (None, True, ["Game.java"]),
        "student_ñ_11": ("student_ñ", True, ["1_2_board.txt", "Game-1.java", "README.md"]),
        "student_ñ_12": ("student_ñ", False, ["Game.java"]),
        "typed_13": ("typed", False, []),
    }


@pytest.mark.parametrize(
    "users",
    [
        {"team_1_101_9001_a.zip": "101", "team_2_103_9002_a.zip": "103"},
        {"team_1_101_9001_a.zip": "101"},
        {"red_1_101_9001_a.zip": "101", "blue_1_103_9002_a.zip": "103"},
        {"group_301_4101_9001_a.zip": "4101", "group_302_4103_9002_a.zip": "4103"},
        {"lab_2_team_7_1_101_9001_3_a.zip": "101", "owls_103_9002_a.zip": "103"},
        {"agents_700_101_9001_a.zip": "101", "owls_103_9002_a.zip": "103"},
        {"team_1_LATE_101_9001_2_a.zip": "101", "team_2_103_text.html": "103"},
        {"student_101_9001_2025_a.zip": "101", "student_103_9002_2025_a.zip": "103"},
        {"first_101_9001_4821337_a.zip": "101", "second_103_9002_4821999_a.zip": "103"},
        {"first_7_9001_2025_a.zip": "7", "second_8_9002_a.zip": "8"},
    ],
)
def test_numbers_in_a_canvas_group_or_file_name_are_no_user_id(take, users):
    students, _ = take(dict.fromkeys(users, b""))
    assert sorted(work.lms_id for work in students.values()) == sorted(users.values())
    assert not any(work.questions for work in students.values())


def test_canvas_identity_has_what_feedback_needs(take):
    students, _ = take({"team_1_101_9001_work-1.zip": b"", "anon_aB3x9_9002_Game.java": b""})
    hidden, team = map(identity_of, students.values())
    assert (team["lms"], team["name"], team.get("anonymous")) == ("canvas", "team_1", None)
    assert team["attachments"] == [{"id": "9001", "name": "work-1.zip"}]
    assert (hidden["lms_id"], hidden["anonymous"]) == ("aB3x9", True)


def test_moodle_teams_keep_their_name_and_the_default_group_has_no_id(take):
    owners = ["Default group", "Team 1_13"]
    students, _ = take({f"{owner}_assignsubmission_file/Game.java": b"" for owner in owners})
    assert {key: (work.lms, work.name, work.lms_id) for key, work in students.items()} == {
        "default-group": ("moodle", "Default group", None),
        "team-1_13": ("moodle", "Team 1", "13"),
    }


def test_canvas_renaming_does_not_cost_the_folder_name(take):
    students, _ = take({"student_11_901_project3-1.zip": zipped(flat(PROGRAM))})
    assert students["student_11"].files == PROGRAM


def test_plain_names_with_numbers_are_not_canvas(take):
    names = ["first_2024_09_work", "second_2024_09_work"]
    assert list(take({f"{name}.zip": zipped(PROGRAM) for name in names})[0]) == names


def test_what_the_ta_added_to_a_download(take):
    extra = under("by-mail/", PROGRAM) | {"notes.txt": b"", "scans/a.pdf": b""}
    students, cohort = take(download("canvas", [flat(PROGRAM)] * 2) | extra)
    assert list(students) == ["by-mail", "student01_101", "student02_102"]
    assert cohort.strays == ("notes.txt", "scans/")


def test_extension_lifts_a_late_mark_and_a_misspelt_one_is_noticed(take):
    later = datetime(2024, 9, 25, tzinfo=PACIFIC)
    deadline = replace(DEADLINE, extensions={"11": later, "nobody": later})
    students, cohort = take({"a_LATE_11_1_Game.java": b"", "b_LATE_12_2_Game.java": b""}, deadline)
    assert [work.late for work in students.values()] == [False, True]
    assert "extension for nobody matches no student" in cohort.notices[0]
    assert "2 of 2 submissions have no time" in cohort.notices[1]


def test_moodle_namesakes_and_blind_marking(take):
    owners = ["Student 01_11", "Student 01_12", "Participant_13"]
    students, _ = take({f"{owner}_assignsubmission_file/Game.java": b"" for owner in owners})
    assert list(students) == ["13", "student-01_11", "student-01_12"]


def test_blackboard_usernames_with_underscores(take):
    users = ["a_one", "b_one"]
    files = {f"Project_3_{user}_attempt_2024-09-20-10-00-00_Game.java": b"" for user in users}
    assert list(take(files)[0]) == users


def attempts(*times):
    return {f"11-7 - Student 01 - {time}/Game.java": time.encode() for time in times}


@pytest.mark.parametrize(
    ("changes", "picked", "version", "late"),
    [
        ({}, "Sep 20, 2024 1102 AM", "attempt 2 of 4", False),
        ({"pick": "nearest"}, "Sep 21, 2024 1205 AM", "attempt 3 of 4", True),
        ({"due": None}, "Sep 21, 2024 112 PM", "attempt 4 of 4", False),
        (
            {"extensions": {"student 01": datetime(2024, 9, 21, 13, 30, tzinfo=PACIFIC)}},
            "Sep 21, 2024 112 PM",
            "attempt 4 of 4",
            False,
        ),
        (
            {"due": datetime(2024, 9, 1, tzinfo=PACIFIC)},
            "Sep 9, 2024 1200 PM",
            "attempt 1 of 4",
            True,
        ),
    ],
)
def test_deadline_rule_picks_an_attempt(take, changes, picked, version, late):
    files = attempts(
        "Sep 9, 2024 1200 PM", "Sep 20, 2024 1102 AM", "Sep 21, 2024 1205 AM", "Sep 21, 2024 112 PM"
    )
    [work] = take(files, replace(DEADLINE, **changes))[0].values()
    assert (work.files["Game.java"].decode(), work.version, work.late) == (picked, version, late)


@pytest.mark.parametrize(
    "spelling",
    [
        "11-7 - Student 01- Sep {day}, 2024 926 PM - project3.zip",
        "11-7 - Student 01 - {day} September, 2024 926 PM - project3.zip",
        "11-7 - Student 01 -{day} Sept. 2024 9_26 p.m.- project3.zip",
        "11-7-Student 01 - September {day}, 2024 2126/project3.zip",
        "11-7 - Student 01 - 2024-09-{day} 21.26 - project3.zip",
        "11-7 - Student 01 - Sep {day}, 2024 926\u202fPM.zip",
    ],
)
def test_each_brightspace_spelling_gives_one_student(take, spelling):
    [work] = take({spelling.format(day=day): zipped(PROGRAM) for day in (19, 20)})[0].values()
    assert (work.name, work.lms_id, work.version) == ("Student 01", "11", "attempt 2 of 2")
    assert (work.submitted_at.day, work.submitted_at.hour, work.submitted_at.minute) == (20, 21, 26)
    assert sorted(work.files.values()) == sorted(PROGRAM.values())


def test_brightspace_names_may_hold_dashes(take):
    [work] = take({"11-7 - Student-A - B- Sep 9, 2024 112 PM - a - b.java": b""})[0].values()
    assert (work.name, list(work.files)) == ("Student-A - B", ["a - b.java"])


def test_attempts_in_an_unknown_order_go_to_a_person(take):
    [work] = take(attempts("9 août 2024 2126", "10 août 2024 0900"))[0].values()
    assert (len(work.files), [each.kind for each in work.questions]) == (2, ["version"])


def uploads(**by_time):
    return {
        f"11-7 - Student 01 - Sep {time[1:3]}, 2024 {time[4:]} - {name}": time.encode()
        for time, names in by_time.items()
        for name in names.split()
    }


def test_uploads_minutes_apart_are_one_hand_in(take):
    files = uploads(d19_0900="Old.java", d20_2235="Game.java Board.java", d20_2236="Board.java")
    [work] = take(files | uploads(d20_2245="README.md"), DEADLINE)[0].values()
    assert work.files == {
        "Board.java": b"d20_2236",
        "Game.java": b"d20_2235",
        "README.md": b"d20_2245",
    }
    assert (work.version, work.submitted_at.minute) == ("attempts 2 to 4 of 4", 45)


def test_late_uploads_are_joined_too(take):
    [work] = take(uploads(d22_0900="Game.java", d22_0901="Board.java"), DEADLINE)[0].values()
    assert (len(work.files), work.late, work.questions) == (2, True, ())


@pytest.mark.parametrize("other", ["d21_0001", "d18_1200"])
def test_a_file_left_in_another_hand_in_is_asked_about(take, other):
    [work] = take(uploads(d20_2358="Game.java", **{other: "Board.java"}), DEADLINE)[0].values()
    assert (list(work.files), work.late) == (["Game.java"], False)
    assert [each.lacking for each in work.questions] == [("Board.java",)]


def test_a_canvas_name_with_two_readings_goes_to_a_person(take):
    students, _ = take({"agents_700_8101_9001_a.zip": b"", "owls_8103_9002_a.zip": b""})
    asked = [question.message for work in students.values() for question in work.questions]
    assert asked == [
        "The name agents_700_8101_9001_a.zip does not show whether Canvas's user id is 700 or 8101."
    ]


def test_ta_hears_of_local_times_read_as_utc(take):
    _, cohort = take(attempts("Sep 20, 2024 901 AM"), replace(DEADLINE, timezone="UTC"))
    assert "deadline.timezone" in cohort.notices[0]


def test_gradescope_group_and_missing_folder(take):
    index = b"""\
submission_1:
  :submitters:
  - {":name": Student 01, ":sid": 0101, ":email": s1@example.edu}
  - {":name": Student 02, ":sid": , ":email": s2@example.edu}
  :created_at: 2024-09-21 00:30:00.5 -07:00
  :results: !ruby/hash:Results {}
submission_2:
  :submitters:
  - :name: Student 03
"""
    files = {"submission_metadata.yml": index, **under("submission_1/", PROGRAM)}
    students, _ = take(files, DEADLINE)
    assert [(work.lms_id, work.late, work.files) for work in students.values()] == [
        ("0101", True, PROGRAM),
        ("s2@example.edu", True, PROGRAM),
        ("submission_2", False, {}),
    ]


def test_broken_gradescope_index_is_named(take):
    with pytest.raises(UserError, match=r"submission_metadata\.yml"):
        take({"submission_metadata.yml": b"- [", "submission_1/Game.java": b""})
