"""GameGrid."""

import random

from grader.api import Assignment, Handout
from grader.assignments.gamegrid import proofs, rubric
from grader.assignments.gamegrid.cases import DIRECTIONS, fixtures
from grader.assignments.gamegrid.observe.game import learn
from reference.rules import gamegrid as rules

_CLASSES = ("GameGrid_Test", "GameGrid", "Node", "LinkedList")
_MEMBERS = (
    "run",
    "xPosition",
    "yPosition",
    "nextNode",
    "headNode",
    "addHeadNode",
    "removeHeadNode",
)


def _play(seed: int | None, handout: Handout) -> None:
    chance = random.Random(seed)
    rules.play(lambda: chance.randrange(10) / 10, size=handout.size)


assignment = Assignment(
    name="gamegrid",
    classes=_CLASSES,
    words=("GameGrid", "HeadNode", "LinkedList", "WallChance", "UserRow", "maze", "wall", "Node"),
    handout=Handout((*_CLASSES, *_MEMBERS), size=rules.SIZE, sizes=range(6, 31)),
    keys=tuple(DIRECTIONS.values()),
    learn=learn,
    checks=rubric.CHECKS,
    unplayable=rubric.unplayable,
    readings=rubric.READINGS,
    play=_play,
    illustrate=proofs.illustrate,
    fixtures=fixtures,
    meanings=("win", "loss"),
)
