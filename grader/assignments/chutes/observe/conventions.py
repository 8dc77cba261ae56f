"""Learns a program's conventions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from grader.api import Attempt, Field, Undecided, probe
from grader.assignments.chutes.cases import FACES, LARGEST_SIZE, PIECES, SMALLEST_SIZE, Case
from grader.assignments.chutes.observe.boardfile import learn_file_handling
from grader.assignments.chutes.observe.driver import Driver
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.launch import (
    FOUR_ROUNDS,
    constructor_arguments,
    find_launch,
    survey_case,
)
from grader.assignments.chutes.observe.members import construction, find_board_class, find_parts
from grader.assignments.chutes.observe.parts import PROBE_ROLLS
from grader.assignments.chutes.observe.play import Move, Play
from grader.assignments.chutes.observe.squares import climbing

# One jump, out of reach. With these rolls, no other mistake looks like a constant drift.
_ADDING = Case(
    "moves/adding", ((19, 18),) * 4, dict(zip(PIECES, ((2, 1, 3, 2), (4, 2, 2, 1)), strict=True))
)
_ADDING_ELSEWHERE = replace(
    _ADDING,
    name="moves/adding-elsewhere",
    dice=dict(zip(PIECES, ((3, 4, 1, 2), (1, 2, 3, 1)), strict=True)),
)


def learn(attempt: Attempt) -> Game:
    program = attempt.program
    if not program.outline.classes:
        raise Undecided("The submission declares no class.")
    owner = find_board_class(program.outline, attempt.handout)
    handling = learn_file_handling(program, construction(owner, None))
    launch, launched = find_launch(attempt, owner, handling.file.dialect) or (None, None)
    if (
        launched
        and (make := construction(owner, constructor_arguments(launched))) != handling.file.make
    ):
        handling = learn_file_handling(program, make)
    parts = find_parts(handling.file, owner, attempt.handout)
    if parts.size and not SMALLEST_SIZE <= parts.size <= LARGEST_SIZE:
        raise Undecided(
            f"The board's size is {parts.size}, and the grader's games need one from "
            f"{SMALLEST_SIZE} to {LARGEST_SIZE}."
        )
    if launched and len(parts.witnesses) < len(PIECES) == len(found := climbing(launched)):
        parts.witnesses = parts.variables = found
    driver = Driver(handling.file, parts, launch, bool(parts.setters))
    if launch and parts.setters and _passes_squares(driver):
        driver = replace(driver, rolls_are_arguments=False)
    first_rounds = _survey(driver) if launch else None
    dice = _dice(driver, first_rounds) if first_rounds and first_rounds.moves else None
    if not dice and launched and launched.draw_count > 2 and not parts.setters:
        raise Undecided("The game rolls dice, but the grader could not find the pieces' squares.")
    starts = {move.piece: move.before for move in (dice.opening if dice else ()) if not move.turn}
    if parts.values and parts.make:
        starts = {p: parts.values[0].get(name, 0) for p, name in parts.witnesses.items()} | starts
    game = Game(attempt, driver, handling, first_rounds, dice, parts.size or 0, starts)
    game.drift = _drift(game)
    attempt.learned.extend(_describe(game))
    if dice and parts.size_fields and 0 < game.size < attempt.handout.size:
        program.prepare_copy(parts.size_fields[0], value_for_full_size(game, parts.size_fields[0]))
    return game


def _survey(driver: Driver) -> Play:
    """The first two rounds, after any toss for who starts."""
    case = survey_case("dice/first-rounds")
    for allowed in (4, 12, len(probe.SURVEY_DRAWS)):
        (play,) = driver.through_main([(case, probe.SURVEY_DRAWS, allowed)])
        if len(_opening(play)) == 2 * len(PIECES) or play.ending.kind != "out-of-draws":
            break
    return play


def _opening(play: Play) -> list[Move]:
    return [move for move in play.moves if move.turn < 2]


def _dice(driver: Driver, survey: Play) -> probe.Dice[Move]:
    def play(scripts: Sequence[Sequence[float]], allowed: int) -> list[list[Move]]:
        plays = driver.through_main([(survey_case(), script, allowed) for script in scripts])
        return [each.moves for each in plays]

    spans, are_measured = probe.spans(survey.run.trace), not driver.rolls_are_arguments
    return probe.learn_dice(PIECES, _opening(survey), spans, play, len(FACES), are_measured)


def value_for_full_size(game: Game, constant: Field) -> int:
    return game.attempt.handout.size + (constant.value or 0) - game.size


@contextmanager
def resized(game: Game, constant: Field, value: int) -> Iterator[Game]:
    """A copy whose constant has the value that gives the handout's size. Raises BuildError."""
    size = game.attempt.handout.size
    with game.driver.program.with_constant(constant, value) as copy:
        file, parts = replace(game.driver.file, program=copy), replace(game.parts, size=size)
        driver = replace(game.driver, file=file, parts=parts, prefix="size-100/")
        larger = replace(game, driver=driver, size=size, brief=True)
        larger.odd_rolls = game.odd_rolls  # Its few games could not tell them.
        yield larger


def _passes_squares(driver: Driver) -> bool:
    """The setters take the new square, and `main` does the adding."""
    values, witnesses = driver.parts.values, driver.parts.witnesses
    if not values or any(values[-1].get(n) != PROBE_ROLLS[p][-1] for p, n in witnesses.items()):
        return False
    (play,) = driver.through_main([(survey_case(), probe.SURVEY_DRAWS, FOUR_ROUNDS)])
    return any(move.roll > max(FACES) for move in play.moves)


def _drift(game: Game) -> dict[str, int]:
    if not game.driver.rolls_are_arguments:
        return dict.fromkeys(game.parts.witnesses, 0)
    found: dict[str, int] = {}
    moves: list[Move] = []
    # Jumps that are typed into the program may spoil the first game, so a second one has a say.
    for case in (_ADDING, _ADDING_ELSEWHERE):
        if not (unknown := [piece for piece in game.parts.witnesses if piece not in found]):
            break
        play = game.driver.directly([case], game.first)[-1]
        moves += [move for move in play.moves if not play.is_interrupted(move)]
        for piece in unknown:
            extra = [move.after - move.before - move.roll for move in moves if move.piece == piece]
            usual = max(extra, key=extra.count, default=0)
            if 2 * extra.count(usual) > len(extra) or (not extra and play.ending.broke):
                found[piece] = usual
    return found


def _describe(game: Game) -> Iterator[str]:
    parts, launch = game.parts, game.driver.launch
    if game.dice and launch:
        start = launch.console.steps[0].owner
        yield f"The game starts in `{start}`, and the {game.first} moves first."
    if game.size or parts.witnesses:
        yield f"The board is `{parts.owner.name}`, of size {game.size or 'unknown'}."
    for piece, name in parts.witnesses.items():
        setter = f", and moved by `{parts.setters[piece].name}`" if piece in parts.setters else ""
        yield f"The {piece}'s square is read from `{name}`{setter}."
    if not (game.dice and game.dice.steerable) and parts.setters and not game.has_no_board:
        yield "The dice could not be steered, so the grader also called the setters itself."
