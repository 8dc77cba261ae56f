"""Runs one scenario as a process of its own, with real input and a real exit."""

import json
import sys
from contextlib import closing
from dataclasses import replace
from typing import Any

from grader.runtime import protocol
from grader.runtime.language import HostCommand
from grader.runtime.process import Launch, launch
from grader.runtime.protocol import Answer
from grader.runtime.sandbox import Sandbox
from grader.runtime.watchdog import Stopped, Watchdog
from grader.runtime.workspace import Workspace
from grader.settings import Limits

_READ_BYTES = 2**20


def run_isolated(
    sandbox: Sandbox,
    host: HostCommand,
    limits: Limits,
    workspace: Workspace,
    lines: bytes,
    token: str,
) -> Answer:
    """`lines` are the opening and one scenario. Raises Stopped."""
    request = workspace.root / "request"
    request.write_bytes(lines)
    command = replace(host, argv=(*host.argv, str(request)))
    with launch(sandbox, command, workspace, limits.memory_mb) as start:
        child = _Child(start, limits.seconds)
    watchdog = Watchdog(child.pid, child.kill, workspace.root, limits.memory_mb)
    with closing(child), closing(watchdog):
        try:
            answer = protocol.decode(_converse(child, token.encode()), workspace.root)
        except Stopped as stopped:
            raise watchdog.verdict or stopped from None
        ending = answer.trace.ending
        # A process keeps only the low byte of its status.
        if ending.kind != "exit" or (status := child.wait()) % 256 == ending.code % 256:
            return answer
    return replace(answer, trace=replace(answer.trace, ending=replace(ending, code=status)))


def _converse(child: "_Child", token: bytes) -> bytes:
    while (answer := child.receive(token)).startswith(protocol.ASK):
        child.send_line(json.loads(answer.removeprefix(protocol.ASK)))
    return answer


class _Child:
    """On a pseudo-terminal, or on pipes where the system has none."""

    def __init__(self, start: Launch, seconds: float) -> None:
        options: dict[str, Any] = {
            "env": start.env,
            "cwd": str(start.cwd),
            "preexec_fn": start.preexec_fn,
            "timeout": seconds,
            "maxread": _READ_BYTES,
        }
        self._child: Any
        if sys.platform == "win32":
            from pexpect.popen_spawn import PopenSpawn

            self._child = PopenSpawn(start.argv, **options)
        else:
            from pexpect import spawn

            self._child = spawn(start.argv[0], start.argv[1:], echo=False, **options)
            self._child.delaybeforesend = None
            self._child.ptyproc.delayafterclose = 0
        self.pid: int = self._child.pid

    def receive(self, token: bytes) -> bytes:
        from pexpect import EOF, TIMEOUT

        room = protocol.MOST_ANSWER_BYTES
        while room > 0:
            outcome = self._child.expect_exact([b"\n", EOF, TIMEOUT])
            if outcome:
                raise Stopped("died" if outcome == 1 else "timeout", "")
            line: bytes = self._child.before
            if line.startswith(token):
                return line[len(token) :].rstrip(b"\r")
            room -= len(line) + 1
        raise Stopped("flood", "")

    def send_line(self, line: str) -> None:
        self._child.sendline(line.encode())

    def wait(self) -> int:
        return int(self._child.wait() or 0)

    def kill(self) -> None:
        if sys.platform == "win32":
            self._child.proc.kill()
        else:
            self._child.kill(9)

    def close(self) -> None:
        self.kill()
        self._child.wait()
        if sys.platform != "win32":
            self._child.close()
