"""What differs on Windows, macOS and in containers, simulated here."""

import json
import os
import platform
import select
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path, PureWindowsPath

import platformdirs
import pytest
from click.testing import CliRunner

from grader.cli.doctor import doctor
from grader.errors import UserError
from grader.grading import Grader
from grader.results.batch.pool import Failure, run_tasks
from grader.runtime import protocol
from grader.runtime.language import HostCommand
from grader.runtime.program import Host, Program
from grader.runtime.scenario import Main, Scenario
from grader.settings import Settings
from tests.batch.test_pool import open_moody_worker

PLAY = Scenario((Main("Game"),))


def traces_of(grader, body, *scenarios):
    main = f"public static void main(String[] args) throws Exception {{ {body} }}"
    sources = {"Game.java": f"import java.io.*; import java.util.*; class Game {{ {main} }}"}
    with closing(Host(grader.runtime)) as host:
        return Program(host, grader.runtime.language.build(sources, [])).run_all(scenarios)


def test_the_line_separator_is_the_files_and_not_the_systems():
    body = """Scanner file = new Scanner(new File("a")).useDelimiter(System.lineSeparator());
        System.out.print(file.nextInt() + file.nextInt() + " " + "%n".formatted().length()
            + System.getProperty("line.separator").equals(System.lineSeparator()));"""
    with Grader(Settings()) as grader:
        language = grader.runtime.language
        java, *options = language.host.argv
        language.host = replace(language.host, argv=(java, "-Dline.separator=\r\n", *options))
        files = [replace(PLAY, file=text) for text in ("1\n2\n", "1\r\n2\r\n")]
        assert [each.output for each in traces_of(grader, body, *files)] == ["3 1true"] * 2


@pytest.mark.parametrize("ascii_only", [False, True])
def test_no_spelling_of_a_windows_workspace_reaches_a_report(ascii_only):
    root = PureWindowsPath(r"C:\Users\Zoë B\Temp\grader-workspace-x1\root")
    board = root / "board.txt"
    text = f"{board} {str(board)!r} {board.as_posix()} {board.as_uri()}"
    answer = {"events": [["output", text]], "ending": ["crash", 1, text, None, 0], "handled": []}
    line = json.dumps({**answer, "spent": False}, ensure_ascii=ascii_only).encode()
    trace = protocol.decode(line, root).trace
    expected = r"\board.txt '\\board.txt' /board.txt file:////board.txt"
    assert trace.output == trace.ending.detail == expected


def test_a_dead_workers_pipe_may_break_when_it_is_polled(tmp_path, monkeypatch):
    poll = Connection.poll

    def poll_as_on_windows(pipe):
        watcher = select.poll()
        watcher.register(pipe, select.POLLHUP)
        if watcher.poll(0):
            raise BrokenPipeError
        return poll(pipe)

    monkeypatch.setattr(Connection, "poll", poll_as_on_windows)
    assert dict(run_tasks(partial(open_moody_worker, tmp_path), ["dies", "a"], 1, 600)) == {
        "dies": Failure("The grading process died twice (status 9)."),
        "a": "A",
    }


def test_doctor_passes_without_a_sandbox(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "AMD64")
    done = CliRunner().invoke(doctor)
    assert done.exit_code == 0, done.output
    assert "optional Sandbox" in done.output
    assert "compiles and runs" in done.output


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid(), reason="only root can switch user")
def test_root_without_landlock_runs_java_though_its_home_is_closed(monkeypatch, tmp_path):
    monkeypatch.setattr("grader.runtime.sandbox.landlock.abi", lambda: 0)
    tmp_path.chmod(0o700)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with tempfile.TemporaryDirectory() as shared:
        Path(shared).chmod(0o755)
        monkeypatch.setattr(platformdirs, "site_cache_path", lambda name: Path(shared, name))
        with Grader(Settings()) as grader:
            assert grader.runtime.sandbox.name == "user+seccomp"
            assert traces_of(grader, "System.out.print(1);", PLAY)[0].output == "1"


def test_macos_passes_paths_as_parameters(monkeypatch, tmp_path):
    from grader.runtime.sandbox import choose_sandbox, macos

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(macos, "SANDBOX_EXEC", tmp_path / "sandbox-exec")
    with pytest.raises(UserError, match="--no-sandbox"):
        choose_sandbox()
    macos.SANDBOX_EXEC.touch()
    odd = tmp_path / 'a "b")'
    _, _, profile, *rest = choose_sandbox().confine(HostCommand(("java",), (odd,)), odd, 1).argv
    assert odd.name not in profile
    assert rest == ["-D", f"WRITABLE={odd}", "-D", f"READABLE_0={odd}", "java"]
