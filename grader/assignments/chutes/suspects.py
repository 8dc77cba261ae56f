"""Guesses at the line behind a fault. They start the search for a cause, and are never shown."""

from grader.api import Enter, Source
from grader.assignments.chutes.observe import declarations
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.markers import PrintedBoard
from grader.assignments.chutes.observe.play import Move, Play


def call(play: Play, move: Move) -> Source:
    """The line that calls the setter."""
    return play.run.moment(move.start, move.start + 1).making(Enter)


def clearing(game: Game, board: PrintedBoard, piece: str) -> Source:
    """The step of the piece's latest move, before which its old marker should go."""
    own = [move for move in board.play.moves[: board.shown.moves_before] if move.piece == piece]
    square = game.parts.variables.get(piece, "")
    return board.play.moment(own[-1]).writing(square) if own else Source(None)


def marking(game: Game, board: PrintedBoard) -> Source:
    """The last write to the array of markers, or else the test that chooses what a cell shows."""
    array, run, shown = declarations.text_array(game), board.play.run, board.shown
    moment = run.moment(board.move.start, shown.stop)
    found = moment.assigning(array.name if array else "", item=True, last=True)
    printing = run.moment(shown.start, shown.stop)
    return found if found.location else printing.deciding(printing.printing_most().location)
