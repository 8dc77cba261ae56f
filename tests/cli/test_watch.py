"""`grader check --watch` and `--part`, and the commands that `check` prints."""

import json
import os
import re
import shlex
import signal
import subprocess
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
    solution = ROOT / "examples/guess/solutions/python"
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
