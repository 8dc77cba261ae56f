"""Consoles, keys and dice, on the recorded Pig solution."""

import pytest

from grader.api import Passed, probe
from tests.observe.recorded import attempt, learned


@pytest.fixture
def table():
    return learned("pig").table


def test_a_console_starts_at_the_first_question():
    console = probe.console(attempt("pig"), "Pig")
    assert console.prompt.endswith("Roll (r) or hold (h)? ") or "computer" in console.prompt
    assert set(probe.likely_keys(console)[:2]) == {"r", "h"}


def test_keys_are_found_by_their_effect(table):
    assert table.controls.keys == {"roll": "r", "hold": "h"}


def test_questions_are_answered_as_they_come(table):
    run = learned("pig").plain[-1].run
    typed = [pause.line for pause in table.controls.console.pauses(run.trace)]
    assert typed == ["r", "h", "r", "h", "r", "r", "h", None]


def test_a_die_is_learned_and_can_be_scripted(table):
    die = probe.die(table.first_turn)
    assert (die.has_right_faces, die.is_fair) == (True, True)
    assert [int(draw * 6) + 1 for draw in die.script([3, 6, 1])] == [3, 6, 1]
    assert die.script([7]) is None
    assert probe.freshness(table.first_turn) == Passed("fresh")


@pytest.mark.parametrize(
    ("roll", "span", "has_right_faces", "is_fair"),
    [
        (lambda u: int(u * 6) + 1, 0, True, True),
        (lambda u: round(u * 5) + 1, 0, True, False),
        (lambda u: int(u * 5) + 1, 5, False, True),
        (lambda u: int(u * 100) % 6 + 1, 100, True, True),
        (lambda u: max(1, int(u * 7)), 7, True, False),
    ],
)
def test_faces_and_odds(roll, span, has_right_faces, is_fair):
    die = probe.swept_die(lambda draws: {u: roll(u) for u in draws}, span)
    assert (die.has_right_faces, die.is_fair) == (has_right_faces, is_fair)
