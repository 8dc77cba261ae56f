"""Plays Pig with a program: finds its keys and its dice, and deals it any rolls."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader import api
from grader.api import probe

USER, COMPUTER = SIDES = ("user", "computer")
MIDDLE = 0.55
"""A draw that no likely die turns into a 1."""
SPARE = [2] * 25
"""Rolls for a computer that goes on for longer than it should."""


def course(console: probe.Console, typed: list[str]) -> list[probe.Pause]:
    return console.pauses(console.run(typed, fill=MIDDLE).trace)


def rolls_again(console: probe.Console, key: str, _: dict[str, str]) -> bool:
    rest = course(console, [key] * 5)[1:]
    return all(each.site and each.draws < 2 for each in rest) and sum(e.draws for e in rest) > 1


def holds(console: probe.Console, key: str, keys: dict[str, str]) -> bool:
    """The game moves on, and otherwise than after a roll."""
    held, rolled = (course(console, [keys["roll"]] * 2 + [k] * 4) for k in (key, keys["roll"]))
    said = [[(p.draws, api.sentences(p.text)) for p in each] for each in (held, rolled)]
    return held[-1].drawn > held[:3][-1].drawn and said[0] != said[1]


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

    def run(
        self, hold_at: Sequence[int], until: int, closing: bool, **options: object
    ) -> probe.Run:
        """Holds after these numbers of draws, and stops at a decision after `until` draws."""

        def answer(asked: Sequence[probe.Pause]) -> str | None:
            now = asked[-1]
            if now.site not in self.decisions:
                is_new = closing and now.site not in self.others
                self.others |= set() if is_new else {now.site}
                return None if is_new else self.keys["roll"]
            again = any(p.drawn == now.drawn and p.site in self.decisions for p in asked[:-1])
            if now.drawn in hold_at and not again:
                return self.keys.get("hold")
            return None if now.drawn >= until else self.keys["roll"]

        return self.console.play(answer, self.keys["roll"], observe=api.EVERYTHING, **options)

    def play(self, name: str, *rounds: tuple[list[int], list[int]]) -> list[Round]:
        """Each round is the user's rolls, then the computer's, of which it takes what it wants."""
        draws: list[float] = []
        hold_at: list[int] = []
        played: list[Round] = []
        for number, (ours, theirs) in enumerate(rounds, start=1):
            ours = ours if "hold" in self.keys or 1 in ours else [*ours, 1]
            own, offered = self.dice[USER].script(ours), self.dice[COMPUTER].script(theirs + SPARE)
            if not (own and offered) or (played and played[-1].over):
                break
            draws += own
            hold_at += [len(draws)] if ours[-1] != 1 else []
            options = {
                "name": f"{name}/round-{number}",
                "draws": (*draws, *offered),
                "fill": MIDDLE,
            }
            run = self.run(hold_at, len(draws), name.startswith("win"), max_draws=300, **options)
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
    def rolls_unasked(self) -> bool:
        """A turn's first roll comes before its first decision."""
        pauses = course(self.console, [self.keys["roll"]] * 4)
        return next(each.drawn for each in pauses if each.site in self.decisions) > 0


def learn_table(attempt: api.Attempt) -> Table:
    table = Table(
        *probe.find_keys(probe.console(attempt, "Pig"), ["hold"], roll=rolls_again, hold=holds)
    )
    roll, hold = table.keys["roll"], table.keys.get("hold", "")
    for at, pause in enumerate(course(table.console, [roll] * 3)):
        held, rolled = (course(table.console, [roll] * at + [k] + [roll] * 3) for k in (hold, roll))
        after = [[(p.site, p.draws, api.sentences(p.text)) for p in e] for e in (held, rolled)]
        table.decisions |= (
            {pause.site} if pause.drawn and (after[0] != after[1] or not hold) else set()
        )
    first = table.run([1], 2, closing=False, fill=MIDDLE, max_draws=300)
    table.dice = {side: die for n, side in enumerate(SIDES) if (die := probe.die(first, n))}
    if not table.decisions or USER not in table.dice:
        raise api.Undecided("The grader could not work out how draws become rolls.")
    table.dice.setdefault(COMPUTER, table.dice[USER])
    return table
