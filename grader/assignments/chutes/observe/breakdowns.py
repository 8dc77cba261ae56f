"""Finds out what a program was doing when it crashed or ran away."""

from dataclasses import dataclass
from enum import Enum, auto

from grader.assignments.chutes.cases import FACES
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.play import Move, Play


class Doing(Enum):
    READING = auto()
    ROLLING = auto()
    MOVING = auto()
    JUMPING = auto()
    PRINTING = auto()
    FINISHING = auto()


@dataclass(frozen=True)
class Breakdown:
    play: Play
    move: Move | None
    doing: Doing


def breakdowns(game: Game, doing: Doing) -> list[Breakdown]:
    survey = [game.survey] if game.survey and not game.dice and not game.brief else []
    found = [_breakdown(game, play) for play in (*survey, *game.plays) if play.ending.broke]
    return [each for each in found if each.doing is doing]


def _breakdown(game: Game, play: Play) -> Breakdown:
    doing = _doing(game, play)
    last = play.moves[-2:] if doing is Doing.FINISHING else play.moves[-1:]
    return Breakdown(play, max(reversed(last), key=_reach, default=None), doing)


def _reach(move: Move) -> int:
    return move.before + move.roll


def _doing(game: Game, play: Play) -> Doing:
    printer = game.parts.printer
    printing = printer is not None and printer.id in play.inside
    if not play.moves:
        reading = game.driver.file.made(play.case.jumps).ending.broke
        return Doing.PRINTING if printing else Doing.READING if reading else Doing.MOVING
    move = play.moves[-1]
    step = game.expected(play, move)
    if move.roll not in FACES and not play.direct:
        return Doing.ROLLING
    # A jump that goes wrong may throw the piece off the board.
    if step and step.jump and move.after not in (move.before, step.landing, step.square):
        return Doing.JUMPING
    if max(map(_reach, play.moves[-2:])) >= min(game.size, game.last):
        return Doing.FINISHING
    if printing:
        return Doing.PRINTING
    # Where the first round breaks down with or without a jump, the jump is not to blame.
    always = game.survey is not None and game.survey.ending == play.ending
    if step and step.jump and not always:
        return Doing.JUMPING
    is_ordinary = (play.inside or always) and _reach(move) < game.size - max(FACES)
    return Doing.MOVING if is_ordinary else Doing.FINISHING
