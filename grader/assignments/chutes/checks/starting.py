"""The new board: its pieces, and the file that it reads."""

from collections.abc import Iterator

from grader.api import (
    Blocked,
    Evidence,
    Failed,
    Finding,
    Opened,
    Passed,
    Remark,
    criterion,
)
from grader.assignments.chutes.board import FILE_NAME
from grader.assignments.chutes.cases import PIECES, file_text, usual_jumps
from grader.assignments.chutes.evidence import broke
from grader.assignments.chutes.games import LearnedGame


@criterion("start", points=3)
def start(game: LearnedGame) -> Iterator[Finding]:
    """Both pieces start on square 0."""
    yield Blocked("config" if game.file.trace.ending.broke else "structure")
    reported = game.parts.readings[0] if game.parts.readings else {}
    for piece in PIECES:
        square = game.starts.get(piece, reported.get(piece))
        if square == 0 and isinstance(reported.get(piece), int):
            square = reported[piece]
        if square == 0:
            yield Passed(piece)
        elif square is not None:
            proof = Evidence(
                ["A new board."],
                "Square 0.",
                f"Square {square}.",
                scenario="moves/setters",
                location=game.parts.owner.location,
            )
            yield Failed(piece, f"The {piece} does not start on square 0.", proof)


@criterion("config", points=7)
def config(game: LearnedGame) -> Iterator[Finding]:
    """The constructor reads the named file and keeps what it says."""
    handling, board = game.file, game.parts.owner
    trace, opened = handling.trace, [each.name for each in handling.trace.all(Opened)]
    where = board.constructors[0].location if board.constructors else board.location

    def failure(part: str, message: str, observed: str, hint: str = "") -> Failed:
        setup = [f"A Board is made from {FILE_NAME}: {' '.join(file_text(usual_jumps()).split())}"]
        expected = "The board holds these four jumps."
        location = trace.ending.location or where
        proof = Evidence(setup, expected, observed, trace.output, location, "config/constructor")
        return Failed(part, message, proof, hint)

    if not opened:
        yield failure("reads", "The constructor does not read a file.", "No file was opened.")
    elif not any(FILE_NAME.rpartition(".")[0] in name for name in opened):
        message = "The constructor does not read the file that its parameter names."
        yield failure(
            "reads", message, f"It opened {opened[0]}.", "Open the name that is passed in."
        )
    elif trace.ending.kind != "returned" or not handling.dialect.accepted:
        observed = f"It only works {handling.dialect.description}."
        if trace.ending.kind != "returned":
            observed = f"The program {trace.ending}."
        message = "The constructor cannot read the handout's file format."
        yield failure("reads", message, observed, "Each line has two commas, the last at its end.")
    else:
        yield Passed("reads")
        yield from broke(game, "config", "reads", "on a board file of another length")
    # The jumps may be kept outside the object, and then only taking them shows it.
    if handling.stores or (
        opened
        and any(
            step.jump and move.after == step.square and each.case.jumps == usual_jumps()
            for each, move, step in game.steps()
        )
    ):
        yield Passed("stores")
    else:
        message = "The board is the same whatever the file says."
        hint = "Store each line's second number at the index that its first number gives."
        yield failure("stores", message, "Two different files gave equal boards.", hint)
    if handling.needs_dialect:
        message = f"The file is only read properly {handling.dialect.description}."
        yield Remark(message, "final-newline", "reads")
