"""Human-graded criteria, comments, bonuses and shares."""

import csv

import pytest

from grader.course import load_course
from grader.errors import UserError
from grader.overrides import changes
from grader.overrides.mark_sheet import import_marks
from grader.report.holds import hold
from grader.results import read_reports
from tests.overrides.folders import LATE, STYLE, decide, graded, scores, typed, work


@pytest.fixture
def desk(tmp_path):
    named = work("b", "1002", win=LATE)
    named["identity"]["name"] = "Étudiant Deux"
    return graded(tmp_path / "results", work("a", "1001"), named, human=STYLE)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[human.style]\ntitle = 'Style'", "human.style.points is missing"),
        ("[human.structure]\npoints = 5", "name of an automatic criterion"),
        ("[human.style]\npoints = 5\nitems.tabs = -6", "from -5 to 5"),
    ],
)
def test_a_mistake_in_the_course_file_is_named(tmp_path, text, complaint):
    (tmp_path / "course.toml").write_text(text)
    with pytest.raises(UserError, match=complaint):
        load_course(tmp_path / "course.toml")


def test_unmarked_work_is_pending_but_needs_no_review(desk):
    decide(desk, changes.mark(desk, "a", "Style"))
    desk.publish()
    reports = read_reports(desk.results.path)
    assert [(r["score"], r["pending"], r["max_score"]) for r in reports] == [
        (20, 0, 20),
        (5, 10, 20),
    ]
    assert (desk.summary().unmarked, desk.summary().to_review) == (1, {})
    with (desk.results.path / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["style"], row["unmarked"]) for row in csv.DictReader(file)]
    assert rows == [("10", ""), ("", "yes")]


def test_an_items_worth_changes_for_everyone_who_has_it(desk):
    decide(desk, changes.set_item(desk, "style", "No comments", -2))
    decide(desk, changes.mark(desk, "a", "style", ["no comments", "unclear-names"]))
    decide(desk, changes.toggle_item(desk, "b", "style", "unclear names"), "ta-2")
    assert scores(desk) == [(17, 0), (14, 0)]
    shifts = decide(
        desk, changes.set_item(desk, "style", "Vague names", -9, "unclear-names"), "ta-2"
    )
    assert [(each.student, each.after.points) for each in shifts] == [("a", 10), ("b", 6)]
    decide(desk, changes.toggle_item(desk, "a", "style", "Vague names"), "ta-2")
    assert scores(desk)[0] == (18, 0)
    decide(desk, changes.remove_item(desk, "style", "No comments"))
    assert scores(desk)[0] == (20, 0) and len(desk.items("style")) == 1


def test_a_mark_with_an_unknown_item_does_not_count(desk):
    typed(desk, '[[mark]]\nstudent = "a"\ncriterion = "style"\nitems = ["tabs"]')
    assert scores(desk)[0] == (10, 10) and "no item tabs" in desk.notices()[0]


def test_a_hold_keeps_marks_and_bonuses_back_too(tmp_path):
    report = work("a")
    hold(report, "tampering", "It uses reflection.")
    desk = graded(tmp_path, report, human=STYLE)
    decide(desk, changes.mark(desk, "a", "style") + changes.bonus(desk, "a", 1))
    assert scores(desk) == [(0, 20)]


def test_a_new_hand_in_must_be_looked_at_again(desk):
    decide(desk, changes.mark(desk, "a", "style") + changes.mark_reviewed(desk, "a"))
    decide(desk, changes.comment(desk, "a", "Name it.", "Game.java", 2))
    decide(desk, changes.comment(desk, "a", "Why public?", "Game.java", 1))
    assert "reviewed" in desk.report("a")
    again = work("a", "1001", "// New.\nfinal class Game {\n    int a;\n}\n")
    desk = graded(desk.results.path, again, work("b", "1002"), human=STYLE)
    assert "reviewed" not in desk.report("a") and list(desk.summary().to_review) == ["a"]
    assert [each["line"] for each in desk.report("a")["comments"]] == [3, None]


def test_bonuses_add_up_by_reason_and_all_reaches_the_feedback(desk):
    for points, reason in ((2, "Colours."), (3, "Colours."), (-1, "Wrong folder.")):
        decide(desk, changes.bonus(desk, "a", points), reason=reason)
    decide(desk, changes.mark(desk, "a", "style", ["unclear names"]))
    for student, text in (("a", "Well <b>done</b>."), ("a", "Tidy."), ("b", "Tidy.")):
        decide(desk, changes.comment(desk, student, text))
    assert scores(desk)[0] == (21, 0)
    assert changes.earlier_comments(desk) == ["Tidy.", "Well <b>done</b>."]
    desk.publish()
    feedback = desk.results.feedback("a").read_text(encoding="utf-8")
    for words in ("Colours.", "Wrong folder.", "unclear names", "Well &lt;b&gt;done"):
        assert words in feedback


def test_shares_have_their_own_progress(desk):
    decide(desk, changes.split(desk, ["ta-1", "ta-2"]))
    decide(desk, changes.mark_reviewed(desk, "b"), "ta-2")
    assert {ta: each["reviewed"] for ta, each in desk.summary().progress.items()} == {
        "ta-1": 0,
        "ta-2": 1,
    }
    decide(desk, changes.share(desk, "ta-2", ["a"]), "ta-2")
    assert desk.summary().progress["ta-2"]["students"] == 2


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda desk: changes.mark(desk, "a", "style", (), 11), "from 0 to 10"),
        (lambda desk: changes.mark(desk, "a", "stile"), "The course has style"),
        (lambda desk: changes.mark(desk, "a", "style", ["tabs"]), "are: unclear names"),
        (lambda desk: changes.bonus(desk, "a", float("nan")), "from -20 to 20"),
        (lambda desk: changes.bonus(desk, "a", 1), "Give a reason"),
        (lambda desk: changes.comment(desk, "a", " "), "from 1 to"),
        (lambda desk: changes.comment(desk, "a", "Hm.", "Game.java", 4), "lines 1 to 3"),
        (lambda desk: changes.comment(desk, "a", "Hm.", "Board.java"), "project3/Game.java"),
        (lambda desk: changes.remove_item(desk, "style", "unclear names"), "in the course file"),
    ],
)
def test_a_mistake_is_refused_and_saves_nothing(desk, make, complaint):
    with pytest.raises(UserError, match=complaint):
        desk.apply(make(desk))
    assert not desk.results.overrides.exists()


@pytest.mark.parametrize(
    "data",
    [
        b"student,style\na,7.5\nb,9\nleft,\n",
        'Marks\r\n\r\nName;STYLE\r\nA;"7,5"\r\nDeux, Étudiant;9\r\n'.encode("cp1252"),
        "ID\tStyle\tRemarks\n1001.0\t7.5\tfine\n1002\t9\t\n1002\t9\t".encode("utf-16"),
    ],
)
def test_marks_are_imported_however_they_were_saved(desk, tmp_path, data):
    (path := tmp_path / "marks.csv").write_bytes(data)
    desk.apply(import_marks(desk, path))
    assert scores(desk) == [(17.5, 0), (14, 0)]
    assert not import_marks(desk, path)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("z,,5", "line 2: z is not in this class"),
        ("a,1002,5", "line 2: a, 1002 is not plainly one student"),
        ("a,,5\n,1001,6", "line 3: a has another mark"),
        ("a,,11", "line 2: .* from 0 to 10"),
        ("a,,good", "line 2: .*not plainly one number"),
    ],
)
def test_a_doubtful_sheet_is_refused(desk, tmp_path, rows, complaint):
    (path := tmp_path / "marks.csv").write_text(f"student,id,style\n{rows}")
    with pytest.raises(UserError, match=complaint):
        import_marks(desk, path)
