"""A confined host process, and the lines that go to it and come back."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from grader.errors import MachineError, UserError
from grader.runtime.language import HostCommand
from grader.runtime.protocol import MOST_ANSWER_BYTES, READY
from grader.runtime.sandbox import Sandbox
from grader.runtime.watchdog import Stopped, Watchdog
from grader.runtime.workspace import Workspace

_SEND_SECONDS = 120
_STDERR_TAIL_BYTES = 2_000


@dataclass(frozen=True)
class Launch:
    argv: list[str]
    env: dict[str, str]
    cwd: Path
    preexec_fn: Callable[[], None] | None


@contextmanager
def launch(
    sandbox: Sandbox, command: HostCommand, workspace: Workspace, memory_mb: int
) -> Iterator[Launch]:
    """What to start the host with. Start it inside the block, where a failure gets explained."""
    confined = sandbox.confine(command, workspace.root, memory_mb)
    try:
        yield Launch(
            list(confined.argv), _environment(workspace), workspace.scratch, confined.preexec_fn
        )
    except subprocess.SubprocessError as error:
        raise UserError(
            f"This system refused to set up the sandbox ({sandbox.name}). "
            "If you trust the code, add --no-sandbox."
        ) from error


def _environment(workspace: Workspace) -> dict[str, str]:
    temp = str(workspace.temp)
    locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    environment = {"HOME": temp, "TMPDIR": temp, "LANG": locale, "LC_ALL": locale, "TZ": "UTC"}
    environment["PYTHONHASHSEED"] = "0"  # Sets of strings keep their order from run to run.
    # One pool that grows in large steps saves glibc a fiftieth of a short JVM's time.
    environment |= {"MALLOC_ARENA_MAX": "1", "MALLOC_TOP_PAD_": str(4 * 2**20)}
    if sys.platform == "win32":
        # Windows programs cannot load their system libraries without SYSTEMROOT.
        system = os.environ.get("SYSTEMROOT", r"C:\Windows")
        environment |= {"SYSTEMROOT": system, "TEMP": temp, "TMP": temp, "USERPROFILE": temp}
    return environment


class Process:
    """Starts at once and is not waited for. On Linux it dies with the thread that made it."""

    def __init__(
        self,
        sandbox: Sandbox,
        command: HostCommand,
        workspace: Workspace,
        memory_mb: int,
        calm: bool = False,
    ) -> None:
        self._sandbox = sandbox
        self._program = command.argv[0]
        self._ready = False
        self._noise = b""
        # A file rather than a pipe: nobody has to drain it, and the disk limit covers it.
        self._stderr = tempfile.TemporaryFile(dir=workspace.root)  # noqa: SIM115
        try:
            with launch(sandbox, command, workspace, memory_mb) as start:
                self._launch = start  # Its sandbox may hold paths open for the process.
                self._child = subprocess.Popen(
                    start.argv,
                    env=start.env,
                    cwd=start.cwd,
                    preexec_fn=start.preexec_fn,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self._stderr,
                    bufsize=2**16,
                    # Away from the TA's terminal, so that Ctrl-C cannot pass for a student's crash.
                    start_new_session=True,
                )
        except BaseException:
            self._stderr.close()
            raise
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        self._watchdog = Watchdog(self.pid, self._child.kill, workspace.root, memory_mb, calm)

    @property
    def pid(self) -> int:
        return self._child.pid

    def send(self, data: bytes) -> None:
        """If the process has stopped, the next `receive` says why."""
        with self._within(_SEND_SECONDS), suppress(OSError):
            self._input.write(data)
            self._input.flush()

    def receive(self, token: bytes, seconds: float) -> bytes:
        """The next line that starts with `token`, without the token and the line end."""
        room = MOST_ANSWER_BYTES
        with self._within(seconds):
            while (line := self._output.readline(room)).endswith(b"\n"):
                if line.startswith(token):
                    return line[len(token) :].rstrip(b"\r\n")
                room -= len(line)
                self._ready |= line.rstrip() == READY
                # A JVM that cannot start says why on its standard output.
                self._noise = b"" if self._ready else (self._noise + line)[-_STDERR_TAIL_BYTES:]
            if len(line) == room:
                self._child.kill()
                raise Stopped("flood", f"more than {MOST_ANSWER_BYTES // 2**20} MB of output")
            status = self._child.wait()
        self._watchdog.close()
        words = self._last_words(status)
        # The heap is the program's own. One that stays full takes the host's threads with it.
        filled_its_heap = self._ready and "OutOfMemoryError" in words and "native" not in words
        raise self._watchdog.verdict or Stopped("memory" if filled_its_heap else "died", words)

    def failure(self, death: Stopped) -> Exception:
        """What to raise once a second process has died too."""
        if self._ready:
            return MachineError(f"The process that runs student code died twice ({death.detail}).")
        advice = "Run `grader doctor`, check `memory_mb`, or try another JDK through JAVA_HOME."
        if self._sandbox.name != "none":
            advice += " If you trust the code, add --no-sandbox."
        return UserError(
            f"{self._program} cannot start (confinement: {self._sandbox.name}). It said:\n"
            f"{death.detail}\n{advice}"
        )

    def close(self) -> None:
        self._child.kill()
        self._watchdog.close()
        self._child.wait()
        for stream in (self._input, self._output, self._stderr):
            with suppress(OSError):
                stream.close()

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _within(self, seconds: float) -> Iterator[None]:
        self._watchdog.deadline = time.monotonic() + seconds
        try:
            yield
        finally:
            self._watchdog.deadline = None

    def _last_words(self, status: int) -> str:
        size = self._stderr.seek(0, os.SEEK_END)
        self._stderr.seek(max(0, size - _STDERR_TAIL_BYTES))
        said = self._noise + self._stderr.read()
        return said.decode(errors="replace").strip() or f"exit status {status}"
