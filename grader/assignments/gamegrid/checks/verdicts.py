"""Winning and losing."""

from collections.abc import Iterator

from grader.api import Blocked, Failed, Finding, Passed, criterion
from grader.assignments.gamegrid.evidence import evidence
from grader.assignments.gamegrid.learning import LearnedGame
from grader.assignments.gamegrid.play import Play

_EDGES = {"bottom": "the last row", "right": "the last column"}


def _late(play: Play) -> str:
    if play.trace.ending.broke:
        return f"It went on, and then the program {play.trace.ending}."
    return "It asked for another move."


@criterion("lose", points=13)
def lose(game: LearnedGame) -> Iterator[Finding]:
    """Entering a wall ends the game at once, with a losing message."""
    messages = game.messages
    yield Blocked("grid" if any(play.outcome == "win" for play in game.plays) else "moves")
    for play in [each for each in messages.news if each.outcome == "loss"]:
        on_edge = play.goal != "loss-middle"
        ends, says = ("edge", "edge") if on_edge else ("ends", "says so")
        where = f" in {_EDGES[(play.goal or '').partition('-')[2]]}" if on_edge else ""
        expected = f"Move {play.due} enters a wall, so the game is lost."
        if not play.on_time:
            message = "A wall does not end the game at once."
            yield Failed(
                ends,
                message,
                evidence(play, expected, _late(play), play.due),
                "Test the new cell right after each move.",
            )
        else:
            yield Passed(ends)
        if messages.contradicts(play):
            proof = evidence(play, expected, "It says that the game is won.", play.due)
            hint = "Test for a wall first, and for the edge only if there is none."
            yield Failed(
                says, f"A wall{where} gives the winning message.", proof, hint if on_edge else ""
            )
        elif messages.tells(play, "loss"):
            yield Passed(says)
        elif not (play.on_time and play.trace.ending.broke):
            proof = evidence(play, expected, "Nothing says that it is lost.", play.due)
            yield Failed(says, "A wall gives no losing message.", proof)
    for play in game.plays:
        if _stopped_early(game, play) and not messages.claims_win(play):
            proof = evidence(
                play, f"Cell {play.trail[-1]} is open, so the game goes on.", "The game ended."
            )
            yield Failed(
                "ends",
                "The game ends on an open cell.",
                proof,
                "Test the cell that was just entered.",
            )


def _stopped_early(game: LearnedGame, play: Play) -> bool:
    repeats = game.player is not None and any(key.repeats for key in game.player.keys.values())
    return (
        repeats
        and play.over
        and play.made > 0
        and not play.due
        and not play.trace.ending.broke
        and _on_grid(game, play)
    )


def _on_grid(game: LearnedGame, play: Play) -> bool:
    row, column = play.trail[-1]
    return row < len(play.maze) and column < len(play.maze[0])


@criterion("win", points=13)
def win(game: LearnedGame) -> Iterator[Finding]:
    """An open cell in the last row or column ends the game at once, with a winning message."""
    messages = game.messages
    yield Blocked("lose" if any(_stopped_early(game, play) for play in game.plays) else "moves")
    for play in [each for each in messages.news if each.outcome == "win"]:
        edge = (play.goal or "").partition("-")[2]
        expected = f"Move {play.due} reaches {_EDGES[edge]}, so the game is won."
        if play.on_time:
            yield Passed(f"{edge} ends")
        else:
            proof = evidence(play, expected, _late(play), play.due)
            hint = "Either edge is enough. Test for it right after each move."
            yield Failed(
                f"{edge} ends",
                f"Reaching {_EDGES[edge]} does not end the game at once.",
                proof,
                hint,
            )
        wrong = messages.contradicts(play)
        if messages.tells(play, "win") and not wrong:
            yield Passed(f"{edge} says so")
        elif not (play.on_time and play.trace.ending.broke):
            observed = "It says that the game is lost." if wrong else "Nothing says that it is won."
            message = (
                f"Reaching {_EDGES[edge]} gives {'the losing' if wrong else 'no winning'} message."
            )
            yield Failed(f"{edge} says so", message, evidence(play, expected, observed, play.due))
    for play in game.plays:
        if _stopped_early(game, play) and messages.claims_win(play):
            edge = "bottom" if play.case.route[play.made - 1] == "d" else "right"
            proof = evidence(
                play,
                f"Cell {play.trail[-1]} is not on the edge, so the game goes on.",
                "The game ended.",
            )
            yield Failed(f"{edge} ends", f"The game ends before {_EDGES[edge]}.", proof)
            yield Passed(f"{edge} says so")
