"""Sorts a submission's source files into the separate programs that they make up."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from grader.assignments.recognition import Wording
from grader.runtime.declarations import Declarations, copy_mark, declarations

_LOOKALIKE_SHARE = 0.6
"""Two files that share this much of their vocabulary are drafts of one another."""
_LOOKALIKE_WORDS = 25
"""Any two very short files share most of their words."""
_NAME = re.compile(r"[^\W\d]\w{2,}")

Folders = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class SourceFile:
    path: str
    text: str

    @cached_property
    def names(self) -> Declarations:
        return declarations(self.path, self.text)

    @cached_property
    def folders(self) -> Folders:
        return PurePosixPath(self.path).parent.parts

    @cached_property
    def mark(self) -> str:
        return copy_mark(self.path)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(_NAME.findall(self.text))

    def declares_any(self, classes: Collection[str]) -> bool:
        return not self.names.declares.isdisjoint(classes)

    def resembles(self, other: "SourceFile") -> bool:
        """It is a draft of that file, perhaps under another class name."""
        shared = len(self._vocabulary & other._vocabulary)
        together = len(self._vocabulary | other._vocabulary)
        is_alike = shared >= max(_LOOKALIKE_WORDS, _LOOKALIKE_SHARE * together)
        return is_alike or self.declares_any(other.names.declares)


Files = frozenset[SourceFile]


class Programs:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self.files = [SourceFile(path, text) for path, text in sources.items()]
        self._declaring: dict[str, list[SourceFile]] = defaultdict(list)
        for file in self.files:
            for name in file.names.declares:
                self._declaring[name].append(file)
        self._links: dict[SourceFile, dict[str, SourceFile]] = {}
        self._needs: dict[SourceFile, Files] = {}
        self._branches_with_copies: dict[Folders, set[Folders]] = defaultdict(set)
        for file in self.files:
            branches = {_branch(copy, file.folders) for copy in self._copies_of(file)}
            self._branches_with_copies[file.folders] |= branches - {file.folders}

    @cached_property
    def seeds(self) -> list[SourceFile]:
        """Programs form around each `main` and each copy of a class, if there are several."""
        seeds = [file for file in self.files if file.names.starts or self._copies_of(file)]
        return seeds if len(seeds) > 1 else []

    def wording(self, seed: SourceFile) -> Wording:
        return Wording(file.text for file in self.needed_by(seed))

    def needed_by(self, start: SourceFile, beside: Files = frozenset()) -> Files:
        """The file and all that it uses, except what the files `beside` it already declare."""
        if not beside and start in self._needs:
            return self._needs[start]
        declared = {name for file in (start, *beside) for name in file.names.declares}
        found = [start]
        for file in found:
            for name, source in self._links_of(file).items():
                if name not in declared:
                    declared |= source.names.declares
                    found.append(source)
        return frozenset(found) if beside else self._needs.setdefault(start, frozenset(found))

    def is_helper(self, seed: SourceFile) -> bool:
        """It has a `main` for trying it out, but is a part of a larger program."""
        return not self._copies_of(seed) and any(
            other.names.starts and self.needed_by(seed) < self.needed_by(other)
            for other in self.seeds
        )

    def around(self, seed: SourceFile, foreign: Files, classes: Collection[str]) -> Files:
        """What the seed needs, and every other file that is part of no rival program.

        `foreign` start programs for another assignment, and `classes` are the handout's.
        """
        chosen = self.needed_by(seed)
        starts = {file for file in self.seeds if self._starts_another(file, seed, classes)}
        rivals = (foreign | starts | self._other_drafts(chosen)) - chosen
        theirs = set(rivals)
        for rival in rivals:
            # A `main` that tries out the handout's classes does not take them from its neighbours.
            is_trial = rival.folders == seed.folders and not rival.declares_any(classes)
            shared = classes if is_trial else ()
            theirs.update(file for file in self.needed_by(rival) if not file.declares_any(shared))
        for file in sorted(self.files, key=lambda file: _distance(seed, file)):
            if file not in chosen and file not in theirs:
                more = self.needed_by(file, chosen)
                copies = {copy for added in more for copy in self._copies_of(added)}
                if more.isdisjoint(rivals) and copies.isdisjoint(chosen):
                    chosen |= more
        return chosen

    def _starts_another(self, file: SourceFile, seed: SourceFile, classes: Collection[str]) -> bool:
        """The checks start the handout's class, so only beside that is a second `main` harmless."""
        if not file.names.starts or (seed.declares_any(classes) and file.folders == seed.folders):
            return False
        if seed.names.starts and not (seed.declares_any(classes) or file.declares_any(classes)):
            return True
        used = {name for needed in self.needed_by(file) for name in needed.names.uses}
        return not any(own.declares_any(used) for own in self.needed_by(seed))

    def _other_drafts(self, program: Files) -> Files:
        """Those of the program's files, with all else in their folders."""
        found: set[SourceFile] = set()
        for own in program:
            drafts = [
                file
                for file in self.files
                if file not in program and file.resembles(own) and not self._works_with(file, own)
            ]
            branches = {_branch(draft, own.folders) for draft in drafts} - {own.folders}
            found.update(drafts)
            found.update(file for file in self.files if _branch(file, own.folders) in branches)
        return frozenset(found)

    def _works_with(self, file: SourceFile, other: SourceFile) -> bool:
        """Classes such as Chute and Ladder look alike, but some program uses both."""
        if file.declares_any(other.names.declares):
            return False
        return any({file, other} <= self.needed_by(start) for start in (file, *self.seeds))

    def _copies_of(self, file: SourceFile) -> set[SourceFile]:
        return {copy for name in file.names.declares for copy in self._declaring[name]} - {file}

    def _links_of(self, file: SourceFile) -> dict[str, SourceFile]:
        """For each name that the file uses, the nearest file that it may take it from."""
        if file not in self._links:
            links = self._links[file] = {}
            for name in sorted((file.names.uses & self._declaring.keys()) - file.names.declares):
                if usable := [one for one in self._declaring[name] if self._may_use(file, one)]:
                    links[name] = min(usable, key=lambda other: _distance(file, other))
        return self._links[file]

    def _may_use(self, file: SourceFile, other: SourceFile) -> bool:
        """Not from a folder that has its own copy of a class in ours, unless by an import."""
        is_rival = _branch(other, file.folders) in self._branches_with_copies[file.folders]
        return not is_rival or _imports_from(file, other)


def _shared_depth(first: Folders, second: Folders) -> int:
    """How many folders two paths start with in common."""
    depth = 0
    while depth < min(len(first), len(second)) and first[depth] == second[depth]:
        depth += 1
    return depth


def _branch(file: SourceFile, home: Folders) -> Folders:
    """The largest folder that holds the file and not `home`. Failing that, its own."""
    return file.folders[: _shared_depth(file.folders, home) + 1]


def _imports_from(file: SourceFile, other: SourceFile) -> bool:
    """As in `import lab5.Node`. Two versions' own packages of one name do not count."""
    own_part = other.folders[_shared_depth(file.folders, other.folders) :]
    return bool(own_part) and own_part[0] in file.names.imports


def _distance(file: SourceFile, other: SourceFile) -> tuple[object, ...]:
    """`Game-1.java` goes with `Board-1.java`, and otherwise with `Board.java`."""
    return (
        other.folders != file.folders,
        not _imports_from(file, other),
        -_shared_depth(file.folders, other.folders),
        other.mark != file.mark,
        PurePosixPath(other.path).stem not in other.names.declares,
        len(other.folders),
        other.path,
    )
