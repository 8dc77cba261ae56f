"""The commands that need no JDK, run in this process."""

import pytest
from click.testing import CliRunner

from grader.api import Review
from grader.cli.override import override
from grader.results import read_reports
from tests.overrides.folders import LATE, STYLE, graded, work


@pytest.fixture
def run(tmp_path):
    unsure = [Review("player", "Unsure.", wording={"win": "Voitit!", "loss": "Hävisit!"})]
    graded(tmp_path, work("a", win=LATE), work("b", win=unsure), human=STYLE)

    def command(*words):
        done = CliRunner().invoke(
            override, [*map(str, words), "--out", str(tmp_path)], catch_exceptions=False
        )
        assert done.exit_code == 0, done.output
        return done.output

    return command


def scores(folder):
    return [report["score"] for report in read_reports(folder)]


def test_a_class_is_finished_by_commands(run, tmp_path):
    wording = next(word for word in run("groups").split() if word.startswith("wording."))
    run("wording", wording, "right")
    run("group", "win.late", "--reason", "Unclear.")
    run("item", "style", "long methods", -1.5)
    run("item", "style", "long methods", -2, "--rename", "Long")
    run("mark", "a", "style", "long", "unclear names")
    (tmp_path / "marks.csv").write_text("Student,style\nb,9")
    run("marks", tmp_path / "marks.csv")
    run("bonus", "b", -0.5, "--reason", "By mail.")
    run("comment", "a", "What is a?", "--file", "Game.java", "--line", 2)
    run("share", "ta-1", "ta-2")
    assert "Nothing needs review" in run("reviewed", "a")
    assert scores(tmp_path) == [17, 18.5]
    assert "-2 Long" in run("items")
    assert run("progress").split()[:7] == ["ta-1", "1", "student", "0", "unmarked", "1", "reviewed"]


def test_a_preview_saves_nothing(run, tmp_path):
    assert "a  5 (10 pending) -> 9" in run("points", "a", "win", 9, "--reason", "r", "--preview")
    assert not (tmp_path / "overrides").exists()


def test_who_changed_what_stays_visible(run, tmp_path):
    run("points", "a", "win", 6, "--reason", "At first.", "--by", "ta-1")
    run("points", "a", "win", 8, "--reason", "On request.", "--by", "ta-2", "--replace")
    run("remove", run("list", "a").split()[0])
    assert scores(tmp_path)[0] == 5
    history = run("history", "a")
    assert all(each in history for each in ("ta-1", "At first.", "ta-2", "On request.", "-> 8"))
