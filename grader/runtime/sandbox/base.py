"""What every sandbox offers."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from grader.runtime.language import HostCommand


@dataclass(frozen=True)
class Confined:
    argv: tuple[str, ...]
    preexec_fn: Callable[[], None] | None = None
    """Runs between fork and exec."""


class Sandbox(Protocol):
    @property
    def name(self) -> str:
        """Goes into the report."""

    @property
    def switches_user(self) -> bool:
        """The host runs under another user id than the grader."""

    def confine(self, command: HostCommand, writable: Path, memory_mb: int) -> Confined:
        """How to start `command` so that it changes nothing but the folder `writable`."""


@dataclass(frozen=True)
class Unconfined:
    name: str = "none"
    switches_user: bool = False

    def confine(self, command: HostCommand, writable: Path, memory_mb: int) -> Confined:
        return Confined(command.argv)
