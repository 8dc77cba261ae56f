"""Deals a program any rolls, and plays for its user."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader import api
from grader.api import probe

from .controls import Controls
from .rules import BUST, COMPUTER, USER

SPARE_ROLLS = [2] * 25
"""For a computer that goes on for longer than it should."""
MOST_DRAWS = 300


@dataclass(frozen=True)
class Round:
    """The user's turn and the computer's."""

    run: probe.Run
    """The whole game so far."""
    rolls: dict[str, list[int]]
    """By side, those that it really took."""
    text: str
    """From the user's last roll until the user has to decide again."""
    numbers: set[int]
    """In that text, or in a variable at its end."""
    is_last: bool
    """The user is not asked to decide again."""


class Table:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self._asides: set[str | None] = set()
        """The sites of questions that decide nothing, such as `Press Enter`."""

        # The user rolls once and holds, so the next draw is the computer's first roll.
        self.first_draws = {USER: controls.idle_draws, COMPUTER: controls.idle_draws + 1}
        one_roll = controls.idle_draws + 1
        self.first_turn = self._run("dice", [], hold_at=[one_roll], stop_at=one_roll + 1)
        users_die = probe.die(self.first_turn, self.first_draws[USER])
        if users_die is None:
            raise api.Undecided("The grader could not work out how draws become rolls.")
        computers_die = probe.die(self.first_turn, self.first_draws[COMPUTER])
        self.dice = {USER: users_die, COMPUTER: users_die.unless_unlike(computers_die)}

    def play(
        self, name: str, user: list[list[int]], computer: list[list[int]], to_the_end: bool = False
    ) -> list[Round]:
        """Takes each side's rolls by round. The user holds after the last roll of a turn.

        How many rolls the computer takes is up to the program, and the user's next roll is the
        draw after those. So the game is played again for each round, with one more planned.
        """
        draws = [0.5] * self.controls.idle_draws
        hold_at: list[int] = []
        rounds: list[Round] = []
        for number, (wanted, offered) in enumerate(zip(user, computer, strict=False), start=1):
            rolls, supply = self._possible(wanted), offered + SPARE_ROLLS
            users_draws = self.dice[USER].script(rolls)
            computers_draws = self.dice[COMPUTER].script(supply)
            if not (users_draws and computers_draws):
                break  # A die lacks one of these faces.
            draws += users_draws
            if BUST not in rolls:
                hold_at.append(len(draws))
            script = draws + computers_draws
            run = self._run(f"{name}/{number}", script, hold_at, len(draws), to_the_end)
            rounds.append(self._last_round(run, len(draws), rolls, supply))
            if rounds[-1].is_last:
                break
            draws += computers_draws[: len(rounds[-1].rolls[COMPUTER])]
        return rounds

    def draws_pips(self, side: str) -> bool:
        return probe.draws_pips(self.first_turn, self.dice[side], self.first_draws[side])

    def _possible(self, rolls: list[int]) -> list[int]:
        """With no key to roll again, a turn has one roll. With none to hold, it ends in a 1."""
        if "roll" not in self.controls.keys:
            return rolls[-1:]
        if "hold" not in self.controls.keys and BUST not in rolls:
            return [*rolls, BUST]
        return rolls

    def _run(
        self,
        name: str,
        draws: list[float],
        hold_at: list[int],
        stop_at: int,
        to_the_end: bool = False,
    ) -> probe.Run:
        """`hold_at` and `stop_at` count draws: at the next decision, it holds or types no more."""
        controls = self.controls

        def answer(asked: Sequence[probe.Pause]) -> str | None:
            *earlier, now = asked
            if now.site not in controls.decisions:
                if to_the_end and now.site not in self._asides:
                    return None  # No shorter game asked this, so it is `Play again?` or a menu.
                self._asides.add(now.site)
                return controls.usual_key
            decided_at = {pause.drawn for pause in earlier if pause.site in controls.decisions}
            if now.drawn in hold_at and now.drawn not in decided_at:
                return controls.keys.get("hold")
            return None if now.drawn >= stop_at else controls.usual_key

        return controls.console.play(
            answer,
            controls.usual_key,
            name=name,
            draws=tuple(draws),
            observe=api.EVERYTHING,
            max_draws=MOST_DRAWS,
        )

    def _last_round(self, run: probe.Run, drawn: int, rolls: list[int], supply: list[int]) -> Round:
        """`drawn` draws had been made when the user's turn, with these `rolls`, was over."""
        pauses = self.controls.console.pauses(run.trace)
        end = pauses[-1]
        is_last = end.site not in self.controls.decisions
        taken = end.drawn - drawn
        if self.controls.rolls_unasked and not is_last:
            taken -= 1  # That one opens the user's next turn.
        text = "\n".join(pause.text for pause in pauses if pause.drawn >= drawn) or end.text
        variables = {value for value in end.values.values() if type(value) is int}
        both = {USER: rolls, COMPUTER: supply[: max(0, taken)]}
        return Round(run, both, text, {*api.numbers_in(text), *variables}, is_last)
