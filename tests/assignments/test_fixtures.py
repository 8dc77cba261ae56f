"""The built-in scenarios. The values here come from the handouts and not from the reference."""

import pytest
from jsonschema import Draft202012Validator

from grader.api import BUILT_IN_FIXTURES, load_fixture
from grader.assignments import BUILT_IN, load_assignment
from grader.toolkit.rubric.fixtures import fixture_text
from reference.rules import chutes as rules


def scenario(name, id):
    return next(
        e for e in load_fixture(BUILT_IN_FIXTURES / f"{name}.json")["scenarios"] if e["id"] == id
    )


@pytest.mark.parametrize("name", BUILT_IN)
def test_regenerating_would_change_nothing(name):
    ((path, content),) = load_assignment(name).fixtures().items()
    assert path.read_text() == fixture_text(content)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_schema_refuses_a_stray_or_missing_key(name):
    content = load_fixture(BUILT_IN_FIXTURES / f"{name}.json")
    validator = Draft202012Validator(load_fixture(BUILT_IN_FIXTURES / content["$schema"]))
    validator.validate(content)
    first = content["scenarios"][0]
    first["expected"]["stray"] = first.pop("id")
    broken = {error.validator for error in validator.iter_errors(content)}
    assert broken == {"required", "additionalProperties"}


def test_the_handouts_own_board():
    entry = scenario("chutes", "jumps/handout-example")
    assert entry["board"] == ["5,12,", "17,10,", "14,19,", "18,7,"]
    assert entry["dice"] == {"player": [5, 5, 4], "computer": [6, 6, 6]}
    # The player: 5 up to 12, 17 down to 10, 14 up to 19. The computer: 6, 12, 18 down to 7.
    assert entry["expected"]["positions"] == [[12, 6], [10, 12], [19, 7]]
    assert [event.split()[4] for event in entry["expected"]["events"]] == [
        "ladder",
        "chute",
        "ladder",
        "chute",
    ]


def test_landing_on_the_size_plays_on_and_passing_it_wins():
    turns = list(rules.turns({}, 20, [1, 6, 1, 6, 1, 6, 1, 2, 1, 1, 1, 1]))
    assert [(turn.step.square, turn.step.wins) for turn in turns[7::2]] == [(20, False), (21, True)]


def test_a_wall_in_the_last_row_loses():
    entry = scenario("gamegrid", "lose/last-row")
    assert (entry["route"].count("d"), entry["route"].count("r"), entry["maze"][9][3]) == (
        9,
        3,
        "1",
    )
    assert (entry["expected"]["goal"], entry["expected"]["moves"]) == ("loss-bottom", 12)
    assert entry["expected"]["grid"][9].split()[3] == "X"


def test_every_maze_is_asymmetric():
    for entry in load_fixture(BUILT_IN_FIXTURES / "gamegrid.json")["scenarios"]:
        assert entry["maze"] != ["".join(column) for column in zip(*entry["maze"], strict=True)]
