"""Learns which draw becomes which roll, and inverts that to roll any sequence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from grader.api import Draws, spread
from grader.assignments.chutes.cases import FACES, PIECES, Case, other
from grader.assignments.chutes.driver import SURVEY_DRAWS, Driver, survey_case
from grader.assignments.chutes.playthrough import Move, Playthrough

SURVEY_NAME = "dice/first-rounds"
_NUDGES = (0.3719, 0.7137)
_ROUNDS_PER_SWEEP = 18
_EDGE = 1e-4
_SAMPLES = 600
_SAMPLES_OF_ALL_INTS = 120


@dataclass
class Die:
    survey: Playthrough
    opening: list[Move]
    """Each piece's first two moves in the survey."""
    feeds: dict[tuple[str, int], list[int]] = field(default_factory=dict)
    """By piece and turn: the draws that its roll depends on."""
    faces: dict[str, dict[float, int]] = field(default_factory=dict)
    """By piece: the roll that each of a set of equally likely draws gives."""
    exact: bool = True
    """That set has every possible draw, or has the edges between the faces."""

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

    def odds(self, piece: str) -> dict[int, float]:
        counts = Counter(self.faces[piece].values())
        return {face: counts[face] / len(self.faces[piece]) for face in sorted(counts)}

    def script(self, draws: Mapping[str, Sequence[float]]) -> list[float]:
        """Draws that are not moves, such as a toss for who starts, keep their survey values."""
        placed = {
            self.feeds[piece, 0][0] + turn * self.stride(piece): u
            for piece in draws
            for turn, u in enumerate(draws[piece] if self.stride(piece) else draws[piece][:1])
        }
        start = min(self.feeds[piece, 0][0] for piece in draws)
        rounds = min(len(each) for each in draws.values())
        whole_rounds = start + rounds * max(self.stride(piece) for piece in draws)
        length = max(max(placed) + 1, whole_rounds)
        return [placed.get(at, SURVEY_DRAWS[at % len(SURVEY_DRAWS)]) for at in range(length)]

    def rolling(self, dice: Mapping[str, Sequence[int]]) -> list[float] | None:
        if not self.steerable:
            return None
        inverse = {p: {face: u for u, face in self.faces[p].items()} for p in PIECES}
        if any(roll not in inverse[piece] for piece in PIECES for roll in dice[piece]):
            return None
        return self.script({p: [inverse[p][roll] for roll in dice[p]] for p in PIECES})


def learn_die(driver: Driver) -> Die | None:
    """None if `main` makes no move."""
    case = replace(survey_case(), name=SURVEY_NAME)
    for allowed in (4, 12, len(SURVEY_DRAWS)):
        (survey,) = driver.through_main([(case, SURVEY_DRAWS, allowed)])
        opening = [move for move in survey.moves if move.turn < 2]
        if len(opening) == 2 * len(PIECES) or survey.trace.ending.kind != "out-of-draws":
            break
    if not opening:
        return None
    die = Die(survey, opening)
    _find_feeds(driver, die)
    fed = [piece for piece in PIECES if len(die.feeds.get((piece, 0), [])) == 1]
    if fed:
        _find_faces(driver, die, fed)
    return die


def _find_feeds(driver: Driver, die: Die) -> None:
    """Change one draw at a time, and see which rolls change with it."""
    used = die.opening[-1].draws_before
    die.feeds = {(move.piece, move.turn): [] for move in die.opening}
    unfed = set(die.feeds)
    for nudge in _NUDGES:
        scripts = [
            [(u + nudge) % 1 if at == changed else u for at, u in enumerate(SURVEY_DRAWS)]
            for changed in range(used)
        ]
        # Without jumps in reach, a measured move is the roll.
        games = driver.through_main([(survey_case(), script, used) for script in scripts])
        for changed, game in enumerate(games):
            for old, new in zip(die.opening, game.moves, strict=False):
                key = (old.piece, old.turn)
                if (old.piece, old.draws_before) != (new.piece, new.draws_before):
                    break
                if old.roll != new.roll and key in unfed:
                    die.feeds[key].append(changed)
        unfed = {key for key in unfed if not die.feeds[key]}
        if not unfed:
            break
    if not driver.rolls_are_arguments:
        # An earlier roll also changes a measured move, by leading it onto a jump.
        for piece in PIECES:
            earlier = die.feeds.get((piece, 0), [])
            if len(later := die.feeds.get((piece, 1), [])) > 1:
                die.feeds[piece, 1] = [draw for draw in later if draw not in earlier]


def _find_faces(driver: Driver, die: Die, pieces: list[str]) -> None:
    spans = [each.span for each in die.survey.trace.all(Draws) for _ in range(each.count)]
    kinds = {piece: spans[die.feeds[piece, 0][0]] for piece in pieces}
    for span in dict.fromkeys(kinds.values()):
        if span == 0:
            edges = [
                (face - inset) / len(FACES) for face in FACES for inset in (1 - _EDGE, _EDGE, 0.5)
            ]
            found = _sweep(driver, die, pieces, edges)
        if span != 0 or not all(_has_even_steps(found[piece], edges) for piece in pieces):
            samples = _SAMPLES_OF_ALL_INTS if span > 2**24 else _SAMPLES
            found = _sweep(driver, die, pieces, spread(span, samples))
            die.exact = die.exact and 0 < span <= samples
        die.faces.update({p: found[p] for p in pieces if kinds[p] == span and found[p]})


def _has_even_steps(faces: Mapping[float, int], edges: Sequence[float]) -> bool:
    sixths = [{faces.get(u) for u in edges[at : at + 3]} for at in range(0, len(edges), 3)]
    return all(len(each) == 1 for each in sixths) and len(set(faces.values())) == len(FACES)


def _sweep(
    driver: Driver, die: Die, pieces: list[str], draws: Sequence[float]
) -> dict[str, dict[float, int]]:
    """Both pieces get the same draw each round. One that is drawn again gives no face."""
    found: dict[str, dict[float, int]] = {piece: {} for piece in PIECES}
    firsts = {move.piece: move.draws_before for move in die.opening if move.turn == 0}
    several = die.steerable and driver.rolls_are_arguments
    waiting = list(draws)
    while waiting:
        rounds = waiting[: _ROUNDS_PER_SWEEP if several else 1]
        script = die.script(dict.fromkeys(pieces, rounds))
        (game,) = driver.through_main([(Case("", survey_case().jumps, {}), script, len(script))])
        for move in game.moves:
            if move.turn >= len(rounds) or move.piece not in pieces:
                continue
            if move.draws_before != firsts[move.piece] + move.turn * die.stride(move.piece):
                break
            found[move.piece][rounds[move.turn]] = move.roll
        waiting = [u for u in waiting[1:] if any(u not in found[piece] for piece in pieces)]
    for piece in pieces:
        # A roll that crashes the game hides what the other piece would have rolled.
        found[piece] = dict(sorted({**found[other(piece)], **found[piece]}.items()))
    return found
