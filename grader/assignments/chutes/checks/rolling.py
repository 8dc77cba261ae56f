"""The dice."""

from collections.abc import Iterator, Mapping

from grader.api import Blocked, Evidence, Failed, Finding, Passed, Review, criterion, stale_seed
from grader.assignments.chutes.cases import FACES
from grader.assignments.chutes.die import SURVEY_NAME, Die
from grader.assignments.chutes.driver import SURVEY_DRAWS, survey_case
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
