"""The feedback files and the class's summary."""

import pytest

from grader.api import Crashed, Evidence, Fault
from grader.report.audience import for_students
from grader.report.holds import hold
from grader.report.plain import plain_feedback
from grader.web.documents import feedback_page
from grader.web.listing import MAX_SHOWN_LINES
from tests.classes import FINE, LATE, STYLE, graded, work
from tests.rubric.making import CRASH
from tests.web.samples import criterion, override, proof, report

both_forms = pytest.mark.parametrize("form", [feedback_page, plain_feedback])


@both_forms
def test_feedback_has_the_reasons_and_nothing_for_staff(form) -> None:
    private = {"note": "A private note.", "file": "private.toml", "stale": False, "id": "private"}
    fix = {"reason": "Added a brace.", "applied": True, "diff": "+}", "score_before": 3}
    item = {"id": "names", "label": "Unclear names", "points": -1}
    mark = {"id": "style", "title": "Style.", "points": 4, "max_points": 5, "pending": 0}
    comment = {"id": "1", "text": "Why 7?", "path": "project3/Board.java", "line": 3}
    page = form(
        report(
            "student-01",
            criterion(status="failed", points=20, override=override(**private)),
            penalties=[{"kind": "late", "points": 10, "reason": "Handed in 1 day late."}],
            fix={**private, **fix},
            marks=[{**mark, "items": [item], "decision": {**private, "reason": ""}}],
            bonuses=[{**private, "points": 2, "reason": "A fine README."}],
            comments=[{**comment, "by": "private"}],
            share="private",
            staff_notes=["private"],
            score=66,
        )
    )
    words = " ".join(page.split())
    reasons = (
        "The handout allows this.",
        "was 0/50",
        "1 day late",
        "Added a brace",
        "+}",
        "Why 7?",
    )
    assert all(each in words for each in (*reasons, "-1 Unclear names", "A fine README."))
    assert "Automatic checks 70 + style 4 + Bonus 2 - Late penalty 10 = 66 of 100" in words
    assert "private" not in page


def test_a_new_field_is_private_until_it_is_allowed() -> None:
    whole = report("student-01", criterion(status="failed", evidence=[proof(secret=1)]), secret=1)
    whole["identity"]["secret"] = whole["criteria"][0]["secret"] = 1
    assert "secret" not in str(for_students(whole))


@both_forms
def test_pending_is_explained_only_where_it_is_used(form) -> None:
    assert "They are not lost" in " ".join(form(report("a", criterion(status="review"))).split())
    assert "They are not lost" not in form(report("a"))


@both_forms
def test_the_replay_command_has_the_keys_and_never_a_secret_seed(form) -> None:
    usual, guided = (report(name, criterion(status="failed")) for name in ("usual", "guided"))
    guided["guidance"] = {**override(), "entry": None, "keys": {"down": "2"}}
    guided["provenance"].update(seed=987654, course="cs-students.toml")
    guided["criteria"][1]["evidence"].append(proof(scenario="seeded/1"))
    assert "grader replay . jumps/computer-chute" in form(usual)
    page = form(guided)
    assert "grader replay --course cs-students.toml --key=down=2 . jumps/" in page
    assert "987654" not in page and "seeded/1" not in page


@both_forms
def test_only_staff_see_the_change_that_mends_a_fault_or_a_crash(form) -> None:
    cause = {"file": "Board.java", "line": 3, "diff": "+return theAnswer;"}
    proposal = {"score": 100, "diff": "+theAnswer", "summary": ["theAnswer"], "files": {}}
    page = form(report("a", criterion(status="failed", cause=cause), proposal=proposal))
    assert "Changing line 3 of Board.java alone mends this." in page and "theAnswer" not in page


@both_forms
def test_a_hold_is_said_once_and_names_no_classmate(form) -> None:
    held = report("student-01", criterion(status="review", message="It is a 7-Zip archive."))
    hold(held, "unopened", "It is a 7-Zip archive.")
    hold(held, "identity", "student-02 has the same id.")
    assert form(held).count("7-Zip") == 1 and "student-02" not in form(held)


def test_a_crash_comes_first_and_one_doubt_is_one_entry() -> None:
    crash = proof(part="jumps", summary="It crashed.")
    crashed = report("student-01", criterion(status="failed"), crashes=[crash])
    crashed["criteria"] += [criterion(f"c{n}", "review", message="No marker.") for n in range(13)]
    page = feedback_page(crashed)
    assert page.index("It crashed.") < page.index("does not go down chutes")
    assert page.count("No marker.") == 1 and "The same goes for: c1, c2" in page


def test_feedback_names_the_fault_that_was_forgiven() -> None:
    forgiven = override(group="jumps.late", settled={"jumps.late": "Chutes come late."})
    page = feedback_page(report("student-01", criterion(status="failed", override=forgiven)))
    assert "Forgiven: Chutes come late." in page


def test_a_huge_source_is_cut_and_says_so() -> None:
    source = "int unusedVariable;\n" * (MAX_SHOWN_LINES + 7)
    page = feedback_page(report("student-01", sources={"Big.java": source}))
    assert page.count("unusedVariable") == MAX_SHOWN_LINES and "7 more lines" in page


def test_a_lost_file_is_restored_and_a_renamed_student_has_one(tmp_path) -> None:
    folder = graded(tmp_path, work("OLD", "101"))
    (tmp_path / "feedback/OLD.html").unlink()
    (tmp_path / "feedback/by-hand.html").write_text("Mine.")
    folder.run("apply")
    assert "OLD" in folder.feedback("OLD")
    graded(tmp_path, work("new", "101"))
    assert {each.name for each in tmp_path.glob("[fr]*/*")} == {
        "by-hand.html",
        "new.html",
        "new.json",
    }


def test_the_summary_says_what_to_teach_and_names_nobody(tmp_path) -> None:
    signed = Evidence(["Zoë Quux rolls 3"], "Square 3", "Hello from zoe, of QUUX-7")
    named = work("quux-7", "4711", moves=FINE, win=[Fault("player", "late", signed, hint="Loop!")])
    named["identity"]["name"], named["provenance"]["seed"] = "Zoë Quux", 987654
    crashed = work("crasher", moves=[Crashed("player", CRASH)], win=[], needs={"win": ["moves"]})
    others = [work("tardy", moves=FINE, win=LATE), work("winner", moves=FINE, win=FINE)]
    folder = graded(tmp_path, named, crashed, *others, human=STYLE)
    folder.run("note winner 'A private note.'")
    folder.run("accept crasher")
    page = (tmp_path / "index.html").read_text("utf-8")
    assert all(each in page for each in ("stops late", "2 students", "Loop!", "Square 3", "1 of 3"))
    private = ("Zoë", "zoe", "quux", "4711", "987654", "crasher", "tardy", "winner", "private")
    assert not [each for each in private if each.lower() in page.lower()]
    assert "<script" not in page and "100 percent: 1 student" in page


def test_a_class_with_no_settled_score_gets_a_summary(tmp_path) -> None:
    graded(tmp_path, *(report(f"student-0{n}", criterion(status="error")) for n in range(2)))
    assert "2 students" in (tmp_path / "index.html").read_text("utf-8")
