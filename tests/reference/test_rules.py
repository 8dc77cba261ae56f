"""The rules that the wheel keeps, with their random source and exit hook."""

from itertools import cycle

from reference.rules import chutes, gamegrid


def test_chutes_plays_on_given_dice_and_exits_through_its_hook():
    said, exits = [], []
    chutes.play(cycle([5, 1]).__next__, said.append, exits.append)
    assert said[0] == "The player rolls 5.\nThe player takes a ladder from 5 to 12."
    assert said[3].startswith("  0    |  1 C  |")
    assert (said[-1].endswith("wins!"), exits) == (True, [0])


def test_gamegrid_ignores_other_keys_and_loses_on_a_wall():
    said, keys = [], iter(["x", "D", "r"])
    draws = iter([0.9] * 11 + [0.1] + [0.9] * 88)
    gamegrid.play(draws.__next__, lambda _: next(keys), said.append)
    verdict, _, second, *_, count = said[0].split("\n")
    assert (verdict, second[:5], count) == ("A wall! You lose.", "3 X 0", "Moves: 2")
