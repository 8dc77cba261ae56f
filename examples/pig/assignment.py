"""Grades Pig against the computer, in any wording and with any keys. README.md has its rules."""

from collections.abc import Iterator
from functools import partial

from grader import api
from grader.api import Evidence, Fault, Finding, Passed, criterion, expect, probe

from .games import Pig, scores
from .rules import BUST, COMPUTER, COMPUTER_HOLDS_AT, SIDES, TARGET, USER, computer_stops_after
from .table import Round

WRONG_SUM = "Holding does not add the turn's total to the score."


def proof(rounds: list[Round]) -> Evidence:
    """The rolls of a game, the scores that they should give, and its transcript."""
    setup = [
        f"The user rolls {played.rolls[USER]}, the computer {played.rolls[COMPUTER]}."
        for played in rounds
    ]
    expected = ", ".join(f"the {side} has {scores(rounds, side)[-1]}" for side in SIDES)
    return rounds[-1].run.evidence(f"Then {expected}.", "See its output.", setup)


@criterion(
    "dice",
    points=15,
    parts=probe.DIE_PARTS,
    faults={**probe.DIE_FAULTS, "reused": "A roll is used more than once."},
)
def dice(pig: Pig) -> Iterator[Finding]:
    """Each roll is fresh, and 1 to 6 with equal odds."""
    run = pig.table.first_turn
    yield probe.freshness(run)
    reuses = pig.controls.reuses_a_roll() or pig.computer_reuses_a_roll()
    yield expect("fresh", not reuses, "reused", run.evidence("A new draw."))
    for side, die in pig.table.dice.items():
        line = partial(run.drawing, pig.table.first_draws[side])
        yield from die.findings(run.evidence(source=line), f"The {side}")


@criterion(
    "turn",
    points=20,
    parts=["turn"],
    faults={"wrong-sum": WRONG_SUM, "no-choice": "The user cannot both roll again and hold."},
)
def turn(pig: Pig) -> Iterator[Finding]:
    """The user can roll again or hold, and holding adds the turn's total to the score."""
    if pig.controls.has_both_keys or pig.controls.reuses_a_roll():
        yield expect("turn", pig.adds(USER), "wrong-sum", proof(pig.plain))
    elif lines := pig.attempt.program.outline.text_compared_by_identity:
        yield Fault("turn", "no-choice", Evidence(location=lines[0]), "Compare with `equals`.")
    else:
        raise api.Undecided("Only one key was seen to work. Give both with `--key NAME=TEXT`.")


@criterion(
    "bust",
    points=15,
    parts=SIDES,
    needs=["dice", "turn", "computer"],
    faults={
        "goes-on": "A 1 does not end the {part}'s turn.",
        "wrong-loss": "A 1 does not cost the {part} just the turn's total.",
    },
)
def bust(pig: Pig) -> Iterator[Finding]:
    """A 1 ends the turn and loses the turn's total, and only that."""
    # The user's turn is seen to end when the computer rolls. The computer's 1 is its third roll.
    rolls_needed = {USER: 1, COMPUTER: 3}
    fewest_rolls = min(len(played.rolls[COMPUTER]) for played in pig.plain)
    for side, rounds in pig.busts.items():
        if len(rounds) < 3 or fewest_rolls < rolls_needed[side]:
            continue
        computers_rolls = rounds[1].rolls[COMPUTER]
        has_ended = bool(computers_rolls) if side == USER else computers_rolls[-1:] == [BUST]
        if not has_ended:
            yield Fault(side, "goes-on", proof(rounds[:2]))
        elif pig.adds(side):
            is_right = scores(rounds, side)[-1] in rounds[-1].numbers
            yield expect(side, is_right, "wrong-loss", proof(rounds))


@criterion(
    "computer",
    points=15,
    parts=["holds", "adds"],
    faults={
        "wrong-hold": f"The computer does not hold at {COMPUTER_HOLDS_AT}.",
        "wrong-sum": WRONG_SUM,
    },
)
def computer(pig: Pig) -> Iterator[Finding]:
    """The computer rolls until it has 20 or more, then adds that to its score."""
    if pig.computer_reuses_a_roll():
        yield Passed("holds")  # The reuse has been charged to `dice`.
        return
    for number, played in enumerate(pig.plain, start=1):
        on_time = computer_stops_after(played.rolls[COMPUTER])
        yield expect("holds", on_time, "wrong-hold", proof(pig.plain[:number]))
    yield expect("adds", pig.adds(COMPUTER), "wrong-sum", proof(pig.plain))


@criterion(
    "scores",
    points=10,
    parts=["rolls", "scores"],
    faults={"unshown": "The {part} are not all shown truthfully."},
)
def shown(pig: Pig) -> Iterator[Finding]:
    """Every roll is shown, and both scores once a round."""
    output = pig.plain[-1].run.trace.output
    yield expect("rolls", shows_rolls(pig, output), "unshown", proof(pig.plain))
    if len(rounds := pig.busts[USER][:2]) == 2:
        # A 1 may be told of in other words, such as `Bad luck`.
        text = rounds[-1].text
        is_told = BUST in api.numbers_in(text) or probe.contrast([output]).news(text)
        yield expect("rolls", is_told or pig.table.draws_pips(USER), "unshown", proof(rounds))
    yield expect("scores", shows_scores(pig, output), "unshown", proof(pig.plain))


def shows_rolls(pig: Pig, output: str) -> bool:
    """The rolls come in order among the printed numbers, unless a side's are drawn as pips."""

    def are_printed(sides: list[str]) -> bool:
        due = [roll for played in pig.plain for side in sides for roll in played.rolls[side]]
        printed = iter(api.numbers_in(probe.with_digits(output)))
        return all(roll in printed for roll in due)  # Each search goes on where the last ended.

    return are_printed(list(SIDES)) or are_printed(
        [side for side in SIDES if not pig.table.draws_pips(side)]
    )


def shows_scores(pig: Pig, output: str) -> bool:
    """The scores after the second round are printed, and not each under the other's name."""
    if len(pig.plain) < 2:
        return True
    named = {}
    for side in filter(pig.adds, SIDES):
        labels = probe.labels_of(scores(pig.plain, side)[1], output)
        if not labels:
            return False
        named[side] = {name for label in labels for name in probe.Names().sides_in(label)}
    return named != {USER: {COMPUTER}, COMPUTER: {USER}}


@criterion(
    "win",
    points=20,
    parts=[*SIDES, "names"],
    needs=["turn", "computer"],
    faults={
        "wrong-end": f"The game does not end just when the {{part}} reaches {TARGET}.",
        "wrong-winner": "The winner is not named rightly.",
    },
)
def win(pig: Pig) -> Iterator[Finding]:
    """The game ends when a score reaches 100, and names the winner."""
    closings: dict[str, list[str]] = {USER: [], COMPUTER: []}
    for side, rounds in pig.finishes():
        evidence, last = proof(rounds), rounds[-1]
        yield expect(side, ends_on_time(rounds, side), "wrong-end", evidence)
        if last.is_last and last.run.ending.kind != "out-of-draws":
            closings[side].append(last.text)
    if all(closings.values()):
        said = probe.Contrast([played.run.trace.output for played in pig.plain], closings)
        messages = said.pair(USER, COMPUTER, probe.Names().winner(pig.attempt.words))
        yield messages.finding("names", "wrong-winner", evidence)


def ends_on_time(rounds: list[Round], winner: str) -> bool:
    *_, before, after = [0, *scores(rounds, winner)]
    last = rounds[-1]
    plays_on = winner == USER and bool(last.rolls[COMPUTER])
    has_stopped = last.is_last and not (last.run.ending.broke or plays_on)
    return has_stopped and before < TARGET <= after


checks = [dice, turn, bust, computer, shown, win]
assignment = api.Assignment("pig", ["Pig"], Pig, checks, keys=("roll", "hold"))
