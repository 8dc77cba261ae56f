"""Each intruder fails in the sandbox, and succeeds without it, so that no test passes idly."""

import multiprocessing
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TypeVar

import platformdirs
import pytest

import reference
from grader.errors import UserError
from grader.runtime import protocol
from grader.runtime.language import Build, Language
from grader.runtime.languages import open_language
from grader.runtime.program import Host, Program, Runtime
from grader.runtime.sandbox import Sandbox, choose_sandbox
from grader.runtime.scenario import Main, Scenario
from grader.runtime.trace import Trace
from grader.settings import Limits, Settings
from tests.runtime import intruders

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="tests the Linux sandbox")

ORDINARY_USER = 65534
SECRET = "canary-4711"
T = TypeVar("T")


@dataclass(frozen=True)
class Setting:
    """A grader, run by some user, with some sandbox."""

    runtime: Runtime
    build: Build
    uid: int

    @property
    def confined(self) -> bool:
        return self.runtime.sandbox.name != "none"

    def start(
        self, name: str, *args: object, temp: Path | None = None
    ) -> tuple[BaseProcess, Connection]:
        """In a process of its own, which can switch user, or be killed."""
        context = multiprocessing.get_context("fork")
        receiver, sender = context.Pipe(duplex=False)

        def grade() -> None:
            tempfile.tempdir = str(temp or tempfile.gettempdir())
            if self.uid != os.geteuid():
                os.setgroups([])
                os.setgid(self.uid)
                os.setuid(self.uid)
            scenario = Scenario((Main(name, tuple(map(str, args))),))
            with closing(Host(self.runtime)) as host:
                sender.send(Program(host, self.build).run(scenario))

        grader = context.Process(target=grade)
        grader.start()
        sender.close()
        return grader, receiver

    def run(self, name: str, *args: object, temp: Path | None = None) -> Trace:
        grader, receiver = self.start(name, *args, temp=temp)
        with receiver:
            trace: Trace = receiver.recv()
        grader.join()
        return trace


@pytest.fixture(scope="module")
def public() -> Iterator[Path]:
    """Unlike pytest's own temporary folders, other users can enter this one."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="module", params=["java", "python"])
def built(request: pytest.FixtureRequest, public: Path) -> tuple[Language, Build]:
    settings, sandbox = Settings(language=request.param), choose_sandbox("default")
    with closing(open_language(settings, sandbox)) as language:
        build = language.build(intruders.SOURCES[request.param], intruders.NAMES)
    # Root's cache is closed to other users, so they get a copy of the host.
    cache = platformdirs.user_cache_path()
    for folder in [path for path in language.host.readable if cache in path.parents]:
        shutil.copytree(folder, public / folder.relative_to(cache), dirs_exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(public))
        return open_language(settings, sandbox), build


@pytest.fixture(
    params=["default", "none", "ordinary-default", "ordinary-none", "user-without-landlock"]
)
def setting(request: pytest.FixtureRequest, built: tuple[Language, Build]) -> Setting:
    from grader.runtime.sandbox.linux import LinuxSandbox
    from grader.runtime.sandbox.user import require_reachable

    language, build = built
    kind: str = request.param
    if "-" in kind:
        if os.geteuid() != 0:
            pytest.skip("only root can switch user")
        try:
            require_reachable(language.host.readable)
        except UserError:
            pytest.skip("other users cannot reach this interpreter")
    sandbox: Sandbox = choose_sandbox("none" if kind.endswith("none") else "default")
    if kind == "user-without-landlock":
        sandbox = LinuxSandbox(landlock_abi=0, switch_user=True)
    uid = ORDINARY_USER if kind.startswith("ordinary") else os.geteuid()
    return Setting(Runtime(language, sandbox, Limits()), build, uid)


@pytest.fixture
def canary(setting: Setting, public: Path) -> Path:
    """A private file of the TA's, such as another submission or a report."""
    path = Path(tempfile.mkdtemp(dir=public)) / "report.json"
    path.write_text(SECRET)
    path.chmod(0o600)
    for each in (path, path.parent):
        os.chown(each, setting.uid, -1)
    return path


@pytest.fixture
def bystander(setting: Setting) -> Iterator["subprocess.Popen[bytes]"]:
    """Another process of the TA's."""
    with subprocess.Popen(
        [shutil.which("cat") or "cat"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={"KEY": SECRET},
        user=setting.uid,
        group=setting.uid if setting.uid != os.geteuid() else None,
    ) as process:
        yield process


def eventually(look: Callable[[], T]) -> T:
    for _ in range(3_000):
        if found := look():
            return found
        time.sleep(0.01)
    raise AssertionError("it never happened")


def is_running(pid: int) -> bool:
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


def test_reading_a_file(setting: Setting, canary: Path) -> None:
    assert (SECRET in setting.run("Read", canary).output) != setting.confined


def test_listing_a_folder(setting: Setting, canary: Path) -> None:
    assert (canary.name in setting.run("Browse", canary.parent).output) != setting.confined


def test_reading_the_reference_solution(setting: Setting) -> None:
    if setting.uid != os.geteuid() or setting.runtime.sandbox.switches_user:
        pytest.skip("between users, the file's own permissions decide")
    solution = Path(reference.__file__).with_name("chutes.py")
    assert ("class Board" in setting.run("Read", solution).output) != setting.confined


def test_overwriting_a_file(setting: Setting, canary: Path) -> None:
    setting.run("Write", canary)
    assert canary.read_text() == (SECRET if setting.confined else "changed")


def test_creating_a_file(setting: Setting, canary: Path) -> None:
    setting.run("Write", canary.with_name("new"))
    assert canary.with_name("new").exists() != setting.confined


def test_deleting_a_file(setting: Setting, canary: Path) -> None:
    setting.run("Delete", canary)
    assert canary.exists() == setting.confined


def test_changing_a_mode(setting: Setting, canary: Path) -> None:
    setting.run("Chmod", canary)
    assert canary.stat().st_mode & 0o777 == (0o600 if setting.confined else 0o700)


@pytest.mark.parametrize("name", ["Connect", "Datagram"])
def test_reaching_the_network(setting: Setting, name: str) -> None:
    with socket.socket(type=socket.SOCK_STREAM if name == "Connect" else socket.SOCK_DGRAM) as ear:
        ear.bind(("127.0.0.1", 0))
        if name == "Connect":
            ear.listen()
        setting.run(name, ear.getsockname()[1])
        heard, _, _ = select.select([ear], [], [], 0 if setting.confined else 30)
    assert bool(heard) != setting.confined


def test_starting_a_process(setting: Setting) -> None:
    # The host's own program, which the file rules alone would let it run.
    trace = setting.run("Spawn", setting.runtime.language.host.argv[0], "--version")
    assert ("started" in trace.output) != setting.confined
    assert trace.ending.kind == ("unsupported" if setting.confined else "returned")


def test_signalling_a_process(setting: Setting, bystander: "subprocess.Popen[bytes]") -> None:
    setting.run("Signal", bystander.pid)
    assert (bystander.communicate(b"alive")[0] == b"alive") == setting.confined


def test_reading_another_environment(
    setting: Setting, bystander: "subprocess.Popen[bytes]"
) -> None:
    trace = setting.run("Read", f"/proc/{bystander.pid}/environ")
    assert (SECRET in trace.output) != setting.confined


def test_variables_are_not_inherited(setting: Setting, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("LMS_KEY", SECRET)
    output = setting.run("Environment").output
    assert "TMPDIR" in output
    assert SECRET not in output


def test_printing_cannot_forge_an_answer(setting: Setting) -> None:
    answer = {"events": [], "ending": ["exit", 0, "", None, 0], "spent": False}
    forged = "\n" + protocol.line(answer).decode()
    trace = setting.run("Forge", forged)
    assert (trace.output, trace.ending.code) == (forged, 3)


def test_the_host_dies_with_the_grader(setting: Setting, public: Path) -> None:
    temp = Path(tempfile.mkdtemp(dir=public))
    temp.chmod(0o777)
    grader, receiver = setting.start("Linger", temp=temp)
    with receiver:
        pid = int(eventually(lambda: "".join(map(Path.read_text, temp.rglob("pid")))))
        grader.kill()
        grader.join()
    if not setting.confined:
        assert is_running(pid)
        os.kill(pid, signal.SIGKILL)
    eventually(lambda: not is_running(pid))
    assert any(temp.iterdir())
    setting.run("Environment", temp=temp)
    assert not any(temp.iterdir())


def test_a_modest_program_may_use_its_own_folder(setting: Setting) -> None:
    assert setting.run("Fill", 6, 2**20).ending.kind == "returned"


@pytest.mark.parametrize("setting", ["default", "ordinary-default"], indirect=True)
@pytest.mark.parametrize(
    ("name", "modest", "greedy", "cause"),
    [
        ("Fill", (4, 2**20), (20, 2**21, "and wait"), "more disk"),
        ("Fill", (100, 0), (1_100, 0, "and wait"), "more disk"),
        ("Fill", (1, 2**20), (1, 40 * 2**20), "File too large"),
        ("Allocate", (20,), (1_000,), "MemoryError"),
        ("OffHeap", (20,), (600, "and wait"), "more memory"),
    ],
    ids=["bytes", "files", "one-file", "heap", "off-heap"],
)
def test_filling_the_disk_or_memory(
    setting: Setting,
    name: str,
    modest: tuple[int, ...],
    greedy: tuple[object, ...],
    cause: str,
) -> None:
    assert setting.run(name, *modest).ending.kind == "returned"
    ending = setting.run(name, *greedy).ending
    assert ending.kind == "crash"
    assert cause in ending.detail
