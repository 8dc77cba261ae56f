"""Limits that the kernel enforces between two looks of the watchdog."""

import resource
import sys

_MB = 2**20
_FILE_MB = 4
_OPEN_FILES = 1024
# Thread stacks count in full, touched or not, and a JVM parks a thread per ended scenario.
_RESERVED_MB = 2048


def for_heap(memory_mb: int) -> dict[int, int]:
    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: _FILE_MB * _MB,
        resource.RLIMIT_NOFILE: _OPEN_FILES,
    }
    if sys.platform == "linux":
        # Not RLIMIT_AS: a JVM reserves gigabytes of address space that it never uses.
        wanted[resource.RLIMIT_DATA] = (memory_mb + _RESERVED_MB) * _MB
    return {kind: _within_hard_limit(kind, value) for kind, value in wanted.items()}


def _within_hard_limit(kind: int, value: int) -> int:
    hard = resource.getrlimit(kind)[1]
    return value if hard == resource.RLIM_INFINITY else min(value, hard)


def apply(limits: dict[int, int]) -> None:
    for kind, value in limits.items():
        resource.setrlimit(kind, (value, value))
