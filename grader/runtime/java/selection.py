"""Leaves out the broken files that a program does not need."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath

from grader.runtime.declarations import declarations


class Selection:
    """The files to compile, from those of one version of a program."""

    def __init__(
        self, sources: Mapping[str, str], wanted: Sequence[str], needs_main: bool = True
    ) -> None:
        self._needs_main = needs_main
        self._wanted = frozenset(wanted)
        self.notes: list[str] = []
        self.sources = {
            path: text
            for path, text in sorted(sources.items())
            if not re.match(r"(module|package)-info", PurePosixPath(path).name)
        }

    def leave_out(self, broken: Iterable[str]) -> bool:
        """Drop those that the program does not need. False if that changes nothing."""
        spare = set(broken) - self._needed()
        self.sources = {path: text for path, text in self.sources.items() if path not in spare}
        self.notes += [
            f"{path} does not compile. The program does not use it, so it was left out."
            for path in sorted(spare)
        ]
        return bool(spare)

    def _needed(self) -> set[str]:
        files = {path: declarations(path, text) for path, text in self.sources.items()}
        roots = [path for path, file in files.items() if file.declares & self._wanted]
        if self._needs_main and not any("main" in files[path].uses for path in roots):
            roots += [path for path, file in files.items() if "main" in file.uses]
        needed: set[str] = set()
        frontier = roots or list(files)
        while frontier:
            needed.update(frontier)
            used = frozenset().union(*(files[path].uses for path in frontier))
            frontier = [path for path in files.keys() - needed if files[path].declares & used]
        return needed
