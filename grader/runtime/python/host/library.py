"""Points the standard streams, exits and file reads at the scenario."""

import builtins
import genericpath
import io
import os
import sys
import threading
from typing import Any, NoReturn

from .run import Run, Stop

_real_open, _real_stat, _real_system = open, os.stat, os.system
_STANDARD_LIBRARY = os.path.dirname(os.__file__)  # noqa: PTH120


class _Screen(io.RawIOBase):
    def __init__(self, run: Run) -> None:
        self._run = run

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self._run.write(data)
        return len(data)


class _Keyboard(io.RawIOBase):
    """Like a terminal, it gives one line per read."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._line = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = self._line or f"{self._run.read_line()}\n".encode()
        count = min(len(buffer), len(line))
        buffer[:count], self._line = line[:count], line[count:]
        return count


def _screen(run: Run) -> io.TextIOWrapper:
    raw: Any = _Screen(run)
    return io.TextIOWrapper(raw, "utf-8", "replace", newline="\n", write_through=True)


def _keyboard(run: Run) -> io.TextIOWrapper:
    raw: Any = _Keyboard(run)
    return io.TextIOWrapper(io.BufferedReader(raw), "utf-8")


def attach_streams(run: Run) -> None:
    run.screen = _screen(run)
    for name, stream in (
        ("stdin", _keyboard(run)),
        ("stdout", run.screen),
        ("stderr", _screen(run)),
    ):
        vars(sys).update({name: stream, f"__{name}__": stream})


class _Files:
    """Methods rather than functions, because Python 3.10's pathlib stores them in a class."""

    def __init__(self, path: str) -> None:
        self._path = path

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        run = Run.current
        if isinstance(file, int):
            if file in (0, 1, 2):
                stream = _screen(run) if file else _keyboard(run)
                return stream.detach() if "b" in mode else stream
        elif "r" in mode and not (name := os.fsdecode(file)).startswith(_STANDARD_LIBRARY):
            run.opened(name)
            if run.file is not None:
                file = self._holding(run.file)
        return _real_open(file, mode, *args, **options)

    def stat(self, path: Any, **options: Any) -> os.stat_result:
        """A program that first asks whether its file exists must hear that it does."""
        try:
            return _real_stat(path, **options)
        except OSError:
            if Run.current.file is None or not options.get("follow_symlinks", True):
                raise
            return _real_stat(self._holding(Run.current.file))

    def _holding(self, text: str) -> str:
        data = text.encode()
        # Rewriting only what changed spares the disk a flush per scenario.
        with _real_open(self._path, "a+b") as stream:
            stream.seek(0)
            if stream.read(len(data) + 1) != data:
                stream.truncate(0)
                stream.write(data)
        return self._path


def _exit(code: object = None) -> NoReturn:
    Run.current.exit(code)


def _system(command: str) -> int:
    return 0 if command.strip() in ("clear", "cls", "") else _real_system(command)


def install(file: str) -> None:
    files = _Files(file)
    vars(builtins).update(open=files.open, exit=_exit, quit=_exit)
    vars(io)["open"] = files.open
    vars(os).update(stat=files.stat, _exit=_exit, system=_system)
    # On Windows these would otherwise go round os.stat.
    vars(os.path).update(exists=genericpath.exists, isfile=genericpath.isfile)
    vars(sys)["exit"] = _exit
    # Finalisers and threads of an ended program also meet Stop, and must not print it.
    sys.unraisablehook = lambda _: None
    report = threading.excepthook
    threading.excepthook = lambda raised: None if raised.exc_type is Stop else report(raised)
