"""The line that a trace points to, for each kind of fault. Each gives None rather than a guess."""

import re

from grader.api import Enter, Opened, Result, Source, numbers_in, probe
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.observe import announcements, declarations, endings
from grader.assignments.chutes.observe.game import Game, Landing
from grader.assignments.chutes.observe.markers import PrintedBoard
from grader.assignments.chutes.observe.names import piece_named
from grader.assignments.chutes.observe.play import Move, Play
from grader.assignments.chutes.observe.rounds import Turn

_ROLLING = re.compile(r"roll|\bdic?e\b|thr[eo]w", re.I)


def start(game: Game, piece: str) -> Source:
    """The constructor's line that sets the square, or else its declaration."""
    run, name = game.parts.probing, game.parts.variables.get(piece, "")
    assert run
    if name and game.parts.values and game.parts.values[0].get(name):
        made = next(at for at, event in enumerate(run.trace.events) if isinstance(event, Result))
        found = run.moment(0, made).writing(name)
        fields = [f for f in game.parts.owner.fields if f.name == probe.variable(name).identifier]
        return (
            found
            if found.location or not fields
            else Source(fields[0].location, what="declares it")
        )
    return getter(game, piece)


def getter(game: Game, piece: str) -> Source:
    """The line of its body."""
    method, run = game.parts.getters.get(piece), game.parts.probing
    if not (method and run):
        return Source(None)
    return run.moment().below(method.location)


def step(game: Game, play: Play, move: Move, piece: str = "") -> Source:
    """The line that gave the square its wrong value, or that should have changed it."""
    name, moment = game.parts.variables.get(piece or move.piece, ""), play.moment(move)
    setter = game.parts.setters.get(move.piece)
    if (found := moment.writing(name)).location or (found := moment.assigning(name)).location:
        return found
    return moment.below(setter.location) if setter else found


def storing(game: Game) -> Source:
    """The constructor's last write to the jump array, or else where it opens the file."""
    moment, array = game.file.run.moment(), declarations.jump_array(game)
    found = moment.assigning(array.name if array else "", item=True, last=True)
    return found if found.location else moment.making(Opened)


def reading_loop(game: Game, landing: Landing) -> Source:
    """The loop that stores the file's lines, or the test that stands in its place."""
    moment = game.driver.file.made(landing.play.case.jumps).moment()
    line = storing(game).location
    found = moment.loop_above(line)
    return found if found.location else moment.deciding(line)


def jump(game: Game, landing: Landing) -> Source:
    """The write that sent the piece astray, or the look-up that did not find the jump."""
    if landing.taken:
        return step(game, landing.play, landing.move)
    array = declarations.jump_array(game)
    return landing.play.moment(landing.move).reading(array.name if array else "")


def announcement(game: Game, seen: announcements.Announcement) -> Source:
    play, move = seen.landing.play, seen.landing.move
    if not seen.sentence:
        return step(game, play, move) if seen.landing.taken else play.moment(move).at()
    moment = play.run.moment(move.start, move.until)
    printing = moment.printing(seen.sentence)
    return moment.deciding(printing.location) if seen.says == "habit" else printing


def cells(board: PrintedBoard) -> Source:
    """The loop around the line that prints the cells."""
    moment = board.play.run.moment(board.shown.start, board.shown.stop)
    return moment.loop_above(moment.printing_most().location)


def marker(game: Game, board: PrintedBoard, last: bool) -> Source:
    """The move's first write to the array of markers, which clears, or its last, which places."""
    array = declarations.text_array(game)
    moves = board.play.moves[: board.shown.moves_before][-len(PIECES) :]
    moment = board.play.run.moment(moves[0].start, board.shown.stop)
    found = moment.assigning(array.name if array else "", item=True, last=last)
    printing = board.play.run.moment(board.shown.start, board.shown.stop)
    return found if found.location else printing.deciding(printing.printing_most().location)


def own_marker(game: Game, board: PrintedBoard, piece: str, last: bool) -> Source:
    """Like `marker`, in that piece's latest move."""
    array = declarations.text_array(game)
    own = [each for each in board.play.moves[: board.shown.moves_before] if each.piece == piece]
    moment = board.play.moment(own[-1]) if own else None
    found = moment and moment.assigning(array.name if array else "", item=True, last=last)
    if moment and found and not last and found == own_marker(game, board, piece, last=True):
        return step(game, board.play, own[-1])  # Nothing clears, which belongs before the step.
    return found if found and found.location else marker(game, board, last)


def statement(turn: Turn, is_roll: bool) -> Source:
    """The line that prints something else for the piece's roll, or for its square."""
    moment, piece = turn.play.round_of(turn.move), turn.move.piece
    lines = [line for line in turn.round_text.split("\n") if numbers_in(line)]
    sides = {t: piece_named(probe.words_in(t.lower()), you=True) for t in lines}
    own = [
        line
        for line in lines
        if sides[line] != other(piece) and bool(_ROLLING.search(line)) == is_roll
    ]
    named = [line for line in own if sides[line] == piece] or own
    return moment.printing(named[-1]) if named else moment.at()


def win_test(game: Game, play: Play, move: Move) -> Source:
    """The test that ended the game, or failed to."""
    moment = play.moment(move)
    said = moment.printing(endings.Verdicts(game).last_words(play, move)).location
    if said and not (play.stopped and move is play.moves[-1]):
        return moment.at(said, "says so, and the game goes on all the same")
    if said or (play.ending.kind == "exit" and move is play.moves[-1]):
        return moment.deciding(said or moment.exiting().location)
    if play.stopped and move is play.moves[-1]:
        return play.run.moment().loop_above(call(play, move).location)
    for name in [
        *(each.name for each in game.parts.size_fields),
        game.parts.variables.get(move.piece, ""),
    ]:
        if (found := moment.testing(name)).location:
            return found
    return moment.at()


def exit_call(game: Game, play: Play, move: Move) -> Source:
    """The call, or the message that it should follow."""
    moment = play.run.moment(move.start)
    if play.ending.kind == "exit":
        return moment.exiting()
    said = moment.printing(endings.Verdicts(game).last_words(play, move))
    return moment.printing_at(len(moment.text.rstrip()) - 1) if said.location else said


def call(play: Play, move: Move) -> Source:
    """The line that calls the setter."""
    return play.run.moment(move.start, move.start + 1).making(Enter)
