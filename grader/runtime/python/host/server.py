"""Speaks `grader.runtime.protocol`, and resets the interpreter between scenarios."""

import builtins
import json
import os
import random
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from . import clock, library, randomness
from .folder import real_open
from .modules import Modules
from .program import Program
from .run import Run
from .steps import perform

_INTERPRETER_MB = 64
_HOST_FRAMES = 50


class Server:
    def __init__(self, isolated: bool) -> None:
        # Moved aside, so that a program that reads descriptor 0 cannot eat a request.
        self._stdin = os.fdopen(os.dup(0), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self._stdout = os.fdopen(os.dup(1), "wb")
        self._requests = open(sys.argv[1], "rb") if isolated else self._stdin  # noqa: SIM115
        self._isolated = isolated
        self._exit = os._exit
        self._folder = os.getcwd()

        self._token = ""
        self._send("ready")
        opening = json.loads(self._requests.readline())
        self._token = opening["token"]
        self._limits = opening["limits"]
        self._load(opening)
        _limit_memory(self._limits["memory_mb"])
        randomness.install()
        clock.install()
        library.install()
        self._pristine = [
            (vars(module), dict(vars(module))) for module in (builtins, os, random, sys, time)
        ]

    def _load(self, opening: dict[str, Any]) -> None:
        self._opening = {**opening, "folder": self._folder}
        self._program = Program(opening["program"])

    def serve(self) -> None:
        scenario: dict[str, Any] = {}
        for batch in self._requests:
            request = json.loads(batch)
            if isinstance(request, dict):
                self._load(request)
                continue
            for changes in request:
                scenario = {**scenario, **changes}
                self._answer(self._play(scenario))
        self._exit(0)

    def _answer(self, run: Run) -> None:
        answer = run.answer(spent=run.damaged or threading.active_count() > 1)
        self._send(json.dumps(answer, ensure_ascii=False))
        if self._isolated:
            self._exit(run.status & 0xFF)

    def _play(self, scenario: dict[str, Any]) -> Run:
        run = Run.current = Run(self._program, scenario, self._opening, self._typed)
        modules = Modules(run, self._answer)
        library.attach_streams(run)
        sys.setrecursionlimit(self._limits["depth"] + _HOST_FRAMES)
        if run.lines:
            run.lines.start()
        perform(run, modules, scenario["steps"])
        if run.lines:
            run.lines.stop()
        for names, pristine in self._pristine:
            for added in names.keys() - pristine.keys():
                del names[added]
            names.update(pristine)
        modules.unload()
        os.chdir(self._folder)
        _empty(self._folder)
        return run

    def _typed(self, line: str) -> str:
        """In an isolated run the line really comes through the terminal."""
        if not self._isolated:
            return line
        self._send(f"?{json.dumps(line)}")
        return self._stdin.readline().decode().rstrip("\r\n")

    def _send(self, answer: str) -> None:
        # Half of a surrogate pair is not valid JSON. Java makes it a `?` too.
        self._stdout.write(f"\n{self._token}{answer}\n".encode(errors="replace"))
        self._stdout.flush()


def _limit_memory(memory_mb: int) -> None:
    """Gives a MemoryError with a line number, well before the watchdog would step in."""
    if sys.platform == "linux":
        import resource

        limit = (memory_mb + _INTERPRETER_MB) * 2**20
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def _empty(folder: str) -> None:
    for entry in list(os.scandir(folder)):
        with suppress(OSError):
            if entry.is_dir(follow_symlinks=False):
                _empty(entry.path)
                os.rmdir(entry.path)
            else:
                if entry.is_file(follow_symlinks=False):
                    # Deleting frees no room while the ended program has the file open.
                    real_open(entry.path, "wb").close()
                os.unlink(entry.path)


def main() -> None:
    Server(isolated=len(sys.argv) > 1).serve()
