"""Has a program whose conventions are known play every case."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from grader.api import Undecided
from grader.assignments.chutes.board import BoardParts
from grader.assignments.chutes.boardfile import FileHandling
from grader.assignments.chutes.cases import (
    FACES,
    PIECES,
    Case,
    configuration,
    fixture_cases,
    generated,
    planned,
    usual_jumps,
)
from grader.assignments.chutes.die import Die
from grader.assignments.chutes.driver import (
    SURVEY_DRAWS,
    Driver,
)
from grader.assignments.chutes.playthrough import Move, Playthrough
from reference import chutes as reference

_SEEDED_GAMES = 1
_FREE_GAMES = 4
_REPLANS = 8


@dataclass
class LearnedGame:
    driver: Driver
    file: FileHandling
    die: Die | None
    size: int
    seed: int
    starts: dict[str, int]
    drift: dict[str, int] = field(default_factory=dict)
    """By piece: how much further than its roll it moves. Missing if that follows no rule."""
    brief: bool = False
    """Play only what depends on the size."""

    @property
    def parts(self) -> BoardParts:
        return self.driver.parts

    @property
    def first(self) -> str:
        return self.die.opening[0].piece if self.die else PIECES[0]

    def expected(self, game: Playthrough, move: Move) -> reference.Step | None:
        """The reference's move from where the piece really stood, so that faults don't add up."""
        steps = move.roll + self.drift.get(move.piece, 0)
        if move.piece not in self.drift or move.before + steps < 0:
            return None
        return reference.step(configuration(game.case.jumps, self.size), move.before, steps)

    def steps(self) -> Iterator[tuple[Playthrough, Move, reference.Step]]:
        """Every move that stays on the board, the shortest games first."""
        return iter(self._steps)

    @cached_property
    def _steps(self) -> list[tuple[Playthrough, Move, reference.Step]]:
        found = []
        for game in self.games:
            for move in game.moves:
                step = self.expected(game, move)
                if step and step.landing < self.size - 1 and not interrupted(game, move):
                    found.append((game, move, step))
        return found

    @cached_property
    def games(self) -> list[Playthrough]:
        if not self.size:
            raise Undecided("Neither a getter, a constant nor an array tells the board's size.")
        fixed = [case for case in fixture_cases() if not case.finish]
        if self.brief:
            fixed = [case for case in fixed if case.name.startswith("moves/")]
        seeds = {"jumps/long-file": 0}
        if not self.brief:
            seeds |= {f"seeded/{n + 1}": self.seed + n for n in range(_SEEDED_GAMES)}
        whole = [generated(name, self.size, seed, self._faces) for name, seed in seeds.items()]
        games = self._play(fixed)
        for case in fixture_cases():
            games += self._finish(case) if case.finish else []
        games += self._play(whole)
        if self.die and not any(self._followed(game) for game in games if not game.direct):
            for n in range(_FREE_GAMES):
                case = Case(f"unsteered/{n + 1}", usual_jumps(), {})
                draws = [(u + 0.23 * n) % 1 for u in SURVEY_DRAWS[:8]]
                games += self.driver.through_main([(case, draws, 4 * self.size)], seed=n)
        return games

    @cached_property
    def _faces(self) -> dict[str, tuple[int, ...]]:
        """The steps that each piece can be made to take."""
        found: dict[str, tuple[int, ...]] = dict.fromkeys(PIECES, FACES)
        for piece in PIECES if self.die and self.die.steerable else ():
            rolls = self.die.faces.get(piece, {}).values() if self.die else ()
            steps = {roll + self.drift.get(piece, 0) for roll in rolls} & set(FACES)
            found[piece] = tuple(sorted(steps)) if len(steps) > 2 else FACES
        return found

    def _finish(self, case: Case) -> list[Playthrough]:
        """Plans again around any jump that the program takes of its own accord."""
        avoid: set[int] = set()
        games: list[Playthrough] = []
        for _ in range(_REPLANS):
            plan = planned(case, self.size, self.first, self._faces, avoid)
            if plan is None:
                break
            games = self._play([plan])
            strayed = [
                step.landing
                for game in games
                for move in game.moves
                if (step := self.expected(game, move))
                and step.landing < self.size - 1
                and move.after != step.landing
                and not interrupted(game, move)
            ]
            if not strayed or strayed[0] in avoid:
                break
            avoid.add(strayed[0])
        return games

    def _play(self, cases: Sequence[Case]) -> list[Playthrough]:
        cases = [self._compensated(case) for case in cases]
        scripts = [self.die.rolling(case.dice) if self.die else None for case in cases]
        plans = [
            (c, script, len(script)) for c, script in zip(cases, scripts, strict=True) if script
        ]
        games = self.driver.through_main(plans) if plans else []
        done = {
            game.case.name
            for game in games
            if self._followed(game) and (self._shows_board(game) or not self.parts.printer_works)
        }
        if self.parts.setters and self.driver.rolls_are_arguments:
            games += self.driver.directly([c for c in cases if c.name not in done], self.first)
        return games

    def _compensated(self, case: Case) -> Case:
        """Dice that reach the case's squares in spite of a wrong start or step."""
        dice = {
            piece: tuple(
                roll - self.drift.get(piece, 0) - (0 if turn else self.starts.get(piece, 0))
                for turn, roll in enumerate(case.dice[piece])
            )
            for piece in PIECES
        }
        return replace(case, dice=dice)

    @staticmethod
    def _shows_board(game: Playthrough) -> bool:
        return any(each.moves_before for each in game.prints)

    def _followed(self, game: Playthrough) -> bool:
        """It rolled the case's dice, and got to their end or to the board's."""
        if not game.case.dice or not all(
            (rolls := game.rolls(piece)) and tuple(rolls) == game.case.dice[piece][: len(rolls)]
            for piece in PIECES
        ):
            return False
        reached = any(move.before + move.roll >= self.size - 1 for move in game.moves)
        return reached or game.trace.ending.kind == "out-of-draws"


def interrupted(game: Playthrough, move: Move) -> bool:
    between_moves = game.trace.ending.kind in ("out-of-draws", "returned") and not game.inside
    return move is game.moves[-1] and not between_moves
