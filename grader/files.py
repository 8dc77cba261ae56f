"""Writing files so that a crash leaves the old contents or the new, and nobody else reads them."""

import hashlib
import os
import secrets
import stat
import sys
from contextlib import suppress
from pathlib import Path

from grader.errors import UserError

Signature = tuple[int, int] | None
"""Changes whenever a file is written, or a folder's entries are. None if it is not there."""

PRIVATE_FOLDER, SHARED_FOLDER = 0o700, 0o770 | stat.S_ISGID
PRIVATE_FILE, SHARED_FILE = 0o600, 0o660


def signature(path: str | Path) -> Signature:
    try:
        status = os.stat(path)  # noqa: PTH116 - thousands are asked for, and `Path` is slow.
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_size, status.st_mtime_ns


def short(digest: str) -> str:
    """Enough of a hash to notice a change, in a file that people read."""
    return digest[:12]


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_shared(folder: Path) -> bool:
    """What is written in a group's folder is the group's too."""
    return folder.stat().st_mode & SHARED_FOLDER == SHARED_FOLDER


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
        if is_shared(folder.parent):
            folder.chmod(SHARED_FOLDER)


def write_atomically(path: Path, contents: str | bytes, durable: bool = False) -> None:
    """Text is written as UTF-8, with its line ends as they are. An equal file is left alone.

    What cannot be made again should be `durable`, which waits for the disk.
    """
    data = contents.encode(errors="backslashreplace") if isinstance(contents, str) else contents
    with suppress(OSError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        make_folder(path.parent)
        partial.touch(PRIVATE_FILE)
        partial.write_bytes(data)
        if is_shared(path.parent):
            with suppress(PermissionError):  # Some drives have one mode for everything.
                partial.chmod(SHARED_FILE)
        if durable:
            _flush(partial, os.O_RDWR)
        partial.replace(path)
    except OSError as problem:
        with suppress(OSError):
            partial.unlink()
        raise UserError(
            f"Cannot write {path}: {problem.strerror}. Check that the folder is writable and has "
            "room, and that no other program has the file open."
        ) from problem
    if durable and sys.platform != "win32":
        with suppress(OSError):  # Not every drive can do this for a folder.
            _flush(path.parent, os.O_RDONLY)


def _flush(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
