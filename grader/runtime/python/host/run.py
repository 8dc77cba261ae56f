"""One scenario: feeds the program, holds it to its budgets, and records the trace."""

import errno
import io
import re
import sys
import traceback
from _random import Random
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, repeat
from typing import Any, ClassVar, NoReturn

from .dump import Dump
from .folder import Folder
from .lines import Lines
from .program import Program
from .variables import Variables
from .virtual_time import VirtualTime

STEP, ENTER, LEAVE, CHECK = "_grader_step", "_grader_enter", "_grader_leave", "_grader_check"
CAUGHT = "_grader_caught"

_MOST_EVENTS = 5_000
_MOST_HANDLED = 4
_LONGEST_DETAIL = 500
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.ENFILE)
_FLOOD_EXCERPT = 4_000
_ADDRESS = re.compile(r"(?<= at 0x)[0-9a-fA-F]{6,}(?=>)")

Stack = list[tuple[str, int]]
"""Files and lines, innermost first."""


class Stop(BaseException):
    """Unwinds an ended program. The hooks raise it again in every `except` and `finally`."""


def describe(problem: BaseException) -> str:
    try:
        message = "endless recursion" if isinstance(problem, RecursionError) else str(problem)
    except Exception:
        message = ""
    return f"{type(problem).__name__}: {message[:_LONGEST_DETAIL]}".removesuffix(": ")


def stack_of(problem: BaseException) -> Stack:
    frames = traceback.walk_tb(problem.__traceback__)
    return [(frame.f_code.co_filename, line) for frame, line in frames][::-1]


def is_of_the_machine(problem: BaseException) -> bool:
    return isinstance(problem, OSError) and problem.errno in _FULL


class Run:
    current: ClassVar["Run"]

    def __init__(
        self,
        program: Program,
        scenario: dict[str, Any],
        opening: dict[str, Any],
        typed: Callable[[str], str],
    ) -> None:
        self.program = program
        limits = opening["limits"]
        self.folder = Folder(opening, scenario, self.stop)
        self.watch = set(scenario["watch"])
        self.time = VirtualTime(scenario["seed"])
        self.module_names: set[str] = set()
        self.variables = Variables(program, scenario["observe"], self.module_names)
        self.events: list[list[Any]] = []
        self.ending: list[Any] | None = None
        self.handled: dict[object, list[Any]] = {}
        """By type and place. Equal text would be too fine: a loop may fail on a hundred words."""
        traced = scenario["traced"]
        self.lines = Lines(list(program.code), self.events, self.variables) if traced else None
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
        steps = repeat(True, limits["steps"] * scenario["patience"])
        self._step = chain(steps, overrun).__next__
        self.work = steps.__length_hint__
        """Changes whenever the program gets anywhere."""

    def hooks(self) -> dict[str, object]:
        checks = {CHECK: self.check, CAUGHT: self._caught}
        return {STEP: self._step, ENTER: self._enter, LEAVE: self._leave, **checks}

    def answer(self, spent: bool) -> dict[str, object]:
        handled = list(self.handled.values())
        answer = {"events": self.events, "ending": self.ending, "handled": handled, "spent": spent}
        return {**answer, "lines": self.lines and self.lines.result(self._text)}

    def _caught(self) -> None:
        self.check()
        problem = sys.exc_info()[1]
        if not isinstance(problem, Exception) or self.variables.asking:
            return
        if is_of_the_machine(problem):
            self.stop("machine", 1, str(problem))
        if len(self.handled) < _MOST_HANDLED:
            self.variables.asking = True  # Its `__str__` may be the program's own.
            ending = self._located("crash", 1, describe(problem), stack_of(problem))
            self.variables.asking = False
            self.handled.setdefault((type(problem), *ending[3:]), ending)

    def check(self) -> None:
        if self.ending:
            raise Stop

    def stop(self, kind: str, code: int = 0, detail: str = "") -> NoReturn:
        if self.variables.asking:
            raise RuntimeError("only the program may end the scenario")
        self.end(kind, code, detail, self._stack())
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
        if self._scenario["gives_files"]:
            self.events += [["wrote", *each] for each in self.folder.written_texts().items()]
        if kind in ("flood", "endless"):
            self._shorten()
        self.status = code
        self.ending = self._located(kind, code, detail, stack or [])
        if self.folder.ran_out_of_space():
            self.ending = self._located("machine", 1, "No space left on device", [])

    def _located(self, kind: str, code: int, detail: str, stack: Stack) -> list[Any]:
        own = (place for place in stack if place[0] in self.program.code)
        return [kind, code, self._steady(detail), *next(own, (None, 0))]

    def write(self, data: bytes) -> None:
        if self.variables.asking:
            return
        self.check()
        self._output_left -= len(data)
        if self._output_left < 0:
            self.stop("flood")
        self._unrecorded += data
        if self.lines:
            self.lines.print(data)

    def forget_output(self) -> None:
        self._unrecorded.clear()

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
        """With its newline, so that only the end of the input is empty."""
        site: dict[object, str] = {}
        for frame, number in traceback.walk_stack(sys._getframe()):
            if (file := frame.f_code.co_filename) in self.program.code:
                site.setdefault(frame.f_code, f"{file}:{number}")
        line: str | None = self._scenario["replies"].get(" ".join(site.values()))
        if line is None:
            line = next(self._inputs, self._scenario["answer"])
        if line is None and self._scenario["ends_input"]:
            return ""
        self.observe(tables=True)
        self.record("read", line, " ".join(site.values()))
        if line is None:
            self.stop("out-of-input")
        self.time.advance(1)
        return f"{self._typed(line)}\n"

    def observe(self, tables: bool = False) -> None:
        if self.lines and not self.ending:
            self.lines.look()
        if not self.ending and (changes := self.variables.changes(tables)):
            self._add(["changed", changes])

    def record(self, *event: object) -> None:
        self.check()
        if len(self.events) > _MOST_EVENTS:
            self.stop("endless")
        self._add(list(event))

    def _enter(self, number: int) -> None:
        self._step()
        if self.variables.asking:
            return
        function = self.program.functions[number]
        if self.variables.wanted:
            self.variables.enter(function, sys._getframe(1))
        if function.id in self.watch:
            names = sys._getframe(1).f_locals
            args = [names[name] for name in function.parameters]
            self.observe()
            self.record("enter", function.id, Dump(self.module_names).of(args, 2))

    def _leave(self, number: int) -> None:
        if self.ending or self.variables.asking:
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
        if self.lines and event[0] != "changed":
            self.lines.event(by_caller=event[0] == "enter")
        self.events.append(event)

    def _flush(self) -> None:
        """A program may put a buffer of its own around the screen, usually to choose UTF-8."""
        if sys.stdout is not self.screen and isinstance(sys.stdout, io.TextIOWrapper):
            with suppress(ValueError, OSError, RuntimeError):
                sys.stdout.flush()

    def _record_output(self) -> None:
        if self._unrecorded:
            self.events.append(["output", self._text(self._unrecorded)])
            self._unrecorded.clear()

    def _text(self, printed: bytearray) -> str:
        return self._steady(printed.decode(errors="replace").replace("\r\n", "\n"))

    def _steady(self, text: str) -> str:
        """Without the temporary folder and object addresses, which differ from run to run."""
        text = text.replace(self.folder.path, ".")
        return _ADDRESS.sub("0", text) if " at 0x" in text else text

    def _shorten(self) -> None:
        """Keeps the start of a runaway's output, which is all that a person or a check needs."""
        for event in self.events:
            if event[0] == "output" and len(event[1]) > 5 * _FLOOD_EXCERPT:
                event[1] = event[1][:_FLOOD_EXCERPT]
