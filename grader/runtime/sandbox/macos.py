"""Confinement on macOS, by a profile for `sandbox-exec`."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grader.runtime.language import HostCommand
from grader.runtime.sandbox import rlimits
from grader.runtime.sandbox.base import Confined

SANDBOX_EXEC = Path("/usr/bin/sandbox-exec")

# system.sb is Apple's own list of what any process needs to start. Forking is not in it.
_PROFILE = """\
(version 1)
(deny default)
(import "system.sb")
(deny network*)
(allow sysctl-read file-read-metadata)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal process-info* (target self))
(allow file-read* file-map-executable
  (regex #"^/(opt/homebrew|usr/local|opt/local)/.*\\.dylib$"))
(allow file-read* file-write* (subpath (param "WRITABLE")))
"""
_READABLE = '(allow file-read* file-map-executable process-exec (subpath (param "{}")))\n'
_INSTALLED_PACKAGES = '(deny file-read-data (regex #"/site-packages/reference/"))\n'


@dataclass(frozen=True)
class MacSandbox:
    name: str = "sandbox-exec"
    switches_user: bool = False

    def confine(self, command: HostCommand, writable: Path, memory_mb: int) -> Confined:
        # Paths go in as parameters, so that no character in them can change the profile.
        readable = {f"READABLE_{index}": path for index, path in enumerate(command.readable)}
        profile = _PROFILE + "".join(map(_READABLE.format, readable)) + _INSTALLED_PACKAGES
        argv = [str(SANDBOX_EXEC), "-p", profile]
        for name, path in {"WRITABLE": writable, **readable}.items():
            argv += ["-D", f"{name}={path.resolve()}"]
        return Confined((*argv, *command.argv), partial(rlimits.apply, rlimits.for_heap(memory_mb)))
