import shlex

import pytest

from tests.cli.sample_class import FAULTY
from tests.command import grader


@pytest.mark.parametrize("folder", FAULTY)
def test_the_printed_replay_command_shows_the_deduction(folder):
    lines = grader("check", folder, status=1).stdout.splitlines()
    words = shlex.split(next(line for line in lines if "Replay:" in line))[2:]
    shown = grader(*words).stdout
    assert "Reference" in shown
    assert lines[0].split("  ")[2].partition(". ")[0] in shown


def test_without_a_name_the_scenarios_are_listed():
    assert "jumps/handout-example" in grader("replay", FAULTY[0]).stdout.splitlines()


def test_an_unknown_scenario_is_refused():
    assert "no scenario" in grader("replay", FAULTY[0], "jumps/none", status=2).stderr
