import shutil


def criterion(report, id):
    return next(each for each in report["criteria"] if each["id"] == id)


def test_points_apply_at_once_survive_regrading_and_go_stale(desk):
    automatic = desk.published()
    reasons = ("--reason", "It came by mail.", "--note", "Third time.")
    output = desk.run("override", "points", "no-readme-1", "submission", 3, *reasons)
    assert "98.5 -> 100" in output
    published = desk.published()
    assert b"no-readme-1,,,chutes,100," in published["grades.csv"]
    assert b"It came by mail." in published["feedback/no-readme-1.html"]
    assert b"Third time." not in published["feedback/no-readme-1.html"]

    desk.append("no-readme-1", "Game.java", "// Again.\n")
    assert "100 -> 97 (3 pending)  another hand-in counts" in desk.grade()
    desk.run("override", "confirm", "no-readme-1")
    report = desk.report("no-readme-1")
    assert (report["score"], report["automatic_score"], report["pending"]) == (100, 98.5, 0)

    desk.run("override", "remove", "no-readme-1", "submission")
    assert desk.published()["grades.csv"] == automatic["grades.csv"]


def test_a_group_and_accepted_scores_need_no_submissions(desk):
    shutil.rmtree(desk.path / "class")
    group = desk.run("override", "groups").split()[0]
    assert "2 scores changed" in desk.run("override", "group", group, 2, "--reason", "Unclear.")
    assert criterion(desk.report("no-readme-2"), "submission")["override"]["group"] == group
    assert "Nothing needs review" in desk.run("override", "accept", "--all")
    report = desk.report("extra-brace")
    assert (report["score"], report["pending"]) == (3, 0)


def test_a_fix_is_graded_until_the_student_changes_that_file(desk):
    source = desk.path / "class/extra-brace/project3/Game.java"
    handed_in = source.read_bytes()
    desk.run("override", "copy", "extra-brace", "repair")
    (desk.path / "repair/project3/Game.java").write_bytes(handed_in.rstrip().removesuffix(b"}"))
    desk.run("override", "fix", "extra-brace", "repair", "--penalty", 10, "--reason", "A brace.")
    report = desk.report("extra-brace")
    assert (report["score"], report["pending"], report["automatic_score"]) == (90, 0, 3)
    assert "\n-}\n" in report["fix"]["diff"]
    assert source.read_bytes() == handed_in

    shutil.copy(desk.path / "class/student-01/project3/Game.java", source)
    desk.grade()
    report = desk.report("extra-brace")
    assert (report["score"], report["fix"]["applied"], report["pending"]) == (100, False, 0)
    assert "(set aside)" in desk.run("override", "list")


def test_an_entry_point_reaches_the_grader(desk):
    assert "100 -> " in desk.run("override", "keys", "student-01", "--entry", "Draft")
    report = desk.report("student-01")
    assert report["guidance"]["entry"] == "Draft"
    assert criterion(report, "dice")["status"] == "failed"


def test_merged_files_that_disagree_hold_one_criterion_until_one_is_removed(desk):
    (desk.path / "results/overrides").mkdir()
    for author, points in (("ta-1", 1), ("ta-2", 2)):
        (desk.path / f"results/overrides/{author}.toml").write_text(
            f'[[points]]\nstudent="student-01"\ncriterion="win"\npoints={points}\nreason="Seen."'
        )
    output = desk.grade()
    assert "ta-1: student-01" in output and "ta-2: student-01" in output
    assert [desk.report(each)["pending"] for each in ("student-01", "no-readme-1")] == [10, 0]
    desk.run("override", "remove", "student-01", "--by", "ta-1")
    assert desk.report("student-01")["score"] == 92


def test_a_mistaken_command_saves_nothing(desk):
    for arguments, complaint in [
        (("points", "student-1", "win", 1), "Did you mean student-01"),
        (("points", "student-01", "wins", 1), "no criterion wins"),
        (("points", "student-01", "win", 11), "from 0 to 10"),
        (("group", "00000000", 1), "no fault group"),
        (("accept", "student-01"), "no points that wait"),
    ]:
        assert complaint in desk.run("override", *arguments, "--reason", "r", status=2)
    assert not (desk.path / "results/overrides").exists()


def test_human_criteria_come_from_the_course_file_without_regrading(desk):
    (desk.path / "course.toml").write_text('[human.style]\npoints = 10\nitems = {"Tabs" = -1}')
    desk.grade("--course", "course.toml")
    desk.run("override", "mark", "student-01", "style", "tabs")
    (desk.path / "course.toml").write_text('[human.style]\npoints = 5\nitems = {"Tabs" = -2}')
    output = desk.grade("--course", "course.toml")
    assert all(
        each in output for each in ("0 graded now", "Unmarked: 3", "Still to review: 1 student")
    )
    report = desk.report("student-01")
    assert (report["score"], report["max_score"], report["pending"]) == (103, 105, 0)
