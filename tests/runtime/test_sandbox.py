"""The parts of the sandbox and of process handling that need no particular language."""

import ctypes
import gc
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from grader.errors import UserError
from grader.runtime.process import Process
from grader.runtime.python.interpreter import host_command
from grader.runtime.sandbox import choose_sandbox
from grader.runtime.sandbox.syscalls import ALLOWED, FILTERED
from grader.runtime.watchdog import Stopped
from grader.runtime.workspace import Workspace

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="tests the Linux sandbox")


@contextmanager
def running(code: str, *readable: Path, confined: bool = True) -> Iterator[Process]:
    sandbox, python = choose_sandbox("default" if confined else "none"), host_command()
    command = replace(
        python, argv=(python.argv[0], "-S", "-u", "-c", code), readable=python.readable + readable
    )
    with Workspace(sandbox) as workspace, Process(sandbox, command, workspace, 128) as process:
        yield process
    assert not workspace.root.exists()


def stop_of(code: str, seconds: float = 60) -> Stopped:
    with running(code) as process, pytest.raises(Stopped) as raised:
        process.receive(b"token", seconds)
    return raised.value


def test_only_lines_with_the_token_are_answers() -> None:
    with running("print('noise token'); print('token' + input())") as process:
        process.send(b"hello\n")
        assert process.receive(b"token", 60) == b"hello"


def test_silence_is_a_timeout() -> None:
    assert stop_of("input()", seconds=0.1).reason == "timeout"


@pytest.mark.parametrize("end", ["", "\\n"])
def test_endless_output_is_a_flood(end: str) -> None:
    assert stop_of(f"while True: print('x' * 99999, end='{end}')").reason == "flood"


def test_a_death_comes_with_its_last_words() -> None:
    stopped = stop_of("raise SystemExit('no such class')")
    assert (stopped.reason, stopped.detail) == ("died", "no such class")


def test_sending_to_a_dead_process_is_reported_by_receive() -> None:
    with running("pass") as process:
        process.send(bytes(2**20))
        with pytest.raises(Stopped, match="exit status 0"):
            process.receive(b"token", 60)


def test_deleted_files_count_while_they_are_open() -> None:
    code = """import os
kept = [open(str(n), 'wb') for n in range(4)]
for n, file in enumerate(kept): os.remove(str(n)); file.truncate(3 << 20)
input()"""
    assert stop_of(code).reason == "disk"


def test_a_folder_too_deep_for_a_path_is_still_removed() -> None:
    code = "import os\nfor _ in range(300): os.mkdir('d' * 99); os.chdir('d' * 99)\ninput()"
    assert stop_of(code).reason == "disk"


@pytest.mark.parametrize("confined", [True, False])
@pytest.mark.parametrize(
    "attempt",
    [
        "os.fork() or os._exit(0)",
        "os.memfd_create('room')",
        "os.symlink('target', 'link')",
        "os.utime('.')",
        "resource.prlimit(os.getppid(), resource.RLIMIT_CORE)",
        "fcntl.fcntl(0, fcntl.F_SETOWN, os.getppid())",
        "assert ctypes.CDLL(None).prctl(1, 0, 0, 0, 0) == 0  # Clears the parent-death signal.",
    ],
)
def test_refused_system_calls(attempt: str, confined: bool) -> None:
    code = f"""import ctypes, fcntl, os, resource
try:
    {attempt}
    print('=allowed')
except (PermissionError, AssertionError):
    print('=refused')"""
    with running(code, confined=confined) as process:
        assert process.receive(b"=", 60) == (b"refused" if confined else b"allowed")


def test_root_loses_its_capabilities(tmp_path: Path) -> None:
    (tmp_path / "closed").touch(mode=0)
    (tmp_path / "open").touch()
    code = f"open('{tmp_path}/open'); print('=read'); open('{tmp_path}/closed')"
    with running(code, tmp_path) as process:
        assert process.receive(b"=", 60) == b"read"
        with pytest.raises(Stopped, match="PermissionError"):
            process.receive(b"=", 60)


def test_packages_installed_in_a_readable_library_stay_closed(tmp_path: Path) -> None:
    (tmp_path / "site-packages").mkdir()
    for name in ("module.py", "site-packages/solution.py"):
        (tmp_path / name).touch()
    code = f"open('{tmp_path}/module.py'); print('='); open('{tmp_path}/site-packages/solution.py')"
    with running(code, tmp_path) as process:
        process.receive(b"=", 60)
        with pytest.raises(Stopped, match="PermissionError"):
            process.receive(b"=", 60)


def test_a_workspace_in_use_survives_another_graders_sweep(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    from grader.runtime.scratch import _sweep

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with Workspace(choose_sandbox("none")) as workspace:
        abandoned = shutil.copytree(workspace.root.parent, f"{workspace.root.parent}-copy")
        _sweep.__wrapped__(tmp_path)
        assert workspace.scratch.exists()
        assert not Path(abandoned).exists()


@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_system_call_numbers_agree_with_libseccomp(machine: str) -> None:
    from grader.runtime.sandbox.seccomp import ARCHITECTURES

    try:
        resolve = ctypes.CDLL("libseccomp.so.2").seccomp_syscall_resolve_name_arch
    except OSError:
        pytest.skip("libseccomp is not installed")
    column, architecture = ARCHITECTURES[machine]
    for name, numbers in {**ALLOWED, **FILTERED}.items():
        number = resolve(ctypes.c_uint32(architecture), name.encode())
        assert numbers[column] == (number if number >= 0 else None), name


def test_windows_is_refused_with_a_way_out(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(UserError, match="--no-sandbox"):
        choose_sandbox("default")
    assert choose_sandbox("none").name == "none"


def test_without_landlock_only_root_can_confine(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("grader.runtime.sandbox.landlock.abi", lambda: 0)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert choose_sandbox("default").name == choose_sandbox("user").name == "user+seccomp"
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(UserError, match="no Landlock"):
        choose_sandbox("default")
    with pytest.raises(UserError, match="Only root"):
        choose_sandbox("user")


def test_a_confined_process_has_its_paths_held_open(tmp_path) -> None:
    def held() -> set[Path]:
        return {each.resolve() for each in Path("/proc/self/fd").iterdir()}

    with running("input()", tmp_path) as process:
        assert (tmp_path in held()) == ("landlock" in choose_sandbox().name)
    del process
    gc.collect()
    assert tmp_path not in held()
