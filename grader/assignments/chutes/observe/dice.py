"""Learns which draw becomes which roll, and inverts that to roll any sequence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count

from grader.api import probe
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.observe.driver import Driver
from grader.assignments.chutes.observe.launch import SURVEY_DRAWS, survey_case
from grader.assignments.chutes.observe.play import Move, Play

_NUDGES = (0.3719, 0.7137)
_ROUNDS_PER_SWEEP = 18


@dataclass
class Dice:
    survey: Play
    opening: list[Move]
    """Each piece's first two moves in the survey."""
    feeds: dict[tuple[str, int], list[int]] = field(default_factory=dict)
    """By piece and turn: the draws that its roll depends on."""
    dice: dict[str, probe.Die] = field(default_factory=dict)
    """By piece, where one draw decides its roll."""

    def stride(self, piece: str) -> int:
        first, second = (self.feeds.get((piece, turn), []) for turn in (0, 1))
        return second[0] - first[0] if len(first) == len(second) == 1 else 0

    @property
    def steerable(self) -> bool:
        firsts = {tuple(self.feeds.get((piece, 0), [])) for piece in PIECES}
        return len(firsts) == len(PIECES) and all(self.stride(piece) > 0 for piece in PIECES)

    def accumulates(self, piece: str) -> bool:
        """The setter's second argument depends on the first roll too: it is given a square."""
        first, second = (self.feeds.get((piece, turn), []) for turn in (0, 1))
        return bool(first) and set(first) < set(second)

    @property
    def shares_draws(self) -> bool:
        """Some move has no draw of its own."""
        feeds = [tuple(draws) for draws in self.feeds.values() if draws]
        return len(set(feeds)) < len(feeds) or self.opening[-1].draws_before < len(self.opening)

    def script(self, draws: Mapping[str, Sequence[float]]) -> list[float]:
        """Draws that are not moves, such as a toss for who starts, keep their survey values."""
        placed: dict[int, float] = {}
        for piece, own in draws.items():
            places = count(self.feeds[piece, 0][0], stride := self.stride(piece))
            placed.update(zip(places, own if stride else own[:1], strict=False))
        start = min(self.feeds[piece, 0][0] for piece in draws)
        rounds = min(len(each) for each in draws.values())
        whole_rounds = start + rounds * max(self.stride(piece) for piece in draws)
        length = max(max(placed) + 1, whole_rounds)
        return [placed.get(at, SURVEY_DRAWS[at % len(SURVEY_DRAWS)]) for at in range(length)]

    def rolling(self, rolls: Mapping[str, Sequence[int]]) -> list[float] | None:
        """The draws for these rolls, if the dice can be made to give them."""
        if not self.steerable or self.dice.keys() != set(PIECES):
            return None
        draws = {p: found for p in PIECES if (found := self.dice[p].script(rolls[p]))}
        return self.script(draws) if len(draws) == len(PIECES) else None


def survey(driver: Driver) -> Play:
    """The first two rounds, after any toss for who starts."""
    for allowed in (4, 12, len(SURVEY_DRAWS)):
        (play,) = driver.through_main([(survey_case("dice/first-rounds"), SURVEY_DRAWS, allowed)])
        if len(_opening(play)) == 2 * len(PIECES) or play.ending.kind != "out-of-draws":
            break
    return play


def _opening(play: Play) -> list[Move]:
    return [move for move in play.moves if move.turn < 2]


def learn_dice(driver: Driver, first_rounds: Play) -> Dice:
    found = Dice(first_rounds, _opening(first_rounds))
    if _takes_draws_in_turn(driver, found.opening):
        found.feeds = {(move.piece, move.turn): [at] for at, move in enumerate(found.opening)}
    else:
        _find_feeds(driver, found)
    fed = [piece for piece in PIECES if len(found.feeds.get((piece, 0), [])) == 1]
    sweep = cache(lambda draws: _sweep(driver, found, fed, draws))

    def swept(piece: str) -> probe.Die:
        span = probe.spans(first_rounds.run.trace)[found.feeds[piece, 0][0]]
        return probe.swept_die(lambda draws: sweep(tuple(draws))[piece], span)

    found.dice = {piece: die for piece in fed if (die := swept(piece)).rolls}
    return found


def _takes_draws_in_turn(driver: Driver, opening: list[Move]) -> bool:
    """As most programs do. One run confirms it: when the draws change places, so do the rolls."""
    rolls, used = [move.roll for move in opening], 2 * len(PIECES)
    if len(set(rolls)) < used or [move.draws_before - 1 for move in opening] != [*range(used)]:
        return False
    rotated = (*SURVEY_DRAWS[1:used], SURVEY_DRAWS[0])
    (play,) = driver.through_main([(survey_case(), rotated, used)])
    expected = zip(opening, (*rolls[1:], rolls[0]), strict=True)
    return [(move.piece, move.draws_before, move.roll) for move in play.moves] == [
        (move.piece, move.draws_before, roll) for move, roll in expected
    ]


def _find_feeds(driver: Driver, dice: Dice) -> None:
    """Change one draw at a time, and see which rolls change with it."""
    used = dice.opening[-1].draws_before
    dice.feeds = {(move.piece, move.turn): [] for move in dice.opening}
    unfed = set(dice.feeds)
    for nudge in _NUDGES:
        scripts = [
            [(u + nudge) % 1 if at == changed else u for at, u in enumerate(SURVEY_DRAWS)]
            for changed in range(used)
        ]
        # Without jumps in reach, a measured move is the roll.
        plays = driver.through_main([(survey_case(), script, used) for script in scripts])
        for changed, play in enumerate(plays):
            for old, new in zip(dice.opening, play.moves, strict=False):
                key = (old.piece, old.turn)
                if (old.piece, old.draws_before) != (new.piece, new.draws_before):
                    break
                if old.roll != new.roll and key in unfed:
                    dice.feeds[key].append(changed)
        unfed = {key for key in unfed if not dice.feeds[key]}
        if not unfed:
            break
    if not driver.rolls_are_arguments:
        # An earlier roll also changes a measured move, by leading it onto a jump.
        for piece in PIECES:
            earlier = dice.feeds.get((piece, 0), [])
            if len(later := dice.feeds.get((piece, 1), [])) > 1:
                dice.feeds[piece, 1] = [draw for draw in later if draw not in earlier]


def _sweep(
    driver: Driver, dice: Dice, pieces: list[str], draws: Sequence[float]
) -> dict[str, dict[float, int]]:
    """Both pieces get the same draw each round. One that is drawn again gives no face."""
    found: dict[str, dict[float, int]] = {piece: {} for piece in PIECES}
    firsts = {move.piece: move.draws_before for move in dice.opening if move.turn == 0}
    several = dice.steerable and driver.rolls_are_arguments
    waiting = list(draws)
    while waiting:
        rounds = waiting[: _ROUNDS_PER_SWEEP if several else 1]
        script = dice.script(dict.fromkeys(pieces, rounds))
        (play,) = driver.through_main([(survey_case(), script, len(script))])
        for move in play.moves:
            if move.turn >= len(rounds) or move.piece not in pieces:
                continue
            if move.draws_before != firsts[move.piece] + move.turn * dice.stride(move.piece):
                break
            found[move.piece][rounds[move.turn]] = move.roll
        waiting = [u for u in waiting[1:] if any(u not in found[piece] for piece in pieces)]
    for piece in pieces:
        # A roll that crashes the game hides what the other piece would have rolled.
        found[piece] = dict(sorted({**found[other(piece)], **found[piece]}.items()))
    return found
