"""Taking the chutes and ladders."""

from collections.abc import Iterator
from itertools import product

from grader.api import Blocked, Evidence, Failed, Finding, Passed, criterion
from grader.assignments.chutes.boardfile import EMPTY
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.evidence import breakdowns, evidence
from grader.assignments.chutes.games import LearnedGame
from grader.assignments.chutes.playthrough import Move, Playthrough
from reference.chutes import Step

KINDS = ("ladder", "chute")
_VERBS = {"ladder": "climb ladders", "chute": "go down chutes"}

Seen = tuple[Playthrough, Move, Step]


def trusted(game: LearnedGame) -> list[Seen]:
    """If only `main` applies the jumps, calling the setters says nothing about them."""
    seen = list(game.steps())
    jumping = {each.direct for each, move, step in seen if move.after != step.landing}
    return [each for each in seen if not each[0].direct] if jumping == {False} else seen


@criterion("jumps", points=15)
def jumps(game: LearnedGame) -> Iterator[Finding]:
    """Both pieces take every ladder and chute in the file, and no others."""
    if game.driver.dialect is EMPTY or (game.file.trace.ending.broke and not game.file.stores):
        yield Blocked("config")
        return
    yield Blocked("moves")
    seen = trusted(game)
    dead = not any(step.jump and move.after == step.square for _, move, step in seen)
    for piece, kind in product(PIECES, KINDS):
        own = [each for each in seen if each[1].piece == piece]
        due = [(each, move, step) for each, move, step in own if step.jump == kind]
        missed = [(each, move, step) for each, move, step in due if move.after != step.square]
        stray = [each for each in own if not each[2].jump and kind_taken(*each[1:]) == kind]
        part = f"{piece} {kind}"
        if missed and _one_square_off(own, kind):
            message = "The jumps are all one square off."
            hint = "The file's numbers are indexes: use them as they are."
            yield Failed(part, message, _proof(game, *missed[0]), hint, credit=0.5)
        elif missed:
            if dead or not game.file.stores:
                message = "The pieces do not follow the file's chutes and ladders."
            elif len(missed) < len(due):
                message = f"Some of the file's {kind}s are missed."
            else:
                message = f"The {piece} does not {_VERBS[kind]} as the file says."
            yield Failed(part, message, _proof(game, *missed[0]), _hint(game, seen, piece, kind))
        elif stray:
            message = "A jump is taken that is not in the file."
            yield Failed(part, message, _proof(game, *stray[0]))
        elif due:
            yield Passed(part)
    for move, proof, verb in breakdowns(game, "jumps"):
        assert move
        ends = dict(next(each for each in game.games if each.name == proof.scenario).case.jumps)
        landing = move.before + move.roll + game.drift[move.piece]
        kind = "ladder" if ends[landing] > landing else "chute"
        yield Failed(f"{move.piece} {kind}", f"The program {verb} at a {kind}.", proof)


def kind_taken(move: Move, step: Step) -> str | None:
    return None if move.after == step.landing else KINDS[move.after < step.landing]


def _one_square_off(own: list[Seen], kind: str) -> bool:
    """The program counts squares from 1, at the jumps' starts, their ends, or both."""

    def explains(at_start: int, at_end: int) -> bool:
        taken = 0
        for each, move, step in own:
            end = dict(each.case.jumps).get(step.landing - at_start)
            if end is not None and (end > step.landing) != (kind == "ladder"):
                continue
            if end is None and kind_taken(move, step) not in (kind, None):
                continue
            if move.after != (step.landing if end is None else end + at_end):
                return False
            taken += end is not None
        return taken > 1

    return any(explains(*shift) for shift in ((-1, -1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)))


def _proof(game: LearnedGame, each: Playthrough, move: Move, step: Step) -> Evidence:
    return evidence(game, each, move, f"Square {step.square}.", f"Square {move.after}.")


def _hint(game: LearnedGame, seen: list[Seen], piece: str, kind: str) -> str:
    works = {(m.piece, step.jump) for _, m, step in seen if step.jump and m.after == step.square}
    if not game.file.stores:
        return "The file's numbers never reach the board; see `config`."
    if (piece, kind) in works:
        return "Other jumps work. Check that every line of the file is stored, and stays stored."
    if (other(piece), kind) in works:
        return f"The {other(piece)}'s move handles this case. Compare the two setters."
    return "After adding the roll, look the new square up in the configuration array."
