"""Previews, undoing, merging, and writers that race, die or run out of room."""

import itertools
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.decisions.events import Decisions
from grader.decisions.marking import SetItem, SetMark
from grader.decisions.remarks import AddComment
from grader.decisions.scores import AddBonus, Forgive, SetPoints
from grader.errors import UserError
from grader.results import changes
from grader.results.batch import deciding
from grader.results.changes import Change
from tests.classes import LATE, STYLE, Folder, graded, read_reports, work

WRITER = """
import itertools, pathlib, sys
from tests.classes import Folder
folder = Folder(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    folder.run(f"comment a '{sys.argv[2]} {number}'")
    print(sys.argv[2], number, flush=True)
"""


def small_class(path):
    return graded(path, work("a", win=LATE), work("b", win=LATE), work("c"), human=STYLE)


@pytest.fixture
def folder(tmp_path):
    return small_class(tmp_path / "results")


def copy_onto(source, target):
    shutil.copytree(source.path / "overrides", target.path / "overrides", dirs_exist_ok=True)
    return target.run("apply")


def changes_in(said):
    return [line.split() for line in said.splitlines() if " -> " in line]


@pytest.mark.parametrize(
    "line",
    [
        "group win.late --reason r",
        "points a win 9 --replace --reason r",
        "item style 'unclear names' -3",
        "mark b style --points 4 --replace",
        "bonus c -2 --reason r",
        "hold c",
        "remove a",
    ],
)
def test_a_decision_does_what_its_preview_said_and_can_be_undone(folder, line):
    folder.decide("points a win 7", "ta-2")
    folder.run("mark b style 'unclear names'", by="ta-2")
    before = read_reports(folder.path)
    foreseen = changes_in(folder.run(line, "--preview"))
    assert foreseen and len(folder.results.decisions.events) == 2
    assert changes_in(folder.run(line)) == foreseen
    folder.run("undo")
    assert read_reports(folder.path) == before


def test_undoing_goes_back_step_by_step_and_the_history_keeps_it_all(folder):
    for points in (6, 7):
        folder.decide(f"points a win {points}", reason=f"Try {points}.")
    folder.decide("bonus c 1", "ta-2")
    for expected in (6, 5):
        folder.run("undo")
        assert folder.scores[0][0] == expected
    with pytest.raises(UserError, match="nothing to undo"):
        folder.run("undo")
    history = folder.run("history a")
    assert [words[-3] for words in changes_in(history)] == ["6", "7", "6", "5"]
    assert "Try 7." in history and "ta-2" not in history
    folder.run("undo", folder.results.decisions.history[-1].id)
    assert folder.scores[0][0] == 6


def test_what_another_ta_has_changed_since_is_not_undone(folder):
    folder.decide("points a win 6")
    folder.decide("points a win 7 --replace", "ta-2")
    with pytest.raises(UserError, match="changed or taken back since"):
        folder.run("undo")
    folder.run("remove a", by="ta-3")
    folder.decide("points a win 8")
    with pytest.raises(UserError, match="decided anew since"):
        folder.run("undo", by="ta-3")


def test_copying_a_second_laptops_overrides_back_keeps_both_tas_work(folder, tmp_path):
    folder.run("mark a style --points 1")
    laptop = Folder(shutil.copytree(folder.path, tmp_path / "laptop"))
    folder.run("mark a style --points 2")
    laptop.run("mark b style --points 3", by="ta-2")
    assert changes_in(copy_onto(laptop, folder)) == [["b", "5", "(10", "pending)", "->", "8"]]
    shutil.copytree(folder.path, laptop.path, dirs_exist_ok=True)  # All of it, this time.
    laptop.run("apply")
    assert folder.scores == laptop.scores == [(7, 0), (8, 0), (10, 10)]
    assert folder.run("history") == laptop.run("history")


def test_copies_of_old_events_bring_nothing_back(folder, tmp_path):
    folder.decide("bonus a -2", reason="Lte.")
    folder.run("comment a Oops.")
    old = shutil.copytree(folder.path / "overrides", tmp_path / "old")
    folder.run("remove a")
    folder.decide("bonus a -2", reason="Late.")
    for file in old.iterdir():
        shutil.copy(file, folder.path / "overrides" / f"{file.stem} (conflicted copy).json")
    shutil.copytree(old, folder.path / "overrides" / "overrides")
    assert "0 scores changed" in folder.run("apply")
    assert folder.scores[0] == (3, 10) and "comments" not in folder.report("a")


def test_two_rewordings_of_one_deduction_count_once(folder):
    folder.decide("bonus a -2", reason="Lte.")
    results = folder.results
    (old,) = results.decisions.live.values()
    for ta, reason in (("ta-1", "Late."), ("ta-2", "It came late.")):
        new = AddBonus(student="a", points=-2, reason=reason, topic_key=old.key)
        results = results.after(changes.event_for(folder.results, Change([new], [old.id]), ta))
    assert results.brief("a")["score"] == 3


def test_undo_takes_your_last_decision_whatever_the_clocks_say(folder, tmp_path, monkeypatch):
    class Fast(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days=1)

    laptop = Folder(shutil.copytree(folder.path, tmp_path / "laptop"))
    with monkeypatch.context() as patch:
        patch.setattr(changes, "datetime", Fast)
        laptop.decide("bonus a 1")
    copy_onto(laptop, folder)
    folder.decide("bonus b 1")
    folder.run("undo")
    assert [score for score, _ in folder.scores] == [6, 5, 10]


STUDENTS, AMOUNTS = st.sampled_from("ab"), st.sampled_from([1, 2])
WANTED = st.one_of(
    st.builds(SetPoints, student=STUDENTS, criterion=st.just("win"), points=AMOUNTS),
    st.builds(SetMark, student=STUDENTS, criterion=st.just("style"), points=AMOUNTS),
    st.builds(AddBonus, student=STUDENTS, points=AMOUNTS),
    st.builds(AddComment, student=STUDENTS, text=st.sampled_from("xy")),
    st.builds(Forgive, fault=st.just("win.late"), points=AMOUNTS),
    st.builds(SetItem, criterion=st.just("style"), label=st.just("long"), points=AMOUNTS),
)
LAPTOPS = st.integers(0, 2)
STEPS = st.lists(
    st.tuples(LAPTOPS, WANTED | st.sampled_from(["undo", "withdraw"]) | LAPTOPS), max_size=25
)


@pytest.fixture(scope="module")
def undecided(tmp_path_factory):
    return small_class(tmp_path_factory.mktemp("results")).results


def merged(results, events):
    for event in events:
        results = results.after(event)
    return results


@settings(max_examples=150, deadline=None, derandomize=True)
@given(STEPS, st.randoms(use_true_random=False))
def test_any_merge_of_any_histories_gives_their_union(undecided, steps, chance):
    """Each step is a TA on a laptop who decides, undoes, withdraws, or copies some of another's."""
    laptops, made, ended_by = [undecided] * 3, {}, {}
    for at, step in steps:
        results, ta = laptops[at], f"ta-{at}"
        if isinstance(step, int):
            theirs = laptops[step].decisions.history
            laptops[at] = merged(results, chance.sample(theirs, chance.randint(0, len(theirs))))
            continue
        with suppress(UserError):
            if step == "undo":
                change = changes.undo(results, ta)
            elif step == "withdraw":
                change = Change(withdrawn=list(results.decisions.live)[:1])
            else:
                change = Change([step.but(reason="r")], replaces=chance.random() < 0.5)
            if event := changes.event_for(results, change, ta):
                event.at = str(chance.random())
                laptops[at] = results.after(event)
                made |= {each.id: event.id for each in event.made}
                for id in results.decisions.live.keys() - laptops[at].decisions.live.keys():
                    ended_by.setdefault(id, set()).add(event.id)
    everything = [event for each in laptops for event in each.decisions.history]
    undone = {each.undoes for each in everything}
    standing = {id for id, event in made.items() if event not in undone}
    expected = {id for id in standing if ended_by.get(id, set()) <= undone}
    reports = []
    for results in laptops:
        results = merged(results, chance.sample(everything, len(everything)))
        assert results.decisions.live.keys() == expected
        copies = {f"copy of {name}": event for name, event in results.decisions.files.items()}
        assert Decisions({**copies, **results.decisions.files}).live == results.decisions.live
        reports.append([results.report(each) for each in "abc"])
    assert reports[0] == reports[1] == reports[2]
    assert all(len(each.get("bonuses", ())) <= 1 for each in reports[0])


def test_only_those_concerned_are_written_again(folder):
    written = {path: path.stat().st_mtime_ns for path in folder.path.glob("feedback/*")}
    folder.decide("group win.late")
    same = [path.stem for path, time in written.items() if path.stat().st_mtime_ns == time]
    assert same == ["c"]


def test_an_edited_feedback_file_is_not_overwritten_and_holds_up_no_other(folder):
    (mine := folder.path / "feedback/a.html").write_text("Mine.")
    with pytest.raises(UserError, match=r"a\.html has been changed"):
        folder.decide("group win.late")
    assert mine.read_text() == "Mine." and "Forgiven" in folder.feedback("b")
    mine.rename(folder.path / "mine.html")
    folder.run("apply")
    assert "Forgiven" in folder.feedback("a")


def test_a_damaged_event_is_named(folder):
    folder.decide("bonus a 1")
    (file,) = (folder.path / "overrides").iterdir()
    file.write_bytes(file.read_bytes()[:50])
    with pytest.raises(UserError, match=f"{file.name} is damaged"):
        folder.run("list")


def test_threads_lose_nothing(folder):
    def comment(number):
        deciding.save(folder.results, Change([AddComment(student="a", text=f"No. {number}")]), "ta")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(comment, range(20)))
    assert len(folder.report("a")["comments"]) == 20


def test_two_processes_that_are_killed_lose_nothing_that_they_saved(folder):
    command = [sys.executable, "-c", WRITER, folder.path]
    how = {"stdout": subprocess.PIPE, "text": True, "cwd": Path(__file__).parents[2]}
    writers = [subprocess.Popen([*command, name], **how) for name in "xy"]
    saved = [writer.stdout.readline().strip() for _ in range(8) for writer in writers]
    for writer in writers:
        writer.kill()
        saved += writer.communicate()[0].splitlines()
    folder.run("apply")
    assert set(saved) <= {each["text"] for each in read_reports(folder.path)[0]["comments"]}


@pytest.mark.parametrize("room", range(8))
def test_a_disk_that_fills_at_any_write_loses_nothing_that_was_saved(folder, monkeypatch, room):
    folder.decide("bonus a 1")
    write, writes = Path.write_bytes, itertools.count()

    def until_full(path, data):
        if next(writes) < room:
            return write(path, data)
        write(path, data[: len(data) // 2])
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(UserError, match="No space left"):
        patch.setattr(Path, "write_bytes", until_full)
        folder.decide("bonus b 1")
    folder.run("apply")
    assert [score for score, _ in folder.scores] == [6, 6 if room else 5, 10]
    assert not list(folder.path.rglob("*.partial"))
