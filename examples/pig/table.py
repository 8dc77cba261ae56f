"""Plays Pig with a program: finds its keys and its dice, and deals it any rolls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader import api
from grader.api import probe

USER, COMPUTER = SIDES = ("user", "computer")
SPARE = [2] * 25
"""Rolls for a computer that goes on for longer than it should."""


def rolls_again(console: probe.Console, key: str, _: dict[str, str]) -> bool:
    rest = console.course([key] * 5)[1:]
    return all(each.site and each.draws < 2 for each in rest) and sum(e.draws for e in rest) > 1


def holds(console: probe.Console, key: str, keys: dict[str, str]) -> bool:
    """The game moves on, and otherwise than after a roll."""
    typed = [keys.get("roll", key)] * 2 + [key] * 4
    moves_on = any(each.draws for each in console.course(typed)[3:])
    return moves_on and ("roll" not in keys or console.tells_apart(typed, typed[:1] * 6))


@dataclass(frozen=True)
class Round:
    run: probe.Run
    rolls: dict[str, list[int]]
    text: str
    """From the user's last roll until the user has to decide again."""
    numbers: set[int]
    """In that text, or in a variable at its end."""
    over: bool


class Table:
    def __init__(self, attempt: api.Attempt) -> None:
        # A program that only ever draws a 1 never gets to ask anything.
        tries = [replace(probe.console(attempt, "Pig"), fill=u) for u in (0.55, 0.6, 0.7, 0.8)]
        first = min(tries, key=lambda each: each.run(max_draws=9).trace.draw_count)
        effects = {"roll": rolls_again, "hold": holds}
        self.console, self.keys = probe.find_keys(first, list(effects), **effects)
        self.usual, other = next(iter(self.keys.values())), self.keys.get("hold", "")
        asked, plain = self.console.course([self.usual] * 3), [self.usual] * 7
        self.idle = probe.idle_draws(self.console.run(plain[:3]))
        # The user can hold at these questions. Those in `others` decide nothing.
        self.decisions = {
            pause.site
            for at, pause in enumerate(asked)
            if pause.drawn > self.idle
            and (
                len(self.keys) < 2
                or self.console.tells_apart([*plain[:at], other, *plain[at + 1 :]], plain)
            )
        }
        self.others: set[str | None] = set()
        run = self.first_turn()
        if (
            not (self.decisions and (own := probe.die(run, self.idle)))
            or asked[0].drawn > self.idle + 1
        ):
            raise api.Undecided("The grader could not work out how draws become rolls.")
        self.dice = {USER: own, COMPUTER: own.unless_unlike(probe.die(run, self.idle + 1))}
        self.rolls_unasked = next(p.drawn for p in asked if p.site in self.decisions) > self.idle

    def first_turn(self) -> probe.Run:
        return self.run("dice", [self.idle + 1], self.idle + 2)

    def reuses_a_roll(self) -> bool:
        """No key draws again, but one adds to a total all the same."""
        guesses = probe.likely_keys(self.console) if "roll" not in self.keys else []
        ends = [self.console.course([key] * 3)[-2:] for key in guesses]
        return any(not end[-1].draws and end[0].values != end[-1].values for end in ends)

    def run(self, name: str, hold_at: list[int], until: int, *draws: float) -> probe.Run:
        """Holds after these numbers of draws, and stops at a decision after `until` draws."""

        def answer(asked: Sequence[probe.Pause]) -> str | None:
            now = asked[-1]
            if now.site not in self.decisions:
                # A question that is new in a game to the end is `Play again?`.
                self.others |= set() if name.startswith("win") else {now.site}
                return self.usual if now.site in self.others else None
            again = any(p.drawn == now.drawn and p.site in self.decisions for p in asked[:-1])
            if now.drawn in hold_at and not again:
                return self.keys.get("hold")
            return None if now.drawn >= until else self.usual

        options = {"name": name, "draws": draws, "observe": api.EVERYTHING, "max_draws": 300}
        return self.console.play(answer, self.usual, **options)

    def play(self, name: str, ours: list[list[int]], theirs: list[list[int]]) -> list[Round]:
        """Each side's rolls, by round. The computer takes as many of its own as it wants."""
        draws = [0.5] * self.idle
        hold_at: list[int] = []
        played: list[Round] = []
        for rolls, supply in zip(ours, (each + SPARE for each in theirs), strict=False):
            rolls = rolls if "roll" in self.keys else rolls[-1:]
            rolls = rolls if "hold" in self.keys or 1 in rolls else [*rolls, 1]
            own, offered = self.dice[USER].script(rolls), self.dice[COMPUTER].script(supply)
            if not (own and offered) or (played and played[-1].over):
                break
            draws += own
            hold_at += [] if 1 in rolls else [len(draws)]
            run = self.run(f"{name}/{len(played) + 1}", hold_at, len(draws), *draws, *offered)
            *_, last = pauses = self.console.pauses(run.trace)
            over = last.site not in self.decisions
            taken = max(0, last.drawn - len(draws) - (self.rolls_unasked and not over))
            text = "\n".join([p.text for p in pauses if p.drawn >= len(draws)] or [last.text])
            numbers = {*api.numbers_in(text), *(v for v in last.values.values() if type(v) is int)}
            played.append(Round(run, {USER: rolls, COMPUTER: supply[:taken]}, text, numbers, over))
            draws += offered[:taken]
        return played
