"""One scenario's working folder, in which any path leads to the file of that base name."""

import binascii
import gc
import io
import os
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from operator import eq
from typing import Any, NoReturn

real_open, real_stat, real_listdir = open, os.stat, os.listdir
_LEAST_FREE_BYTES = 2**16
_MOST_BYTES_GIVEN = 100_000


class Folder:
    """Files are put on the disk only when they are asked for."""

    def __init__(
        self,
        opening: dict[str, Any],
        scenario: dict[str, Any],
        stop: Callable[[str, int, str], NoReturn],
    ) -> None:
        self.path: str = opening["folder"]
        self._store: str = opening["file"]
        given, handed_in = scenario["files"], opening["files"].items()
        kept = {path: data for path, data in handed_in if _parts(path)[-1] not in given}
        self._files: dict[str, str | None] = {**given, **kept}
        self._room: int = opening["room"]
        self._text: str | None = scenario["file"]
        self._replaced: str | None = scenario["file_name"]
        self._stop = stop
        self._placed: set[str] = set()
        self._written: set[str] = set()

    def shown(self, name: str) -> str:
        return name.removeprefix(self.path + os.sep)

    def to_read(self, asked: str) -> str:
        name = _parts(asked)[-1]
        if self._text is not None and (self._replaced is None or self._is_replaced(name)):
            return self._save(self._store, self._text.encode())
        beside = self._inside(name)
        return self._handed_in(asked) or (
            beside if beside in self._written and not _has_folder(asked) else asked
        )

    def to_test(self, asked: str) -> str:
        if size_of(asked) is not None and not self._closest(asked):
            return asked
        return self.to_list(asked) if self._folder_named(asked) else self.to_read(asked)

    def to_write(self, asked: str) -> str:
        if sum(size_of(each) or 0 for each in self._written) > self._room:
            self._stop("crash", 1, "a use of more disk than is allowed")
        own = asked if _has_folder(asked) else self._inside(_parts(asked)[-1])
        found = self._handed_in(asked) or own
        self._written.add(found)
        return found

    def to_list(self, asked: str) -> str:
        for path in self._files:
            if self._files[path] is not None:
                self._place(path)
        if self._text is not None and self._replaced and not self._closest(self._replaced):
            self._place(self._replaced)
        return asked if size_of(asked) is not None else self._folder_named(asked) or asked

    def written_texts(self) -> dict[str, str]:
        """By base name, the start of each file that was written."""
        texts = {}
        for each in gc.get_objects() if self._written else ():
            if isinstance(each, io.TextIOWrapper):  # Python flushes one that is left open, at exit.
                with suppress(OSError, ValueError, AttributeError):
                    if isinstance(each.name, str) and each.name in self._written:
                        each.flush()
        is_moved = any(size_of(path) is None for path in self._written)  # Over any other file.
        beside = [self._inside(name) for name in real_listdir(self.path)] if is_moved else []
        for path in sorted({*self._written, *beside}):
            with suppress(OSError), real_open(path, "rb") as stream:
                texts[_parts(path)[-1]] = stream.read(_MOST_BYTES_GIVEN).decode(errors="replace")
        return texts

    def ran_out_of_space(self) -> bool:
        """A file that is never closed hides a full disk from the program, and so from us."""
        if not self._written:
            return False
        import shutil  # Slow to import, and seldom needed.

        return shutil.disk_usage(self.path).free < _LEAST_FREE_BYTES

    def _is_replaced(self, name: str) -> bool:
        return name.lower() == (self._replaced or "").lower()

    def _folder_named(self, asked: str) -> str | None:
        name = _parts(asked)[-1]
        for folders in (path.split("/")[:-1] for path in self._files):
            if name in folders:
                return self._inside("/".join(folders[: folders.index(name) + 1]))
        return None

    def _closest(self, asked: str) -> str | None:
        """Of the files with this base name, the one whose folders agree most."""
        wanted = _parts(asked.lower())[::-1]

        def agreement(path: str) -> int:
            return sum(takewhile(bool, map(eq, wanted, _parts(path.lower())[::-1])))

        return max(filter(agreement, self._files), key=agreement, default=None)

    def _handed_in(self, asked: str) -> str | None:
        path = self._closest(asked)
        if path and self._files[path] is None:
            self._stop("unsupported", 1, f"the very large file {path}")
        return path and self._place(path)

    def _place(self, path: str) -> str:
        if path not in self._placed:
            self._placed.add(path)
            if self._text is not None and self._is_replaced(_parts(path)[-1]):
                self._save(self._inside(path), self._text.encode())
            else:
                self._save(self._inside(path), binascii.a2b_base64(self._files[path] or ""))
        return self._inside(path)

    def _inside(self, path: str) -> str:
        return self.path + os.sep + path

    def _save(self, path: str, data: bytes) -> str:
        try:
            _make(os.path.dirname(path))
            # Rewriting only what changed spares the disk a flush per scenario.
            with real_open(path, "a+b") as stream:
                stream.seek(0)
                if stream.read(len(data) + 1) != data:
                    stream.truncate(0)
                    stream.write(data)
        except OSError as problem:
            self._stop("machine", 1, str(problem))
        return path


def size_of(path: str) -> int | None:
    try:
        return real_stat(path).st_size
    except OSError:
        return None


def _parts(path: str) -> list[str]:
    return re.split(r"[/\\]", path.rstrip("/\\"))


def _has_folder(path: str) -> bool:
    foreign = os.sep == "/" and "\\" in path
    return not foreign and size_of(os.path.dirname(path) or ".") is not None


def _make(folder: str) -> None:
    """`os.makedirs` would go through the program's own `os.stat`."""
    if size_of(folder) is None:
        _make(os.path.dirname(folder))
        os.mkdir(folder)
