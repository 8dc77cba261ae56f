"""The dice, and the moves that they make."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from grader.api import Blocked, Evidence, Failed, Finding, Passed, Review, criterion, stale_seed
from grader.assignments.chutes.cases import FACES, PIECES, other
from grader.assignments.chutes.die import SURVEY_NAME, Die
from grader.assignments.chutes.driver import SURVEY_DRAWS, survey_case
from grader.assignments.chutes.evidence import broke, evidence
from grader.assignments.chutes.games import LearnedGame

# A percentage point lets `nextInt(100) % 6` pass. Sampled odds need more room.
_EXACT_TOLERANCE = 0.011
_SAMPLED_TOLERANCE = 0.04
_ENOUGH_ROLLS = 40


@criterion("dice", points=8)
def dice(game: LearnedGame) -> Iterator[Finding]:
    """Each roll is fresh, and 1 to 6 with equal odds."""
    if game.die is None:
        yield Blocked("moves")
        return
    yield _freshness(game, game.die)
    for piece in dict.fromkeys(move.piece for move in game.die.opening):
        if piece in game.die.faces:
            yield from _fairness(game.die, piece)
        else:
            yield from _unsteered(game, game.die, piece)


def _proof(die: Die, expected: str, observed: str) -> Evidence:
    return Evidence([], expected, observed, die.survey.said(0), scenario=SURVEY_NAME)


def _freshness(game: LearnedGame, die: Die) -> Finding:
    assert game.driver.launch
    scenario = game.driver.launch.scenario(survey_case(), SURVEY_DRAWS, 8)
    expected = "Every roll is a new random number."
    if repeat := stale_seed(game.driver.program, scenario):
        hint = "Make one generator, without a seed, and use it for every roll."
        return Failed("fresh", repeat, _proof(die, expected, "The rolls repeat."), hint)
    feeds = [tuple(draws) for draws in die.feeds.values() if draws]
    if len(set(feeds)) < len(feeds) or die.opening[-1].draws_before < len(die.opening):
        rolls = ", ".join(f"{move.piece} {move.roll}" for move in die.opening)
        hint = "Roll again for each piece, inside the loop."
        return Failed(
            "fresh", "Not every move gets a new random roll.", _proof(die, expected, rolls), hint
        )
    return Passed("fresh")


def _listed(odds: Mapping[int, float]) -> str:
    return ", ".join(f"{face} ({share:.0%})" for face, share in list(odds.items())[:14])


def _fairness(die: Die, piece: str) -> Iterator[Finding]:
    odds = die.odds(piece)
    proof = _proof(die, "1 to 6, each 17% of the time.", f"The {piece} rolls {_listed(odds)}.")
    if tuple(odds) == FACES:
        yield Passed("range")
    else:
        hint = "Work out the smallest and the largest value that your expression can give."
        yield Failed("range", "The die's faces are not 1 to 6.", proof, hint)
    tolerance = _EXACT_TOLERANCE if die.exact else _SAMPLED_TOLERANCE
    if all(abs(share - 1 / len(odds)) <= tolerance for share in odds.values()):
        yield Passed("odds")
    else:
        hint = "Count how many of the random values lead to each face."
        yield Failed("odds", "Some faces are likelier than others.", proof, hint)


def _unsteered(game: LearnedGame, die: Die, piece: str) -> Iterator[Finding]:
    """No single draw decides the roll, so only the rolls of whole games can tell."""
    rolls = [roll for each in game.games if not each.direct for roll in each.rolls(piece)]
    seen = sorted(set(rolls))
    proof = _proof(die, "1 to 6.", f"The {piece} rolled {', '.join(map(str, seen))}.")
    if len(seen) == 1 or set(seen) - set(FACES) or (len(rolls) > _ENOUGH_ROLLS and len(seen) < 4):
        hint = "Work out the smallest and the largest value that your expression can give."
        yield Failed("range", "The die's faces are not 1 to 6.", proof, hint)
        if len(seen) == 1:
            yield Failed("odds", "The die always shows the same face.", proof)
    else:
        yield Review("odds", "The grader could not work out how draws become rolls.", proof)


@criterion("moves", points=10)
def moves(game: LearnedGame) -> Iterator[Finding]:
    """Each setter adds the roll to its own piece, and the two take turns."""
    for piece in PIECES:
        yield from _adding(game, piece)
        yield from _getter(game, piece)
    yield from _turns(game)


def _adding(game: LearnedGame, piece: str) -> Iterator[Finding]:
    played = [(each, move) for each in game.games for move in each.moves if move.piece == piece]
    setter = game.parts.setters.get(piece)
    if setter and not game.driver.rolls_are_arguments:
        proof = Evidence(
            ["The setter is called twice."],
            "It adds each roll.",
            "It stores its argument.",
            location=setter.location,
            scenario="moves/setters",
        )
        yield Failed(piece, f"The {piece}'s setter takes a square instead of adding a roll.", proof)
    elif game.die and game.die.accumulates(piece):
        move = next(m for m in game.die.opening if m.piece == piece and m.turn)
        observed = f"The setter was given {move.roll}, and added it to {move.before}."
        proof = evidence(game, game.die.survey, move, "The setter is given the roll.", observed)
        yield Failed(piece, f"The {piece}'s square is added to its roll twice.", proof)
    elif not played:
        yield (
            Failed(piece, f"Nothing moves the {piece}.")
            if not game.file.trace.ending.broke
            else Blocked("config")
        )
    elif game.drift.get(piece) != 0:
        each, move = next(((g, m) for g, m in played if m.after != m.before + m.roll), played[0])
        proof = evidence(
            game, each, move, f"Square {move.before + move.roll}.", f"Square {move.after}."
        )
        hint = "The new square is the piece's own old square plus the roll."
        yield Failed(piece, f"The {piece} does not move by its roll.", proof, hint)
    else:
        yield Passed(piece)
    for each, move in played:
        if move.moved_other:
            proof = evidence(
                game, each, move, f"The {other(piece)} stays.", f"The {other(piece)} moved."
            )
            yield Failed(piece, f"The {piece}'s move changes the {other(piece)}'s square.", proof)
            return


def _getter(game: LearnedGame, piece: str) -> Iterator[Finding]:
    parts = game.parts
    if piece not in parts.getters or piece not in parts.variables:
        return
    pairs = [
        (values.get(parts.variables[piece], 0), reading[piece])
        for values, reading in zip(parts.values, parts.readings, strict=True)
        if isinstance(reading[piece], int)
    ]
    for square, reported in pairs:
        # A constant difference is a wrong start, which `start` charges.
        if reported - square != pairs[0][1] - pairs[0][0]:
            getter = parts.getters[piece]
            proof = Evidence(
                [f"The {piece} has moved to {square}."],
                f"{square}",
                f"{getter.name}() returned {reported}.",
                location=getter.location,
                scenario="moves/setters",
            )
            yield Failed(piece, f"The {piece}'s getter does not return its square.", proof)
            return


def _turns(game: LearnedGame) -> Iterator[Finding]:
    launch = game.driver.launch
    if game.die is None:
        proof = Evidence()
        if launch:
            scenario = launch.scenario(replace(survey_case(), name=SURVEY_NAME), SURVEY_DRAWS, 8)
            trace = game.driver.program.run(scenario)
            observed = f"The program {trace.ending} before any move."
            proof = Evidence(
                [], "A game.", observed, trace.output, trace.ending.location, SURVEY_NAME
            )
        if game.parts.printer_works or not game.parts.printer or not proof.location:
            yield Failed("turns", "The main method does not play the game.", proof)
        return
    yield Passed("turns")
    yield from broke(game, "moves", "turns", "in an ordinary move")
    for each in [game.die.survey, *game.games]:
        for earlier, move in zip(each.moves, each.moves[1:], strict=False):
            if earlier.piece == move.piece and not each.direct:
                expected, observed = (
                    f"The {other(move.piece)} moves.",
                    f"The {move.piece} moved again.",
                )
                yield Failed(
                    "turns",
                    "The two do not take turns.",
                    evidence(game, each, move, expected, observed),
                )
                return
