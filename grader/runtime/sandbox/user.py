"""Lets root run a host as a user who owns nothing but its workspace."""

import os
import secrets
import stat
from pathlib import Path

from grader.errors import UserError

# Above the ids that accounts get, and within the 65,536 that a container maps.
_SPARE_IDS = range(60_600, 65_000)


def prepare(readable: tuple[Path, ...], writable: Path) -> int:
    """A fresh id for each process, so that two hosts cannot open each other's files or memory."""
    require_reachable((*readable, writable))
    uid = secrets.choice(_SPARE_IDS)
    for path in (writable, *writable.rglob("*")):
        os.chown(path, uid, uid, follow_symlinks=False)
    return uid


def become(uid: int) -> None:
    os.setgroups([])
    os.setgid(uid)
    os.setuid(uid)


def closed_above(path: Path) -> Path | None:
    """A folder on the way to it that other users cannot enter."""
    existing = (folder for folder in path.resolve().parents if folder.exists())
    return next((each for each in existing if not each.stat().st_mode & stat.S_IXOTH), None)


def require_reachable(paths: tuple[Path, ...]) -> None:
    for path in paths:
        if folder := closed_above(path):
            raise UserError(
                f"Student code runs as an unprivileged user, who needs {path} but cannot "
                f"enter {folder}. Move it, or run: chmod o+x {folder}"
            )
