"""Previews, undoing, and several writers."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.batch.desk import Desk
from grader.batch.publishing import finish_run, start_run
from grader.errors import UserError
from grader.overrides import changes
from grader.results import read_reports
from grader.results.locks import grading
from tests.overrides.folders import LATE, STYLE, decide, graded, scores, work

WRITER = """
import itertools, pathlib, sys
from grader.batch.desk import Desk
from grader.overrides import changes
desk = Desk(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    desk.apply(changes.comment(desk, "a", f"{sys.argv[2]} {number}"), "ta-1")
    print(sys.argv[2], number, flush=True)
    desk.publish()
"""


@pytest.fixture
def desk(tmp_path):
    return graded(tmp_path, work("a", win=LATE), work("b", win=LATE), work("c"), human=STYLE)


def published(desk):
    return [report["score"] for report in read_reports(desk.results.path)]


@pytest.mark.parametrize(
    "make",
    [
        lambda desk: changes.forgive(desk, "win.late"),
        lambda desk: changes.set_points(desk, "a", "win", 9).replacing(),
        lambda desk: changes.set_item(desk, "style", "unclear names", -3),
        lambda desk: changes.mark(desk, "b", "style", (), 4),
        lambda desk: changes.bonus(desk, "c", -2),
        lambda desk: changes.withdraw(desk, [each.id for each in desk.rulings()]),
    ],
)
def test_a_decision_does_what_its_preview_said_and_can_be_undone(desk, make):
    decide(desk, changes.set_points(desk, "a", "win", 7), "ta-2")
    decide(desk, changes.mark(desk, "b", "style", ["unclear names"]), "ta-2")
    before = [desk.report(each) for each in desk.students]
    foreseen = desk.preview(make(desk))
    assert foreseen and [desk.report(each) for each in desk.students] == before
    assert decide(desk, make(desk)) == foreseen
    other = Desk(desk.results.path)
    assert scores(other) == scores(desk)
    decide(other, changes.undo(other, "ta-1"))
    desk.refresh()
    assert [desk.report(each) for each in desk.students] == before


def test_undoing_goes_back_step_by_step_and_the_history_keeps_it_all(desk):
    for points in (6, 7):
        decide(desk, changes.set_points(desk, "a", "win", points))
    decide(desk, changes.bonus(desk, "c", 1), "ta-2")
    for expected in (6, 5):
        decide(desk, changes.undo(desk, "ta-1"))
        assert scores(desk)[0][0] == expected
    with pytest.raises(UserError, match="nothing to undo"):
        changes.undo(desk, "ta-1")
    after = [each.scores["a"][1].split()[0] for each in Desk(desk.results.path).history("a")]
    assert after == ["6", "7", "6", "5"]


def test_what_another_ta_has_changed_since_is_not_undone(desk):
    decide(desk, changes.set_points(desk, "a", "win", 6))
    decide(desk, changes.set_points(desk, "a", "win", 7).replacing(), "ta-2")
    with pytest.raises(UserError, match="changed or taken back since"):
        decide(desk, changes.undo(desk, "ta-1"))
    desk.apply(changes.withdraw(desk, [each.id for each in desk.rulings()]), "ta-3")
    decide(desk, changes.set_points(desk, "a", "win", 8))
    with pytest.raises(UserError, match="decided anew since"):
        decide(desk, changes.undo(desk, "ta-3"))


def test_only_those_concerned_are_touched(desk):
    desk.publish()
    revision = desk.revision
    desk.results.report("c").write_text("Left alone, as it is not even read.")
    decide(desk, changes.forgive(desk, "win.late"))
    desk.publish()
    assert desk.changed_since(revision) == {"a", "b"}
    assert desk.results.report("c").read_text().startswith("Left alone")


def test_nothing_is_exported_between_saving_and_publishing(desk):
    decide(desk, changes.forgive(desk, "win.late"))
    with pytest.raises(UserError, match="override apply"):
        published(desk)
    Desk(desk.results.path).publish()
    assert published(desk) == [10, 10, 10]


def test_an_edited_feedback_file_is_not_overwritten(desk):
    desk.results.feedback("a").write_text("Mine.")
    decide(desk, changes.forgive(desk, "win.late"))
    with pytest.raises(UserError, match=r"a\.html has been changed"):
        desk.publish()
    desk.results.feedback("a").rename(desk.results.path / "mine.html")
    desk.publish()
    assert published(desk) == [10, 10, 10]


def test_a_decision_during_a_run_is_published_by_it(desk):
    with grading(desk.results):
        earlier, _ = start_run(desk.results, "class", dict.fromkeys(desk.students))
        decide(desk, changes.forgive(desk, "win.late"))
        assert not desk.publish()
        finish_run(desk.results, earlier)
    assert published(desk) == [10, 10, 10]


def test_threads_lose_nothing(desk):
    def comment(number):
        decide(desk, changes.comment(desk, "a", f"No. {number}"))
        desk.publish()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(comment, range(20)))
    assert len(next(read_reports(desk.results.path))["comments"]) == 20


def test_two_processes_that_are_killed_lose_nothing_that_they_saved(desk):
    command = [sys.executable, "-c", WRITER, desk.results.path]
    writers = [subprocess.Popen([*command, n], stdout=subprocess.PIPE, text=True) for n in "xy"]
    saved = [writer.stdout.readline().strip() for _ in range(8) for writer in writers]
    for writer in writers:
        writer.kill()
        saved += writer.communicate()[0].splitlines()
    Desk(desk.results.path).publish()
    comments = next(read_reports(desk.results.path))["comments"]
    assert set(saved) <= {each["text"] for each in comments}
