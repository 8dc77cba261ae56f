"""File access on Linux: nothing but the paths that are named."""

import os
import struct
import weakref
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from grader.runtime.sandbox.libc import syscall

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 1 << 1, 1 << 2, 1 << 3
_REMOVE_DIR, _REMOVE_FILE, _MAKE_DIR, _MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
_REFER, _TRUNCATE = 1 << 13, 1 << 14
_WRITE = _WRITE_FILE | _TRUNCATE
_CHANGE_DIR = _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_FILE | _REFER

# How many kinds of access each early ABI knows. Later kinds are left to seccomp.
_KNOWN_RIGHTS = {1: 13, 2: 14}
_ALL_RIGHTS = 15

_SYSTEM = (
    "/lib64",
    "/usr/lib64",
    "/usr/lib/locale",
    "/nix/store",
    "/etc/ld.so.cache",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
)

Rule = tuple[bytes, int]


def abi() -> int:
    """The kernel's Landlock version, or 0."""
    try:
        return syscall(_CREATE_RULESET, 0, 0, _ASK_VERSION)
    except OSError:
        return 0


class Ruleset:
    """Keep it for as long as the confined process lives.

    A rule is tied to an inode. On a drive such as WSL's /mnt/c, a path keeps its inode only while
    someone has it open.
    """

    def __init__(self, abi: int, readable: tuple[Path, ...], writable: Path) -> None:
        self._handled = (1 << _KNOWN_RIGHTS.get(abi, _ALL_RIGHTS)) - 1
        own = [
            *_read_rules(readable),
            (os.fsencode(writable), _READ_FILE | _READ_DIR | _WRITE | _CHANGE_DIR),
        ]
        self._rules = [*_system_rules(), (os.fsencode(os.devnull), _READ_FILE | _WRITE), *own]
        for path, _ in own:
            with suppress(OSError):
                weakref.finalize(self, os.close, os.open(path, os.O_PATH))

    def apply(self) -> None:
        # Paths are opened here because pexpect closes inherited descriptors before it calls us.
        ruleset = syscall(_CREATE_RULESET, struct.pack("=Q", self._handled), 8, 0)
        for path, rights in self._rules:
            try:
                opened = os.open(path, os.O_PATH)
            except OSError:
                continue  # What cannot be reached stays forbidden.
            rule = struct.pack("=Qi", rights & self._handled, opened)
            syscall(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
            os.close(opened)
        syscall(_RESTRICT_SELF, ruleset, 0)
        os.close(ruleset)


@cache
def _system_rules() -> tuple[Rule, ...]:
    roots = [Path("/lib"), Path("/usr/lib")]
    # Debian keeps its libraries in a folder of their own, apart from the rest of /usr/lib.
    multiarch = [path for root in roots for path in root.glob("*-linux-gnu")]
    return tuple(_read_rules([*(multiarch or roots), *map(Path, _SYSTEM)]))


def _read_rules(paths: Iterable[Path]) -> Iterator[Rule]:
    for path in paths:
        if _is_folder(path / "site-packages"):
            # Python's library is needed, but what is installed in it may be the reference solution.
            yield os.fsencode(path), _READ_DIR
            yield from _read_rules(each for each in path.iterdir() if each.name != "site-packages")
        else:
            yield os.fsencode(path), _EXECUTE | _READ_FILE | (_READ_DIR if _is_folder(path) else 0)


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except PermissionError:
        return False
