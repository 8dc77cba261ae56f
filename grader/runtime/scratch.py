"""Temporary folders that do not pile up, however the grader ends."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

_PREFIX = "grader-workspace-"
_ABANDONED_AFTER_SECONDS = 24 * 3600


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Removed on exit. If the grader is killed first, its next run removes it."""
    parent = Path(tempfile.gettempdir()).resolve()
    _sweep(parent)
    folder, lock = _claim(parent)
    try:
        yield folder
    finally:
        _remove(folder)
        if lock is not None:
            os.close(lock)


def _claim(parent: Path) -> tuple[Path, int | None]:
    while True:
        folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
        if sys.platform == "win32":
            return folder, None
        try:
            lock = _lock(folder)
        except (FileNotFoundError, BlockingIOError):
            continue  # Another grader's sweep took the folder before we had locked it.
        except OSError:
            return folder, None  # This file system has no locks, so no sweep will touch it.
        if folder.exists():
            return folder, lock
        os.close(lock)


def _lock(folder: Path) -> int:
    """The kernel releases the lock however its holder ends."""
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


@cache
def _sweep(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if sys.platform == "win32":
                if time.time() - folder.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    _remove(folder)
            elif folder.lstat().st_uid == os.geteuid():
                lock = _lock(folder)
                _remove(folder)
                os.close(lock)


def _remove(top: Path) -> None:
    with suppress(OSError, RecursionError):
        shutil.rmtree(top)
        return
    with suppress(OSError):
        _flatten(top)
    shutil.rmtree(top, ignore_errors=True)


def _flatten(top: Path) -> None:
    """Opens up folders that were made unreadable, or nested too deep to have a path."""
    names = (top / f"flat-{os.getpid()}-{number}" for number in count())
    pending = [top]
    while pending:
        for path in list(pending.pop().iterdir()):
            if not path.is_symlink():
                path.chmod(0o700)
                if path.is_dir():
                    pending.append(path.rename(next(names)))
