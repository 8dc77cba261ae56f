"""Chutes and Ladders."""

from grader.api import Assignment
from grader.assignments.chutes.cases import fixtures
from grader.assignments.chutes.checks import (
    announcing,
    declaring,
    jumping,
    moving,
    printing,
    resizing,
    rolling,
    rounds,
    starting,
    winning,
)
from grader.assignments.chutes.evidence import illustrate
from grader.assignments.chutes.learning import learn
from reference import chutes as reference

assignment = Assignment(
    name="chutes",
    classes=("Board", "Game"),
    words=("chute", "ladder", "printBoard", "PlayerPosition", "computer", "dice", "project3"),
    learn=learn,
    file_checks=(declaring.submission,),
    checks=(
        declaring.structure,
        starting.start,
        rolling.dice,
        moving.moves,
        starting.config,
        jumping.jumps,
        announcing.jump_messages,
        printing.board_print,
        rounds.round_output,
        winning.win,
        winning.exit_code,
        resizing.size_100,
        rounds.no_input,
    ),
    readings={
        "no-winner-on-last-square": "Landing exactly on the size stops the game with no winner.",
        "erased-opponent": "Leaving a shared square erases the other piece's marker.",
        "null-cells": "Empty cells are printed as null.",
        "final-newline": "The board file must, or must not, end in a newline.",
    },
    play=lambda seed: reference.main(seed=seed),
    illustrate=illustrate,
    fixtures=fixtures,
)
