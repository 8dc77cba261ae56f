"""The example of a game of chance, which is only a solution and a list of inputs."""

import pytest

from tests.assignments.solved import changed, graded, lost, solution_of
from tests.samples import ROOT

GUESS = ROOT / "examples" / "guess"
ROWS = {
    "describes-the-guess": (
        [("Too low.", "your guess is low"), ("Too high.", "your guess is high")],
        {},
    ),
    "gives-advice": (
        [("Too low.", "try a greater number"), ("Too high.", "try a smaller number")],
        {},
    ),
    "another-random-call": ([("new Random().nextInt(100)", "(int) (Math.random() * 100)")], {}),
    "range-to-1000": ([("nextInt(100)", "nextInt(1000)")], {"range": {"range"}}),
    "range-from-0": ([("nextInt(100) + 1", "nextInt(100)")], {"range": {"range"}}),
    "swapped": ([("Too low.", "Go lower!"), ("Too high.", "Go higher!")], {"hints": {"swapped"}}),
}


@pytest.mark.parametrize("name", ROWS)
def test_java_guess(grader_for, name):
    changes, faults = ROWS[name]
    report = graded(grader_for(assignment=str(GUESS)), changed(solution_of(GUESS), *changes))
    assert lost(report) == faults
