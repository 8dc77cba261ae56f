"""One scenario: feeds the program, holds it to its budgets, and records the trace."""

import io
import os
import re
import sys
import traceback
from _random import Random
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, repeat
from typing import Any, ClassVar, NoReturn

from .dump import Dump
from .program import Program
from .variables import Variables
from .virtual_time import VirtualTime

STEP, ENTER, LEAVE, CHECK = "_grader_step", "_grader_enter", "_grader_leave", "_grader_check"

_MOST_EVENTS = 5_000
_FLOOD_EXCERPT = 4_000
_ADDRESS = re.compile(r"(?<= at 0x)[0-9a-fA-F]{6,}(?=>)")

Stack = list[tuple[str, int]]
"""Files and lines, innermost first."""


class Stop(BaseException):
    """Unwinds an ended program. The hooks raise it again in every `except` and `finally`."""


class Run:
    current: ClassVar["Run"]

    def __init__(
        self,
        program: Program,
        scenario: dict[str, Any],
        limits: dict[str, int],
        folder: str,
        typed: Callable[[str], str],
    ) -> None:
        self.program = program
        self.folder = folder
        self.file: str | None = scenario["file"]
        self.watch = set(scenario["watch"])
        self.time = VirtualTime(scenario["seed"])
        self.module_names: set[str] = set()
        self.variables = Variables(program, scenario["observe"], self.module_names)
        self.events: list[list[Any]] = []
        self.ending: list[Any] | None = None
        self.status = 0
        self.damaged = False
        self.screen: object = None
        self._scenario = scenario
        self._typed = typed
        self._inputs = iter(scenario["inputs"])
        self._stream = Random(scenario["seed"])
        self._drawn = 0
        self._unrecorded = bytearray()
        self._output_left = limits["output_chars"]
        # Counting in C makes a step several times cheaper than a call to a Python function.
        overrun: Iterator[bool] = iter(lambda: self.stop("endless"), None)
        self._step = chain(repeat(True, limits["steps"]), overrun).__next__

    def hooks(self) -> dict[str, object]:
        return {STEP: self._step, ENTER: self._enter, LEAVE: self._leave, CHECK: self.check}

    def check(self) -> None:
        if self.ending:
            raise Stop

    def stop(self, kind: str, code: int = 0) -> NoReturn:
        if self.variables.asking:
            raise RuntimeError("only the program may end the scenario")
        self.end(kind, code, "", self._stack())
        raise Stop

    def exit(self, code: object = None) -> NoReturn:
        if code is not None and not isinstance(code, int):
            self.write(f"{code}\n".encode(errors="replace"))
            code = 1
        self.stop("exit", int(code or 0))

    def end(self, kind: str, code: int = 0, detail: str = "", stack: Stack | None = None) -> None:
        if self.ending:
            return
        self.observe(tables=True)
        if kind != "flood":
            self._flush()
        self._record_output()
        if kind in ("flood", "endless"):
            self._shorten()
        own = (place for place in stack or () if place[0] in self.program.code)
        self.status = code
        self.ending = [kind, code, self._steady(detail), *next(own, (None, 0))]

    def write(self, data: bytes) -> None:
        if self.variables.asking:
            return
        self.check()
        self._output_left -= len(data)
        if self._output_left < 0:
            self.stop("flood")
        self._unrecorded += data

    def draw(self, span: int) -> float:
        self.check()
        scenario = self._scenario
        if self._drawn >= scenario["max_draws"]:
            self.stop("out-of-draws")
        self.time.settle()
        self._flush()
        if self.events and not self._unrecorded and self.events[-1][:2] == ["draws", span]:
            self.events[-1][2] += 1
        else:
            self.observe()
            self.record("draws", span, 1, "generator")
        digits = scenario["draws"][8 * self._drawn : 8 * self._drawn + 8] or scenario["fill"]
        self._drawn += 1
        return ((int(digits, 16) if digits else self._stream.getrandbits(32)) + 0.5) / 2**32

    def read_line(self) -> str:
        site: dict[object, str] = {}
        for frame, number in traceback.walk_stack(sys._getframe()):
            if (file := frame.f_code.co_filename) in self.program.code:
                site.setdefault(frame.f_code, f"{file}:{number}")
        line: str | None = self._scenario["replies"].get(" ".join(site.values()))
        if line is None:
            line = next(self._inputs, self._scenario["answer"])
        self.observe(tables=True)
        self.record("read", line, " ".join(site.values()))
        if line is None:
            self.stop("out-of-input")
        self.time.advance(1)
        return self._typed(line)

    def opened(self, name: str) -> None:
        self.record("opened", name.removeprefix(self.folder + os.sep))

    def observe(self, tables: bool = False) -> None:
        if not self.ending and (changes := self.variables.changes(tables)):
            self._add(["changed", changes])

    def record(self, *event: object) -> None:
        self.check()
        if len(self.events) > _MOST_EVENTS:
            self.stop("endless")
        self._add(list(event))

    def _enter(self, number: int) -> None:
        self._step()
        function = self.program.functions[number]
        if self.variables.wanted:
            self.variables.enter(function, sys._getframe(1))
        if function.id in self.watch:
            names = sys._getframe(1).f_locals
            args = [names[name] for name in function.parameters]
            self.observe()
            self.record("enter", function.id, Dump(self.module_names).of(args, 2))

    def _leave(self, number: int) -> None:
        if self.ending:
            return
        function = self.program.functions[number]
        if self.variables.wanted:
            self.variables.leave(sys._getframe(1))
        if function.id in self.watch:
            self.observe()
            self.record("leave", function.id)

    def _stack(self) -> Stack:
        frames = traceback.walk_stack(sys._getframe())
        places = ((frame.f_code.co_filename, number) for frame, number in frames)
        return [place for place in places if place[0] in self.program.code]

    def _add(self, event: list[Any]) -> None:
        self._flush()
        self._record_output()
        self.events.append(event)

    def _flush(self) -> None:
        """A program may put a buffer of its own around the screen, usually to choose UTF-8."""
        if sys.stdout is not self.screen and isinstance(sys.stdout, io.TextIOWrapper):
            with suppress(ValueError, OSError, RuntimeError):
                sys.stdout.flush()

    def _record_output(self) -> None:
        if self._unrecorded:
            text = self._unrecorded.decode(errors="replace").replace("\r\n", "\n")
            self.events.append(["output", self._steady(text)])
            self._unrecorded.clear()

    def _steady(self, text: str) -> str:
        """Without the temporary folder and object addresses, which differ from run to run."""
        text = text.replace(self.folder, ".")
        return _ADDRESS.sub("0", text) if " at 0x" in text else text

    def _shorten(self) -> None:
        """Keeps the start of a runaway's output, which is all that a person or a check needs."""
        for event in self.events:
            if event[0] == "output" and len(event[1]) > 5 * _FLOOD_EXCERPT:
                event[1] = event[1][:_FLOOD_EXCERPT]
