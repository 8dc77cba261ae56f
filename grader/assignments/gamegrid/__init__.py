"""GameGrid."""

from grader.api import Assignment
from grader.assignments.gamegrid.cases import fixtures
from grader.assignments.gamegrid.checks import (
    closing,
    counting,
    declaring,
    linked_list,
    maze,
    moving,
    verdicts,
)
from grader.assignments.gamegrid.evidence import illustrate
from grader.assignments.gamegrid.learning import learn
from reference import gamegrid as reference

assignment = Assignment(
    name="gamegrid",
    classes=("GameGrid_Test", "GameGrid", "Node", "LinkedList"),
    words=("GameGrid", "HeadNode", "LinkedList", "WallChance", "UserRow", "maze", "wall", "Node"),
    learn=learn,
    checks=(
        declaring.structure,
        maze.grid,
        maze.start_open,
        moving.moves,
        verdicts.lose,
        verdicts.win,
        closing.final_grid,
        closing.path,
        counting.move_count,
        linked_list.linked_list,
    ),
    readings={
        "math-random": "The grid is filled with Math.random instead of the Random class.",
        "other-signs": "The grid is printed with other signs than 0 and 1.",
        "wrong-prompt": "The prompt names other directions than the keys take on the screen.",
    },
    play=reference.main,
    illustrate=illustrate,
    fixtures=fixtures,
)
