"""Learns a program's conventions, then has it play every case."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from grader.api import Attempt, Changed, Undecided
from grader.assignments.chutes import board as boards
from grader.assignments.chutes.board import BoardParts
from grader.assignments.chutes.boardfile import FileHandling, learn_file_handling
from grader.assignments.chutes.cases import (
    FACES,
    PIECES,
    SMALLEST_SIZE,
    Case,
    configuration,
    fixture_cases,
    generated,
    planned,
    usual_jumps,
)
from grader.assignments.chutes.die import Die, learn_die
from grader.assignments.chutes.driver import (
    SURVEY_DRAWS,
    Driver,
    constructor_arguments,
    find_launch,
    survey_case,
)
from grader.assignments.chutes.playthrough import Move, Playthrough
from reference import chutes as reference

LARGEST_SIZE = 250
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
                if step and step.landing < self.size - 1 and not _interrupted(game, move):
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
    def _faces(self) -> dict[str, Sequence[int]]:
        """The steps that each piece can be made to take."""
        found: dict[str, Sequence[int]] = dict.fromkeys(PIECES, FACES)
        for piece in PIECES if self.die and self.die.steerable else ():
            rolls = self.die.faces.get(piece, {}).values() if self.die else ()
            steps = {roll + self.drift.get(piece, 0) for roll in rolls} & set(FACES)
            found[piece] = sorted(steps) if len(steps) > 2 else FACES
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
                and not _interrupted(game, move)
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


def _interrupted(game: Playthrough, move: Move) -> bool:
    between_moves = game.trace.ending.kind in ("out-of-draws", "returned") and not game.inside
    return move is game.moves[-1] and not between_moves


def learn(attempt: Attempt) -> LearnedGame:
    program = attempt.program
    if not program.outline.classes:
        raise Undecided("The submission declares no class.")
    owner = boards.find_board_class(program.outline)
    make = boards.construction(owner, None)
    file = learn_file_handling(program, make)
    launch, survey = find_launch(attempt, owner, file.dialect) or (None, None)
    if survey and (again := boards.construction(owner, constructor_arguments(survey))) != make:
        make, file = again, learn_file_handling(program, again)
    parts = boards.find_parts(program, owner, make, file.dialect.text(usual_jumps()))
    if parts.size and not SMALLEST_SIZE <= parts.size <= LARGEST_SIZE:
        raise Undecided(
            f"The board's size is {parts.size}, and the grader's games need one from "
            f"{SMALLEST_SIZE} to {LARGEST_SIZE}."
        )
    if survey and len(parts.variables) < len(PIECES):
        climbing = boards.accumulating(event.values for event in survey.all(Changed))
        if len(climbing) == len(PIECES):
            parts.variables = climbing
    driver = Driver(program, parts, launch, file.dialect, bool(parts.setters))
    if launch and parts.setters and _passes_squares(driver):
        driver = replace(driver, rolls_are_arguments=False)
    die = learn_die(driver) if launch else None
    if not die and survey and survey.draw_count > 2 and not parts.setters:
        raise Undecided("The game rolls dice, but the grader could not find the pieces' squares.")
    starts = {move.piece: move.before for move in (die.opening if die else ()) if not move.turn}
    if parts.values and parts.make:
        starts = {p: parts.values[0].get(name, 0) for p, name in parts.variables.items()} | starts
    game = LearnedGame(driver, file, die, parts.size or 0, attempt.seed, starts)
    game.drift = _drift(game)
    attempt.learned.extend(_describe(game))
    return game


def _passes_squares(driver: Driver) -> bool:
    """The setters take the new square, and `main` does the adding."""
    values, variables = driver.parts.values, driver.parts.variables
    last_rolls = {piece: rolls[-1] for piece, rolls in boards.PROBE_ROLLS.items()}
    if not values or any(values[-1].get(name) != last_rolls[p] for p, name in variables.items()):
        return False
    (game,) = driver.through_main([(survey_case(), SURVEY_DRAWS, 8)])
    return any(move.roll > max(FACES) for move in game.moves)


def _drift(game: LearnedGame) -> dict[str, int]:
    driver = game.driver
    if not driver.rolls_are_arguments:
        return dict.fromkeys(game.parts.variables, 0)
    # One jump, out of reach, so that only the adding shows.
    dice = dict(zip(PIECES, ((1, 2, 6), (2, 1, 3)), strict=True))
    (probe,) = driver.directly([Case("moves/adding", ((19, 18),) * 4, dice)], game.first)
    found = {}
    for piece in game.parts.variables:
        extra = [
            m.after - m.before - m.roll
            for m in probe.moves
            if m.piece == piece and not _interrupted(probe, m)
        ]
        usual = max(extra, key=extra.count, default=0)
        if not extra and probe.trace.ending.broke:
            found[piece] = 0
        elif 2 * extra.count(usual) > len(extra):
            found[piece] = usual
    return found


def _describe(game: LearnedGame) -> Iterator[str]:
    parts, launch = game.parts, game.driver.launch
    if game.die and launch:
        yield f"The game starts in `{launch.main.owner}`, and the {game.first} moves first."
    yield f"The board is `{parts.owner.name}`, of size {game.size or 'unknown'}."
    for piece, name in parts.variables.items():
        setter = f", and moved by `{parts.setters[piece].name}`" if piece in parts.setters else ""
        yield f"The {piece}'s square is read from `{name}`{setter}."
    if not (game.die and game.die.steerable) and parts.setters:
        yield "The dice could not be steered, so the grader also called the setters itself."
