"""Points the standard streams, exits and file reads at the scenario."""

import builtins
import genericpath
import io
import os
import sys
import threading
from typing import Any, NoReturn

from .folder import real_listdir, real_open, real_stat, size_of
from .run import Run, Stop

_real_access, _real_system, _real_read = os.access, os.system, os.read
_real_scandir = os.scandir
_STANDARD_LIBRARY = os.path.dirname(os.__file__)


class _Screen(io.RawIOBase):
    def __init__(self, run: Run) -> None:
        self._grader_run = run

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self._grader_run.write(data)
        return len(data)


class _Keyboard(io.RawIOBase):
    """Like a terminal, it gives one line per read."""

    def __init__(self, run: Run) -> None:
        self._grader_run = run
        self._line = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = self._line or self._grader_run.read_line().encode()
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


def _path_of(file: Any) -> str | None:
    """None for a descriptor, and for what Python itself needs."""
    name = None if isinstance(file, int) else os.fsdecode(file)
    return (
        None if name is None or name.startswith(_STANDARD_LIBRARY) or Run.current.ending else name
    )


class _Files:
    """Methods rather than functions, because Python 3.10's pathlib stores them in a class."""

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        run = Run.current
        if file in (0, 1, 2):
            stream = _screen(run) if file else _keyboard(run)
            return stream.detach() if "b" in mode else stream
        if (name := _path_of(file)) and "r" in mode:
            file = run.folder.to_read(name)
            run.record("opened", run.folder.shown(name), size_of(file) is not None)
        elif name:
            file = run.folder.to_write(name)
        return real_open(file, mode, *args, **options)

    def stat(self, path: Any, **options: Any) -> os.stat_result:
        return real_stat(
            self._tested(path) if options.get("follow_symlinks", True) else path, **options
        )

    def access(self, path: Any, mode: int, **options: Any) -> bool:
        return _real_access(self._tested(path), mode, **options)

    def listdir(self, path: Any = ".") -> Any:
        return real_listdir(self._listed(path))

    def scandir(self, path: Any = ".") -> Any:
        return _real_scandir(self._listed(path))

    def _tested(self, path: Any) -> Any:
        if not (name := _path_of(path)):
            return path
        Run.current.record("tested", Run.current.folder.shown(name))
        return Run.current.folder.to_test(name)

    def _listed(self, path: Any) -> Any:
        return Run.current.folder.to_list(name) if (name := _path_of(path)) else path


def _exit(code: object = None) -> NoReturn:
    Run.current.exit(code)


def _read(descriptor: int, count: int) -> bytes:
    keyboard: Any = sys.__stdin__
    return _real_read(descriptor, count) if descriptor else bytes(keyboard.buffer.read1(count))


def _system(command: str) -> int:
    return 0 if command.strip() in ("clear", "cls", "") else _real_system(command)


def install() -> None:
    files = _Files()
    vars(builtins).update(open=files.open, exit=_exit, quit=_exit)
    vars(io)["open"] = files.open
    vars(os).update(_exit=_exit, system=_system, stat=files.stat, access=files.access)
    vars(os).update(listdir=files.listdir, scandir=files.scandir, read=_read)
    # On Windows these would otherwise go round os.stat.
    vars(os.path).update(exists=genericpath.exists, isfile=genericpath.isfile)
    vars(os)["get_terminal_size"] = lambda *_: os.terminal_size((80, 24))
    vars(sys)["exit"] = _exit
    # Finalisers and threads of an ended program also meet Stop, and must not print it.
    sys.unraisablehook = lambda _: None
    report = threading.excepthook
    threading.excepthook = lambda raised: None if raised.exc_type is Stop else report(raised)
