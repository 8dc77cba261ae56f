"""`grader check --watch` and `--part`, and the commands that `check` prints."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from itertools import takewhile

import pytest

from tests.command import GRADER, grader
from tests.intake.packing import flat, read, under, write
from tests.samples import CORPUS, ROOT

CHUTES = flat(read(CORPUS / "chutes/correct/plain-bars"))
WRONG_EXIT = CHUTES | {"Board.java": CHUTES["Board.java"].replace(b"exit(0)", b"exit(1)")}
TWO_PARTS = """
from grader.api import Assignment, criterion

first = criterion("first", 45)(lambda _: ())
second = criterion("second", 50, handout_part=2)(lambda _: 1 / 0)
assignment = Assignment("steps", [], id, [first, second])
"""


@pytest.mark.skipif(os.name != "posix", reason="needs a signal")
def test_each_save_is_answered_with_what_changed(tmp_path):
    folder = write(tmp_path / "project3", CHUTES)
    command = [*GRADER, "check", "--watch", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as watcher:

        def answer(board=None):
            if board:
                (tmp_path / "saved").write_bytes(board)
                (tmp_path / "saved").replace(folder / "Board.java")
            return "".join(takewhile(lambda line: "Ctrl-C" not in line, watcher.stdout))

        try:
            said = [
                answer(),
                *map(answer, (WRONG_EXIT["Board.java"], b"class", CHUTES["Board.java"])),
            ]
        finally:
            watcher.send_signal(signal.SIGINT)
    first, worse, broken, mended = said
    assert "chutes: 100/100" in first
    assert "Worse: exit-code (4 to 0)" in worse
    assert "Worse: builds (5 to 0)\n" in broken
    assert "Better: exit-code (0 to 4)\n" in mended
    assert watcher.returncode == 0


def test_a_part_leaves_out_what_comes_later(tmp_path):
    (tmp_path / "assignment.py").write_text(TWO_PARTS)
    solution = ROOT / "tests/released/0.2.0/guess/solutions/python"
    command = ["check", solution, "--assignment", tmp_path, "--language", "python", "--json"]
    report = json.loads(grader(*command, "--part", 1, status=1).stdout)
    assert [each["id"] for each in report["criteria"]] == ["builds", "first"]
    assert (report["max_score"], "up to part 1" in report["notes"][0]) == (50, True)
    assert "ends with part 2" in grader(*command, "--part", 3, status=2).stderr


def test_a_maze_game_without_its_list_has_all_of_part_one(tmp_path):
    files = read(CORPUS / "gamegrid/correct/plain-letter-keys")
    about_the_list = rb"int moves = 0;[^}]*}|.*(LinkedList|addHeadNode|Total moves).*"
    files["GameGrid.java"] = re.sub(about_the_list, b"", files["GameGrid.java"])
    del files["Node.java"], files["LinkedList.java"]
    assert "gamegrid: 78/78" in grader("check", write(tmp_path, files), "--part", 1).stdout


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell's quoting")
def test_a_replay_command_works_as_pasted_on_the_graded_version(tmp_path):
    older = under("old/", WRONG_EXIT | {"Game.java": b"class Game {"})
    write(tmp_path / "-my work", under("project3/", WRONG_EXIT) | older)
    said = grader("check", "./-my work", "--key", "hold=a b", "--seed", 7, status=1, cwd=tmp_path)
    pasted = shlex.split(said.stdout.split("Replay: grader ")[1].split("\n")[0])
    assert pasted[:-2] == ["replay", "--key", "hold=a b", "--seed", "7"]
    assert "The program's output" in grader(*pasted, cwd=tmp_path).stdout


@pytest.mark.skipif(os.name != "posix", reason="needs a signal")
def test_watching_outlasts_a_deleted_folder_and_a_save_by_two_renames(tmp_path):
    folder = write(tmp_path / "project3", CHUTES)
    command = [*GRADER, "check", "--watch", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as watcher:
        scores = (line for line in watcher.stdout if line.startswith("chutes: "))
        try:
            assert "100/100" in next(scores)
            shutil.rmtree(folder)
            write(tmp_path / "back", WRONG_EXIT).rename(folder)
            assert "96/100" in next(scores)
            (folder / "Game.java").rename(tmp_path / "old")
            time.sleep(0.1)
            (folder / "Board.java").write_bytes(CHUTES["Board.java"])
            (tmp_path / "old").rename(folder / "Game.java")
            assert "100/100" in next(scores)
        finally:
            watcher.send_signal(signal.SIGINT)


def test_check_and_play_find_the_students_course_file(tmp_path):
    renamed = {name: text.replace(b"Board", b"Track") for name, text in CHUTES.items()}
    write(tmp_path / "project3", {n.replace("Board", "Track"): t for n, t in renamed.items()})
    handout = '[handout.chutes]\nsize = 50\nnames = { Board = "Track" }\n'
    names = ', getBoardSize = "getTrackSize", printBoard = "printTrack" }'
    course = tmp_path / "course-students.toml"
    course.write_text('assignment = "chutes"\n' + handout.replace(" }", names))
    assert "100/100" in grader("check", cwd=tmp_path / "project3").stdout
    game = grader("play", "--seed", 1, cwd=tmp_path).stdout
    assert " 50" in game and "| 51" not in game


def test_a_course_file_that_runs_code_is_never_taken_unasked(tmp_path):
    write(tmp_path, CHUTES | {"mine.py": b"open('ran', 'w')"})
    (tmp_path / "a-students.toml").write_text('[rubric.chutes]\nchecks = "mine.py"\n')
    assert "--course" in grader("check", cwd=tmp_path, status=2).stderr
    assert not (tmp_path / "ran").exists()


def test_early_work_gets_one_next_step(tmp_path):
    write(tmp_path, {"Main.java": b"class Main { public static void main(String[] a) {} }"})
    said = grader("check", tmp_path, "--assignment", "chutes", status=1).stdout
    assert said.startswith("✗ structure  0/7  There is no class Board.") and said.count("✗") == 1
    assert "learned" not in said and "could not be checked" not in said


def test_a_crash_is_told_once(tmp_path):
    board = CHUTES["Board.java"].replace(b"printBoard() {", b"printBoard() { int[] a = {}; a[1]++;")
    said = grader("check", write(tmp_path / "project3", CHUTES | {"Board.java": board}), status=1)
    assert said.stdout.count("ArrayIndexOutOfBoundsException") == 1
