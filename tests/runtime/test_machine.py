"""When our disk or our process fails, a correct program gets `error` or its points, never less."""

import errno
import itertools
import json
import os
import shutil
import signal
import subprocess
import tempfile
from dataclasses import replace

import pytest

from grader.errors import UserError
from grader.grading import Grader
from grader.report.model import has_error
from grader.runtime import program
from grader.runtime.process import Process
from grader.runtime.workspace import Workspace
from grader.settings import Guidance, Settings
from grader.submission import Submission
from tests.command import GRADER
from tests.samples import CORPUS, correct

ENDLESS_LOG = """import java.io.*;
public class Game { public static void main(String[] args) throws IOException {
    for (int i = 0; ; i++) try (Writer log = new FileWriter("log" + i)) {
        log.write("round".repeat(200_000));
    }
} }"""


def sample(language="java"):
    return correct(CORPUS / ("chutes" if language == "java" else "python/chutes"))[0]


@pytest.fixture(scope="module", params=["java", "python"])
def grader(request):
    with Grader(Settings(language=request.param)) as made:
        yield made


def grade(grader):
    files = sample(grader.settings.language).files
    return grader.grade(Submission("student-01", files, "project3"), Guidance())


def refuse_the_board(monkeypatch, fails):
    class Full(Workspace):
        def __init__(self, sandbox):
            super().__init__(sandbox)
            if next(fails):
                self.file.touch()
                self.file /= "cannot be written"

    monkeypatch.setattr(program, "Workspace", Full)


def refuse_a_folder(monkeypatch, fails):
    mkdtemp = tempfile.mkdtemp

    def full(**options):
        if next(fails):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return mkdtemp(**options)

    monkeypatch.setattr(tempfile, "mkdtemp", full)


def kill_the_host(monkeypatch, fails):
    class Killed(Process):
        def receive(self, token, seconds):
            if next(fails):
                super().receive(token, seconds)
                os.kill(self.pid, signal.SIGKILL)
                while True:
                    super().receive(token, seconds)
            return super().receive(token, seconds)

    monkeypatch.setattr(program, "Process", Killed)


@pytest.mark.parametrize("trouble", [refuse_the_board, refuse_a_folder, kill_the_host])
def test_a_failure_is_tried_again_and_then_an_error(grader, monkeypatch, trouble):
    monkeypatch.setattr(program, "_PAUSE_SECONDS", 0)
    with monkeypatch.context() as patch:
        trouble(patch, itertools.repeat(True))
        report = grade(grader)
    assert has_error(report)
    assert report["score"] + report["pending"] == 100
    trouble(monkeypatch, itertools.chain([True], itertools.repeat(False)))
    assert grade(grader)["score"] == 100


def test_a_jvm_that_cannot_start_stops_the_run_with_its_own_words(monkeypatch):
    monkeypatch.setattr(program, "_PAUSE_SECONDS", 0)
    with Grader(Settings()) as grader:
        language = grader.runtime.language
        java, *options = language.host.argv
        language.host = replace(language.host, argv=(java, "-Xms99g", *options))
        with pytest.raises(UserError, match=r"(?s)cannot start.*heap size.*grader doctor"):
            grade(grader)


def grade_on_a_small_disk(folder, size):
    """The mount is private to the command, and goes with it."""
    script = f'mount -t tmpfs -o size={size} tmpfs "$TMPDIR" && exec "$@"'
    command = [*GRADER, "grade", folder / "class", "--out", folder / "out", "--jobs", "4"]
    environment = {**os.environ, "TMPDIR": str(folder / "temp")}
    subprocess.run(["unshare", "-m", "sh", "-c", script, "-", *command], env=environment)
    found = sorted((folder / "out" / "reports").glob("correct-*.json"))
    return [json.loads(path.read_text()) for path in found]


def test_endless_logs_on_a_small_disk_cost_classmates_nothing(tmp_path):
    (tmp_path / "temp").mkdir()
    probe = ["unshare", "-m", "mount", "-t", "tmpfs", "tmpfs", tmp_path / "temp"]
    if not shutil.which("unshare") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("no file system can be mounted here")
    for number in range(3):
        sample().write(tmp_path / "class" / f"correct-{number}")
        hog = sample().write(tmp_path / "class" / f"a-log-{number}")
        next(hog.rglob("Game.java")).write_text(ENDLESS_LOG)
    for report in grade_on_a_small_disk(tmp_path, "16k"):
        assert report["score"] + (report["pending"] if has_error(report) else 0) == 100
    assert [each["score"] for each in grade_on_a_small_disk(tmp_path, "64m")] == [100] * 3
