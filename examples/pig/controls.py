"""Finds out how a program is played: its keys, the questions that matter, and its dice."""

from dataclasses import dataclass, replace

from grader import api
from grader.api import probe

FILLS = (0.55, 0.6, 0.7, 0.8)
"""Draws to give while no roll is planned. On any usual die, at least one of them is no 1."""
FIRST_QUESTIONS = 3
"""A turn may ask several things, such as `Press Enter to roll` and then `Again?`."""


@dataclass(frozen=True)
class Controls:
    console: probe.Console
    """It has answered any opening menu, and stands at the first question of the game."""
    keys: dict[str, str]
    """For `roll` and `hold`. A faulty program may have only one."""
    idle_draws: int
    """How many draws come before the first roll and change nothing."""
    decisions: set[str | None]
    """The sites of the questions at which the user can hold."""
    rolls_unasked: bool
    """A turn's first roll comes before its first decision."""

    @property
    def usual_key(self) -> str:
        return next(iter(self.keys.values()))

    @property
    def has_both_keys(self) -> bool:
        return self.keys.keys() == {"roll", "hold"}

    @property
    def keys_are_offered(self) -> bool:
        """By the question or by a person. Other keys may only seem to work."""
        given = self.console.attempt.guidance.keys.values()
        offered = {word.lower() for word in (*probe.words_in(self.console.prompt), *given)}
        return all(key.lower() in offered for key in self.keys.values())

    def reuses_a_roll(self) -> bool:
        """No key draws again, but one adds to a total all the same."""
        if "roll" in self.keys:
            return False
        for key in probe.likely_keys(self.console):
            *_, before, after = [probe.Pause(""), *self.console.course([key] * 3)]
            if not after.draws and before.values != after.values:
                return True
        return False


def learn_controls(attempt: api.Attempt) -> Controls:
    """Raises Undecided, which leaves the points to a person, if the program cannot be played."""
    start = probe.console(attempt, "Pig")
    # A draw that gives a 1 every time never gets to a question, and so makes the most draws.
    filled = [replace(start, fill=fill) for fill in FILLS]
    start = min(filled, key=lambda console: console.run(max_draws=9).trace.draw_count)
    console, keys = probe.find_keys(start, ("roll", "hold"), roll=_rolls_again, hold=_holds)

    typed = [next(iter(keys.values()))] * FIRST_QUESTIONS
    idle_draws, asked = probe.idle_draws(console.run(typed)), console.course(typed)
    decisions = {
        pause.site
        for number, pause in enumerate(asked)
        if pause.drawn > idle_draws and _holding_matters(console, keys, number)
    }
    if not decisions or asked[0].drawn > idle_draws + 1:
        raise api.Undecided("The grader could not work out how draws become rolls.")
    first_decision = next(pause for pause in asked if pause.site in decisions)
    return Controls(console, keys, idle_draws, decisions, first_decision.drawn > idle_draws)


def _rolls_again(console: probe.Console, key: str, _found: dict[str, str]) -> bool:
    """It goes on asking, and never draws twice in a row, as the computer's turn would."""
    first, *later = console.course([key] * 5)
    stays_in_turn = all(pause.site and pause.draws < 2 for pause in later)
    draws = sum(pause.draws for pause in later)
    return stays_in_turn and draws > 1 and _comes_again(first, later)


def _holds(console: probe.Console, key: str, found: dict[str, str]) -> bool:
    """After two rolls, the game moves on, and otherwise than after a third."""
    roll = found.get("roll", key)
    typed = [roll] * 2 + [key] * 4
    first, *later = console.course(typed)
    moves_on = any(pause.draws for pause in later[2:])
    differs = "roll" not in found or console.tells_apart(typed, [roll] * len(typed))
    return moves_on and differs and _comes_again(first, later)


def _comes_again(first: probe.Pause, later: list[probe.Pause]) -> bool:
    """A question that is asked only once is a menu, and its keys are not the game's."""
    return any(pause.site == first.site for pause in later)


def _holding_matters(console: probe.Console, keys: dict[str, str], number: int) -> bool:
    """At the question with this number, the two keys lead to different games."""
    if len(keys) < 2:
        return True
    rolling = [keys["roll"]] * (2 * FIRST_QUESTIONS + 1)
    holding = [*rolling[:number], keys["hold"], *rolling[number + 1 :]]
    return console.tells_apart(holding, rolling)
