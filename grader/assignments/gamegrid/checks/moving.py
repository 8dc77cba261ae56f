"""Moving through the maze."""

from collections.abc import Iterator

from grader.api import Blocked, Evidence, Failed, Finding, Passed, Remark, Review, criterion
from grader.assignments.gamegrid.cases import DIRECTIONS
from grader.assignments.gamegrid.evidence import evidence, opening_evidence
from grader.assignments.gamegrid.learning import LearnedGame
from grader.assignments.gamegrid.play import Play
from grader.assignments.gamegrid.prompts import named_directions, offered


def broke_in_list(game: LearnedGame, play: Play) -> bool:
    owner, ending = game.list_parts.owner, play.trace.ending
    if not (owner and ending.broke and ending.location):
        return False
    places = [m.location for each in game.program.outline.classes for m in each.methods]
    above = [p for p in places if p.file == ending.location.file and p.line <= ending.location.line]
    return max(above, key=lambda p: p.line, default=None) in [m.location for m in owner.methods]


@criterion("moves", points=12)
def moves(game: LearnedGame) -> Iterator[Finding]:
    """It keeps asking, and each answer moves one cell down or one cell right."""
    plays, player = game.steered(), game.player
    if not (plays and player and game.controls):
        proof = opening_evidence(game, "A question.")
        yield Failed("down", "The program never asks for a move.", proof)
        return
    for move, direction in DIRECTIONS.items():
        key = player.keys.get(move)
        if key is None:
            choices = {word.lower() for word in offered(game.controls.prompt)}
            tried = f"Tried: {' '.join(game.controls.tried[:30])}"
            proof = Evidence(
                [tried],
                f"A key that moves {direction}.",
                "None does.",
                game.controls.prompt,
                scenario=plays[0].case.name,
            )
            unsure = len(choices & {each.lower() for each in game.controls.tried}) < 2
            yield (Review if unsure else Failed)(direction, f"No key moves {direction}.", proof)
        elif key.drift:
            proof = evidence(plays[0], f"One cell {direction}.", f"`{key.text}` moves both ways.")
            yield Failed(direction, f"Moving {direction} goes diagonally.", proof)
        elif abs(key.step) != 1:
            proof = evidence(plays[0], "One cell.", f"`{key.text}` moves {abs(key.step)} cells.")
            yield Failed(direction, f"Moving {direction} skips cells.", proof)
        else:
            yield Passed(direction)
    for play in plays:
        yield from _safe_moves(game, play)
    named = named_directions(game.controls)
    if any(named.get(key.text, move) != move for move, key in player.keys.items()):
        message = "The keys move in other directions on the printed grid than the prompt says."
        yield Remark(message, "wrong-prompt", "down")


def _safe_moves(game: LearnedGame, play: Play) -> Iterator[Finding]:
    safe = play.due - 1 if play.due else play.made
    for at in range(safe):
        if play.trail[at] != play.aims[at]:
            direction = DIRECTIONS[play.case.route[at]]
            proof = evidence(
                play,
                f"After move {at + 1}: cell {play.aims[at]}.",
                f"Cell {play.trail[at]}.",
                at + 1,
            )
            yield Failed(
                direction, f"Moving {direction} does not always move one cell {direction}.", proof
            )
            return
    if play.due or not play.over or not play.made or not game.player:
        return
    direction = DIRECTIONS[play.case.route[play.made - 1]]
    rows, columns = game.player.shape
    near_edge = play.trail[-1][0] >= rows - 2 or play.trail[-1][1] >= columns - 2
    proof = evidence(play, "Another question.", f"The program {play.trace.ending}.")
    if broke_in_list(game, play):
        yield Blocked("linked-list")
    elif play.trace.ending.broke and not near_edge:
        yield Failed(direction, "The program breaks down on an ordinary move.", proof)
    elif not any(key.repeats for key in game.player.keys.values()):
        for each in DIRECTIONS.values():
            yield Failed(
                each, "The program does not keep asking for moves.", proof, "Ask inside a loop."
            )
