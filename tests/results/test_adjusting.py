from grader.report.model import fault_group, is_stale
from grader.results.adjusting import Adjuster
from grader.results.rulebook import Rulebook
from grader.results.rulings import Accept, AttachFix, SetGroupPoints, SetPoints
from grader.results.store import Stamp
from tests.results.samples import criterion, report
from tests.schema import validate_report

NO_CHUTES = criterion("jumps", "failed", 5, 15, "No chutes.")
GROUP = fault_group("chutes", NO_CHUTES)
BUILDS = criterion("builds", "passed", 5, 5)


def adjusted(adjuster, student, *criteria, digest="v1", late=None, fix=None):
    result = report(student, *map(dict, criteria))
    adjuster.adjust(result, Stamp("key", digest, "help", fix), late)
    validate_report(result)
    return result


def adjuster_for(*rulings, first_seen=None):
    return Adjuster(Rulebook(rulings), first_seen or {})


def own(points, **details):
    return SetPoints(**{"target": "student-01", "criterion": "jumps", "points": points, **details})


def test_points_settle_a_review_and_keep_the_automatic_result():
    adjuster = adjuster_for(own(15, reason="Works.", note="Ran it.", file="ta.toml"))
    result = adjusted(adjuster, "student-01", BUILDS, criterion("jumps", "review", 0, 15))
    assert (result["score"], result["pending"], result["automatic_score"]) == (20, 0, 5)
    assert result["criteria"][1]["status"] == "passed"
    assert result["criteria"][1]["override"] == {
        "reason": "Works.",
        "note": "Ran it.",
        "file": "ta.toml",
        "stale": False,
        "automatic_status": "review",
        "automatic_points": 0,
        "group": None,
    }


def test_a_criterion_may_be_typed_in_any_case():
    adjuster = adjuster_for(own(15, criterion="Jumps"), own(15, criterion="JUMPS"))
    assert adjusted(adjuster, "student-01", BUILDS, NO_CHUTES)["score"] == 20
    assert not list(adjuster.notices())


def test_a_group_covers_one_message_and_yields_to_a_students_own_override():
    adjuster = adjuster_for(SetGroupPoints(target=GROUP, points=10, file="a"), own(12, file="b"))
    assert adjusted(adjuster, "student-01", NO_CHUTES)["score"] == 12
    assert adjusted(adjuster, "student-02", NO_CHUTES)["score"] == 10
    assert adjusted(adjuster, "student-03", {**NO_CHUTES, "message": "No ladders."})["score"] == 5
    (notice,) = adjuster.notices()
    assert "own override goes first" in notice


def test_accepting_settles_only_what_waits_for_a_build():
    criteria = [criterion("jumps", "blocked", 0, 15), criterion("submission", "review", 0, 3)]
    result = adjusted(adjuster_for(Accept(target="student-01")), "student-01", *criteria)
    assert [each["status"] for each in result["criteria"]] == ["failed", "review"]
    assert result["pending"] == 3


def test_penalties_follow_overrides_and_stop_at_zero():
    adjuster = adjuster_for(own(10), AttachFix(target="student-01", penalty=8, changes=()))
    fix = {"applied": True, "diff": "", "score_before": 3}
    late = {"percent": 50, "reason": "Late."}
    result = adjusted(adjuster, "student-01", BUILDS, NO_CHUTES, fix=fix, late=late)
    assert [(each["kind"], each["points"]) for each in result["penalties"]] == [
        ("fix", 8),
        ("late", 7),
    ]
    assert (result["score"], result["automatic_score"]) == (0, 3)


def test_a_changed_submission_is_flagged_until_a_ta_has_seen_it():
    old, new = own(10, submissions={"student-01": "v1"}), own(10, submissions={"student-01": "v2"})
    result = adjusted(adjuster_for(old), "student-01", NO_CHUTES, digest="v2")
    assert is_stale(result) and result["score"] == 10
    assert not is_stale(adjusted(adjuster_for(old, new), "student-01", NO_CHUTES, digest="v2"))


def test_a_typed_override_is_held_to_the_submission_that_it_first_met():
    seen, flags = {}, []
    for digest in ("v1", "v2", "v2", "v1"):
        adjuster = adjuster_for(own(10), first_seen=seen)
        flags.append(is_stale(adjusted(adjuster, "student-01", NO_CHUTES, digest=digest)))
        seen = adjuster.first_seen
    assert flags == [False, True, True, False]


def test_every_override_that_does_nothing_is_named():
    adjuster = adjuster_for(
        own(16),
        own(1, criterion="jmups"),
        Accept(target="student-01"),
        own(1, target="student-99"),
        SetGroupPoints(target="00000000", points=1),
        SetGroupPoints(target=GROUP, points=5, submissions={"student-02": "v1"}),
    )
    assert adjusted(adjuster, "student-01", NO_CHUTES)["score"] == 5
    expected = [
        *("whose most is 15", "no such criterion", "the program compiles", "no such student"),
        *("nobody has this fault", "No longer in the group, so without it: student-02"),
    ]
    for words, notice in zip(expected, adjuster.notices(), strict=True):
        assert words in notice
