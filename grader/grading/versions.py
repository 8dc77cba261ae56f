"""The versions of one assignment that a submission holds, each with its own files alone."""

import posixpath
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any

from grader.grading.programs import Files, Folders, Programs, SourceFile
from grader.rubric.assignment import Assignment
from grader.submission import Submission

_MOST_SEEDS = 40
"""Of the files that could start a version, only the likeliest are followed up."""
_NEWER_MINUTES = 10
"""Files that were copied or unpacked together differ by less."""


@dataclass(frozen=True, eq=False)
class Version:
    label: str
    """Its folder, or else the files that set it apart. Empty for an only version."""
    sources: Files
    submission: Submission
    """With only this version's files."""
    fit: int = 0
    """How many of the assignment's words it uses."""

    def is_draft_of(self, other: "Version") -> bool:
        """It has a draft of the other's largest file, or nothing but drafts of its files."""
        largest = max(other.sources, key=lambda file: (len(file.text), file.path))
        return any(file.resembles(largest) for file in self.sources) or all(
            any(map(file.resembles, other.sources)) for file in self.sources - other.sources
        )

    def is_newer_than(self, other: "Version") -> bool:
        ours, theirs = self._ages_beside(other), other._ages_beside(self)
        return bool(ours and theirs) and min(theirs) - min(ours) >= _NEWER_MINUTES

    def _ages_beside(self, other: "Version") -> list[int]:
        """Of the files that differ: the date of a mere copy says nothing."""
        shared, ages = {file.text for file in other.sources}, self.submission.ages
        return [ages.get(file.path, 0) for file in self.sources if file.text not in shared]


def versions_in(
    submission: Submission, programs: Programs, assignment: Assignment[Any], foreign: Files
) -> list[Version]:
    """Never empty. The `foreign` seeds start programs for another assignment."""
    wordings = {seed: programs.wording(seed) for seed in programs.seeds if seed not in foreign}
    fit = {seed: wording.matches(assignment) for seed, wording in wordings.items()}
    seeds = sorted(fit, key=lambda seed: -fit[seed])
    if seeds and wordings[seeds[0]].is_clearly(assignment):
        seeds = [seed for seed in seeds if fit[seed]]
    found: dict[Files, int] = {}
    for seed in [seed for seed in seeds if not programs.is_helper(seed)][:_MOST_SEEDS]:
        found.setdefault(programs.around(seed, foreign, assignment.classes), fit[seed])
    if not found:
        return [Version("", frozenset(programs.files), submission)]
    versions = []
    for label, sources in zip(_labels(list(found)), found, strict=True):
        paths = _paths_of(submission, sources, programs.files)
        files = {path: submission.files[path] for path in sorted(paths)}
        own = replace(submission, files=files, chosen=label or None)
        versions.append(Version(label, sources, own, found[sources]))
    return versions


def _labels(programs: Sequence[Files]) -> list[str]:
    if len(programs) == 1:
        return [""]
    common = frozenset.intersection(*programs)
    distinct = [sources - common or sources for sources in programs]
    homes = list(map(_home, distinct))
    return [
        home if homes.count(home) == 1 else " + ".join(sorted(file.path for file in files))
        for home, files in zip(homes, distinct, strict=True)
    ]


def _home(files: Files) -> str:
    """The deepest folder that holds them all."""
    return posixpath.commonpath([posixpath.dirname(file.path) for file in files]) or "."


def _paths_of(submission: Submission, own: Files, sources: Sequence[SourceFile]) -> list[str]:
    """The version's sources, and each other file that lies no nearer to another program."""
    own_folders = {file.folders for file in own}
    ours = _with_parents(own_folders)
    theirs = _with_parents({file.folders for file in sources} - own_folders)

    def nearness(path: str, places: Collection[Folders]) -> int:
        above = _with_parents([PurePosixPath(path).parent.parts])
        return max((len(folder) for folder in above if folder in places), default=0)

    others = submission.files.keys() - {file.path for file in sources}
    kept = [path for path in others if nearness(path, ours) >= nearness(path, theirs)]
    if theirs:  # A version's own board file hides one of that name in a folder above it.
        nearest: dict[str, int] = {}
        for path in sorted(kept, key=lambda path: nearness(path, ours)):
            nearest[PurePosixPath(path).name] = nearness(path, ours)
        kept = [path for path in kept if nearness(path, ours) == nearest[PurePosixPath(path).name]]
    return [*kept, *(file.path for file in own)]


def _with_parents(folders: Iterable[Folders]) -> set[Folders]:
    return {folder[:depth] for folder in folders for depth in range(len(folder) + 1)}
