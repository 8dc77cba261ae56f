"""Setting points, forgiving faults, and settling wordings and holds."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.api import Crashed, Fault, Passed, Review
from grader.errors import UserError
from grader.export.score import Score
from grader.overrides import changes, faults
from grader.overrides.change import Contradiction
from grader.report.holds import hold
from grader.report.model import is_stale
from grader.report.scoring import total
from grader.submission import Submission
from tests.overrides.folders import BOTH, FINE, LATE, criterion, decide, graded, scores, typed, work
from tests.rubric.making import CRASH, verdict_on

POINTS = '[[points]]\nstudent = "{}"\ncriterion = "{}"\npoints = {}\nreason = "Seen."\n'
WORDING = {"win": "Voitit!", "loss": "Hävisit!"}


def crashing(student):
    return work(student, moves=[Crashed("player", CRASH)], win=[], needs={"win": ["moves"]})


def test_forgiving_gives_back_that_faults_points_to_everyone_who_has_it(tmp_path):
    desk = graded(tmp_path, work("a", win=LATE), work("b", win=BOTH), work("c", win=BOTH[::-1]))
    assert {id: len(each.students) for id, each in desk.summary().faults.items()} == {
        "win.late": 3,
        "win.mute": 2,
    }
    decide(desk, changes.forgive(desk, "WIN.late"))
    assert scores(desk) == [(10, 0), (5, 0), (5, 0)]
    whole, half = criterion(desk, "a"), criterion(desk, "b")
    assert (whole["status"], whole["message"], whole["hint"]) == ("passed", "", "")
    assert (whole["evidence"], whole["override"]["automatic_points"]) == ([], 5)
    assert (half["faults"], half["message"]) == (["win.mute"], "It says nothing.")
    assert list(desk.summary().faults) == ["win.mute"]
    assert "It says nothing." in Score.of(desk.report("b")).comment


def test_a_group_with_points_keeps_other_faults_and_lowers_no_one(tmp_path):
    slight = [Fault("player", "late", credit=0.8), Passed("computer")]
    desk = graded(tmp_path, work("a", win=LATE), work("b", win=BOTH), work("c", win=slight))
    decide(desk, changes.forgive(desk, "win.late", 8))
    assert scores(desk) == [(8, 0), (3, 0), (9, 0)]


FINDINGS = st.builds(
    Fault, st.sampled_from("abc"), st.sampled_from(["late", "mute"]), credit=st.floats(0, 0.9)
) | st.builds(Review, st.sampled_from("abc"), st.just("Unsure."))


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(FINDINGS, min_size=1, max_size=5), st.sampled_from([0, 2.5, 10]))
def test_no_forgiving_lowers_anyone_or_passes_the_maximum(findings, cost):
    result = verdict_on(findings).result
    before = result["points"]
    faults.settle(result, {"win.late"}, (), cost, 0.5)
    assert before <= result["points"] <= result["points"] + result["pending"] <= 10


def test_what_a_forgiven_fault_blocked_goes_before_the_ta(tmp_path):
    desk = graded(tmp_path, work("a", moves=LATE, win=[], needs={"win": ["moves"]}), crashing("b"))
    decide(desk, changes.forgive(desk, "moves.late") + changes.forgive(desk, "moves.crash"))
    assert scores(desk) == [(10, 10), (10, 10)]
    assert (criterion(desk, "a")["status"], criterion(desk, "a")["blocked_by"]) == ("review", None)
    assert not desk.report("b")["crashes"]
    assert list(desk.summary().to_review) == ["a", "b"] and changes.acceptable(desk) == []
    decide(desk, changes.accept(desk, ["a"]))
    assert scores(desk)[0] == (10, 0)


def test_forgiven_points_come_on_top_of_a_cap_which_goes_with_the_last_fault(tmp_path):
    capped = work("a", win=BOTH, moves=FINE)
    capped["cap"] = {"most": 7, "reason": "It cannot be played."}
    total(capped)
    desk = graded(tmp_path, capped)
    decide(desk, changes.forgive(desk, "win.late"))
    assert scores(desk) == [(12, 0)]
    decide(desk, changes.forgive(desk, "win.mute"))
    assert scores(desk) == [(20, 0)]


@pytest.mark.parametrize(("sense", "score"), [("right", 20), ("swapped", 5)])
def test_a_wording_is_settled_once_for_all_who_use_it(tmp_path, sense, score):
    unsure = Review("player", "Unsure.", wording=WORDING)
    other = Review("player", "Unsure.", wording={**WORDING, "win": "Jee!"})
    alike = {"win": [unsure, Passed("computer")], "lose": [unsure]}
    desk = graded(tmp_path, work("a", **alike), work("b", **alike), work("c", win=[other]))
    commonest = desk.summary().commonest_faults()[0]
    assert "Voitit!" in commonest.message
    decide(desk, changes.settle_wording(desk, commonest.id, sense))
    assert scores(desk) == [(score, 0), (score, 0), (0, 10)]
    assert ("wrong way round" in criterion(desk, "a")["message"]) == (sense == "swapped")


def test_own_points_go_before_the_groups_and_do_not_contradict_themselves(tmp_path):
    desk = graded(tmp_path, work("a", win=LATE), work("b", win=LATE), work("c"))
    decide(desk, changes.forgive(desk, "win.late", 8), "ta-1")
    decide(desk, changes.set_points(desk, "a", "WIN", 10), "ta-2")
    decide(desk, changes.set_points(desk, "c", "win", 4), "ta-2", "It is hard-coded.")
    assert scores(desk) == [(10, 0), (8, 0), (4, 0)]
    assert [criterion(desk, each)["message"] for each in "ac"] == ["", "It is hard-coded."]
    assert criterion(desk, "a")["override"]["automatic_message"] == "The player stops late."
    assert "own override goes first" in desk.notices()[0]


def held(report, kind="unopened"):
    hold(report, kind, "It could not be opened.")
    return report


def test_accepting_all_leaves_held_work_alone(tmp_path):
    desk = graded(tmp_path, crashing("a"), held(crashing("b")), held(work("c")))
    decide(desk, changes.accept(desk, changes.acceptable(desk)))
    assert scores(desk) == [(0, 0), (0, 20), (0, 10)]
    with pytest.raises(UserError, match="b is held"):
        changes.accept(desk, ["b"])
    typed(desk, '[[accept]]\nstudent = "b"\n' + POINTS.format("c", "win", 3))
    assert scores(desk) == [(0, 0), (0, 20), (0, 10)]


def test_each_hold_is_settled_by_itself_and_only_for_the_work_that_was_seen(tmp_path):
    desk = graded(tmp_path, held(held(work("a"), "tampering"), "version"), held(work("b")))
    decide(desk, changes.settle_hold(desk, "a", "release", "version"))
    decide(desk, changes.settle_hold(desk, "b", "zero"))
    assert scores(desk) == [(0, 10), (0, 0)]
    decide(desk, changes.settle_hold(desk, "a", "release"))
    assert scores(desk)[0] == (10, 0) and not desk.summary().to_review
    desk = graded(tmp_path, held(work("a", source="new"), "tampering"), work("b", source="new"))
    assert scores(desk) == [(0, 10), (10, 0)]


def test_a_later_upload_that_cannot_be_opened_either_is_other_work():
    first = Submission("a", {}, refusal="It is a 7-Zip archive.", version="attempt 1")
    assert first.digest() != replace(first, version="attempt 2").digest()


def test_a_conflict_holds_only_the_students_that_it_concerns(tmp_path):
    desk = graded(tmp_path, work("a"), work("b", win=LATE), work("c"))
    group = '[[group]]\nid = "win.late"\nreason = "r"\n'
    typed(desk, POINTS.format("a", "win", 1) + POINTS.format("c", "win", 3) + group, "ta-1")
    typed(desk, POINTS.format("a", "win", 2) + POINTS.format("c", "win", 3), "ta-2")
    assert scores(desk) == [(0, 10), (10, 0), (3, 0)]
    assert "ta-1.toml" in desk.notices()[0] and "ta-2.toml" in desk.notices()[0]
    typed(desk, f"{group}points = 6", "ta-2")
    assert scores(desk) == [(1, 0), (0, 10), (3, 0)]


def test_contradicting_another_ta_must_be_meant(tmp_path):
    desk = graded(tmp_path, work("a"))
    decide(desk, changes.set_points(desk, "a", "win", 5), "ta-1")
    decide(desk, changes.set_points(desk, "a", "win", 5), "ta-2")
    with pytest.raises(Contradiction, match=r"(?s)ta-1.toml: .* 5 points.*ta-2.toml: .* 6 points"):
        decide(desk, changes.set_points(desk, "a", "win", 6), "ta-2")
    assert len(desk.rulings()) == 2
    decide(desk, changes.set_points(desk, "a", "win", 6).replacing(), "ta-2")
    assert scores(desk) == [(6, 0)] and len(desk.rulings()) == 1


def test_decisions_follow_the_lms_id(tmp_path):
    desk = graded(tmp_path, work("old", "101"), work("typed-old", "102"))
    decide(desk, changes.set_points(desk, "old", "win", 1))
    typed(desk, POINTS.format("typed-old", "win", 2))
    desk = graded(tmp_path, work("new", "101"), work("typed-new", "102"), work("old", "103"))
    assert scores(desk) == [(1, 0), (2, 0), (10, 0)]
    assert not desk.notices() and not desk.summary().to_review
    desk = graded(tmp_path, work("typed-new", "102"), work("old", "103"))
    assert scores(desk) == [(2, 0), (10, 0)] and "no such student" in desk.notices()[0]


def test_a_typed_override_is_held_to_the_submission_that_it_first_met(tmp_path):
    typed(graded(tmp_path, work("a")), POINTS.format("a", "win", 7))
    desks = (graded(tmp_path, work("a", source=source)) for source in "1221")
    assert [is_stale(desk.report("a")) for desk in desks] == [False, True, True, False]


def test_the_late_penalty_comes_last_and_stops_at_zero(tmp_path):
    late = {"percent": 50, "reason": "Late."}
    desk = graded(tmp_path, work("a"), work("b"), late={"a": late, "b": late})
    decide(desk, changes.bonus(desk, "a", 2) + changes.set_points(desk, "b", "win", 3))
    assert scores(desk) == [(7, 0), (0, 0)]
    assert desk.report("b")["penalties"] == [{"kind": "late", "points": 3, "reason": "Late."}]


def test_every_override_that_does_nothing_is_named(tmp_path):
    desk = graded(tmp_path, work("a"))
    mistakes = [("a", "win", 11), ("a", "wim", 1), ("z", "win", 1)]
    others = '[[accept]]\nstudent = "a"\n[[group]]\nid = "win.lat"\nreason = "r"'
    typed(desk, "".join(POINTS.format(*each) for each in mistakes) + others)
    assert scores(desk) == [(10, 0)]
    expected = ["most is 10", "such criterion", "no points wait", "such student", "nobody has"]
    for words, notice in zip(expected, desk.notices(), strict=True):
        assert words in notice
