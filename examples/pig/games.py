"""The games that every program plays. None has a 6, so that a die without one costs only `dice`."""

from collections.abc import Iterator
from itertools import accumulate

from grader import api

from .controls import learn_controls
from .rules import BUST, COMPUTER, COMPUTER_HOLDS_AT, USER, banked
from .table import Round, Table

TWENTY = [5, 5, 5, 5]
PAST_TWENTY = [5, 5, 4, 5, 2]
NINETY_FIVE = [5] * 19
MOST_ROUNDS = 26
"""Enough to reach the target, even for a computer that holds after one roll."""


def scores(rounds: list[Round], side: str) -> list[int]:
    """After each round, by the rules, for the rolls that the side really took."""
    return list(accumulate(banked(played.rolls[side]) for played in rounds))


class Pig:
    """What the criteria get."""

    def __init__(self, attempt: api.Attempt) -> None:
        self.attempt = attempt
        self.controls = learn_controls(attempt)
        self.table = Table(self.controls)
        plain = self.table.play(
            "plain", user=[[4, 5], [5, 3], [3, 3, 5]], computer=[PAST_TWENTY, TWENTY, PAST_TWENTY]
        )
        self.plain = [played for played in plain if not played.is_last]
        """Three rounds without a 1."""
        if not self.plain:
            raise api.Undecided("The first round could not be played to its end.")
        if not (self.adds(USER) or self.adds(COMPUTER) or self.controls.keys_are_offered):
            raise api.Undecided(
                "No score adds up with the keys that were found, so they may be the wrong ones. "
                "They can be given with `--key roll=TEXT --key hold=TEXT`."
            )
        self.busts = {
            USER: self.table.play(
                "user-bust", user=[[4, 5], [5, 3, BUST], [3, 4, 2, 4]], computer=[TWENTY] * 3
            ),
            COMPUTER: self.table.play(
                "computer-bust", user=[[2]] * 3, computer=[TWENTY, [3, 4, BUST], PAST_TWENTY]
            ),
        }
        """By side, three rounds with a 1 in the second."""

    def adds(self, side: str) -> bool:
        """Its last score in the plain game is in a variable, or printed."""
        due, seen = scores(self.plain, side), self.plain[-1].numbers
        # A turn's total that is never reset looks like the score, and is banked again and again.
        banks_again = len(due) > 1 and sum(due) in seen
        return due[-1] > 0 and due[-1] in seen and not banks_again

    def computer_reuses_a_roll(self) -> bool:
        """It gets to its limit on one draw."""
        first = self.plain[0]
        return first.rolls[COMPUTER] == PAST_TWENTY[:1] and COMPUTER_HOLDS_AT in first.numbers

    def finishes(self) -> Iterator[tuple[str, list[Round]]]:
        """Each winner with its game. A side that cannot add up its score cannot be tried."""
        if self.adds(USER) and "roll" in self.controls.keys:
            # It reaches exactly 100, or waits just below and passes it. The last turn is spare.
            for number, turns in enumerate([[[5], [2]], [[2], [4], [2]]]):
                user, computer = [NINETY_FIVE, *turns], [TWENTY] * 4
                yield USER, self.table.play(f"win-user-{number}", user, computer, to_the_end=True)
        if self.adds(COMPUTER):
            # Turns of 20 reach exactly 100, and turns of 22 pass it.
            for number, rolls in enumerate([[5] * 8, [4, 5] * 4]):
                user, computer = [[2]] * MOST_ROUNDS, [rolls] * MOST_ROUNDS
                name = f"win-computer-{number}"
                yield COMPUTER, self.table.play(name, user, computer, to_the_end=True)
