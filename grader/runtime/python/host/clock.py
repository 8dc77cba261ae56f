"""Points `time` and `datetime` at the scenario's virtual time."""

import datetime
import time
from collections.abc import Callable
from typing import Any

from .run import Run


def _nanos() -> int:
    return Run.current.time.poll()


def _seconds() -> float:
    return _nanos() / 1e9


def _sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    Run.current.time.advance(seconds)


def _defaulting_to_now(convert: Callable[[float], object]) -> Callable[..., object]:
    return lambda seconds=None: convert(_seconds() if seconds is None else seconds)


class _Datetime(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Any:
        return cls.fromtimestamp(_seconds(), tz)

    @classmethod
    def utcnow(cls) -> Any:
        return cls.now(datetime.timezone.utc).replace(tzinfo=None)


def install() -> None:
    names = vars(time)
    strftime = time.strftime
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        names.update({name: _seconds, f"{name}_ns": _nanos})
    for name in ("localtime", "gmtime", "ctime"):
        names[name] = _defaulting_to_now(names[name])
    names["strftime"] = lambda pattern, moment=None: strftime(pattern, moment or time.localtime())
    names["sleep"] = _sleep
    vars(datetime)["datetime"] = _Datetime
