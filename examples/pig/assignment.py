"""Grades Pig against the computer, in any wording and with any keys. README.md has its rules."""

from collections.abc import Iterator
from itertools import accumulate

from grader import api
from grader.api import Evidence, Fault, Finding, criterion, expect, probe

from .table import COMPUTER, SIDES, USER, Round, Table

TARGET, COMPUTER_HOLDS_AT = 100, 20
# No game rolls a 6, so that a die without one costs `dice` alone.
TWENTY, PAST_TWENTY, NINETY_FIVE = [5] * 4, [5, 5, 4, 5, 2], [5] * 19
FAULTS = {
    **probe.DIE_FAULTS,
    "reused": "A roll is used more than once.",
    "no-choice": "The user cannot both roll again and hold.",
    "wrong-sum": "Holding does not add the turn's total to the score.",
    "goes-on": "A 1 does not end the {part}'s turn.",
    "wrong-loss": "A 1 does not cost the {part} just the turn's total.",
    "wrong-hold": "The computer does not hold at 20.",
    "unshown": "The {part} are not all shown truthfully.",
    "wrong-end": "The game does not end just when the {part} reaches 100.",
    "wrong-winner": "The winner is not named rightly.",
}


def scores(rounds: list[Round], side: str) -> list[int]:
    """After each round, by the rules, for the rolls that the side really took."""
    return list(accumulate(0 if 1 in r.rolls[side] else sum(r.rolls[side]) for r in rounds))


def proof(rounds: list[Round]) -> Evidence:
    setup = [f"The user rolls {r.rolls[USER]}, the computer {r.rolls[COMPUTER]}." for r in rounds]
    expected = ", ".join(f"the {side} has {scores(rounds, side)[-1]}" for side in SIDES)
    return rounds[-1].run.evidence(f"Then {expected}.", "See its output.", setup)


class Pig:
    def __init__(self, attempt: api.Attempt) -> None:
        self.table, self.attempt = (table := Table(attempt)), attempt
        plain = table.play("plain", [[4, 5], [5, 3], [3, 3, 5]], [PAST_TWENTY, TWENTY, PAST_TWENTY])
        self.plain = [each for each in plain if not each.over]
        if not self.plain:
            raise api.Undecided("The first round could not be played to its end.")
        self.busts = {
            USER: table.play("user-bust", [[4, 5], [5, 3, 1], [3, 4, 2, 4]], [TWENTY] * 3),
            COMPUTER: table.play("computer-bust", [[2]] * 3, [TWENTY, [3, 4, 1], PAST_TWENTY]),
        }

    def adds(self, side: str) -> bool:
        """Its last score in the plain game is in a variable, or printed."""
        due, seen = scores(self.plain, side), self.plain[-1].numbers
        # A turn's total that is never reset looks like the score, and is banked again and again.
        return 0 < due[-1] in seen and (len(due) < 2 or sum(due) not in seen)

    @property
    def computer_reuses(self) -> bool:
        """It reaches 20 on one draw of a 5."""
        return self.plain[0].rolls[COMPUTER] == [5] and COMPUTER_HOLDS_AT in self.plain[0].numbers

    def finishes(self) -> Iterator[tuple[str, list[Round]]]:
        """Games in which a side reaches exactly 100, or waits just below and passes it."""
        play, can_add = self.table.play, self.adds(USER) and "roll" in self.table.keys
        for n, rest in enumerate([[[5], [2]], [[2], [4], [2]]] if can_add else []):
            yield USER, play(f"win-user-{n}", [NINETY_FIVE, *rest], [TWENTY] * 4)
        for n, rolls in enumerate([[5] * 8, [4, 5] * 4] if self.adds(COMPUTER) else []):
            yield COMPUTER, play(f"win-computer-{n}", [[2]] * 26, [rolls] * 26)


@criterion("dice", points=15, parts=probe.DIE_PARTS, faults=FAULTS)
def dice(pig: Pig) -> Iterator[Finding]:
    """Each roll is fresh, and 1 to 6 with equal odds."""
    yield probe.freshness(run := pig.table.first_turn())
    reuses = pig.table.reuses_a_roll() or pig.computer_reuses
    yield expect("fresh", not reuses, "reused", run.evidence("A new draw."))
    for side, die in pig.table.dice.items():
        yield from die.findings(run.evidence(source=run.moment().drawing), f"The {side}")


@criterion("turn", points=20, parts=["turn"], faults=FAULTS)
def turn(pig: Pig) -> Iterator[Finding]:
    """The user can roll again or hold, and holding adds the turn's total to the score."""
    if len(pig.table.keys) == 2 or pig.table.reuses_a_roll():
        yield expect("turn", pig.adds(USER), "wrong-sum", proof(pig.plain))
    elif lines := pig.attempt.program.outline.text_compared_by_identity:
        yield Fault("turn", "no-choice", Evidence(location=lines[0]), "Compare with `equals`.")
    else:
        raise api.Undecided("Only one key was seen to work. Give both with `--key NAME=TEXT`.")


@criterion("bust", points=15, parts=SIDES, faults=FAULTS, needs=["dice", "turn", "computer"])
def bust(pig: Pig) -> Iterator[Finding]:
    """A 1 ends the turn and loses the turn's total, and only that."""
    fewest = min(len(each.rolls[COMPUTER]) for each in pig.plain)
    for side, rounds in pig.busts.items():
        if len(rounds) == 3 and fewest >= {USER: 1, COMPUTER: 3}[side]:
            # A user who is asked again at once has left the computer no roll.
            theirs = rounds[1].rolls[COMPUTER]
            if not theirs or (side == COMPUTER and theirs[-1] != 1):
                yield Fault(side, "goes-on", proof(rounds[:2]))
            elif pig.adds(side):
                is_right = scores(rounds, side)[-1] in rounds[-1].numbers
                yield expect(side, is_right, "wrong-loss", proof(rounds))


@criterion("computer", points=15, parts=["holds", "adds"], faults=FAULTS)
def computer(pig: Pig) -> Iterator[Finding]:
    """The computer rolls until it has 20 or more, then adds that to its score."""
    if pig.computer_reuses:
        yield api.Passed("holds")
        return
    for at, rolls in enumerate(each.rolls[COMPUTER] for each in pig.plain):
        on_time = sum(rolls[:-1]) < COMPUTER_HOLDS_AT <= sum(rolls)
        yield expect("holds", on_time, "wrong-hold", proof(pig.plain[: at + 1]))
    yield expect("adds", pig.adds(COMPUTER), "wrong-sum", proof(pig.plain))


@criterion("scores", points=10, parts=["rolls", "scores"], faults=FAULTS)
def shown(pig: Pig) -> Iterator[Finding]:
    """Every roll is shown, and both scores once a round."""
    output = pig.plain[-1].run.trace.output
    printed = iter(api.numbers_in(probe.with_digits(output)))
    in_order = all(roll in printed for r in pig.plain for side in SIDES for roll in r.rolls[side])
    yield expect("rolls", in_order, "unshown", proof(pig.plain))
    for each in pig.busts[USER][1:2]:  # A 1 may be told of in other words.
        is_told = probe.contrast([output]).news(each.text) or 1 in api.numbers_in(each.text)
        yield expect("rolls", is_told, "unshown", proof(pig.busts[USER][:2]))
    second = {side: s for side in SIDES for s in scores(pig.plain, side)[1:2] if pig.adds(side)}
    labels = [probe.labels_of(score, output) for score in second.values()]
    named = [set().union(*map(probe.Names().sides_in, each)) for each in labels]
    are_true = all(labels) and named != [{COMPUTER}, {USER}]
    yield expect("scores", are_true, "unshown", proof(pig.plain))


@criterion("win", points=20, parts=[*SIDES, "names"], faults=FAULTS, needs=["turn", "computer"])
def win(pig: Pig) -> Iterator[Finding]:
    """The game ends when a score reaches 100, and names the winner."""
    closings: dict[str, list[str]] = {USER: [], COMPUTER: []}
    for side, rounds in pig.finishes():
        before, last, end = *[0, *scores(rounds, side)][-2:], rounds[-1]
        is_late = end.run.ending.broke or (side == USER and end.rolls[COMPUTER])
        on_time = end.over and before < TARGET <= last and not is_late
        yield expect(side, on_time, "wrong-end", evidence := proof(rounds))
        closings[side] += [end.text] * (end.over and end.run.ending.kind != "out-of-draws")
    if all(closings.values()):
        said = probe.Contrast([each.run.trace.output for each in pig.plain], closings)
        pair = said.pair(USER, COMPUTER, probe.Names().winner(pig.attempt.words))
        yield pair.finding("names", "wrong-winner", evidence)


checks = [dice, turn, bust, computer, shown, win]
assignment = api.Assignment("pig", ["Pig"], Pig, checks, keys=("roll", "hold"))
