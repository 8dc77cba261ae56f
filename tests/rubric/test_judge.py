import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.api import Crashed, Failed, Fault, Passed, Remark, Review
from grader.toolkit.rubric.judge import Rules, Undeclared
from tests.rubric.making import CRASH, verdict_on

THREE = [Passed("a"), Passed("b"), Passed("c")]


def outcome(findings, **options):
    made = verdict_on(findings, **options).result
    return made["status"], made["points"], made["pending"]


@pytest.mark.parametrize(
    ("findings", "points", "expected"),
    [
        (THREE, 7, ("passed", 7, 0)),
        ([*THREE, Fault("a", "late")], 8, ("failed", 5.5, 0)),
        ([*THREE, Fault("a", "late"), Fault("a", "mute")], 9, ("failed", 6, 0)),
        ([*THREE, Fault("a", "late", credit=0.5)], 9, ("failed", 7.5, 0)),
        ([*THREE, Passed("d"), Fault("a", "late")], 15, ("failed", 11.5, 0)),
        ([*THREE, Fault("a", "late", credit=0.99)], 3, ("failed", 2.5, 0)),
        ([*THREE, Review("a", "?")], 8, ("review", 5.5, 2.5)),
        ([*THREE, Review("a", "?"), Fault("b", "late")], 8, ("review", 2.5, 3)),
        ([*THREE, Review("a", "?"), Fault("a", "late")], 9, ("failed", 6, 0)),
    ],
)
def test_parts_share_the_points_in_half_points(findings, points, expected):
    assert outcome(findings, points=points) == expected


def test_a_course_sets_the_step():
    assert outcome([*THREE, Fault("a", "late")], rules=Rules(step=0.01)) == ("failed", 6.67, 0)
    assert outcome([*THREE, Fault("a", "late")], rules=Rules(step=1)) == ("failed", 7, 0)


FINDINGS = st.lists(
    st.one_of(
        st.builds(Passed, st.sampled_from("abcd")),
        st.builds(Review, st.sampled_from("abcd"), st.just("?")),
        st.builds(Fault, st.sampled_from("abcd"), st.sampled_from(["late", "mute"])),
    ),
    min_size=1,
    max_size=8,
)


@settings(derandomize=True, database=None, deadline=None)
@given(FINDINGS, st.sampled_from([2, 3, 7.3, 13]), st.randoms(use_true_random=False))
def test_the_order_of_findings_changes_no_points_and_no_fault(findings, points, chance):
    made = verdict_on(findings, points=points).result
    chance.shuffle(findings)
    again = verdict_on(findings, points=points).result
    assert (made["points"], made["pending"]) == (again["points"], again["pending"])
    assert set(made["faults"]) == set(again["faults"])
    assert 0 <= made["points"] + made["pending"] <= points - 0.5 * bool(made["faults"]) + 1e-9
    assert (made["pending"] > 0) == (made["status"] == "review")


def test_a_fault_has_one_id_whatever_its_wording():
    made = verdict_on([Fault("player", "late"), Fault("computer", "late")]).result
    assert made["faults"] == ["win.late"]
    assert made["message"] == "The player stops late. The computer stops late."


def test_an_undeclared_fault_is_named_for_its_message():
    assert verdict_on([Failed("a", "No winner!")]).result["faults"] == ["win.no-winner"]


def test_a_crash_is_named_first_with_its_line():
    made = verdict_on([Fault("a", "mute"), Crashed("b", CRASH, "at a ladder")]).result
    assert made["message"].startswith("At a ladder, the program crashed with NullPointerException.")
    assert made["evidence"][0]["location"] == {"file": "Board.java", "line": 7}
    assert "win.crash" in made["faults"]


def test_a_strict_reading_turns_a_remark_into_a_fault():
    findings = [*THREE, Remark("Nulls show.", "null-cells", "a")]
    assert verdict_on(findings).result["remarks"] == ["Nulls show."]
    strict = verdict_on(findings, rules=Rules(strict=["null-cells"])).result
    assert (strict["faults"], strict["remarks"]) == (["win.null-cells"], [])


def test_one_pair_of_messages_is_one_doubt_on_every_criterion():
    pair = {"win": "Voitit", "loss": "Hävisit"}
    win, lose = (
        verdict_on([Review("says", f"Is the {id} right?", wording=pair)], id).result
        for id in ("win", "lose")
    )
    assert win["parts"][0]["doubts"] == lose["parts"][0]["doubts"] != []
    assert win["evidence"][0]["wording"] == pair


@pytest.mark.parametrize("finding", [Passed("endz"), Fault("ends", "lait")])
def test_a_name_that_is_not_declared_never_changes_points(finding):
    with pytest.raises(Undeclared):
        verdict_on([Passed("ends"), finding], parts=("ends",))
