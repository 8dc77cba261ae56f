import json

from tests.cli.sample_class import CLASS
from tests.command import grader


def test_the_sample_class(tmp_path):
    grader("grade", CLASS, "--out", tmp_path)
    reports = [json.loads(file.read_text()) for file in (tmp_path / "reports").iterdir()]
    assert {each["student"]: (each["assignment"], each["score"]) for each in reports} == {
        "student-01": ("chutes", 100),
        "student-02": ("gamegrid", 100),
        "computer-skips-chutes": ("chutes", 96.5),
        "die-of-five": ("chutes", 97.5),
        "missing-semicolon": ("chutes", 3),
        "edge-wall-wins": ("gamegrid", 95.5),
        "path-transposed": ("gamegrid", 92),
        "start-counted-as-move": ("gamegrid", 97),
    }
