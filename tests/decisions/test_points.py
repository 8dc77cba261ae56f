"""Setting points, forgiving faults, and settling wordings and holds."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.api import Crashed, Fault, Passed, Review
from grader.decisions import faults
from grader.errors import UserError
from grader.export.score import scores_of
from grader.report.holds import hold
from grader.report.scoring import total
from grader.results.changes import Contradiction
from grader.submission import Submission
from tests.classes import BOTH, FINE, LATE, STYLE, graded, work
from tests.rubric.making import CRASH, verdict_on

POINTS = '[[points]]\nstudent = "{}"\ncriterion = "{}"\npoints = {}\nreason = "Seen."\n'
WORDING = {"win": "Voitit!", "loss": "Hävisit!"}
UNSURE = Review("player", "Unsure.", wording=WORDING)


def crashing(student, **more):
    findings = {"moves": [Crashed("player", CRASH)], "win": [], "needs": {"win": ["moves"]}}
    return work(student, **findings, **more)


def held(report, kind="unopened"):
    hold(report, kind, "It could not be opened.")
    return report


def open_faults(folder):
    return {each.id: len(each.undecided) for each in folder.overview.groups if each.undecided}


def test_forgiving_gives_back_that_faults_points_to_everyone_who_has_it(tmp_path):
    folder = graded(tmp_path, work("a", win=LATE), work("b", win=BOTH), work("c", win=BOTH[::-1]))
    assert open_faults(folder) == {"win.late": 3, "win.mute": 2}
    folder.decide("group WIN.late")
    assert folder.scores == [(10, 0), (5, 0), (5, 0)]
    whole, half = folder.criterion("a"), folder.criterion("b")
    assert (whole["status"], whole["message"], whole["hint"]) == ("passed", "", "")
    assert (whole["evidence"], whole["override"]["automatic_points"]) == ([], 5)
    assert (half["faults"], half["message"]) == (["win.mute"], "It says nothing.")
    assert list(open_faults(folder)) == ["win.mute"]
    assert "It says nothing." in scores_of(folder.results)[1].comment


def test_a_group_with_points_keeps_other_faults_and_lowers_no_one(tmp_path):
    slight = [Fault("player", "late", credit=0.8), Passed("computer")]
    folder = graded(tmp_path, work("a", win=LATE), work("b", win=BOTH), work("c", win=slight))
    folder.decide("group win.late 8")
    assert folder.scores == [(8, 0), (3, 0), (9, 0)]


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
    blocked = work("a", moves=LATE, win=[], needs={"win": ["moves"]})
    folder = graded(tmp_path, blocked, crashing("b"))
    folder.decide("group moves.late")
    folder.decide("group moves.crash")
    assert folder.scores == [(10, 10), (10, 10)]
    assert (folder.criterion("a")["status"], folder.criterion("a")["blocked_by"]) == (
        "review",
        None,
    )
    assert not folder.report("b")["crashes"]
    assert folder.to_review == ["a", "b"] and folder.overview.flagged("acceptable") == []
    folder.run("accept a")
    assert folder.scores[0] == (10, 0)


def test_forgiven_points_come_on_top_of_a_cap_which_goes_with_the_last_fault(tmp_path):
    capped = work("a", win=BOTH, moves=FINE)
    capped["cap"] = {"most": 7, "reason": "It cannot be played."}
    total(capped)
    folder = graded(tmp_path, capped)
    folder.decide("group win.late")
    assert folder.scores == [(12, 0)]
    folder.decide("group win.mute")
    assert folder.scores == [(20, 0)]


@pytest.mark.parametrize(("sense", "score"), [("right", 20), ("swapped", 5)])
def test_a_wording_is_settled_once_for_all_who_use_it(tmp_path, sense, score):
    other = Review("player", "Unsure.", wording={**WORDING, "win": "Jee!"})
    alike = {"win": [UNSURE, Passed("computer")], "lose": [UNSURE]}
    folder = graded(tmp_path, work("a", **alike), work("b", **alike), work("c", win=[other]))
    commonest = folder.run("groups").splitlines()[0]
    assert "Voitit!" in commonest
    folder.run(f"wording {commonest.split()[0]} {sense}")
    assert folder.scores == [(score, 0), (score, 0), (0, 10)]
    assert ("wrong way round" in folder.criterion("a")["message"]) == (sense == "swapped")


def test_messages_that_were_ruled_swapped_can_be_forgiven(tmp_path):
    folder = graded(tmp_path, work("a", lose=[UNSURE]))
    folder.run(f"wording {folder.overview.wordings[0].id} swapped")
    assert open_faults(folder) == {"lose.swapped-messages": 1}
    folder.decide("group lose.swapped-messages")
    assert folder.scores == [(10, 0)] and not folder.notices and not open_faults(folder)


def test_own_points_go_before_the_groups(tmp_path):
    folder = graded(tmp_path, work("a", win=LATE), work("b", win=LATE), work("c"))
    folder.decide("group win.late 8")
    folder.decide("points a WIN 10", "ta-2")
    folder.decide("points c win 4", "ta-2", "It is hard-coded.")
    assert folder.scores == [(10, 0), (8, 0), (4, 0)]
    assert [folder.criterion(each)["message"] for each in "ac"] == ["", "It is hard-coded."]
    assert folder.criterion("a")["override"]["automatic_message"] == "The player stops late."


def test_a_decision_keeps_its_share_when_the_points_change(tmp_path):
    def with_worth(win, style):
        students = (work(each, points={"win": win}, win=LATE) for each in "abcd")
        return graded(tmp_path, *students, human={"style": replace(STYLE["style"], points=style)})

    folder = with_worth(15, 5)
    for line in ("points a win 5", "points b win 15", "group win.late 12", "bonus d -2"):
        folder.decide(line)
    folder.run("item style long -2")
    folder.run("mark d style long --points 4")
    assert folder.scores == [(5, 5), (15, 5), (12, 5), (12, 0)]
    assert with_worth(6, 2).scores == [(2, 2), (6, 2), (4.8, 2), (4.8, 0)]
    assert with_worth(5.32, 5).criterion("b")["status"] == "passed"


def test_accepting_all_leaves_held_work_alone(tmp_path):
    folder = graded(tmp_path, crashing("a"), held(crashing("b")), held(work("c")))
    folder.run("accept --all")
    assert folder.scores == [(0, 0), (0, 20), (0, 10)]
    assert folder.criterion("a")["status"] == "blocked"
    assert (
        'class="badge failed"' not in folder.feedback("a").split("<h2>Rubric")[1].split("</tr>")[2]
    )
    with pytest.raises(UserError, match="b is held"):
        folder.run("accept b")
    folder.typed('[[accept]]\nstudent = "b"\n' + POINTS.format("c", "win", 3))
    assert folder.scores == [(0, 0), (0, 20), (0, 10)]


def test_each_hold_is_settled_by_itself_and_only_for_the_work_that_was_seen(tmp_path):
    folder = graded(tmp_path, held(held(work("a"), "tampering"), "version"), held(work("b")))
    folder.run("hold a release --kind version")
    folder.run("hold b zero")
    assert folder.scores == [(0, 10), (0, 0)]
    folder.run("hold a release")
    assert folder.scores[0] == (10, 0) and not folder.to_review
    graded(tmp_path, held(work("a", source="new"), "tampering"), work("b", source="new"))
    assert folder.scores == [(0, 10), (0, 10)]
    folder.run("confirm --all")
    assert folder.scores[0] == (0, 10)
    assert folder.scores[1] == (0, 0)
    folder.run("remove b hold")
    assert folder.scores[1] == (10, 0)


def test_anyone_can_be_held_released_or_given_zero(tmp_path):
    folder = graded(tmp_path, work("a"), crashing("b"), human=STYLE)
    folder.run("mark a style")
    folder.decide("bonus a 2")
    folder.run("hold a --note 'Much like last term.'")
    assert folder.scores[0] == (0, 20) and "last term" not in folder.feedback("a")
    folder.run("hold a release")
    assert folder.scores[0] == (22, 0)
    folder.decide("hold a zero", reason="It was copied.")
    folder.run("hold b zero")
    assert folder.scores == [(0, 0), (0, 0)] and "It was copied." in folder.feedback("a")
    with pytest.raises(Contradiction):
        folder.run("hold a release", by="ta-2")


def test_a_hold_by_staff_outlasts_a_new_hand_in(tmp_path):
    graded(tmp_path, work("a")).run("hold a")
    assert graded(tmp_path, work("a", source="new")).scores == [(0, 10)]


def test_a_later_upload_that_cannot_be_opened_either_is_other_work():
    first = Submission("a", {}, refusal="It is a 7-Zip archive.", version="attempt 1")
    assert first.digest() != replace(first, version="attempt 2").digest()


def test_a_dispute_holds_only_the_points_concerned(tmp_path):
    students = [work(each, win=LATE if each == "b" else FINE, moves=FINE) for each in "abc"]
    folder = graded(tmp_path, *students)
    group = '[[group]]\nid = "win.late"\nreason = "r"\n'
    folder.typed(POINTS.format("a", "win", 1) + POINTS.format("c", "win", 3) + group, "ta-1.toml")
    said = folder.typed(POINTS.format("a", "win", 2) + f"{group}points = 6", "ta-2.toml")
    assert folder.scores == [(10, 10), (15, 5), (13, 0)]
    assert "ta-1: a: 1 of 10" in said and "ta-2: a: 2 of 10" in said
    folder.run("remove a --by ta-1")
    folder.decide("group win.late 7 --replace")
    assert folder.scores == [(12, 0), (17, 0), (13, 0)] and not folder.notices


def test_contradicting_another_ta_must_be_meant(tmp_path):
    folder = graded(tmp_path, work("a"))
    folder.decide("points a win 5", "ta-1")
    folder.decide("points a win 5", "ta-2", "I agree.")
    with pytest.raises(Contradiction, match=r"ta-1: a: 5 of 10 points"):
        folder.decide("points a win 6", "ta-2")
    assert len(folder.results.decisions.live) == 2
    folder.decide("points a win 6 --replace", "ta-2")
    folder.decide("points a win 7", "TA-2")
    assert folder.scores == [(7, 0)] and len(folder.results.decisions.live) == 1


def test_decisions_follow_the_lms_id(tmp_path):
    folder = graded(tmp_path, work("old", "101"), work("typed-old", "102"))
    folder.decide("points old win 1")
    graded(tmp_path, work("new", "101"), work("typed-new", "102"), work("old", "103"))
    folder.typed(POINTS.format("typed-old", "win", 2))
    assert folder.scores == [(1, 0), (10, 0), (2, 0)]
    assert not folder.notices and not folder.to_review


def test_on_a_new_hand_in_the_points_are_pending_until_confirmed(tmp_path):
    def handed_in(source):
        students = [work(each, source=source, win=FINE, moves=FINE) for each in "abc"]
        return graded(tmp_path, *students, crashing("d", source=source))

    folder = handed_in("1")
    folder.decide("points a win 0")
    folder.decide("bonus b -3")
    folder.typed(POINTS.format("c", "win", 7))
    folder.run("accept d")
    decided = [(10, 0), (17, 0), (17, 0), (0, 0)]
    assert folder.scores == decided
    assert handed_in("2").scores == [(10, 10), (20, 3), (10, 10), (0, 10)]
    assert folder.to_review == ["a", "b", "c", "d"]
    assert all(each.earned is None for each in scores_of(folder.results))
    folder.run("confirm a b", by="ta-2")
    folder.decide("points c win 7", "typed")
    folder.run("confirm --all")
    assert folder.scores == decided
    folder.run("hand-in a 1")
    assert folder.scores == decided


def test_a_picked_hand_in_counts_until_another_comes(tmp_path):
    graded(tmp_path, work("a", win=LATE))
    folder = graded(tmp_path, work("a", source="2"))
    assert [line.split()[-1] for line in folder.run("hand-in a").splitlines()] == ["5", "counts"]
    folder.run("hand-in a 1")
    assert folder.scores == [(5, 0)] and "Hand-in 1 of 2" in folder.feedback("a")
    assert graded(tmp_path, work("a", source="3")).scores == [(0, 10)]
    folder.run("confirm a")
    assert folder.scores == [(5, 0)]


def test_the_late_penalty_comes_last_and_the_cutoff_leaves_nothing(tmp_path):
    late = {"percent": 50, "reason": "Late."}
    cut_off = {"percent": 100, "reason": "Too late.", "cut_off": True}
    extra = work("c", win=FINE, moves=FINE)
    extra["criteria"][1]["extra_credit"] = True
    total(extra)
    folder = graded(
        tmp_path, work("a"), work("b"), extra, late={"a": late, "b": late, "c": cut_off}
    )
    folder.decide("bonus a 2")
    folder.decide("points b win 3")
    assert folder.scores == [(7, 0), (0, 0), (0, 0)]
    assert folder.report("b")["penalties"] == [{"kind": "late", "points": 3, "reason": "Late."}]


def test_every_override_that_does_nothing_is_named_once(tmp_path):
    folder = graded(tmp_path, work("a"))
    mistakes = [("a", "win", 11), ("a", "wim", 1), ("z", "win", 1)]
    others = '[[accept]]\nstudent = "a"\n[[group]]\nid = "win.lat"\nreason = "r"'
    said = folder.typed("".join(POINTS.format(*each) for each in mistakes) + others)
    assert folder.scores == [(10, 0)]
    expected = ["most is 10", "such criterion", "no points wait", "such student", "nobody has"]
    assert all(words in said and words in folder.run("status") for words in expected)
    assert "Not applied" not in folder.decide("bonus a 1")
