"""What the LMS holds after one import, and after the next."""

from grader.api import Review
from tests.classes import LATE, member, work
from tests.export.importers import Canvas, Moodle

UNSURE = [Review("player", "Unsure.")]


def downloaded(lms, id, name=None, **findings):
    report = work(f"work-{id}", id, **findings)
    report["identity"].update(lms=lms, name=name)
    return report


def post(desk, lms, name):
    desk.export(name, lms.download())
    lms.upload(desk.written(name).read_bytes())
    return list(lms.grades.values())


def test_a_canvas_group_without_a_roster_keeps_its_grade(desk):
    canvas = Canvas(dict.fromkeys(["1", "2", "3", "4"], ""), groups=[{"1", "2"}, {"3", "4"}])
    folder = desk.grade(downloaded("canvas", "1"), downloaded("canvas", "3", win=UNSURE))
    assert post(desk, canvas, "canvas") == ["10.00", "10.00", "", ""]
    folder.decide("points 3 win 7")
    assert post(desk, canvas, "canvas") == ["10.00", "10.00", "7.00", "7.00"]
    assert desk.written("canvas").read_text("utf-8-sig").count("student-") == 1
    assert post(desk, canvas, "canvas") == ["10.00", "10.00", "7.00", "7.00"]
    assert "student-" not in desk.written("canvas").read_text("utf-8-sig")


def test_a_grade_entered_in_canvas_after_the_download_is_not_undone(desk):
    canvas = Canvas({"1": "", "2": "", "3": ""})
    desk.grade(downloaded("canvas", "1"), downloaded("canvas", "2", win=UNSURE))
    desk.export("canvas", canvas.download())
    canvas.grades.update({"2": "4", "3": "6"})
    canvas.upload(desk.written("canvas").read_bytes())
    assert list(canvas.grades.values()) == ["10.00", "4", "6"]


def test_a_new_hand_in_takes_a_decided_grade_back_out_of_canvas(desk):
    canvas = Canvas({"1": "", "2": ""})
    desk.grade(downloaded("canvas", "1"), downloaded("canvas", "2")).decide("points 1 win 0")
    assert post(desk, canvas, "canvas") == ["0.00", "10.00"]
    desk.grade(downloaded("canvas", "1", source="Perfect."))
    assert post(desk, canvas, "canvas") == ["", "10.00"]


def test_one_teammates_own_grade_reaches_them_alone(desk):
    canvas = Canvas({"1": "", "2": ""}, groups=[{"1", "2"}], grades_individually=True)
    team = downloaded("canvas", "1", "Red")
    team["identity"].update(team="Red", members=[member("S 1", "1"), member("S 2", "2")])
    desk.grade(team).decide("bonus 2 -3")
    assert post(desk, canvas, "canvas") == ["10.00", "7.00"]
    assert desk.listed("Not the team's grade") == ["student-2 (2)"]


def test_the_export_warns_of_canvass_own_late_policy(desk):
    late = {"work-1": {"percent": 10, "reason": "Late."}}
    desk.grade(downloaded("canvas", "1"), downloaded("canvas", "2"), late=late)
    assert post(desk, Canvas({"1": "", "2": ""}), "canvas") == ["9.00", "10.00"]
    assert desk.listed("Already cut for lateness") == ["student-1 (1)"]


def test_a_second_moodle_import_changes_and_notifies_only_whom_it_should(desk):
    moodle = Moodle({"1": "", "2": "", "3": ""}, comments={"3": "See me."})
    free = {"work-1": {"percent": 0, "reason": "Handed in late, using 1 free late day."}}
    works = [downloaded("moodle", id, win=e) for id, e in (("1", LATE), ("2", UNSURE), ("3", LATE))]
    folder = desk.grade(*works, late=free)
    assert post(desk, moodle, "moodle") == ["5.00", "", "5.00"]
    assert "free late day" in moodle.comments["1"] and "-0" not in moodle.comments["1"]
    assert "free late day" in folder.feedback("work-1")
    folder.decide("points 2 win 0")
    assert post(desk, moodle, "moodle") == ["5.00", "0.00", "5.00"]
    assert (moodle.notified, moodle.comments["3"]) == (["1", "2"], "See me.")
    assert desk.listed("Given 0") == ["student-2 (2)"]


def test_a_moodle_groups_grade_goes_to_its_members_and_a_members_own_to_them(desk):
    moodle = Moodle(dict.fromkeys("123", ""), groups={"1": "Red", "2": "Red", "3": "Blue"})
    team = downloaded("moodle", "3", "Red")
    team["identity"].update(team="Red", members=[member("S 1", "1"), member("S 2", "2")])
    desk.grade(team).decide("bonus 2 -3", reason="Did little.")
    assert post(desk, moodle, "moodle") == ["10.00", "7.00", ""]
    assert ["Did little." in moodle.comments[id] for id in "12"] == [False, True]


def test_a_worksheet_in_another_language_gets_advice(desk):
    desk.grade(downloaded("moodle", "1"))
    header = "ID,Name,Status,Bewertung,Bestwertung,Geändert (Abgabe),Geändert (Bewertung)\n"
    desk.export("moodle", f"{header}Teilnehmer/in1,student-1,Abgegeben,,10,-,-\n")
    assert "allows newer records" in desk.said


def test_a_row_with_ones_id_and_anothers_name_is_not_posted(desk):
    desk.grade(downloaded("canvas", "1", "student-2"), downloaded("canvas", "3"))
    assert post(desk, Canvas({"1": "", "2": "", "3": ""}), "canvas") == ["", "", "10.00"]
