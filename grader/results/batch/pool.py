"""Worker processes that may die or hang without stopping the rest, and never outlive us.

The standard pools break as a whole when one worker dies, and cannot say which task killed it.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import Any, Generic, TypeVar

from grader.errors import UserError

Task = TypeVar("Task")
Answer = TypeVar("Answer")
Opener = Callable[[], AbstractContextManager[Callable[[Task], Answer]]]
"""Picklable. Each worker enters it once, and gets the function that does a task."""

_TIDY_SECONDS = 3
"""How long a worker that is told to stop may spend on removing its scratch files."""


@dataclass(frozen=True)
class Failure:
    message: str


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _seats(jobs: int) -> Sequence[int | None]:
    """Where every core is taken, each worker keeps to one, which is a fifteenth faster.

    It takes turns with its hosts, and waking a process on another core is slow.
    """
    if sys.platform == "linux" and jobs == usable_cores():
        return sorted(os.sched_getaffinity(0))
    return [None] * jobs


def run_tasks(
    opener: Opener[Task, Answer], tasks: Iterable[Task], jobs: int, seconds: float
) -> Generator[tuple[Task, Answer | Failure], None, None]:
    """Yields answers as they come. Only a UserError in a worker ends the run."""
    waiting = iter(tasks)
    workers: list[_Worker[Task]] = []
    finished: list[_Worker[Task]] = []
    try:
        for core, task in zip(_seats(jobs), waiting, strict=False):
            workers.append(_Worker(opener, seconds, core))
            workers[-1].give(task)
        while workers:
            patience = min(worker.deadline for worker in workers) - time.monotonic()
            wait([worker.pipe for worker in workers], min(max(patience, 0), 3600))
            for worker in list(workers):
                if not (worker.has_news() or time.monotonic() >= worker.deadline):
                    continue
                task, answer = worker.task, worker.take()
                if answer is _AGAIN:
                    continue
                if isinstance(answer, UserError):
                    raise answer
                try:
                    worker.give(next(waiting))
                except StopIteration:
                    worker.pipe.close()
                    workers.remove(worker)
                    finished.append(worker)
                yield task, answer
    finally:
        for worker in workers:
            worker.interrupt()
        for worker in (*workers, *finished):
            worker.bury()


_AGAIN = object()


class _Worker(Generic[Task]):
    """One seat in the pool. Its process is started, and replaced, when a task needs it."""

    def __init__(self, opener: Opener[Task, Any], seconds: float, core: int | None) -> None:
        self._opener, self._seconds, self._core = opener, seconds, core
        self._start()

    def give(self, task: Task, *, is_retry: bool = False) -> None:
        if self.pipe.closed:
            self._start()
        self.task, self._is_retry = task, is_retry
        self.deadline = time.monotonic() + self._seconds
        with suppress(OSError):  # If it has died, `take` finds out.
            self.pipe.send(task)

    def has_news(self) -> bool:
        try:
            return self.pipe.poll()
        except BrokenPipeError:  # How Windows says that the worker has died.
            return True

    def take(self) -> Any:
        if not self.has_news():
            self.interrupt()
            self.bury()
            return Failure(f"Grading did not finish within {self._seconds:g} seconds.")
        with suppress(EOFError, OSError):
            return self.pipe.recv()
        self.bury()
        if self._is_retry:
            return Failure(f"The grading process died twice (status {self._process.exitcode}).")
        self.give(self.task, is_retry=True)  # It may have been killed for another's memory.
        return _AGAIN

    def interrupt(self) -> None:
        self._process.terminate()

    def bury(self) -> None:
        self.pipe.close()
        self._process.join(_TIDY_SECONDS)
        self._process.kill()
        self._process.join()

    def _start(self) -> None:
        # A forked worker would hold the folder's lock and the other workers' pipes.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._opener, theirs, self._core))
        with ExitStack() as after:
            after.callback(theirs.close)
            # Inherited, so that Ctrl-C prints no traceback from a worker that is still importing.
            # The review server starts workers from other threads, which may not set it.
            if threading.current_thread() is threading.main_thread():
                handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
                after.callback(signal.signal, signal.SIGINT, handler)
            self._process.start()


def _serve(opener: Opener[Any, Any], pipe: Any, core: int | None) -> None:
    if sys.platform == "linux" and core is not None:
        with suppress(OSError):  # Some containers forbid it.
            os.sched_setaffinity(0, {core})
    signal.signal(signal.SIGINT, lambda *_: None)  # The parent decides what Ctrl-C means.
    signal.signal(signal.SIGTERM, _leave)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError), opener() as do:
        while True:
            pipe.send(_attempt(do, pipe.recv()))


def _attempt(do: Callable[[Any], Any], task: Any) -> Any:
    try:
        return do(task)
    except UserError as problem:
        return problem
    except Exception as problem:
        return Failure(f"{type(problem).__name__}: {problem}")


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit(1)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_TIDY_SECONDS)
        os._exit(1)
