"""Fixes, repairs and holds, on real programs."""

import shutil

import pytest

from tests.batch.conftest import SOLUTION, Desk

PENALTY = ("--penalty", 10, "--reason", "A semicolon.")
OTHER = SOLUTION.with_name("literal-null-cells")


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new, 1))


@pytest.fixture(scope="module")
def two_to_repair(tmp_path_factory):
    """Both lack a semicolon, and the second also has a wrong die."""
    desk = Desk(tmp_path_factory.mktemp("repairs"))
    for student in ("student-01", "student-02"):
        edit(desk.hand_in(student) / "Game.java", "System.out.println();", "System.out.println()")
    edit(desk.path / "class/student-02/project3/Game.java", "* 6", "* 5")
    shutil.copytree(OTHER, desk.path / "class/other")
    for version in ("v1", "final"):
        shutil.copytree(SOLUTION / "project3", desk.path / "class/versions" / version)
    edit(desk.path / "class/versions/final/Game.java", "* 6", "* 5")
    (desk.path / "class/unopened").mkdir()
    (desk.path / "class/unopened/project3.7z").write_bytes(b"7z\xbc\xaf\x27\x1c" + bytes(40))
    desk.grade()
    return desk, shutil.copytree(desk.path / "results", desk.path / "saved")


@pytest.fixture
def desk(two_to_repair):
    desk, saved = two_to_repair
    shutil.rmtree(desk.path / "results")
    shutil.copytree(saved, desk.path / "results")
    return desk


def test_a_copy_is_a_fix_only_for_its_student_and_only_if_it_compiles(desk, tmp_path):
    copy = tmp_path / "repair"
    desk.run("override", "copy", "student-01", copy)
    game = copy / "project3/Game.java"
    edit(game, "System.out.println()\n", "System.out.println(),\n")
    refusal = desk.run("override", "fix", "student-01", copy, *PENALTY, status=2)
    assert "does not compile" in refusal and "Game.java:19" in refusal
    edit(game, "System.out.println(),", "System.out.println();")
    for given in (copy, game):
        refusal = desk.run("override", "fix", "student-02", given, *PENALTY, status=2)
        assert "a copy of student-01's work" in refusal
    loose = shutil.copy(game, tmp_path)  # It would also mend student-02's die.
    refusal = desk.run("override", "fix", "student-02", loose, *PENALTY, status=2)
    assert "nearer to student-01's work" in refusal
    assert not (desk.path / "results/overrides").exists()


def test_a_classmates_own_files_are_no_fix(desk):
    refusal = desk.run("override", "fix", "student-02", "class/other", *PENALTY, status=2)
    assert "far more like other's work" in refusal


def test_proposed_repairs_become_fixes_and_can_be_undone(desk):
    before, proposed = desk.published(), desk.report("student-02")["proposal"]["score"]
    desk.run("override", "repair", "--all", *PENALTY)
    first, second = desk.report("student-01"), desk.report("student-02")
    assert (first["score"], second["score"]) == (90, proposed - 10) and proposed < 100
    assert first["fix"]["applied"] and not first["pending"]
    desk.run("override", "undo")
    assert desk.published() == before


def test_holds_outlast_accepting_all_and_are_settled_by_name(desk):
    desk.run("override", "accept", "--all")
    assert [desk.report(each)["pending"] for each in ("unopened", "versions")] == [100, 100]
    desk.run("override", "hold", "versions", "version", "final")
    report = desk.report("versions")
    assert (report["identity"]["graded_version"], report["pending"]) == ("final", 0)
    desk.run("override", "fix", "unopened", SOLUTION, "--penalty", 0, "--reason", "Opened.")
    assert desk.report("unopened")["score"] == 100


def test_a_version_that_is_not_there_is_refused(desk):
    assert "only " in desk.run("override", "hold", "versions", "version", "nonsense", status=2)
    assert "only one" in desk.run("override", "hold", "other", "version", "final", status=2)
    assert not (desk.path / "results/overrides").exists()


def test_repairing_all_passes_over_a_student_who_was_given_points(desk):
    desk.run("override", "points", "student-01", "builds", 0, "--reason", "Read by eye.")
    desk.run("override", "repair", "--all", *PENALTY)
    assert ["fix" in desk.report(each) for each in ("student-01", "student-02")] == [False, True]
    feedback = (desk.path / "results/feedback/student-02.html").read_text("utf-8")
    assert desk.report("student-02")["fix"]["summary"][0].split("`")[0] in feedback


def test_a_repair_keeps_its_share_and_gives_way_to_a_new_hand_in(tmp_path):
    desk = Desk(tmp_path)
    for student in ("student-01", "student-02"):
        edit(desk.hand_in(student) / "Game.java", "System.out.println();", "System.out.println()")
    desk.grade()
    desk.run("override", "repair", "--all", *PENALTY, "--by", "ta-1")
    (tmp_path / "course.toml").write_text("total = 40")
    desk.append("student-02", "Game.java", "// Still broken.\n")
    desk.grade("--course", "course.toml")
    assert desk.report("student-01")["score"] == 36
    again = desk.report("student-02")
    assert again["pending"] and again["proposal"]["score"] == 40 and not again["fix"]["applied"]
    shutil.rmtree(tmp_path / "class")
    desk.run("override", "repair", "--all", "--penalty", 2, "--reason", "Again.", "--by", "ta-2")
    assert [desk.report(each)["score"] for each in ("student-01", "student-02")] == [36, 38]


def test_a_fixed_program_that_crashes_is_accepted_with_its_fix(desk, tmp_path):
    desk.run("override", "copy", "student-01", copy := tmp_path / "repair")
    game = copy / "project3/Game.java"
    edit(game, "System.out.println()\n", 'Integer.parseInt("x");\n')
    desk.run("override", "fix", "student-01", copy, *PENALTY)
    assert (fixed := desk.report("student-01"))["pending"]
    desk.run("override", "accept", "student-01")
    report = desk.report("student-01")
    assert (report["score"], report["pending"]) == (fixed["score"], 0) and report["fix"]["applied"]
    desk.run("override", "remove", report["fix"]["id"])
    assert desk.report("student-01")["pending"]
