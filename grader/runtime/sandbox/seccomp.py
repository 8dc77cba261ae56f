"""A seccomp filter that refuses every system call but those that a JVM or Python needs."""

import ctypes
import errno
import os
import platform
import struct
import sys
from collections.abc import Iterable

from grader.runtime.sandbox.libc import prctl
from grader.runtime.sandbox.syscalls import ALLOWED, FILTERED

# The column in the table of numbers, and the kernel's AUDIT_ARCH value.
ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

_PR_SET_SECCOMP, _MODE_FILTER = 22, 2
_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16  # Offsets in struct seccomp_data.

Instruction = tuple[int, int, int, int]
_INSTRUCTION = struct.Struct("=HBBI")
_ALLOW = (_RETURN, 0, 0, 0x7FFF0000)
_REFUSE = (_RETURN, 0, 0, 0x50000 | errno.EPERM)
_UNKNOWN = (_RETURN, 0, 0, 0x50000 | errno.ENOSYS)

# The C library falls back from newer calls, such as clone3, only if they seem not to exist.
_FIRST_RECENT_CALL = 424
_OWN_PID = 0x7FFFFFFF
"""Stands in until the child knows its id."""

_CLONE_THREAD = 0x10000
_O_ACCMODE, _O_WRONLY, _O_RDWR, _O_TRUNC = 3, 1, 2, 0o1000
_SOCK_STREAM, _SOCK_TYPE_MASK = 1, 0xF
_PRCTLS = (15, 16, 50, 51)  # Thread names and Arm's vector length.
_FCNTLS = (*range(8), 1030)  # Flags, locks and duplicates. F_SETOWN could signal any process.
# Terminal modes and size, bytes waiting, blocking, close-on-exec. TIOCSTI could type for the TA.
_IOCTLS = (0x5401, 0x5402, 0x5403, 0x5404, 0x802C542A, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)


def available() -> bool:
    if platform.machine() not in ARCHITECTURES or sys.maxsize < 2**32:
        return False
    try:
        prctl(_PR_SET_SECCOMP, _MODE_FILTER, 0)
    except OSError as error:
        return error.errno == errno.EFAULT  # It got as far as reading the null filter.
    return False


def _only(argument: int, values: Iterable[int], mask: int = 0xFFFFFFFF) -> list[Instruction]:
    """Allows the call if the argument's low 32 bits, masked, are among the values."""
    checks = [step for value in values for step in ((_IF_EQUAL, 0, 1, value), _ALLOW)]
    return [(_LOAD, 0, 0, _ARGUMENTS + 8 * argument), (_AND, 0, 0, mask), *checks, _REFUSE]


def _conditions() -> dict[str, list[Instruction]]:
    # Before Linux 6.2, Landlock lets a file that is not opened for writing be truncated.
    modes = (0, _O_WRONLY, _O_RDWR, _O_WRONLY | _O_TRUNC, _O_RDWR | _O_TRUNC)
    return {
        "open": _only(1, modes, _O_ACCMODE | _O_TRUNC),
        "openat": _only(2, modes, _O_ACCMODE | _O_TRUNC),
        "clone": _only(0, [_CLONE_THREAD], _CLONE_THREAD),
        "kill": _only(0, [_OWN_PID]),
        "tgkill": _only(0, [_OWN_PID]),
        "prlimit64": _only(0, [0]),
        "prctl": _only(0, _PRCTLS),
        "fcntl": _only(1, _FCNTLS),
        "ioctl": _only(1, _IOCTLS),
        # JDK 17 makes a pair before it opens any file channel. A stream pair reaches only itself.
        "socketpair": _only(1, [_SOCK_STREAM], _SOCK_TYPE_MASK),
    }


def assemble(machine: str) -> bytes:
    column, architecture = ARCHITECTURES[machine]
    program = [
        (_LOAD, 0, 0, _ARCHITECTURE),
        (_IF_EQUAL, 1, 0, architecture),
        _UNKNOWN,
        (_LOAD, 0, 0, _NUMBER),
    ]
    conditions = _conditions()
    for name, numbers in {**FILTERED, **ALLOWED}.items():
        if (number := numbers[column]) is not None:
            body = conditions[name] if name in FILTERED else [_ALLOW]
            program += [(_IF_EQUAL, 0, len(body), number), *body]
    program += [(_IF_AT_LEAST, 0, 1, _FIRST_RECENT_CALL), _UNKNOWN, _REFUSE]
    return b"".join([_INSTRUCTION.pack(*instruction) for instruction in program])


def apply(program: bytes) -> None:
    program = program.replace(
        _INSTRUCTION.pack(_IF_EQUAL, 0, 1, _OWN_PID),
        _INSTRUCTION.pack(_IF_EQUAL, 0, 1, os.getpid()),
    )
    buffer = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // _INSTRUCTION.size, ctypes.addressof(buffer))
    prctl(_PR_SET_SECCOMP, _MODE_FILTER, header)
