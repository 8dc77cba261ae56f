"""Writing files so that a crash leaves either the old contents or the new."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from grader.errors import UserError

Signature = tuple[int, int, int] | None
"""Changes whenever a file is written, or a folder's entries are. None if it is not there."""


def signature(path: Path) -> Signature:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def short(digest: str) -> str:
    """Enough of a hash to notice a change, in a file that people read."""
    return digest[:12]


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def write_atomically(path: Path, contents: str | bytes, durable: bool = False) -> None:
    """Text is written as UTF-8, with its line ends as they are. An equal file is left alone.

    What cannot be made again should be `durable`, which waits for the disk.
    """
    data = contents.encode(errors="backslashreplace") if isinstance(contents, str) else contents
    with suppress(OSError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return
    # A fixed name, so that the next write clears away what a killed one left.
    partial = path.with_name(f".{sha256(ascii(path.name).encode())[:16]}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        if durable:
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
        partial.replace(path)
    except OSError as problem:
        raise UserError(
            f"Cannot write {path}: {problem.strerror}. Check that the folder is writable and has "
            "room, and that no other program has the file open."
        ) from problem
    finally:
        with suppress(OSError):
            partial.unlink()
