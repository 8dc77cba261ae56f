"""Writes the reports, the feedback and the grades in the background, after they have changed."""

import threading
import time

from grader.batch.desk import Desk
from grader.errors import UserError

_PAUSE_SECONDS = 1.0
"""Writing waits for a pause in the decisions, so that it does not slow them."""
_MOST_WAITS = 20
_AFTER_REQUEST_SECONDS = 0.15
"""Writing rests during a request, as threads share one processor, and while the browser draws."""
_LONGEST_REST_SECONDS = 1.0
"""A regrade takes longer, and other commands may be waiting for the folder."""


class Writer:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._is_closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_writing, daemon=True)
        self._written = 0
        """A revision. An earlier server may have been killed before it wrote everything."""
        self._obstacle = ""
        self._rests_until = 0.0
        self._answering: set[int] = set()
        """The threads that have a request."""
        desk.publisher.give_way = self._give_way

    @property
    def status(self) -> str:
        is_behind = self._written != self._desk.revision
        return self._obstacle or ("Writing the feedback…" if is_behind else "")

    def request_begins(self) -> None:
        self._answering.add(threading.get_ident())

    def request_ends(self) -> None:
        self._rests_until = time.monotonic() + _AFTER_REQUEST_SECONDS
        self._answering.discard(threading.get_ident())

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._is_closing.set()
        self._thread.join()
        self._desk.publish()

    def _give_way(self) -> None:
        latest = time.monotonic() + _LONGEST_REST_SECONDS
        while time.monotonic() < (latest if self._answering else min(latest, self._rests_until)):
            time.sleep(_AFTER_REQUEST_SECONDS)

    def _keep_writing(self) -> None:
        seen, waits = self._desk.revision, 0
        while not self._is_closing.wait(_PAUSE_SECONDS):
            earlier, seen = seen, self._desk.revision
            waits = 0 if seen == self._written else waits + 1
            if waits and (seen == earlier or waits > _MOST_WAITS):
                self._write(seen)
                waits = 0

    def _write(self, revision: int) -> None:
        try:
            if not self._desk.publish():
                # It is tried again: the run may store a result that lacks a fix made meanwhile.
                self._obstacle = (
                    "Decisions are saved. The feedback waits for grader grade to finish."
                )
                return
            self._obstacle = ""
        except (UserError, OSError) as problem:
            self._obstacle = f"Decisions are saved, but the feedback is not written. {problem}"
        self._written = revision
