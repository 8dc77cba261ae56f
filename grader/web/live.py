"""The class as the server knows it, and the work that it does in the background."""

import threading
import time
from dataclasses import dataclass

from grader.batch.deciding import regrade
from grader.batch.job import Job, awaits_causes
from grader.errors import MachineError, UserError
from grader.report.decisions import Item
from grader.results.overview import Overview
from grader.results.rows import rows_of
from grader.results.standing import Results
from grader.web.publishing import publish

_PAUSE_SECONDS = 2.0
"""Writing waits for a pause in the requests, so that it does not slow them."""
_LONGEST_WAIT_SECONDS = 20
_MOST_FAILURES = 3
"""In a row. More searches would fail too: the course has moved, or must be graded again."""


@dataclass(frozen=True)
class Snapshot:
    results: Results
    overview: Overview


class Live:
    def __init__(self, results: Results, no_sandbox: bool, explain: bool) -> None:
        self.no_sandbox, self._explain = no_sandbox, explain
        self._moment = Snapshot(results, Overview(rows_of(results)))
        self._lock, self._is_closing = threading.RLock(), threading.Event()
        self._threads = [threading.Thread(target=each) for each in (self._write, self._search)]
        self._keys: dict[str, list[str]] = {}
        self._written: Snapshot | None = None
        self._tried: set[str] = set()
        self._wanted: list[str] = []
        self._failures = 0
        self.last_request = 0.0
        self.obstacle = ""
        """Why the files that people read are behind."""
        self.search_obstacle = ""

    def start(self) -> None:
        for each in self._threads:
            each.start()

    def close(self) -> None:
        """Lets the present search end, so that it leaves no process or scratch file."""
        self._is_closing.set()
        for each in self._threads:
            each.join()
        self.publish()

    def now(self) -> Snapshot:
        """With whatever a command or a colleague has done meanwhile."""
        with self._lock:
            if (results := self._moment.results.refreshed()) is not self._moment.results:
                self.adopt(results)
            return self._moment

    def adopt(self, results: Results) -> None:
        """After a save, this spares `now` from working the same results out again."""
        with self._lock:
            self._moment = Snapshot(results, Overview(rows_of(results, self._moment.overview.rows)))

    def keyed_items(self, results: Results, criterion: str) -> list[tuple[int, Item]]:
        """Each with its number key, which it keeps for as long as the server runs."""
        items, keys = results.items(criterion), self._keys.setdefault(criterion, [])
        with self._lock:
            keys += [id for id in items if id not in keys]
        return [(key, items[id]) for key, id in enumerate(keys, 1) if id in items]

    def publish(self) -> None:
        try:
            moment = self.now()
            if moment.results.folder.unfinished.exists():
                self.obstacle = "The feedback waits for `grader grade` to finish."
            elif moment is not self._written or self.obstacle:
                publish(moment.results, earlier=moment.overview).raise_if_blocked()
                self._written, self.obstacle = moment, ""
        except (UserError, OSError) as problem:
            self.obstacle = f"Not every file is written. {problem}"

    def _write(self) -> None:
        last = time.monotonic()
        while not self._is_closing.wait(_PAUSE_SECONDS / 2):
            now = time.monotonic()
            is_due = self._moment is not self._written and now - self.last_request > _PAUSE_SECONDS
            if now - last > _LONGEST_WAIT_SECONDS or (is_due and not self.obstacle):
                self.publish()
                last = time.monotonic()

    def cause_state(self, results: Results, student: str) -> str:
        """Of a deduction that has no cause: `sought`, `not found` or `not sought`."""
        name, result = results.result(student)
        if not awaits_causes(result):
            return "not found"
        is_next = self._explain and name not in self._tried and self._failures < _MOST_FAILURES
        return "sought" if student in self._wanted or is_next else "not sought"

    def seek_causes(self, results: Results, student: str, is_asked: bool) -> None:
        """Puts them first. Unless it is asked for, only if the search is on."""
        if is_asked or self.cause_state(results, student) == "sought":
            with self._lock:
                self._wanted = [student, *(each for each in self._wanted if each != student)]

    def _search(self) -> None:
        while not self._is_closing.wait(0.1):
            results = self._moment.results
            is_on = self._explain and self._failures < _MOST_FAILURES
            untried = (s for s in results.students if self.cause_state(results, s) == "sought")
            student = next(iter(self._wanted), None) or (next(untried, None) if is_on else None)
            if student is None:
                self._is_closing.wait(0.4)
                continue
            try:
                self._explain_one(self.now().results, student)
                self._failures, self.search_obstacle = 0, ""
            except (UserError, MachineError, OSError) as problem:
                self._failures += 1
                self.search_obstacle = str(problem)
            with self._lock:
                self._wanted = [each for each in self._wanted if each != student]

    def _explain_one(self, results: Results, student: str) -> None:
        if student not in results.students:
            return
        name, before = results.result(student)
        self._tried.add(name)
        job = Job(results.hand_in(student), results.guided(student), explain=True)
        for _, found in regrade(results, [job] if awaits_causes(before) else [], self.no_sandbox):
            # A busy machine can time a program out, and a search must never move a score.
            was, now = ((each.report["score"], each.report["pending"]) for each in (before, found))
            if was == now and found.is_lasting and found.guided_by == before.guided_by:
                results.store.put(job.hand_in.key, found)
                self.now()
