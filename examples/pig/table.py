"""Plays Pig with a program: finds its keys and its dice, and deals it any rolls."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader import api
from grader.api import probe

USER, COMPUTER = SIDES = ("user", "computer")
MIDDLE = 0.55
"""A draw that no likely die turns into a 1."""
_OPTIONS = {"observe": api.EVERYTHING, "fill": MIDDLE, "max_draws": 300}
SPARE = [2] * 25
"""Rolls for a computer that goes on for longer than it should."""


def course(console: probe.Console, typed: list[str]) -> list[probe.Pause]:
    return console.pauses(console.run(typed, fill=MIDDLE, observe=api.EVERYTHING).trace)


def effect(console: probe.Console, typed: list[str]) -> list[object]:
    return [(each.draws, api.sentences(each.text)) for each in course(console, typed)]


def rolls_again(console: probe.Console, key: str, _: dict[str, str]) -> bool:
    rest = course(console, [key] * 5)[1:]
    return all(each.site and each.draws < 2 for each in rest) and sum(e.draws for e in rest) > 1


def holds(console: probe.Console, key: str, keys: dict[str, str]) -> bool:
    """The game moves on, and otherwise than after a roll."""
    typed = [keys.get("roll", key)] * 2 + [key] * 4
    moves_on = sum(each.draws for each in course(console, typed)[3:]) > 0
    return moves_on and (
        "roll" not in keys or effect(console, typed) != effect(console, typed[:1] * 6)
    )


@dataclass(frozen=True)
class Round:
    run: probe.Run
    rolls: dict[str, list[int]]
    """By side: those that it took."""
    text: str
    """From the user's last roll until the user has to decide again."""
    numbers: set[int]
    """In that text, or in a variable at its end."""
    over: bool


@dataclass
class Table:
    console: probe.Console
    keys: dict[str, str]
    decisions: set[str | None] = field(default_factory=set)
    """The questions at which the user can hold."""
    others: set[str | None] = field(default_factory=set)
    """Those that come up in play and decide nothing. Any further one is `Play again?`."""
    dice: dict[str, probe.Die] = field(default_factory=dict)

    @property
    def usual(self) -> str:
        return next(iter(self.keys.values()))

    def run(
        self, hold_at: Sequence[int], until: int, closing: bool, **options: object
    ) -> probe.Run:
        """Holds after these numbers of draws, and stops at a decision after `until` draws."""

        def answer(asked: Sequence[probe.Pause]) -> str | None:
            now = asked[-1]
            if now.site not in self.decisions:
                is_new = closing and now.site not in self.others
                self.others |= set() if is_new else {now.site}
                return None if is_new else self.usual
            again = any(p.drawn == now.drawn and p.site in self.decisions for p in asked[:-1])
            if now.drawn in hold_at and not again:
                return self.keys.get("hold")
            return None if now.drawn >= until else self.usual

        return self.console.play(answer, self.usual, **_OPTIONS, **options)

    def play(self, name: str, *rounds: tuple[list[int], list[int]]) -> list[Round]:
        """Each round is the user's rolls, then the computer's, of which it takes what it wants."""
        draws: list[float] = []
        hold_at: list[int] = []
        played: list[Round] = []
        for number, (ours, theirs) in enumerate(rounds, start=1):
            ours = ours if "roll" in self.keys else ours[-1:]
            ours = ours if "hold" in self.keys or 1 in ours else [*ours, 1]
            own, offered = self.dice[USER].script(ours), self.dice[COMPUTER].script(theirs + SPARE)
            if not (own and offered) or (played and played[-1].over):
                break
            draws += own
            hold_at += [len(draws)] if ours[-1] != 1 else []
            script, closing = (*draws, *offered), name.startswith("win")
            run = self.run(hold_at, len(draws), closing, name=f"{name}/{number}", draws=script)
            pauses = self.console.pauses(run.trace)
            over = pauses[-1].site not in self.decisions
            taken = max(0, pauses[-1].drawn - len(draws) - (self.rolls_unasked and not over))
            text = "\n".join([p.text for p in pauses if p.drawn >= len(draws)] or [pauses[-1].text])
            values = [value for value in pauses[-1].values.values() if isinstance(value, int)]
            rolls = {USER: ours, COMPUTER: (theirs + SPARE)[:taken]}
            played.append(Round(run, rolls, text, {*api.numbers_in(text), *values}, over))
            draws += offered[:taken]
        return played

    @property
    def reuses_a_roll(self) -> bool:
        """Some key adds to a total without a new draw."""
        guesses = probe.likely_keys(self.console) if "roll" not in self.keys else []
        ends = [course(self.console, [key] * 3)[-2:] for key in guesses]
        return any(not end[-1].draws and end[0].values != end[-1].values for end in ends)

    @property
    def rolls_unasked(self) -> bool:
        """A turn's first roll comes before its first decision."""
        pauses = course(self.console, [self.usual] * 4)
        return next(each.drawn for each in pauses if each.site in self.decisions) > 0


def learn_table(attempt: api.Attempt) -> Table:
    first = probe.console(attempt, "Pig")
    console, keys = probe.find_keys(first, ["roll", "hold"], roll=rolls_again, hold=holds)
    table = Table(console, keys)
    usual = [table.usual] * 3
    for at, pause in enumerate(course(console, usual)):
        plain, held = (
            effect(console, [*usual[:at], k, *usual]) for k in (usual[0], keys.get("hold", ""))
        )
        if pause.drawn and (len(keys) < 2 or held != plain):
            table.decisions.add(pause.site)
    run = table.run([1], 2, closing=False)
    dice = {side: probe.die(run, number) for number, side in enumerate(SIDES)}
    if not (table.decisions and (own := dice[USER])) or course(console, [])[0].drawn > 1:
        raise api.Undecided("The grader could not work out how draws become rolls.")
    # A total may be all that follows the computer's draw at once, and that hides a 1.
    theirs = dice[COMPUTER] or own
    is_same = sum(own.rolls.get(u) != face for u, face in theirs.rolls.items()) < len(own.rolls) / 5
    table.dice = {USER: own, COMPUTER: own if is_same or len(theirs.odds) < 2 else theirs}
    return table
