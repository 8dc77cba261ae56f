"""Writing files so that a crash leaves either the old contents or the new."""

import hashlib
from contextlib import suppress
from pathlib import Path

from grader.errors import UserError


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Text is written as UTF-8, with its line ends as they are. An equal file is left alone."""
    data = contents.encode(errors="backslashreplace") if isinstance(contents, str) else contents
    with suppress(OSError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return
    # A fixed name, so that the next write clears away what a killed one left.
    partial = path.with_name(f".{sha256(ascii(path.name).encode())[:16]}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as problem:
        raise UserError(
            f"Cannot write {path}: {problem.strerror}. Check that the folder is writable and has "
            "room, and that no other program has the file open."
        ) from problem
    finally:
        with suppress(OSError):
            partial.unlink()
