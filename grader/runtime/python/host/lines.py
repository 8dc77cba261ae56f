"""Notes which lines do what, in a run that asks for it. `protocol` describes the result."""

import sys
import threading
import traceback
from collections.abc import Callable
from functools import cache
from itertools import islice
from types import CodeType, FrameType
from typing import Any

from .variables import Variables

_FILES_PER_LINE = 1_000
_MOST_LOOKS = 20_000
"""Looking at variables after every line is slow, so a runaway is not followed to its end."""
_MOST_LINES = 200_000


class Lines:
    def __init__(self, files: list[str], events: list[Any], variables: Variables) -> None:
        self._files = {file: number for number, file in enumerate(files)}
        self._events = events
        self._variables = variables
        self._of: list[tuple[int, int]] = []
        self._printed: list[tuple[int, bytearray, int]] = []
        self._wrote: dict[tuple[int, str], int] = {}
        self._ran: dict[int, dict[int, None]] = {}
        self._running: dict[FrameType, int] = {}
        self._writes: dict[tuple[int, str], tuple[object, int]] = {}
        """By object and variable: its value, and the place that wrote it."""
        self._reported: dict[str, tuple[object, int]] = {}
        self._looks_left = _MOST_LOOKS
        self._lines_left = _MOST_LINES

    def start(self) -> None:
        threading.settrace(self._trace)
        sys.settrace(self._trace)

    def stop(self) -> None:
        threading.settrace(None)  # type: ignore[arg-type,unused-ignore]
        sys.settrace(None)

    def event(self, by_caller: bool) -> None:
        self._of.append((len(self._events), self._here(skipped=by_caller)))

    def print(self, data: bytes) -> None:
        index, place = len(self._events), self._here()
        if not self._printed or self._printed[-1][::2] != (index, place):
            self._printed.append((index, bytearray(), place))
        self._printed[-1][1].extend(data)

    def look(self, place: int | None = None) -> None:
        if self._looks_left <= 0:
            return
        index, place = len(self._events), self._here() if place is None else place
        for name, value in self._variables.values(tables=True).items():
            key = (self._variables.holder(name), name)
            if key not in self._writes or self._writes[key][0] != value:
                self._writes[key] = (value, place)
            if self._reported.get(name) is not (write := self._writes[key]):
                self._reported[name] = write
                self._wrote[index, name] = write[1]
        self._looks_left -= 1
        if not self._looks_left:
            self._wrote[index, "*"] = 0

    def result(self, shown: Callable[[bytearray], str]) -> dict[str, object]:
        return {
            "files": list(self._files),
            "of": self._of,
            "printed": [(index, shown(data), place) for index, data, place in self._printed],
            "wrote": [(*key, place) for key, place in self._wrote.items()],
            "ran": [(index, list(places)) for index, places in self._ran.items()],
        }

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename not in self._files or self._variables.asking:
            return None
        self.look(self._here(skipped=1) if event == "call" else self._running.get(frame, 0))
        if event == "return":
            self._running.pop(frame, None)
        elif event == "line":
            self._lines_left -= 1
            if self._lines_left <= 0:
                self.stop()
            place = self._running[frame] = self._place(frame)
            places = self._ran.setdefault(len(self._events), {})
            places.pop(place, None)
            places[place] = None
        return self._trace

    def _here(self, skipped: int = 0) -> int:
        stack = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
        own = (frame for frame in stack if frame.f_code.co_filename in self._files)
        return next(map(self._place, islice(own, skipped, None)), 0)

    def _place(self, frame: FrameType) -> int:
        code, line = frame.f_code, frame.f_lineno
        if not line or line == _line_of_hooks(code):
            return 0
        return line * _FILES_PER_LINE + self._files[code.co_filename]


@cache
def _line_of_hooks(code: CodeType) -> int | None:
    """A function's hooks stand on its `def` line, which does nothing of the program's."""
    lines = {line for _, _, line in code.co_lines() if line}
    return code.co_firstlineno if len(lines) > 1 and code.co_name.isidentifier() else None
