"""Human-graded criteria, comments, notes, bonuses, teams and shares."""

import csv
import shutil
from dataclasses import replace

import openpyxl
import pytest

from grader.course import load_course
from grader.errors import UserError
from grader.report.holds import hold
from grader.results.changes import Contradiction
from tests.classes import LATE, STYLE, graded, member, work


@pytest.fixture
def folder(tmp_path):
    named = work("b", "1002", win=LATE)
    named["identity"]["name"] = "Étudiant Deux"
    return graded(tmp_path / "results", work("a", "1001"), named, human=STYLE)


def rows_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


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


def test_unmarked_work_is_pending_but_needs_no_review(folder):
    assert "Unmarked: 1 of 2" in folder.run("mark a Style")
    assert folder.scores == [(20, 0), (5, 10)] and not folder.to_review
    rows = [(row["style"], row["unmarked"]) for row in rows_in(folder.path / "grades.csv")]
    assert rows == [("10", ""), ("", "yes")]


def test_an_items_worth_changes_for_everyone_who_has_it(folder):
    folder.run("item style 'No comments' -2")
    folder.run("mark a style 'no comments' unclear-names")
    folder.run("mark b style 'unclear names'", by="ta-2")
    assert folder.scores == [(17, 0), (14, 0)]
    folder.run("item style 'unclear names' -9 --rename 'Vague names'", by="ta-2")
    assert folder.scores == [(10, 0), (6, 0)]
    folder.run("item style 'No comments' --remove")
    assert folder.scores[0] == (11, 0) and "-9 Vague names" in folder.run("items")


@pytest.mark.parametrize(
    "line",
    [
        "mark a style",
        "item style long -3",
        "item style long --remove",
        "points a style 2 --reason r",
    ],
)
def test_a_colleagues_mark_or_item_is_not_replaced_unasked(folder, line):
    folder.run("item style long -2")
    folder.run("mark a style long --reason Why. --note Mine.")
    with pytest.raises(Contradiction, match="--replace"):
        folder.run(line, by="ta-2")
    assert folder.scores[0] == (18, 0)
    folder.run(line, "--replace", by="ta-2")
    assert folder.scores[0] != (18, 0)


def test_a_later_worth_in_the_course_file_counts_and_is_told(folder):
    folder.run("item style 'unclear names' -3")
    folder.run("mark a style 'unclear names'")
    changed = {"style": replace(STYLE["style"], items={"unclear names": -2})}
    graded(folder.path, work("a", "1001"), human=changed)
    assert folder.scores[0] == (18, 0) and "has since made this item worth -2" in folder.notices[0]
    folder.run("item style 'unclear names' -3")
    assert folder.scores[0] == (17, 0)


def test_a_disputed_item_holds_only_the_marks_that_have_it(folder):
    item = '[[item]]\ncriterion = "style"\nlabel = "long"\npoints = {}'
    folder.typed(item.format(-1), "ta-1.toml")
    folder.run("mark a style long")
    folder.run("mark b style")
    folder.typed(item.format(-2), "ta-2.toml")
    assert folder.scores == [(10, 10), (15, 0)] and folder.to_review == ["a"]
    assert "long" in folder.run("items")


def test_a_mark_with_an_unknown_item_does_not_count(folder):
    said = folder.typed('[[mark]]\nstudent = "a"\ncriterion = "style"\nitems = ["tabs"]')
    assert folder.scores[0] == (10, 10) and "no item tabs" in said


def test_a_hold_keeps_marks_and_bonuses_back_too(tmp_path):
    report = work("a")
    hold(report, "tampering", "It uses reflection.")
    folder = graded(tmp_path, report, human=STYLE)
    folder.run("mark a style")
    folder.decide("bonus a 1")
    assert folder.scores == [(0, 20)]


def test_a_new_hand_in_must_be_looked_at_again(folder):
    folder.run("mark a style")
    folder.run("reviewed a")
    folder.run("comment a 'Name it.' --file Game.java --line 2")
    folder.run("comment a 'Why not final?' --file Game.java --line 1")
    assert "reviewed" in folder.report("a")
    graded(
        folder.path, work("a", "1001", "// New.\nfinal class Game {\n    int a;\n}\n"), human=STYLE
    )
    assert "reviewed" not in folder.report("a") and folder.to_review == ["a"]
    assert folder.scores[0] == (10, 10)
    assert [each["line"] for each in folder.report("a")["comments"]] == [3, None]
    assert "an earlier hand-in, the line <code>class Game {</code>" in folder.feedback("a")


def test_a_comment_never_jumps_to_an_identical_line(tmp_path):
    first, second = "void a() {\nn++;\nreturn;\n}\n", "void b() {\nif (x)\nn++;\nend();\n}\n"
    folder = graded(tmp_path, work("a", source=first + second))
    folder.run("comment a Why? --file Game.java --line 2")
    for source, line in ((second + first, 7), ("void a() {\nreturn;\n}\n" + second, None)):
        graded(tmp_path, work("a", source=source))
        assert folder.report("a")["comments"][0]["line"] == line


def test_bonuses_add_up_by_reason_and_all_reaches_the_feedback(folder):
    for points, reason in ((2, "Colours."), (3, "Colours."), (-1, "Wrong folder.")):
        folder.decide(f"bonus a {points}", reason=reason)
    folder.run("mark a style 'unclear names'")
    folder.run("comment a 'Well <b>done</b>.'")
    folder.run("note a 'Came to office hours.'")
    assert folder.scores[0] == (21, 0)
    feedback = folder.feedback("a")
    for words in ("Colours.", "Wrong folder.", "unclear names", "Well &lt;b&gt;done"):
        assert words in feedback
    assert "Automatic checks 10 + style 9 + Bonus 3 - Deduction 1 = 21 of 20" in feedback
    assert folder.report("a")["staff_notes"] == ["Came to office hours."]
    assert "office hours" not in feedback


@pytest.fixture
def team(tmp_path):
    report = work("s01", win=LATE)
    members = [member("S 01", "101", "s01"), member("S 02", "102"), member("S 03", "103")]
    report["identity"].update(team="Red", name="Red", members=members)
    return graded(tmp_path, report)


def test_one_teammate_can_be_adjusted_held_or_noted(team):
    assert "all 3 members" in team.decide("bonus s01 1", reason="For all.")
    team.decide("bonus 102 -2", reason="Did little.")
    team.decide("points s01 win 10 --alone")
    team.run("hold 'S 03'")
    team.run("note 102 'Asked twice.'")
    assert team.scores == [(6, 0)] and team.to_review == ["s01"]
    assert team.report("s01")["member_grades"] == [
        {"member": "101", "score": 11, "pending": 0},
        {"member": "102", "score": 4, "pending": 0},
        {"member": "103", "score": 0, "pending": 10},
    ]
    assert "Did little." in team.feedback("s01 - 102") and "Did little." not in team.feedback("s01")
    team.run("remove 102")
    assert team.scores == [(6, 0)] and not (team.path / "feedback/s01 - 102.html").exists()


def test_shares_have_their_own_progress(folder):
    folder.run("share ta-1 TA-2")
    folder.run("reviewed b", by="ta-2")
    assert {ta: each.reviewed for ta, each in folder.overview.shares.items()} == {
        "ta-1": 0,
        "ta-2": 1,
    }
    folder.run("share ta-2 --student a", by="ta-2")
    assert folder.run("progress").split()[:3] == ["ta-2", "2", "students"]


def test_a_class_is_split_by_section(tmp_path):
    reports = [work(name) for name in "abcd"]
    for report, section in zip(reports, "BABB", strict=True):
        report["identity"]["section"] = section
    folder = graded(tmp_path, *reports)
    folder.run("share x y --by-section")
    assert [row.share for row in folder.overview.rows.values()] == ["y", "x", "y", "y"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("mark a style --points 11", "from 0 to 10"),
        ("mark a stile", "The course has style"),
        ("mark a style tabs", "are: unclear names"),
        ("bonus a nan --reason r", "must be a number"),
        ("bonus a 21 --reason r", "from -20 to 20"),
        ("bonus a 1 --reason ' '", "Give a reason"),
        ("comment a ' '", "some text"),
        ("comment a \udcff", "not valid Unicode"),
        ("bonus a 1 --reason \udcff", "not valid Unicode"),
        ("comment a Hm. --file Game.java --line 4", "lines 1 to 3"),
        ("comment a Hm. --file Board.java", "project3/Game.java"),
        ("item style 'unclear names' --remove", "in the course file"),
        ("hold a release", "has no hold"),
        ("hand-in a 2", "hand-ins 1 to 1"),
    ],
)
def test_a_mistake_is_refused_and_saves_nothing(folder, line, complaint):
    with pytest.raises(UserError, match=complaint):
        folder.run(line)
    assert not (folder.path / "overrides").exists()


@pytest.mark.parametrize(
    "data",
    [
        b"student,style\na,7.5\nb,9\nleft,\n",
        b"student,Names are clear\na,7.5\nb,9\n",
        'Marks\r\n\r\nName;STYLE\r\nA;"7,5"\r\nDeux, Étudiant;9\r\n'.encode("cp1252"),
        "ID\tStyle\tRemarks\n1001.0\t7.5\tfine\n1002\t9\t\n1002\t9\t".encode("utf-16"),
    ],
)
def test_marks_are_imported_however_they_were_saved(folder, tmp_path, data):
    (path := tmp_path / "marks.csv").write_bytes(data)
    folder.run("marks", path)
    assert folder.scores == [(17.5, 0), (14, 0)]
    assert "nothing to change" in folder.run("marks", path)


def test_marks_are_imported_from_a_workbook(folder, tmp_path):
    book = openpyxl.Workbook()
    for row in (["LMS id", "style"], [1001, 7.5]):
        book.active.append(row)
    book.save(tmp_path / "marks.xlsx")
    folder.run("marks", tmp_path / "marks.xlsx")
    assert folder.scores[0] == (17.5, 0)


@pytest.mark.parametrize("colleague", ["ta-1", "ta-2"])
def test_an_old_copy_of_the_grades_puts_no_mark_back(folder, tmp_path, colleague):
    folder.run("mark a style --points 6", by=colleague)
    copy = shutil.copy(folder.path / "grades.csv", tmp_path)
    folder.run("mark a style --points 9", by=colleague)
    rows = rows_in(tmp_path / "grades.csv")
    rows[1]["style"] = "8"
    with open(copy, "w", encoding="utf-8", newline="") as file:  # noqa: PTH123
        writer = csv.DictWriter(file, rows[0])
        writer.writerows([dict(zip(rows[0], rows[0], strict=True)), *rows])
    folder.run("marks", copy)
    assert folder.scores == [(19, 0), (13, 0)]


def test_a_sheet_passes_over_a_colleagues_mark_and_says_so(folder, tmp_path):
    folder.run("mark a style --points 9", by="ta-2")
    (path := tmp_path / "marks.csv").write_text("student,style\na,6\nb,8")
    assert "Kept, though the table differs: ta-2: a" in folder.run("marks", path)
    assert folder.scores == [(19, 0), (13, 0)]
    folder.run("marks", path, "--replace")
    assert folder.scores[0] == (16, 0)


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ("student,id,style\nz,,5", "line 2: z is not in this class"),
        ("student,id,style\na,1002,5", "line 2: a, 1002 is not plainly one student"),
        ("Name,ID,style\nÉtudiant Deux,1001,5", "is not plainly one student"),
        ("Name,ID,style\nÉtudiant Deux,1009,5", "is not plainly one student"),
        ("student,id,style\na,,5\n,1001,6", "line 3: a has another mark"),
        ("student,id,style\na,,11", "line 2: .* from 0 to 10"),
        ("student,id,style\na,,good", "line 2: .*not plainly one number"),
        ("student,id,style\na,,5\n,,5", "line 3: the mark is for no student"),
        ("student,stile\na,5", "no column headed style"),
    ],
)
def test_a_doubtful_sheet_is_refused(folder, tmp_path, table, complaint):
    (path := tmp_path / "marks.csv").write_text(table, "utf-8")
    with pytest.raises(UserError, match=complaint):
        folder.run("marks", path)
