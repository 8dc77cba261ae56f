"""Which version counts, given what each scores."""

import pytest

from grader.grading.choice import MOST_VERSIONS, Graded, choose
from grader.grading.programs import SourceFile
from grader.grading.version_names import points_to
from grader.grading.versions import Version
from grader.report.scoring import total
from grader.submission import Submission
from tests.rubric.making import report_of


def version(label, score, pending=0, name="Game", age=0, fit=3, status="failed", text=""):
    file = SourceFile(f"{label}/{name}.java", text or f"class {name} {{}} // {label}")
    report = report_of(win=[])
    report["criteria"][0].update(status=status, points=score, pending=pending, max_points=100)
    total(report)
    work = Submission("student-01", {}, ages={file.path: age})
    return Graded(Version(label, frozenset([file]), work, fit), report)


def outcome(*graded, chosen=None):
    """The label of the version that counts, and why it is held, if it is."""
    reports = {one.version: one for one in graded}
    report = choose(list(reports), reports.get, "project3", chosen).report
    reasons = [hold["message"].partition(", but ")[2] for hold in report.get("holds", ())]
    return report["identity"]["graded_version"], *reasons


@pytest.mark.parametrize(
    ("meant", "other"),
    [
        ("part2", "part1"),
        ("partB", "partA"),
        ("lab_07", "Lab6"),
        ("final", "v1"),
        ("v10", "v9"),
        ("project3_v2", "project3"),
        ("project3", "lab"),
        ("project3", "project3 copy"),
        ("src", "old"),
    ],
)
def test_what_names_point_to(meant, other):
    assert points_to(meant, other, "project3")
    assert not points_to(other, meant, "project3")


@pytest.mark.parametrize("other", ["blue", "lab6", "red/part1"])
def test_the_best_counts_where_nothing_points_to_another(other):
    assert outcome(version(other, 60), version("red", 90)) == ("red",)


def test_a_worse_version_that_names_or_dates_point_to_is_held():
    assert outcome(version("v1", 90), version("v2", 60)) == ("v1", "the names point to v2 (60).")
    assert outcome(version("v2", 90, age=10), version("v1", 60))[1] == "v1 (60) was saved later."
    assert outcome(version("v2", 90, age=9), version("v1", 60)) == ("v2",)


def test_the_date_of_a_mere_copy_says_nothing():
    same = {"text": "class Game {}"}
    assert outcome(version("red", 90, age=60, **same), version("blue", 88, **same)) == ("red",)


def test_names_that_point_both_ways_are_held():
    assert "lab6_final" in outcome(version("lab7", 90), version("lab6_final", 60))[1]


@pytest.mark.parametrize("other", ["project3 backup", "project4"])
def test_a_backup_or_a_later_project_is_never_the_one_meant(other):
    assert outcome(version(other, 60), version("project3", 90, age=60)) == ("project3",)


def test_of_equal_versions_the_one_meant_counts():
    assert outcome(version("v1", 90), version("v2", 90)) == ("v2",)


def test_undecided_points_hold_the_grade_unless_the_names_point_to_the_best():
    assert "may turn out better" in outcome(version("red", 90), version("blue", 0, 95, age=60))[1]
    assert outcome(version("v2", 90), version("v1", 0, 95)) == ("v2",)


def test_another_lab_holds_nothing():
    assert outcome(version("lab7", 90), version("lab8", 0, 95, name="Queue")) == ("lab7",)


def test_the_handouts_folder_is_never_another_lab():
    begun = version("project3", 10, name="Start")
    assert "project3" in outcome(version("project2", 90), begun)[1]


def test_a_low_best_is_held_beside_a_program_that_is_as_likely():
    def beside(fit):
        return outcome(version("new", 5), version("old", 0, 95, name="Leap", fit=fit))

    assert "may be the program" in beside(fit=3)[1]
    assert beside(fit=1) == ("new",)


@pytest.mark.parametrize(
    ("score", "fit", "is_held"), [(90, 3, True), (100, 3, False), (90, 1, False)]
)
def test_programs_that_were_not_graded_matter_if_they_could_be_the_work(score, fit, is_held):
    others = [version("x" * n, 5, name=f"Lab{n}", fit=fit) for n in range(2, MOST_VERSIONS + 2)]
    assert bool(outcome(version("red", score), *others)[1:]) == is_held


def test_a_version_that_broke_the_grader_is_reported_so_that_it_is_tried_again():
    assert outcome(version("v2", 60), version("v1", 0, 100, status="error")) == ("v1",)


def test_staff_choose_any_version_that_is_there():
    assert outcome(version("v1", 60), version("v2", 90), chosen="v1") == ("v1",)
    assert "not among" in outcome(version("v1", 60), version("v2", 90), chosen="v3")[1]
