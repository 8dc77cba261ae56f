"""Landlock, seccomp and limits, applied between fork and exec."""

import os
import platform
import signal
from pathlib import Path

from grader.runtime.language import HostCommand
from grader.runtime.sandbox import landlock, libc, rlimits, seccomp, user
from grader.runtime.sandbox.base import Confined

_PR_SET_PDEATHSIG, _PR_SET_NO_NEW_PRIVS = 1, 38


class LinuxSandbox:
    """A confined process dies with the thread that started it, so that thread must outlive it."""

    def __init__(self, landlock_abi: int, switch_user: bool) -> None:
        self._abi = landlock_abi
        self.switches_user = switch_user
        self._filter = seccomp.assemble(platform.machine())

    @property
    def name(self) -> str:
        layers = {"user": self.switches_user, "landlock": self._abi, "seccomp": True}
        return "+".join(layer for layer, used in layers.items() if used)

    def confine(self, command: HostCommand, writable: Path, memory_mb: int) -> Confined:
        uid = user.prepare(command.readable, writable) if self.switches_user else None
        files = landlock.Ruleset(self._abi, command.readable, writable) if self._abi else None
        limits = rlimits.for_heap(memory_mb)
        parent = os.getpid()

        def enter() -> None:
            # Without this, root would get its capabilities back at exec.
            libc.prctl(_PR_SET_NO_NEW_PRIVS, 1)
            if files:
                files.apply()
            if uid is not None:
                user.become(uid)
            libc.drop_capabilities()
            # After the switch of user, which clears it.
            libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
            if os.getppid() != parent:
                os._exit(1)
            rlimits.apply(limits)
            seccomp.apply(self._filter)

        return Confined(command.argv, enter)
