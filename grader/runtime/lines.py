"""Which of the student's lines did what in one trace."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any

from grader.runtime.trace import Location, Output, Trace

_FILES_PER_LINE = 1_000


class Lines:
    """Indexes are those of `trace.events`, and `len(trace.events)` is the ending.

    Every answer may be None or empty: no line is better than a wrong one.
    `traced` is the host's answer, as `protocol` describes it.
    """

    def __init__(self, trace: Trace, traced: Mapping[str, Any] | None = None) -> None:
        self._trace = trace
        self._traced = traced or {"of": [], "printed": [], "wrote": [], "ran": []}
        self._of: dict[int, int] = dict(self._traced["of"])
        self._starts: list[int] = []
        self._printers: list[int] = []
        self._length = 0
        self._lay_out_prints()

    def of(self, index: int) -> Location | None:
        """The line that made this event or ended the run. For an Enter, the line of the call."""
        if index == len(self._trace.events):
            return self._trace.ending.location
        return self._location(self._of.get(index, 0))

    def printed(self, offset: int) -> Location | None:
        """The line that printed this character of `trace.output`."""
        if not self._starts or not 0 <= offset < self._length:
            return None
        return self._location(self._printers[bisect_right(self._starts, offset) - 1])

    def wrote(self, name: str, before: int) -> Location | None:
        """The line that last changed an observed variable, up to and including this event.

        None for a field that still has the value of its declaration.
        """
        for index, variable, place in reversed(self._traced["wrote"]):
            if index <= before and variable in (name, "*"):
                return self._location(place)
        return None

    def ran(self, start: int = 0, stop: int | None = None) -> list[Location]:
        """The distinct lines that led up to these events and those between, the latest last."""
        latest: dict[int, None] = {}
        for index, places in reversed(self._traced["ran"]):
            if start <= index and (stop is None or index <= stop):
                latest.update(dict.fromkeys(reversed(places)))
        return [line for place in reversed(latest) if (line := self._location(place))]

    def _lay_out_prints(self) -> None:
        prints: dict[int, list[tuple[str, int]]] = {}
        for index, text, place in self._traced["printed"]:
            prints.setdefault(index, []).append((text, place))
        for index, event in enumerate(self._trace.events):
            if isinstance(event, Output):
                start, self._length = self._length, self._length + len(event.text)
                for text, place in prints.get(index, [("", 0)]):
                    if start < self._length:  # A runaway's output is cut short.
                        self._starts.append(start)
                        self._printers.append(place)
                    start += len(text.replace("\r\n", "\n"))

    def _location(self, place: int) -> Location | None:
        line, file = divmod(place, _FILES_PER_LINE)
        return Location(self._traced["files"][file], line) if line else None
