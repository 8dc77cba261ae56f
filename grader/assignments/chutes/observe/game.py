"""Has a program whose conventions are known play every case."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from grader.api import Attempt, Undecided, probe
from grader.assignments.chutes import plans
from grader.assignments.chutes.cases import (
    FACES,
    PIECES,
    Case,
    fixture_cases,
    last_square,
    plainest_cases,
    usual_jumps,
)
from grader.assignments.chutes.observe.boardfile import FileHandling
from grader.assignments.chutes.observe.driver import Driver
from grader.assignments.chutes.observe.launch import FOUR_ROUNDS
from grader.assignments.chutes.observe.parts import BoardParts
from grader.assignments.chutes.observe.play import Move, Play
from reference.rules import chutes as rules

_UNSTEERED_GAMES = 4
_REPLANS = 8
_SEEDED_ROUNDS = 10
_ODD_DISTANCES = range(-6, 13)


@dataclass(eq=False)
class Landing:
    """A move that stays on the board, beside the rules' move from the same square."""

    play: Play
    move: Move
    step: rules.Step
    due: str | None
    taken: str | None
    """The kind of jump that the rules ask for, and the kind that the piece really took."""


@dataclass(eq=False)
class Game:
    """What the checks get."""

    attempt: Attempt
    driver: Driver
    file: FileHandling
    survey: Play | None
    """The first rounds through `main`."""
    dice: probe.Dice[Move] | None
    """None if `main` makes no move."""
    size: int
    starts: dict[str, int]
    drift: dict[str, int] = field(default_factory=dict)
    """By piece: how much further than its roll it moves. Missing if that follows no rule."""
    brief: bool = False
    """Play only what depends on the size."""

    @property
    def parts(self) -> BoardParts:
        return self.driver.parts

    @cached_property
    def last(self) -> int:
        """A piece wins beyond this square, and may win on it."""
        return last_square(self.size)

    @property
    def first(self) -> str:
        return self.dice.opening[0].piece if self.dice else PIECES[0]

    @property
    def has_no_board(self) -> bool:
        """The constructor never returns, so nothing that needs a board can be seen."""
        return self.file.never_returns and not self.dice

    @property
    def has_moves(self) -> bool:
        return any(move.after > move.before for play in self.plays for move in play.moves)

    def expected(self, play: Play, move: Move) -> rules.Step | None:
        """The rules' move from where the piece really stood, so that faults don't add up."""
        if move.piece not in self.drift:
            return None
        distance = self.odd_rolls.get((move.piece, move.roll), move.roll + self.drift[move.piece])
        if move.before + distance < 0:
            return None
        return rules.arrive(play.jumps, self.size, move.before + distance)

    @cached_property
    def landings(self) -> list[Landing]:
        """The shortest games' first."""
        return self._landings(self.plays)

    @cached_property
    def plays(self) -> list[Play]:
        if self.has_no_board or not (self.size or self.parts.setters or self.dice):
            return []
        if not self.size:
            raise Undecided("Neither a getter, a constant nor an array tells the board's size.")
        size, faces = self.size, self._faces
        cases = [plans.whole_game("jumps/full-board", size, 0, faces, size)]
        if not self.brief:
            cases += [plans.whole_game("seeded/1", size, self.attempt.seed, faces, _SEEDED_ROUNDS)]
            cases += [plans.long_game(size, faces)]
        plays = [*self._fixed, *self._finishes(), *self.play(cases)]
        if self.dice and not any(self._followed(play) for play in plays if not play.direct):
            for n in range(_UNSTEERED_GAMES):
                case = Case(f"unsteered/{n + 1}", usual_jumps(), {})
                draws = [(u + 0.23 * n) % 1 for u in probe.SURVEY_DRAWS[:FOUR_ROUNDS]]
                plays += self.driver.through_main([(case, draws, 4 * size)], seed=n)
        return plays

    def play(self, cases: Sequence[Case]) -> list[Play]:
        """Through `main` and, where that does not show the whole case, by calling the setters."""
        cases = [self._compensated(case) for case in cases]
        scripts = [
            (case, draws, len(draws))
            for case in cases
            if self.dice and (draws := self.dice.rolling(case.dice))
        ]
        plays = self.driver.through_main(scripts) if scripts else []
        done = [play.case for play in plays if self._followed(play) and self._shows_board(play)]
        if self.parts.setters and self.driver.rolls_are_arguments:
            plays += self.driver.directly([case for case in cases if case not in done], self.first)
        return plays

    @cached_property
    def odd_rolls(self) -> dict[tuple[str, int], int]:
        """By piece and roll, where that roll alone always moves another distance."""
        rolled: dict[tuple[str, int], list[tuple[Play, Move]]] = defaultdict(list)
        for play in self._fixed:
            for move in play.moves:
                if move.piece in self.drift and not play.is_interrupted(move):
                    rolled[move.piece, move.roll].append((play, move))
        found = {
            key: _odd_distance(moves, key[1] + self.drift[key[0]]) for key, moves in rolled.items()
        }
        return {key: distance for key, distance in found.items() if distance is not None}

    @cached_property
    def _fixed(self) -> list[Play]:
        cases = plainest_cases() if self.brief else fixture_cases()
        return [] if self.has_no_board else self.play(cases)

    def _landings(self, plays: Sequence[Play]) -> list[Landing]:
        end = min(self.size, self.last) - 1
        return [
            Landing(play, move, step, step.jump, rules.jump_between(step.landing, move.after))
            for play in plays
            for move in play.moves
            if (step := self.expected(play, move))
            and step.landing < end
            and not play.is_interrupted(move)
        ]

    @cached_property
    def _faces(self) -> plans.Faces:
        found = plans.Faces()
        for piece in PIECES:
            die = self.dice.dice.get(piece) if self.dice and self.dice.steerable else None
            drift = self.drift.get(piece, 0)
            rolls = die.odds if die else [face - drift for face in FACES]
            steps = {roll + drift for roll in rolls if (piece, roll) not in self.odd_rolls}
            found[piece] = (
                tuple(sorted(steps & set(FACES))) if len(steps & set(FACES)) > 2 else FACES
            )
        return found

    def _finishes(self) -> list[Play]:
        """One walks the whole board, for its prints. The others take a ladder, if that works."""
        slow, *quick = plans.FINISHES
        if all(each.move.after == each.step.square for each in self._landings(self._fixed)):
            cases = [plans.by_a_ladder(each, self.last, self.first, self._faces) for each in quick]
            cases += [plans.finishing(slow, self.last, self.first, self._faces)]
            plays = self.play([case for case in cases if case])
            is_sound = all(each.move.after == each.step.square for each in self._landings(plays))
            if is_sound and all(self._followed(play) and not play.direct for play in plays):
                return plays
        return self._walked_finishes()

    def _walked_finishes(self) -> list[Play]:
        """Plans again around any jump that the program takes of its own accord."""
        avoid: set[int] = set()
        plays: list[Play] = []
        for _ in range(_REPLANS):
            cases = [
                plans.finishing(f, self.last, self.first, self._faces, avoid)
                for f in plans.FINISHES
            ]
            if plays and not all(cases):
                break
            plays = self.play([case for case in cases if case])
            firsts = {e.play: e.step.landing for e in reversed(self._landings(plays)) if e.taken}
            if avoid >= set(firsts.values()):
                break
            avoid.update(firsts.values())
        return plays

    def _compensated(self, case: Case) -> Case:
        """Dice that reach the case's squares in spite of a wrong start or step."""
        dice = {}
        for piece in PIECES:
            first, *rest = (roll - self.drift.get(piece, 0) for roll in case.dice[piece])
            dice[piece] = (first - self.starts.get(piece, 0), *rest)
        return replace(case, dice=dice)

    def _shows_board(self, play: Play) -> bool:
        return not self.parts.printer_works or any(each.moves_before for each in play.prints)

    def _followed(self, play: Play) -> bool:
        """It rolled the case's dice, and got to their end or to the board's."""
        if not play.case.dice or not all(
            (rolls := play.rolls(piece)) and tuple(rolls) == play.case.dice[piece][: len(rolls)]
            for piece in PIECES
        ):
            return False
        reached = any(
            move.before + move.roll >= min(self.size, self.last) - 1 for move in play.moves
        )
        return reached or play.ending.kind == "out-of-draws"


def _odd_distance(moves: Sequence[tuple[Play, Move]], usual: int) -> int | None:
    """One that explains every move, from two squares or more. A stray jump has only one."""

    def explains(distance: int, play: Play, move: Move) -> bool:
        return move.after in (move.before + distance, play.jumps.get(move.before + distance))

    if any(move.after == move.before + usual for _, move in moves):
        return None
    for distance in (each for each in _ODD_DISTANCES if each != usual):
        plain = {move.before for _, move in moves if move.after == move.before + distance}
        if len(plain) > 1 and all(explains(distance, *each) for each in moves):
            return distance
    return None
