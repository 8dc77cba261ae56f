"""Notices when every thread of a program waits, and nothing can wake them."""

import _thread
import sys
import traceback
from collections.abc import Callable
from time import sleep
from types import FrameType

from .run import Run, Stack

MODULES = ("threading", "_thread", "queue", "concurrent")
"""Only a program that imports one of these is watched."""

_LOOKS = 12
"""A thread that was just woken looks asleep until it gets a processor, so we look often."""
_LOOK_SECONDS = 0.01
_WAKE_BY_THEMSELVES = ("selectors.py", "importlib._bootstrap>", "importlib._bootstrap_external>")


def watch(run: Run, answer: Callable[[Run], None]) -> None:
    """The main thread cannot be unwound, so the watcher answers in its place."""
    _thread.start_new_thread(_watch, (run, answer))


def _watch(run: Run, answer: Callable[[Run], None]) -> None:
    before, looks = None, 0
    while not run.ending:
        sleep(_LOOK_SECONDS)
        frames = sys._current_frames()
        del frames[_thread.get_ident()]
        waiting = [frame for frame in frames.values() if _stack(run, frame)]
        now = (run.work(), [(id(frame), frame.f_lasti) for frame in waiting])
        stuck = waiting and now == before and not any(map(_will_go_on, waiting))
        before, looks = now, looks + 1 if stuck else 0
        if looks == _LOOKS:
            run.damaged = True
            detail = "all of its threads wait, and nothing can wake them"
            run.end("timeout", 0, detail, _stack(run, waiting[-1]))
            answer(run)


def _stack(run: Run, top: FrameType) -> Stack:
    places = ((frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(top))
    return [place for place in places if place[0] in run.program.code]


def _will_go_on(top: FrameType) -> bool:
    file = top.f_code.co_filename
    if file.endswith("threading.py"):
        return top.f_locals.get("timeout") not in (None, -1)
    return file.endswith(_WAKE_BY_THEMSELVES) or top.f_globals.get("__package__") == __package__
