"""Searches for the causes of faults in the background, one student at a time."""

import threading

from grader.batch.desk import Desk
from grader.batch.job import awaits_causes
from grader.batch.run import regrade
from grader.errors import MachineError, UserError
from grader.overrides.help import Help
from grader.results.store import Stamp, Store

_IDLE_SECONDS = 2
_MOST_FAILURES = 3
"""In a row. More would fail too: the class has moved, or must be graded again."""


class CauseSearch:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._store = desk, Store(desk.results)
        self._tried: dict[str, Stamp] = {}
        self._is_closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_searching, daemon=True)
        self.in_view: str | None = None
        """The student to search next."""
        self.status = ""

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        """Lets the present search end, so that it leaves no process or scratch file."""
        self._is_closing.set()
        if self._thread.is_alive():
            self._thread.join()

    def _keep_searching(self) -> None:
        failures = 0
        while not self._is_closing.is_set() and failures < _MOST_FAILURES:
            if (student := self._next()) is None:
                self.status = ""
                self._is_closing.wait(_IDLE_SECONDS)
                continue
            self.status = "Searching for causes…"
            try:
                self._search(student)
                failures = 0
            except (UserError, MachineError, OSError) as problem:
                failures += 1
                self.status = f"No search for causes. {problem}"

    def _next(self) -> str | None:
        outlines = self._desk.outlines
        for student in (self.in_view, *outlines) if self._desk.manifest.finished else ():
            if student in outlines and self._tried.get(student) != outlines[student].stamp:
                self._tried[student] = outlines[student].stamp
                result = self._store.get(student) if outlines[student].faults else None
                if result and awaits_causes(result):
                    return student
        return None

    def _search(self, student: str) -> None:
        desk, before = self._desk, self._store.require(student)
        help = Help.of(desk.terms.rulebook.on("student", student))
        found = regrade(desk, {student: help}, desk.no_sandbox, explain=True)[student]
        was, now = before.parsed(), found.parsed()
        # A busy machine can time a program out, and a search must never move a score.
        is_same = all(was[each] == now[each] for each in ("score", "pending"))
        with desk.editing():
            is_current = desk.manifest.finished and self._store.get(student) == before
            if is_same and is_current and found.stamp.key and found.stamp.help == before.stamp.help:
                self._store.put(student, found)
                desk.refresh()
