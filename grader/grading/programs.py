"""Sorts a submission's source files into the separate programs that they make up."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from grader.runtime.declarations import Declarations, copy_mark, declarations

_LOOKALIKE_SHARE = 0.6
"""Two files that share this much of their vocabulary are drafts of one another."""
_LOOKALIKE_WORDS = 25
"""Any two very short files share most of their words."""
_NAME = re.compile(r"[^\W\d]\w{2,}")


@dataclass(frozen=True, eq=False)
class SourceFile:
    path: str
    text: str

    @cached_property
    def names(self) -> Declarations:
        return declarations(self.path, self.text)

    @cached_property
    def folders(self) -> tuple[str, ...]:
        return PurePosixPath(self.path).parent.parts

    @cached_property
    def places(self) -> "list[_Place]":
        """Each that holds it."""
        above = [_Place(self.folders[:depth], True) for depth in range(len(self.folders) + 1)]
        return [*above, _Place(self.folders, with_subfolders=False)]

    @cached_property
    def mark(self) -> str:
        return copy_mark(self.path)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(_NAME.findall(self.text))

    def clashes_with(self, other: "SourceFile") -> bool:
        return other is not self and not self.names.declares.isdisjoint(other.names.declares)

    def resembles(self, other: "SourceFile") -> bool:
        """It is another draft of that file, perhaps under another class name."""
        shared = len(self._vocabulary & other._vocabulary)
        together = len(self._vocabulary | other._vocabulary)
        is_alike = shared >= max(_LOOKALIKE_WORDS, _LOOKALIKE_SHARE * together)
        return self.clashes_with(other) or (is_alike and other is not self)


Files = frozenset[SourceFile]


def shared_depth(first: tuple[str, ...], second: tuple[str, ...]) -> int:
    """How many folders two paths start with in common."""
    differing = (at for at, pair in enumerate(zip(first, second, strict=False)) if len({*pair}) > 1)
    return next(differing, min(len(first), len(second)))


class Programs:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self.files = [SourceFile(path, text) for path, text in sources.items()]
        self._declaring: dict[str, list[SourceFile]] = defaultdict(list)
        for file in self.files:
            for name in file.names.declares:
                self._declaring[name].append(file)
        self._links: dict[SourceFile, dict[str, SourceFile]] = {}
        self._needs: dict[SourceFile, Files] = {}
        self._rival_places: dict[tuple[str, ...], set[_Place]] = {}

    @cached_property
    def seeds(self) -> list[SourceFile]:
        """The files around which a program may form: those that start one, and rival copies."""
        return [file for file in self.files if file.names.starts or self._copies_of(file)]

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
        rivals = (foreign | self._rivals(seed, chosen, classes)) - chosen
        theirs = rivals.union(*map(self.needed_by, rivals))
        for file in sorted(self.files, key=lambda file: _distance(seed, file)):
            if file not in chosen and file not in theirs:
                more = self.needed_by(file, chosen)
                copies = {copy for each in more for copy in self._copies_of(each)}
                if more.isdisjoint(rivals) and copies.isdisjoint(chosen):
                    chosen |= more
        return chosen

    def _rivals(self, seed: SourceFile, core: Files, classes: Collection[str]) -> Files:
        """Other drafts of the core's files, their folders, and the starts of other programs."""
        drafts = {
            (own, other)
            for other in self.files
            for own in core
            if other not in core and other.resembles(own) and not self._works_with(other, own)
        }
        places = {_place(other, own) for own, other in drafts if own.folders != other.folders}
        # The checks start the handout's class, so beside that another `main` does no harm.
        is_handouts = not seed.names.declares.isdisjoint(classes)
        declared = {name for file in core for name in file.names.declares}
        others = [
            file
            for file in self.files
            if file.names.starts
            and not (is_handouts and file.folders == seed.folders)
            and core.isdisjoint(self.needed_by(file))
            and all(declared.isdisjoint(each.names.uses) for each in self.needed_by(file))
        ]
        placed = [file for file in self.files if not places.isdisjoint(file.places)]
        return frozenset([*(other for _, other in drafts), *others, *placed])

    def _works_with(self, file: SourceFile, other: SourceFile) -> bool:
        """Classes such as Chute and Ladder look alike, but some program uses both."""
        if file.clashes_with(other):
            return False
        return any({file, other} <= self.needed_by(each) for each in (file, *self.seeds))

    def _copies_of(self, file: SourceFile) -> set[SourceFile]:
        return {copy for name in file.names.declares for copy in self._declaring[name]} - {file}

    def _links_of(self, file: SourceFile) -> dict[str, SourceFile]:
        """For each name that the file uses, the nearest file that it may take it from."""
        if file not in self._links:
            links = self._links[file] = {}
            for name in sorted((file.names.uses & self._declaring.keys()) - file.names.declares):
                if usable := [each for each in self._declaring[name] if self._may_use(file, each)]:
                    links[name] = min(usable, key=lambda each: _distance(file, each))
        return self._links[file]

    def _may_use(self, file: SourceFile, other: SourceFile) -> bool:
        """Not from a folder that has its own copy of a class in ours, unless by an import."""
        if file.folders not in self._rival_places:
            self._rival_places[file.folders] = {
                _place(copy, own)
                for own in self.files
                if own.folders == file.folders
                for copy in self._copies_of(own)
                if copy.folders != own.folders
            }
        is_rival = not self._rival_places[file.folders].isdisjoint(other.places)
        return not is_rival or _imports_from(file, other)


@dataclass(frozen=True)
class _Place:
    folders: tuple[str, ...]
    with_subfolders: bool


def _place(file: SourceFile, rival: SourceFile) -> _Place:
    """The largest folder that holds the file and not its rival. Failing that, its own."""
    depth = shared_depth(file.folders, rival.folders)
    return _Place(file.folders[: depth + 1], with_subfolders=depth < len(file.folders))


def _imports_from(file: SourceFile, other: SourceFile) -> bool:
    """As in `import lab5.Node`. Two versions' own packages of one name do not count."""
    own_part = other.folders[shared_depth(file.folders, other.folders) :]
    return bool(own_part) and own_part[0] in file.names.imports


def _distance(file: SourceFile, other: SourceFile) -> tuple[object, ...]:
    """`Game-1.java` goes with `Board-1.java`, and otherwise with `Board.java`."""
    return (
        other.folders != file.folders,
        not _imports_from(file, other),
        -shared_depth(file.folders, other.folders),
        other.mark != file.mark,
        PurePosixPath(other.path).stem not in other.names.declares,
        len(other.folders),
        other.path,
    )
