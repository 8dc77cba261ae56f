"""Stops a process that takes too long, or too much disk or memory."""

import os
import re
import stat
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from grader.runtime.protocol import ROOM_MB
from grader.runtime.trace import Ending

Reason = Literal["timeout", "memory", "disk", "flood", "died"]

_MB = 2**20
_DISK_ENTRIES = 1_000
_THREADS = 2_000
_VM_HEADROOM_MB = 384
_PERIOD_SECONDS = 0.05
_CALM_PERIOD_SECONDS = 1


class Stopped(Exception):
    """The process is gone, and will give no more answers."""

    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}"

    @property
    def ending(self) -> Ending:
        """What the program did to be stopped. A death is not known to be its doing."""
        if self.reason in ("timeout", "flood"):
            return Ending("timeout" if self.reason == "timeout" else "flood")
        return Ending("crash", 1, f"a use of more {self.reason} than is allowed")


class Watchdog:
    """Watches from a thread of its own, so that the caller can block on a read."""

    def __init__(
        self, pid: int, kill: Callable[[], None], folder: Path, memory_mb: int, calm: bool = False
    ) -> None:
        """`calm` is for a process that runs no student code."""
        self._period = _CALM_PERIOD_SECONDS if calm else _PERIOD_SECONDS
        self.verdict: Stopped | None = None
        self.deadline: float | None = None
        """On the clock of `time.monotonic`."""
        self._proc = Path(f"/proc/{pid}")
        self._kill = kill
        self._folder = folder
        self._memory_mb = memory_mb
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="watchdog", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _watch(self) -> None:
        while not self._closed.wait(self._period):
            self.verdict = self._memory() or self._disk() or self._time()
            if self.verdict:
                self._kill()
                return

    def _time(self) -> Stopped | None:
        deadline = self.deadline
        if deadline is not None and time.monotonic() > deadline:
            return Stopped("timeout", "no answer in time")
        return None

    def _memory(self) -> Stopped | None:
        try:
            status = (self._proc / "status").read_bytes()
        except OSError:
            return None  # Only Linux has it. Elsewhere the heap limit has to do.
        found = dict(re.findall(rb"^(RssAnon|RssShmem|VmRSS|Threads):\s*(\d+)", status, re.M))
        # Mapped files, such as the JDK's, are shared and cost nothing. gVisor gives only the sum.
        own = [b"RssAnon", b"RssShmem"] if b"RssAnon" in found else [b"VmRSS"]
        if sum(int(found.get(key, 0)) for key in own) // 1024 > self._memory_mb + _VM_HEADROOM_MB:
            return Stopped("memory", f"more than {self._memory_mb} MB of memory")
        if int(found.get(b"Threads", 0)) > _THREADS:
            return Stopped("memory", f"more than {_THREADS:,} threads")
        return None

    def _disk(self) -> Stopped | None:
        total = sum(self._deleted_sizes())
        try:
            for entries, size in enumerate(_sizes(self._folder), start=1):
                total += size
                if entries > _DISK_ENTRIES:
                    return Stopped("disk", f"more than {_DISK_ENTRIES:,} files")
        except OSError:
            return Stopped("disk", "a folder that cannot be measured")
        if total > ROOM_MB * _MB:
            return Stopped("disk", f"more than {ROOM_MB} MB of files")
        return None

    def _deleted_sizes(self) -> Iterator[int]:
        """A file that is deleted but still open takes room without showing in any folder."""
        with suppress(OSError), os.scandir(self._proc / "fd") as descriptors:
            for descriptor in descriptors:
                with suppress(OSError):
                    status = descriptor.stat()
                    if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
                        yield status.st_size


def _sizes(top: Path) -> Iterator[int]:
    pending = [str(top)]
    while pending:
        # The host empties its folder between scenarios, while we look.
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
                yield entry.stat(follow_symlinks=False).st_size
