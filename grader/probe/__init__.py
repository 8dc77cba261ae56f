"""Experiments that know no game. See docs/probe.md."""

from grader.probe.consoles import Console, console, mains, starts
from grader.probe.contrast import (
    COMPUTER_NAMES,
    USER_NAMES,
    Contrast,
    Names,
    Pair,
    contrast,
    names,
    reading,
)
from grader.probe.declarations import (
    Declared,
    Signature,
    class_evidence,
    declared,
    members_evidence,
    never_mentions,
    newer_main,
    together,
)
from grader.probe.dice import (
    DIE_FAULTS,
    DIE_PARTS,
    Die,
    die,
    draws_pips,
    freshness,
    idle_draws,
    spans,
    swept_die,
)
from grader.probe.grids.likeness import shows_walls
from grader.probe.grids.screens import NO_SIGN
from grader.probe.grids.views import Cell, PrintedGrid, Scene, View, cells_of, grid, shape_of
from grader.probe.keys import (
    confirmations,
    find_keys,
    key_guesses,
    likely_keys,
    no_keys,
    offered,
    openings,
    unlikely_keys,
    words_in,
)
from grader.probe.meanings import FALL, LOSS, RISE, WIN, Meaning
from grader.probe.messages import Messages, Verdict
from grader.probe.numbers import Stated, labels_of, stated_number
from grader.probe.pauses import Pause
from grader.probe.rolls import SURVEY_DRAWS, Dice, learn_dice
from grader.probe.runs import Moment, Run, run, run_all
from grader.probe.sense import Reading
from grader.probe.sentences import Sentence, sentences_of, with_digits
from grader.probe.variables import Table, histories, states_at_results, tables_in, variable

__all__ = [
    "COMPUTER_NAMES",
    "DIE_FAULTS",
    "DIE_PARTS",
    "FALL",
    "LOSS",
    "NO_SIGN",
    "RISE",
    "SURVEY_DRAWS",
    "USER_NAMES",
    "WIN",
    "Cell",
    "Console",
    "Contrast",
    "Declared",
    "Dice",
    "Die",
    "Meaning",
    "Messages",
    "Moment",
    "Names",
    "Pair",
    "Pause",
    "PrintedGrid",
    "Reading",
    "Run",
    "Scene",
    "Sentence",
    "Signature",
    "Stated",
    "Table",
    "Verdict",
    "View",
    "cells_of",
    "class_evidence",
    "confirmations",
    "console",
    "contrast",
    "declared",
    "die",
    "draws_pips",
    "find_keys",
    "freshness",
    "grid",
    "histories",
    "idle_draws",
    "key_guesses",
    "labels_of",
    "learn_dice",
    "likely_keys",
    "mains",
    "members_evidence",
    "names",
    "never_mentions",
    "newer_main",
    "no_keys",
    "offered",
    "openings",
    "reading",
    "run",
    "run_all",
    "sentences_of",
    "shape_of",
    "shows_walls",
    "spans",
    "starts",
    "stated_number",
    "states_at_results",
    "swept_die",
    "tables_in",
    "together",
    "unlikely_keys",
    "variable",
    "with_digits",
    "words_in",
]
