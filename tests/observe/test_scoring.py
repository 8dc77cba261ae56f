import json
import random

import pytest

from grader.assignments.chutes import cases as chutes_cases
from grader.assignments.gamegrid import cases as gamegrid_cases
from tests.observe.recorded import FAULTY, assignment_called, attempt, judged

LOSSES = {
    ("chutes", "solution"): {},
    ("chutes", "a-six-moves-five"): {"moves": (6.5, ["moves.wrong-step"])},
    ("chutes", "computer-called-player"): {"round-output": (2.5, ["round-output.misnamed"])},
    ("chutes", "drops-the-last-line"): {"config": (3.5, ["config.drops-lines"])},
    ("chutes", "forty-rounds"): {"win": (7.5, ["win.ends-early"])},
    ("gamegrid", "solution"): {},
    ("gamegrid", "each-move-counted-twice"): {"move-count": (3, ["move-count.wrong"])},
    ("gamegrid", "node-without-its-x"): {
        "path": (0, []),
        "linked-list": (5.5, ["linked-list.loses-a-coordinate"]),
    },
    ("gamegrid", "verdicts-swapped"): {
        "lose": (4.5, ["lose.winning-message"]),
        "win": (6.5, ["win.losing-message"]),
    },
    ("pig", "solution"): {},
}


def losses(game, name):
    results = judged(attempt(game, name), assignment_called(game))
    return {id: (r["points"], r["faults"]) for id, r in results.items() if r["status"] != "passed"}


@pytest.mark.parametrize(("game", "name"), LOSSES)
def test_points_and_faults(game, name):
    assert losses(game, name) == LOSSES[game, name]


@pytest.mark.parametrize(
    ("game", "cases"), [("chutes", chutes_cases), ("gamegrid", gamegrid_cases)]
)
def test_shuffled_and_renamed_fixtures_change_no_grade(game, cases, tmp_path, monkeypatch, request):
    content = json.loads(cases.FIXTURE_FILE.read_text())
    random.Random(1).shuffle(content["scenarios"])
    for number, entry in enumerate(content["scenarios"]):
        entry["id"] = f"renamed/{number}"
    (tmp_path / "shuffled.json").write_text(json.dumps(content))
    monkeypatch.setattr(cases, "FIXTURE_FILE", tmp_path / "shuffled.json")
    cases.fixture_cases.cache_clear()
    request.addfinalizer(cases.fixture_cases.cache_clear)
    assert cases.fixture_cases()[0].name.startswith("renamed/")
    for name in ("solution", *FAULTY[game]):
        assert losses(game, name) == LOSSES[game, name]
