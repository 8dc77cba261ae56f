from pathlib import Path

import pytest

from grader.page import student as student_module
from grader.page.listing import MAX_SHOWN_LINES
from grader.page.rows import row_of
from grader.report.holds import hold
from tests.page.samples import criterion, override, proof, report, write_pages


def feedback(folder: Path, student: str) -> str:
    return (folder / "feedback" / f"{student}.html").read_text("utf-8")


def files_in(folder: Path) -> dict[str, bytes]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_feedback_has_the_reasons_but_no_note_and_no_classmate(tmp_path: Path) -> None:
    private = {"note": "A private note.", "file": "private.toml", "stale": False}
    adjusted = report(
        "student-01",
        criterion(status="failed", points=20, override=override(**private)),
        penalties=[{"kind": "late", "points": 10, "reason": "Handed in 1 day late."}],
        fix={
            **private,
            "reason": "Added a brace.",
            "applied": True,
            "diff": "+}",
            "score_before": 3,
        },
        guidance={**private, "reason": "", "entry": "Game", "keys": {}},
    )
    write_pages(tmp_path, [adjusted, report("student-02", criterion(status="failed"))])
    page = feedback(tmp_path, "student-01")
    for shown in (
        "The handout allows this.",
        "was 0 / 50",
        "1 day late",
        "Added a brace",
        "+}",
    ):
        assert shown in page
    for hidden in ("private", "student-02", "grader override"):
        assert hidden not in page
    assert (tmp_path / "page" / "student-01.js").read_text("utf-8").count("A private note.") == 3


def test_the_replay_command_has_the_keys_and_never_a_secret_seed(tmp_path: Path) -> None:
    usual, guided = (report(name, criterion(status="failed")) for name in ("usual", "guided"))
    guided["guidance"] = {**override(), "entry": None, "keys": {"down": "2"}}
    guided["provenance"].update(seed=987654, course="cs-students.toml")
    guided["criteria"][1]["evidence"].append(proof(scenario="seeded/1"))
    write_pages(tmp_path, [usual, guided])
    assert "grader replay . jumps/computer-chute" in feedback(tmp_path, "usual")
    page = feedback(tmp_path, "guided")
    assert "grader replay --course cs-students.toml --key=down=2 . jumps/" in page
    assert "987654" not in page
    assert "seeded/1" not in page


def test_only_staff_see_the_change_that_mends_a_fault(tmp_path: Path) -> None:
    cause = {"file": "Board.java", "line": 3, "diff": "+return theAnswer;"}
    write_pages(tmp_path, [report("student-01", criterion(status="failed", cause=cause))])
    assert "Changing line 3 alone mends this." in feedback(tmp_path, "student-01")
    assert "theAnswer" not in feedback(tmp_path, "student-01")
    assert "theAnswer" in (tmp_path / "page" / "student-01.js").read_text("utf-8")


def test_a_rerun_reads_only_changed_code_and_gives_the_same_files(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    folder = Path("results")
    write_pages(folder, [report("student-01"), report("student-02")])
    changed = [report("student-01"), report("student-02", sources={"New.java": "class New {}"})]
    read, real = [], student_module.read_listings
    monkeypatch.setattr(
        student_module, "read_listings", lambda *given: read.extend(given[0]) or real(*given)
    )
    write_pages(folder, changed)
    assert read == ["New.java"]
    rerun = folder.rename("rerun")
    write_pages(folder, changed)
    assert files_in(folder) == files_in(rerun)


@pytest.mark.parametrize("lost", ["feedback/student-01.html", "page/student-01.js"])
def test_restores_a_lost_file(tmp_path: Path, lost: str) -> None:
    write_pages(tmp_path, [report("student-01")])
    before = files_in(tmp_path)
    (tmp_path / lost).unlink()
    write_pages(tmp_path, [report("student-01")])
    assert files_in(tmp_path) == before


def test_removes_its_own_files_of_students_who_left_and_no_others(tmp_path: Path) -> None:
    write_pages(tmp_path, [report("stays"), report("left")])
    others = {"feedback/by-hand.html", "feedback/notes.txt", "page/by-hand.js"}
    for name in others:
        (tmp_path / name).write_text("// written by\n")
    write_pages(tmp_path, [report("stays")])
    ours = {"index.html", "feedback/stays.html", "page/stays.js"}
    assert files_in(tmp_path).keys() == ours | others


def test_a_respelled_student_has_one_feedback_file(tmp_path: Path) -> None:
    write_pages(tmp_path, [report("STUDENT-01")])
    write_pages(tmp_path, [report("student-01")])
    assert len(list((tmp_path / "feedback").iterdir())) == 1
    assert "student-01" in feedback(tmp_path, "student-01")


def test_a_huge_source_is_cut_and_says_so(tmp_path: Path) -> None:
    source = "int unusedVariable;\n" * (MAX_SHOWN_LINES + 7)
    write_pages(tmp_path, [report("student-01", sources={"Big.java": source})])
    page = feedback(tmp_path, "student-01")
    assert page.count("unusedVariable") == MAX_SHOWN_LINES
    assert "7 more lines" in page


@pytest.mark.parametrize("size", [0, 2])
def test_a_class_with_no_settled_score_gets_a_page(tmp_path: Path, size: int) -> None:
    write_pages(tmp_path, [report(f"student-0{n}", criterion(status="error")) for n in range(size)])
    assert f"{size} students" in (tmp_path / "index.html").read_text("utf-8")


def test_marks_comments_and_a_bonus_reach_the_feedback(tmp_path: Path) -> None:
    decision = {"reason": "", "note": "private", "file": "private.toml", "stale": False}
    item = {"id": "names", "label": "Unclear names", "points": -1}
    mark = {"id": "style", "title": "Style.", "points": 4, "max_points": 5, "pending": 0}
    comment = {"id": "1", "text": "<b>Why 7?", "path": "project3/Board.java", "line": 3}
    marked = report(
        "student-01",
        marks=[{**mark, "items": [item], "decision": decision}],
        bonuses=[{**decision, "points": 2, "reason": "A fine README."}],
        comments=[{**comment, "by": "private"}],
        documents={"README.txt": "How to play"},
        share="private",
    )
    write_pages(tmp_path, [marked])
    page = feedback(tmp_path, "student-01")
    for shown in ("\u22121</strong> Unclear names", "4 / 5", "Bonus: +2.", "How to play"):
        assert shown in page
    assert '; }<p class="comment">&lt;b&gt;Why 7?</p>' in page
    assert "private" not in page


def test_unmarked_work_is_counted_apart_from_those_who_need_a_person(tmp_path: Path) -> None:
    mark = {"id": "style", "title": "Style.", "points": 0, "max_points": 5, "pending": 5}
    marks = [{**mark, "items": [], "decision": None}]
    write_pages(tmp_path, [report("student-01", marks=marks, pending=5, max_score=105)])
    index = (tmp_path / "index.html").read_text("utf-8")
    for shown in ("1 student, none to review", ">0 of 1<", "100 percent: 1 student"):
        assert shown in index


def test_only_staff_see_the_repair_of_a_crash(tmp_path: Path) -> None:
    proposal = {"score": 100, "diff": "+theAnswer", "summary": ["theAnswer"], "files": {}}
    crash = proof(part="jumps", summary="It crashed.")
    crashed = report("student-01", criterion(status="failed"), proposal=proposal, crashes=[crash])
    write_pages(tmp_path, [crashed])
    page = feedback(tmp_path, "student-01")
    assert page.index("It crashed.") < page.index("does not go down chutes")
    assert "theAnswer" not in page
    assert "+theAnswer" in (tmp_path / "page" / "student-01.js").read_text("utf-8")


def test_one_doubt_is_one_entry_and_a_decided_student_is_no_example(tmp_path: Path) -> None:
    unsure = report("unsure")
    unsure["criteria"] += [criterion(f"c{n}", "review", message="No marker.") for n in range(13)]
    forgiven = override(group="jumps.no-chutes", settled={"jumps.no-chutes": "No chutes."})
    decided = report("decided", criterion(override=forgiven))
    write_pages(tmp_path, [unsure, decided, report("open", criterion(status="failed"))])
    index = (tmp_path / "index.html").read_text("utf-8")
    assert index.count("No marker.") == 1
    assert "The same goes for: <code>c1</code>, <code>c2</code>" in feedback(tmp_path, "unsure")
    assert 'data-tag="fault:chutes:jumps.no-chutes" data-student="open"' in index


def test_a_hold_names_no_classmate_in_the_feedback(tmp_path: Path) -> None:
    held = report("student-01")
    hold(held, "identity", "student-02 has the same id.")
    write_pages(tmp_path, [held])
    assert "before the score counts" in feedback(tmp_path, "student-01")
    assert "student-02" not in feedback(tmp_path, "student-01")
    assert "student-02 has the same id." in (tmp_path / "index.html").read_text("utf-8")


def test_a_faults_title_is_an_example_where_its_members_differ(tmp_path: Path) -> None:
    crashes = [criterion(status="failed", evidence=[proof(summary=each)]) for each in "AB"]
    write_pages(tmp_path, [report(f"student-0{n}", each) for n, each in enumerate(crashes)])
    assert "2 students, for example:</strong> A" in (tmp_path / "index.html").read_text("utf-8")


def test_feedback_names_the_fault_that_was_forgiven(tmp_path: Path) -> None:
    forgiven = override(group="jumps.late", settled={"jumps.late": "Chutes come late."})
    write_pages(tmp_path, [report("student-01", criterion(status="failed", override=forgiven))])
    assert "Forgiven: Chutes come late." in feedback(tmp_path, "student-01")


def test_what_a_hold_says_is_said_once(tmp_path: Path) -> None:
    unopened = report("student-01", criterion(status="review", message="It is a 7-Zip archive."))
    hold(unopened, "unopened", "It is a 7-Zip archive.")
    write_pages(tmp_path, [unopened])
    assert feedback(tmp_path, "student-01").count("7-Zip") == 1


def test_points_that_wait_to_be_marked_are_not_lost_ones() -> None:
    style = {"id": "style", "points": 0, "max_points": 5, "pending": 5, "decision": None}
    assert "full" in row_of(report("student-01", marks=[style], max_score=105)).tags


def test_a_repair_is_not_counted_once_the_score_is_accepted() -> None:
    waiting, accepted = (criterion(status="blocked", pending=each) for each in (50, 0))
    rows = [row_of(report("student-01", each, proposal={})) for each in (waiting, accepted)]
    assert [row.flags for row in rows] == [("repairable",), ()]
