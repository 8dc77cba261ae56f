import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.command import GRADER, grader

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc.")
# It runs inside the library, where no step is counted, and for longer than any test.
SLOW_WORK = "java.math.BigInteger.ONE.shiftLeft(99_991).nextProbablePrime();"


def first_in_main(folder, code):
    source = folder / "Game.java"
    head, main, body = re.split(r"(void main[^{]*\{)", source.read_text())
    source.write_text(f'{head}{main} if ("".isEmpty()) {{ {code} }}{body}')


def living_processes():
    """The parent and the name of each."""
    found = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            name, _, rest = stat.read_text().partition("(")[2].rpartition(") ")
            if not rest.startswith("Z"):
                found[int(stat.parent.name)] = int(rest.split()[1]), name
    return found


def descendants(pid):
    processes, family = living_processes(), {pid: ""}
    while new := {
        child: name
        for child, (parent, name) in processes.items()
        if parent in family and child not in family
    }:
        family |= new
    del family[pid]
    return family


def eventually(condition):
    for _ in range(2400):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("It never happened.")


@linux_only
@pytest.mark.parametrize("how", ["ctrl-c", "kill -9"])
def test_a_stopped_run_leaves_no_process_and_carries_on(desk, how):
    finished = desk.published()
    desk.hand_in("new")
    stuck = desk.hand_in("stuck")
    first_in_main(stuck, SLOW_WORK)
    run = subprocess.Popen(
        [*GRADER, "grade", "class", "--jobs", "1"],
        cwd=desk.path,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )

    def jvms_of_the_stuck_program():
        family = descendants(run.pid)
        saved = any(desk.path.glob("results/.grader/*/new.*"))
        return saved and list(family.values()).count("java") >= 2 and family

    try:
        family = eventually(jvms_of_the_stuck_program)
        if how == "ctrl-c":
            os.killpg(run.pid, signal.SIGINT)
            assert run.wait() == 130
    finally:
        run.kill()
    assert b"Traceback" not in run.communicate()[1]
    eventually(lambda: not family.keys() & living_processes().keys())
    assert "has not finished" in desk.run("export", "late-days", status=2)
    assert "is unfinished" in desk.run("override", "note", "no-readme-2", "Made meanwhile.")

    (stuck / "Game.java").write_text("Given up.")
    assert "1 graded now, 5 unchanged" in desk.grade()
    assert desk.report("new")["score"] == 100
    assert desk.report("no-readme-2")["staff_notes"] == ["Made meanwhile."]
    del finished["grades.csv"], finished["reports/no-readme-2.json"]
    assert finished.items() <= desk.published().items()


@linux_only
def test_the_next_run_removes_the_class_that_a_killed_one_unpacked(desk, tmp_path):
    first_in_main(desk.hand_in("stuck"), SLOW_WORK)
    archive = shutil.make_archive(desk.path / "download", "zip", desk.path / "class")
    run = subprocess.Popen(
        [*GRADER, "grade", archive, "--out", "other"],
        cwd=desk.path,
        env={**os.environ, "TMPDIR": str(tmp_path)},
    )
    try:
        eventually(lambda: any(tmp_path.glob("*/0")))
        family = descendants(run.pid)
    finally:
        run.kill()
    run.wait()
    eventually(lambda: not family.keys() & living_processes().keys())
    assert any(tmp_path.glob("*/0"))
    grader("doctor", TMPDIR=str(tmp_path))
    assert not any(tmp_path.glob("*/0"))


def test_a_submission_that_kills_its_worker_is_an_error_and_is_tried_again(desk):
    for student in ("fatal", "harmless"):
        desk.hand_in(student)
    marker = desk.path / "deadly"
    assignment = desk.path / "assignment"
    assignment.mkdir()
    (assignment / "assignment.py").write_text(
        f"""
import os
from grader.api import Assignment, Passed, criterion

@criterion("survives", points=1)
def survives(submission):
    '''The worker lives.'''
    if submission.student == "fatal" and os.path.exists({str(marker)!r}):
        os._exit(9)
    yield Passed("survives")

assignment = Assignment("moody", [], lambda attempt: None, checks=[], file_checks=[survives])
"""
    )
    marker.touch()
    assert "died twice" in desk.grade("--assignment", assignment, status=3)
    assert {each["status"] for each in desk.report("fatal")["criteria"]} == {"error"}
    sources = [desk.report(each)["provenance"]["sources_sha256"] for each in ("fatal", "harmless")]
    assert sources[0] == sources[1]
    assert desk.report("harmless")["pending"] == 0
    marker.unlink()
    assert "1 graded now" in desk.grade("--assignment", assignment)


def test_troubled_submissions_change_no_other_report(desk):
    for student, code in {
        "a-endless": "while (true) { }",
        "a-flood": 'while (true) System.out.println("Your turn".repeat(50));',
        "a-halt": "Runtime.getRuntime().halt(1);",
        "a-hog": "var a = new java.util.ArrayList<int[]>(); while (true) a.add(new int[1 << 20]);",
    }.items():
        first_in_main(desk.hand_in(student), code)
    alone = desk.report("student-01")
    shutil.rmtree(desk.path / "results")
    desk.grade("--jobs", "1")
    assert desk.report("student-01") == alone
    assert desk.report("a-endless")["crashes"][0]["summary"].endswith("endless loop.")
