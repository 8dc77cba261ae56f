"""The moves that the rolls make."""

from collections.abc import Iterator
from dataclasses import replace

from grader.api import Blocked, Evidence, Failed, Finding, Passed, criterion
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.die import SURVEY_NAME
from grader.assignments.chutes.driver import SURVEY_DRAWS, survey_case
from grader.assignments.chutes.evidence import broke, evidence
from grader.assignments.chutes.games import LearnedGame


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
