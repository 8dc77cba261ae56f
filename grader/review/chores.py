"""What the server does between requests: it writes the files that people read."""

import threading

from grader.batch.desk import Desk
from grader.errors import UserError

_QUIET_SECONDS = 1.0
"""Writing waits for a pause in the decisions, so that it does not slow them."""
_LONGEST_WAIT = 20
"""In such pauses."""


class Chores:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._decided, self._is_closing = threading.Event(), False
        self._writer = threading.Thread(target=self._keep_publishing, daemon=True)
        self.status = ""
        """For the page to show."""

    def __enter__(self) -> "Chores":
        self.wake()  # An earlier server may have been killed before it wrote everything.
        self._writer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closing = True
        self._decided.set()
        self._writer.join()
        self._desk.publish()

    def wake(self) -> None:
        self._decided.set()
        self.status = "Writing the feedback…"

    def prefer(self, student: str) -> None:
        pass

    def _keep_publishing(self) -> None:
        while self._decided.wait() and not self._is_closing:
            for _ in range(_LONGEST_WAIT):
                self._decided.clear()
                if self._is_closing or not self._decided.wait(_QUIET_SECONDS):
                    break
            if self._is_closing:
                return
            try:
                self._desk.publish()
            except (UserError, OSError) as problem:
                self.status = f"Decisions are saved, but the feedback is not written. {problem}"
            else:
                if not self._decided.is_set():
                    self.status = ""
