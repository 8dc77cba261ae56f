"""Some scenarios, with expected values worked out from the handouts and not from the reference."""

from grader.api import BUILT_IN_FIXTURES, load_fixture


def scenario(name, id):
    return next(
        e for e in load_fixture(BUILT_IN_FIXTURES / f"{name}.json")["scenarios"] if e["id"] == id
    )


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
    entry = scenario("chutes", "win/computer-exact")
    *_, on_size, beyond = (computer for _, computer in entry["expected"]["positions"])
    assert (on_size, beyond) == (20, 26)
    assert (entry["expected"]["winner"], entry["expected"]["exit_code"]) == ("computer", 0)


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
