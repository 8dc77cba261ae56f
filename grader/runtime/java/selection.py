"""Picks the files to compile from all that a student handed in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|\'(?:\\.|[^\'\\\n])\'', re.S
)
_DECLARATION = re.compile(r"[{}]|(?<![\w.])(?:class|interface|enum|record)\s+(\w+)")
_OLD_COPY = re.compile(r"(?<![a-z])(old|backup|bak|copy|draft|te?mp|orig\w*|unused)(?![a-z])", re.I)


@dataclass(frozen=True)
class _File:
    path: str
    declares: frozenset[str]
    mentions: frozenset[str]

    @property
    def folder(self) -> PurePosixPath:
        return PurePosixPath(self.path).parent


def _scan(path: str, text: str) -> _File:
    code = _NOT_CODE.sub(" ", text)
    declared, depth = set(), 0
    for match in _DECLARATION.finditer(code):
        if match[1] and depth == 0:
            declared.add(match[1])
        depth += (match[0] == "{") - (match[0] == "}")
    names = frozenset(declared or {PurePosixPath(path).stem})
    return _File(path, names, frozenset(re.findall(r"\w+", code)))


class Selection:
    """One copy of each class, less the broken files that the program does not need."""

    def __init__(self, sources: Mapping[str, str], wanted: Sequence[str]) -> None:
        self._sources = sources
        self._wanted = frozenset(wanted)
        self._files: list[_File] = []
        self.notes: list[str] = []
        found = [
            _scan(path, text)
            for path, text in sources.items()
            if not re.match(r"(module|package)-info", PurePosixPath(path).name)
        ]
        wanted_in: dict[PurePosixPath, set[str]] = {}
        for file in found:
            wanted_in.setdefault(file.folder, set()).update(file.declares & self._wanted)
        taken: dict[str, _File] = {}
        for file in sorted(found, key=lambda file: _rank(file, len(wanted_in[file.folder]))):
            rival = next((taken[name] for name in sorted(file.declares) if name in taken), None)
            if rival is None:
                self._files.append(file)
                taken.update(dict.fromkeys(file.declares, file))
            elif sources[rival.path] != sources[file.path]:
                self.notes.append(
                    f"{file.path} is another version of {rival.path}, and was left out. The rule: "
                    "no backup names, then the fullest and shallowest folder, then the highest "
                    "upload number."
                )

    @property
    def sources(self) -> dict[str, str]:
        return {path: self._sources[path] for path in sorted(file.path for file in self._files)}

    def leave_out(self, broken: Iterable[str]) -> bool:
        """Drop those that the program does not need. False if that changes nothing."""
        spare = set(broken) - self._needed()
        self._files = [file for file in self._files if file.path not in spare]
        self.notes += [
            f"{path} does not compile. The program does not use it, so it was left out."
            for path in sorted(spare)
        ]
        return bool(spare)

    def _needed(self) -> set[str]:
        roots = [file for file in self._files if file.declares & self._wanted]
        if not any("main" in file.mentions for file in roots):
            roots += [file for file in self._files if "main" in file.mentions]
        needed: dict[str, _File] = {}
        frontier = roots or self._files
        while frontier:
            needed.update({file.path: file for file in frontier})
            mentioned = frozenset().union(*(file.mentions for file in frontier))
            frontier = [f for f in self._files if f.path not in needed and f.declares & mentioned]
        return set(needed)


def _rank(file: _File, wanted_beside_it: int) -> tuple[bool, int, int, bool, int, str]:
    stem = PurePosixPath(file.path).stem
    named = re.fullmatch(r"(\w+)(?:-(\d+)| ?\((\d+)\)|-[0-9a-f-]{36})?", stem)
    return (
        bool(_OLD_COPY.search(file.path)),
        -wanted_beside_it,
        len(file.folder.parts),
        not (named and named[1] in file.declares),
        -int(named[2] or named[3] or 0) if named else 0,
        file.path,
    )
