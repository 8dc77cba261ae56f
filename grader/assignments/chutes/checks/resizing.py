"""The same program on a board of 100 squares."""

from collections.abc import Iterator
from dataclasses import replace

from grader.api import (
    Blocked,
    BuildError,
    Criterion,
    Evidence,
    Failed,
    Field,
    Finding,
    Passed,
    criterion,
)
from grader.assignments.chutes.checks.jumping import jumps
from grader.assignments.chutes.checks.moving import moves
from grader.assignments.chutes.checks.printing import PARTIAL_BOARD, board_print
from grader.assignments.chutes.checks.winning import EARLY_END, win
from grader.assignments.chutes.games import LearnedGame
from reference.chutes import SIZE

_PART = "size"
_SIGNS_OF_A_FIXED_SIZE = (EARLY_END, PARTIAL_BOARD)
_HINT = "Use the size constant wherever the board's size matters, instead of a number."


@criterion("size-100", points=4)
def size_100(game: LearnedGame) -> Iterator[Finding]:
    """It works on a board of 100 squares."""
    if not any(each.moves for each in game.games):
        yield Blocked("moves")
    elif game.size >= SIZE:
        yield Passed(_PART)
    elif not game.parts.size_fields:
        yield Failed(
            _PART, "The board is smaller than 100, and no constant sets its size.", hint=_HINT
        )
    else:
        failures = []
        for constant in game.parts.size_fields[:3]:
            if not (failure := _resized(game, constant)):
                yield Passed(_PART)
                return
            failures.append(failure)
        yield failures[0]


def _new_failures(
    own: LearnedGame, larger: LearnedGame, check: Criterion[LearnedGame]
) -> list[Failed]:
    """A fault that is already charged may show in other ways in a longer game."""
    failures = [each for each in check.check(larger) if isinstance(each, Failed)]
    known = [each for each in check.check(own) if isinstance(each, Failed)] if failures else []
    messages = {each.message for each in known}
    return [
        each
        for each in failures
        if not known or (each.message in _SIGNS_OF_A_FIXED_SIZE and each.message not in messages)
    ]


def _resized(game: LearnedGame, constant: Field) -> Failed | None:
    """The first fault that the larger board has and the program's own has not."""
    value = SIZE + (constant.value or 0) - game.size
    setup = f"In a copy, {constant.name} is {value}."
    try:
        with game.driver.program.with_constant(constant, value) as copy:
            parts = replace(game.parts, size=SIZE)
            driver = replace(game.driver, program=copy, parts=parts, prefix="size-100/")
            larger = replace(game, driver=driver, size=SIZE, brief=True)
            for check in (win, moves, jumps, board_print):
                for failure in _new_failures(game, larger, check):
                    proof = replace(failure.evidence, setup=[setup, *failure.evidence.setup])
                    return Failed(_PART, f"At size 100: {failure.message}", proof, _HINT)
    except BuildError as failure:
        first = failure.diagnostics[0]
        proof = Evidence([setup], "It compiles.", first.message, location=first.location)
        return Failed(_PART, "At size 100 the program does not compile.", proof, _HINT)
    return None
