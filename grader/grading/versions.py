"""The versions of one assignment that a submission holds, each with its own files alone."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any

from grader.assignments import BUILT_IN
from grader.assignments.recognition import Wording
from grader.grading import version_names
from grader.grading.programs import Files, Programs, SourceFile, shared_depth
from grader.rubric.assignment import Assignment
from grader.submission import Submission

_MOST_SEEDS = 40
"""Of the files that could start a version, only the likeliest are followed up."""


@dataclass(frozen=True)
class Version:
    label: str
    """Its folder, or else the files that set it apart. Empty for an only version."""
    sources: Files
    submission: Submission
    """With only this version's files."""

    def is_draft_of(self, other: "Version") -> bool:
        """It has a counterpart of the other's largest file, or is all counterparts."""
        largest = max(other.sources, key=lambda file: (len(file.text), file.path))
        own = self.sources - other.sources
        return any(file is largest or file.resembles(largest) for file in self.sources) or all(
            any(map(file.resembles, other.sources)) for file in own
        )

    def age_beside(self, other: "Version") -> int | None:
        """That of the newest file which the other lacks."""
        ages = self.submission.ages
        return min((ages.get(file.path, 0) for file in self.sources - other.sources), default=None)


Answers = Mapping[SourceFile, str | None]
"""For each seed, the built-in assignment that its program is clearly written for."""


def answers_in(programs: Programs, built_in: Sequence[Assignment[Any]]) -> Answers:
    """Empty where there is only one program."""
    seeds = programs.seeds if len(programs.seeds) > 1 else ()
    return {seed: _wording(programs.needed_by(seed)).clear_answer(built_in) for seed in seeds}


def versions_in(
    submission: Submission, programs: Programs, assignment: Assignment[Any], answers: Answers
) -> list[Version]:
    """Never empty. Those most like the assignment come first."""
    found = _distinct_programs(programs, assignment, answers) if answers else []
    if not found:
        return [Version("", frozenset(programs.files), submission)]
    versions = []
    for label, copies in _labelled(_identical_together(found, assignment.handout.folder)).items():
        files = _files_of(submission.files, copies, programs.files)
        named = replace(submission, files=files, chosen=label or None)
        versions.append(Version(label, copies[0], named))
    return versions


def _wording(files: Collection[SourceFile]) -> Wording:
    return Wording(file.text for file in files)


def _distinct_programs(
    programs: Programs, assignment: Assignment[Any], answers: Answers
) -> list[Files]:
    others = set(BUILT_IN) - {assignment.name} if assignment.name in BUILT_IN else set()
    foreign = frozenset(seed for seed in answers if answers[seed] in others)
    wordings = {
        seed: _wording(programs.needed_by(seed)) for seed in programs.seeds if seed not in foreign
    }
    seeds = sorted(wordings, key=lambda seed: -wordings[seed].matches(assignment))
    if seeds and wordings[seeds[0]].is_clearly(assignment):
        seeds = [seed for seed in seeds if wordings[seed].matches(assignment)]
    seeds = [seed for seed in seeds if not programs.is_helper(seed)][:_MOST_SEEDS]
    found = dict.fromkeys(programs.around(seed, foreign, assignment.classes) for seed in seeds)
    return [each for each in found if not _is_fragment(each, found)]


def _is_fragment(program: Files, others: Collection[Files]) -> bool:
    """Nothing starts it, and it lies among the files of a program that can start."""
    folders = {file.folders for file in program}
    return not _can_start(program) and any(
        _can_start(other) and folders <= {file.folders for file in other} for other in others
    )


def _can_start(program: Files) -> bool:
    return any(file.names.starts for file in program)


def _identical_together(found: Sequence[Files], folder: str) -> list[list[Files]]:
    """Copies of one program are one version. The one that its name points to comes first."""
    groups: dict[frozenset[str], list[Files]] = {}
    for program in found:
        copies = groups.setdefault(frozenset(file.text for file in program), [])
        is_first = copies and version_names.order(_home(program), _home(copies[0]), folder) > 0
        copies.insert(0 if is_first else len(copies), program)
    return list(groups.values())


def _home(files: Collection[SourceFile]) -> str:
    """The deepest folder that holds them all."""
    first = next(iter(files)).folders
    return "/".join(first[: min(shared_depth(first, file.folders) for file in files)]) or "."


def _labelled(groups: Sequence[list[Files]]) -> dict[str, list[Files]]:
    if len(groups) == 1:
        return {"": groups[0]}
    common = frozenset.intersection(*(copies[0] for copies in groups))
    distinct = [copies[0] - common or copies[0] for copies in groups]
    homes = [_home(files) for files in distinct]
    return {
        home if homes.count(home) == 1 else " + ".join(sorted(file.path for file in files)): copies
        for home, files, copies in zip(homes, distinct, groups, strict=True)
    }


def _files_of(
    files: Mapping[str, bytes], copies: Sequence[Files], sources: Sequence[SourceFile]
) -> dict[str, bytes]:
    """The version's sources, and each other file that lies no nearer to another program."""
    own_folders = {file.folders for copy in copies for file in copy}
    ours = _with_parents(own_folders)
    theirs = _with_parents({file.folders for file in sources} - own_folders)

    def nearness(path: str, places: Collection[tuple[str, ...]]) -> int:
        above = _with_parents([PurePosixPath(path).parent.parts])
        return max((len(folder) for folder in above if folder in places), default=0)

    others = files.keys() - {file.path for file in sources}
    kept = [path for path in others if nearness(path, ours) >= nearness(path, theirs)]
    if theirs:  # A version's own board file hides one of that name in a folder above it.
        nearest: dict[str, int] = {}
        for path in sorted(kept, key=lambda path: nearness(path, ours)):
            nearest[PurePosixPath(path).name] = nearness(path, ours)
        kept = [path for path in kept if nearness(path, ours) == nearest[PurePosixPath(path).name]]
    return {path: files[path] for path in sorted([*kept, *(file.path for file in copies[0])])}


def _with_parents(folders: Iterable[tuple[str, ...]]) -> set[tuple[str, ...]]:
    return {folder[:depth] for folder in folders for depth in range(len(folder) + 1)}
