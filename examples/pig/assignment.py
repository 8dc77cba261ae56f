"""Grades Pig against the computer, in any wording and with any keys. README.md has its rules."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from grader import api
from grader.api import Evidence, Fault, Finding, Passed, criterion, expect, probe

from .table import COMPUTER, SIDES, USER, Round, learn_table

TARGET, COMPUTER_HOLDS_AT = 100, 20
# No game rolls a 6, so that a die without one costs `dice` alone.
TWENTY, NINETEEN_THEN_TWO = [5] * 4, [5, 5, 4, 5, 2]


def scores(rounds: list[Round], side: str) -> list[int]:
    """After each round, by the rules, for the rolls that the side really took."""
    return list(accumulate(0 if 1 in r.rolls[side] else sum(r.rolls[side]) for r in rounds))


def proof(rounds: list[Round], expected: str, observed: str = "") -> Evidence:
    setup = [f"The user rolls {r.rolls[USER]}, the computer {r.rolls[COMPUTER]}." for r in rounds]
    return rounds[-1].run.evidence(expected, observed, setup)


class Pig:
    def __init__(self, attempt: api.Attempt) -> None:
        self.table, self.words = learn_table(attempt), attempt.words
        rounds = ([4, 5], NINETEEN_THEN_TWO), ([5, 3], TWENTY), ([3, 3, 5], NINETEEN_THEN_TWO)
        self.plain = [each for each in self.table.play("plain", *rounds) if not each.over]
        if not self.plain:
            raise api.Undecided("The first round could not be played to its end.")
        self.busts = {
            USER: self.table.play(
                "user-bust", *[(r, TWENTY) for r in ([4, 5], [5, 3, 1], [3, 4, 2, 4])]
            ),
            COMPUTER: self.table.play(
                "computer-bust", *[([2], r) for r in (TWENTY, [3, 4, 1], NINETEEN_THEN_TWO)]
            ),
        }

    def adds(self, side: str) -> bool:
        """Its last score in the plain game is in a variable, or printed."""
        due, seen = scores(self.plain, side), self.plain[-1].numbers
        # A turn's total that is never reset looks like the score, and is banked again and again.
        return 0 < due[-1] in seen and (len(due) < 2 or sum(due) not in seen)

    @cached_property
    def finishes(self) -> list[tuple[str, list[Round]]]:
        """Games in which a side reaches exactly 100, or waits just below and passes it."""
        ours = [[5] * 19, [5], [2]], [[5] * 19, [2], [4], [2]]
        games = [
            (USER, [(rolls, TWENTY) for rolls in each])
            for each in ours
            if "roll" in self.table.keys
        ]
        games += [(COMPUTER, [([2], [5] * 8)] * 21), (COMPUTER, [([2], [4, 5] * 4)] * 26)]
        numbered = [(n, side, rounds) for n, (side, rounds) in enumerate(games) if self.adds(side)]
        return [(side, self.table.play(f"win-{n}", *rounds)) for n, side, rounds in numbered]


@criterion(
    "dice",
    points=15,
    parts=probe.DIE_PARTS,
    faults={**probe.DIE_FAULTS, "reused": "A roll is reused."},
)
def dice(pig: Pig) -> Iterator[Finding]:
    """Each roll is fresh, and 1 to 6 with equal odds."""
    yield probe.freshness(run := pig.table.run([1], 2, closing=False, name="dice"))
    yield expect(
        "fresh", not pig.table.reuses_a_roll, "reused", run.evidence("A draw for each roll.")
    )
    for side, die in pig.table.dice.items():
        yield from die.findings(run.evidence(source=run.moment().drawing), f"The {side}")


@criterion(
    "turn",
    points=20,
    faults={
        "no-choice": "The user cannot both roll again and hold.",
        "wrong-sum": "Holding does not add the turn's total.",
    },
)
def turn(pig: Pig) -> Iterator[Finding]:
    """The user can roll again or hold, and holding adds the turn's total to the score."""
    shown = proof(pig.plain, f"The user has {scores(pig.plain, USER)[-1]}.", "Another score.")
    if len(pig.table.keys) == 2 or pig.table.reuses_a_roll:
        yield expect("turn", pig.adds(USER), "wrong-sum", shown)
    elif lines := pig.plain[0].run.program.outline.text_compared_by_identity:
        yield Fault(
            "turn", "no-choice", Evidence(location=lines[0]), "Compare texts with `equals`."
        )
    else:
        raise api.Undecided("Only one key was seen to work. Give both with `--key NAME=TEXT`.")


@criterion(
    "bust",
    points=15,
    parts=SIDES,
    needs=("dice", "turn", "computer"),
    faults={
        "goes-on": "A 1 does not end the {part}'s turn.",
        "wrong-loss": "A 1 does not cost the {part} just the turn's total.",
    },
)
def bust(pig: Pig) -> Iterator[Finding]:
    """A 1 ends the turn and loses the turn's total, and only that."""
    for side, rounds in pig.busts.items():
        if len(rounds) < 3 or min(len(r.rolls[COMPUTER]) for r in pig.plain) < (
            3 if side == COMPUTER else 1
        ):
            continue
        theirs = rounds[1].rolls[COMPUTER]
        # A user who is asked again at once has left the computer no roll.
        if not theirs or (side == COMPUTER and theirs[-1] != 1):
            yield Fault(side, "goes-on", proof(rounds[:2], "The turn passes.", "It does not."))
        elif pig.adds(side):
            due = scores(rounds, side)[-1]
            shown = proof(rounds, f"The {side} has {due}.", "Another score.")
            yield expect(side, due in rounds[-1].numbers, "wrong-loss", shown)


@criterion(
    "computer",
    points=15,
    parts=("holds", "adds"),
    faults={
        "wrong-hold": "The computer does not hold at 20.",
        "wrong-sum": "The computer's total is not added to its score.",
    },
)
def computer(pig: Pig) -> Iterator[Finding]:
    """The computer rolls until it has 20 or more, then adds that to its score."""
    for at, each in enumerate(pig.plain):
        rolls = each.rolls[COMPUTER]
        shown = proof(pig.plain[: at + 1], "It holds at 20.", f"It held at {sum(rolls)}.")
        yield expect(
            "holds", sum(rolls[:-1]) < COMPUTER_HOLDS_AT <= sum(rolls), "wrong-hold", shown
        )
    expected = f"The computer has {scores(pig.plain, COMPUTER)[-1]}."
    yield expect(
        "adds", pig.adds(COMPUTER), "wrong-sum", proof(pig.plain, expected, "Another score.")
    )


@criterion(
    "scores",
    points=10,
    parts=("rolls", "scores"),
    faults={
        "no-rolls": "Some rolls are not shown.",
        "no-scores": "The scores are not both shown truthfully.",
    },
)
def shown(pig: Pig) -> Iterator[Finding]:
    """Every roll is shown, and both scores once a round."""
    output = pig.plain[-1].run.trace.output
    printed = iter(api.numbers_in(probe.with_digits(output)))
    in_order = all(roll in printed for r in pig.plain for side in SIDES for roll in r.rolls[side])
    for each in pig.busts[USER][1:2]:  # A 1 may be told of in other words.
        told = probe.contrast([output]).news(each.text) or 1 in api.numbers_in(each.text)
        yield expect("rolls", told, "no-rolls", proof(pig.busts[USER][:2], "The 1.", "Nothing."))
    yield expect("rolls", in_order, "no-rolls", proof(pig.plain, "Each roll.", "One is missing."))
    for side, rival in zip(SIDES, SIDES[::-1], strict=True):
        for score in scores(pig.plain, side)[1:2] if pig.adds(side) else ():
            named = probe.labels_of(score, output)
            is_shown = any(probe.Names().sides_in(label) != {rival} for label in named)
            yield expect(
                "scores",
                is_shown,
                "no-scores",
                proof(pig.plain, f"The {side}'s {score}.", "It is not shown as that."),
            )


@criterion(
    "win",
    points=20,
    parts=("user ends", "computer ends", "names"),
    needs=("turn", "computer"),
    faults={
        "wrong-end": "The game does not end just when the {side} reaches 100.",
        "wrong-winner": "The winner is not named rightly.",
    },
)
def win(pig: Pig) -> Iterator[Finding]:
    """The game ends when a score reaches 100, and names the winner."""
    closings: dict[str, list[str]] = {USER: [], COMPUTER: []}
    for side, rounds in pig.finishes:
        *_, before, last = [0, *scores(rounds, side)]
        is_late = side == USER and bool(rounds[-1].rolls[COMPUTER])
        evidence = proof(rounds, f"The {side} wins at {TARGET}.", f"It stopped at {last}.")
        if rounds[-1].over and rounds[-1].run.ending.kind != "out-of-draws":
            closings[side].append(rounds[-1].text)
        if rounds[-1].over and before < TARGET <= last and not (is_late or evidence.ending):
            yield Passed(f"{side} ends")
        else:
            yield Fault(f"{side} ends", "wrong-end", evidence, details={"side": side})
    if all(closings.values()):
        said = probe.Contrast([r.run.trace.output for r in pig.plain], closings)
        pair = said.pair(USER, COMPUTER, probe.Names().winner(pig.words))
        evidence = proof(
            pig.finishes[-1][1], "Each winner is named.", " / ".join(pair.wording.values())
        )
        yield pair.finding("names", "wrong-winner", evidence)


checks = [dice, turn, bust, computer, shown, win]
assignment = api.Assignment("pig", ["Pig"], Pig, checks, keys=("roll", "hold"))
