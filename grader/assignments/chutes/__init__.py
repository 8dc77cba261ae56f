"""Chutes and Ladders."""

import random

from grader.api import Assignment, Handout
from grader.assignments.chutes import proofs, rubric
from grader.assignments.chutes.cases import LARGEST_SIZE, SMALLEST_SIZE, fixtures
from grader.assignments.chutes.observe.conventions import learn
from reference.rules import chutes as rules

_CLASSES = ("Board", "Game")


def _play(seed: int | None, handout: Handout) -> None:
    chance = random.Random(seed)
    rules.play(lambda: chance.randint(1, rules.FACES), size=handout.size)


assignment = Assignment(
    name="chutes",
    classes=_CLASSES,
    words=("chute", "ladder", "printBoard", "PlayerPosition", "computer", "dice", "project3"),
    handout=Handout(
        (*_CLASSES, *rubric.METHODS),
        folder="project3",
        size=rules.SIZE,
        sizes=range(SMALLEST_SIZE, LARGEST_SIZE + 1),
    ),
    learn=learn,
    file_checks=(rubric.submission,),
    checks=rubric.CHECKS,
    unplayable=rubric.unplayable,
    readings=rubric.READINGS,
    play=_play,
    illustrate=proofs.illustrate,
    fixtures=fixtures,
    meanings=("win", "loss", "ladder", "chute"),
)
