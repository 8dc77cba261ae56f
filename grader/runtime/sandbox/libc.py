"""The raw Linux calls that the standard library lacks."""

import ctypes
import os

_libc = ctypes.CDLL(None, use_errno=True)
# Looked up now: the dynamic loader's lock may be held by another thread at a fork.
_syscall, _prctl, _capset = _libc.syscall, _libc.prctl, _libc.capset
_syscall.restype = ctypes.c_long

_CAPABILITY_VERSION_3 = 0x20080522


def _checked(result: int) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result


def _words(arguments: tuple[int | bytes, ...]) -> list[object]:
    return [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]


def syscall(*arguments: int | bytes) -> int:
    return _checked(_syscall(*_words(arguments)))


def prctl(*arguments: int | bytes) -> int:
    # The kernel rejects some options unless their unused arguments are zero.
    return _checked(_prctl(*_words((*arguments, 0, 0, 0, 0)[:5])))


def drop_capabilities() -> None:
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0)
    _checked(_capset(header, (ctypes.c_uint32 * 6)()))
