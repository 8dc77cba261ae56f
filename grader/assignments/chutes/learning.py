"""Learns a program's conventions."""

from collections.abc import Iterator
from dataclasses import replace

from grader.api import Attempt, Changed, Undecided
from grader.assignments.chutes.board import PROBE_ROLLS
from grader.assignments.chutes.boardfile import learn_file_handling
from grader.assignments.chutes.cases import (
    FACES,
    PIECES,
    SMALLEST_SIZE,
    Case,
    usual_jumps,
)
from grader.assignments.chutes.die import learn_die
from grader.assignments.chutes.driver import (
    SURVEY_DRAWS,
    Driver,
    constructor_arguments,
    find_launch,
    survey_case,
)
from grader.assignments.chutes.games import LearnedGame, interrupted
from grader.assignments.chutes.roles import construction, find_board_class, find_parts
from grader.assignments.chutes.squares import accumulating

LARGEST_SIZE = 250


def learn(attempt: Attempt) -> LearnedGame:
    program = attempt.program
    if not program.outline.classes:
        raise Undecided("The submission declares no class.")
    owner = find_board_class(program.outline)
    make = construction(owner, None)
    file = learn_file_handling(program, make)
    launch, survey = find_launch(attempt, owner, file.dialect) or (None, None)
    if survey and (again := construction(owner, constructor_arguments(survey))) != make:
        make, file = again, learn_file_handling(program, again)
    parts = find_parts(program, owner, make, file.dialect.text(usual_jumps()))
    if parts.size and not SMALLEST_SIZE <= parts.size <= LARGEST_SIZE:
        raise Undecided(
            f"The board's size is {parts.size}, and the grader's games need one from "
            f"{SMALLEST_SIZE} to {LARGEST_SIZE}."
        )
    if survey and len(parts.variables) < len(PIECES):
        climbing = accumulating(event.values for event in survey.all(Changed))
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
    last_rolls = {piece: rolls[-1] for piece, rolls in PROBE_ROLLS.items()}
    if not values or any(values[-1].get(name) != last_rolls[p] for p, name in variables.items()):
        return False
    (game,) = driver.through_main([(survey_case(), SURVEY_DRAWS, 8)])
    return any(move.roll > max(FACES) for move in game.moves)


def _drift(game: LearnedGame) -> dict[str, int]:
    driver = game.driver
    if not driver.rolls_are_arguments:
        return dict.fromkeys(game.parts.variables, 0)
    # One jump, out of reach, so that only the adding shows.
    dice = dict(zip(PIECES, ((2, 2, 3), (3, 3, 4)), strict=True))
    (probe,) = driver.directly([Case("moves/adding", ((19, 18),) * 4, dice)], game.first)
    found = {}
    for piece in game.parts.variables:
        extra = [
            m.after - m.before - m.roll
            for m in probe.moves
            if m.piece == piece and not interrupted(probe, m)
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
