"""The checks restate no rule: change one in the reference, and its old solution fails."""

import json
import shutil

import pytest

from tests.command import grader
from tests.samples import ROOT

# The game, a text of its rules, what it becomes, and the criterion that this is about.
CHANGES = [
    ("chutes", "START: Final = 0", "START: Final = 1", "start"),
    ("chutes", "FACES: Final = 6", "FACES: Final = 7", "dice"),
    ("chutes", "return square + roll", "return square + roll + 1", "moves"),
    ("chutes", "= (PLAYER, COMPUTER)", "= (PLAYER, COMPUTER, COMPUTER)", "moves"),
    ("chutes", 'f"{start},{end},\\n"', 'f"{start};{end}\\n"', "config"),
    ("chutes", "jumps.get(landing, landing)", "max(landing, jumps.get(landing, 0))", "jumps"),
    ("chutes", "if end > start", "if end < start", "jump-messages"),
    ("chutes", "landing > size", "landing > size + 10", "win"),
    ("chutes", "landing > size", "landing > size - 10", "win"),
    ("chutes", "EXIT_STATUS: Final = 0", "EXIT_STATUS: Final = 3", "exit-code"),
    ("gamegrid", "SIZE: Final = 10", "SIZE: Final = 9", "grid"),
    ("gamegrid", "BELOW: Final = 0.5", "BELOW: Final = 0.2", "grid"),
    ("gamegrid", "= (START,)", "= (START, (0, 1))", "start-open"),
    ("gamegrid", '"d": (1, 0)', '"d": (2, 0)', "moves"),
    ("gamegrid", "== WALL:", "== WALL or cell == (2, 2):", "lose"),
    ("gamegrid", "cell[0] == len(maze) - 1", "cell[0] == len(maze) - 3", "win"),
    ("gamegrid", "visited[-1] if", "(visited[-1][0], 9) if", "final-grid"),
    ("gamegrid", "    return visited\n", "    return visited[::2]\n", "path"),
    ("gamegrid", "return len(visited)", "return len(visited) + 2", "move-count"),
    ("gamegrid", "held.pop()", "held.pop(0)", "linked-list"),
]


@pytest.mark.parametrize(("game", "old", "new", "criterion"), CHANGES)
def test_the_old_solution_loses_the_changed_rules_criterion(tmp_path, game, old, new, criterion):
    rules = shutil.copytree(ROOT / "reference", tmp_path / "reference") / "rules" / f"{game}.py"
    assert rules.read_text().count(old) == 1
    rules.write_text(rules.read_text().replace(old, new))
    shutil.copytree(ROOT / "reference/java" / game, tmp_path / "class/student-01")
    # `python -m` imports from the current folder first, and so takes these rules.
    grader("grade", "class", cwd=tmp_path)
    report = json.loads((tmp_path / "results/reports/student-01.json").read_bytes())
    assert [each["id"] for each in report["criteria"] if each["faults"]] == [criterion]
