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
from grader.assignments.chutes.checks.printing import board_print
from grader.assignments.chutes.checks.rolling import moves
from grader.assignments.chutes.checks.winning import win
from grader.assignments.chutes.learning import LearnedGame
from reference.chutes import SIZE

_PART = "size"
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


def _failures(game: LearnedGame, check: Criterion[LearnedGame]) -> list[Failed]:
    return [each for each in check.check(game) if isinstance(each, Failed)]


def _resized(game: LearnedGame, constant: Field) -> Failed | None:
    """The first fault that the larger board has and the program's own has not."""
    value = SIZE + (constant.value or 0) - game.size
    setup = f"In a copy, {constant.name} is {value}."
    try:
        with game.driver.program.with_constant(constant, value) as copy:
            driver = replace(game.driver, program=copy, prefix="size-100/")
            larger = replace(game, driver=driver, size=SIZE, brief=True)
            for check in (win, moves, jumps, board_print):
                failures = _failures(larger, check)
                known = {each.message for each in _failures(game, check)} if failures else set()
                for failure in [each for each in failures if each.message not in known]:
                    proof = replace(failure.evidence, setup=[setup, *failure.evidence.setup])
                    return Failed(_PART, f"At size 100: {failure.message}", proof, _HINT)
    except BuildError as failure:
        first = failure.diagnostics[0]
        proof = Evidence([setup], "It compiles.", first.message, location=first.location)
        return Failed(_PART, "At size 100 the program does not compile.", proof, _HINT)
    return None
