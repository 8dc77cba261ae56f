"""Which assignments a submission answers, and in which versions."""

from functools import cached_property
from typing import Any

from grader.assignments import BUILT_IN, as_set_by, load_assignment
from grader.assignments.recognition import Wording
from grader.decoding import decode
from grader.grading.programs import Programs, SourceFile
from grader.grading.sources import source_paths
from grader.grading.versions import Version, versions_in
from grader.rubric.assignment import Assignment
from grader.settings import Settings
from grader.submission import Submission

_MOST_SORTED = 600
"""More source files than a whole course has. They are taken as one program, and refused."""


class Contents:
    def __init__(self, submission: Submission, settings: Settings) -> None:
        self._submission = submission
        self._settings = settings
        paths = source_paths(submission, settings.language)
        self._sources = {path: decode(submission.files[path]) for path in paths}
        self._programs = Programs(self._sources if len(paths) <= _MOST_SORTED else {})

    @cached_property
    def _wording(self) -> Wording:
        return Wording([*self._submission.files, *self._sources.values()])

    @cached_property
    def _built_in(self) -> list[Assignment[Any]]:
        return [as_set_by(self._settings, load_assignment(name)) for name in BUILT_IN]

    @cached_property
    def _answers_by_seed(self) -> dict[SourceFile, str | None]:
        programs = self._programs
        return {
            seed: programs.wording(seed).clear_answer(self._built_in) for seed in programs.seeds
        }

    @cached_property
    def answers(self) -> list[str]:
        """The built-in assignments that a program here is clearly written for."""
        found = set(self._answers_by_seed.values()) - {None}
        named = found or {self._wording.clear_answer(self._built_in)}
        return [name for name in BUILT_IN if name in named]

    @property
    def _required(self) -> str | None:
        submission = self._submission
        return self._settings.assignment or (submission.assigned if submission.required else None)

    @cached_property
    def assignment(self) -> Assignment[Any]:
        """The one to grade it as, as the course sets it."""
        return as_set_by(self._settings, load_assignment(self._required or self._recognised()))

    def _recognised(self) -> str:
        usual = self._submission.assigned
        if len(self.answers) == 1:
            return self.answers[0]
        if usual in self.answers:
            return usual
        likeliest = self._wording.likeliest(self._built_in)
        return likeliest.name if likeliest else usual or BUILT_IN[0]

    @property
    def other_answers(self) -> list[str]:
        others = [name for name in self.answers if name != self.assignment.name]
        if self._required in (None, *BUILT_IN):
            return others
        # A course's own assignment may share a built-in one's words, but hardly all its classes.
        written = [each.name for each in self._built_in if self._has_classes_of(each)]
        return [name for name in others if name in written]

    @property
    def is_misplaced(self) -> bool:
        """All of it is for another assignment than the one that it must be graded as."""
        is_own = self.assignment.name in self.answers or self._has_classes_of(self.assignment)
        return bool(self.other_answers) and not is_own

    def _has_classes_of(self, assignment: Assignment[Any]) -> bool:
        declared = {name for file in self._programs.files for name in file.names.declares}
        return declared >= set(assignment.classes)

    @cached_property
    def versions(self) -> list[Version]:
        name = self.assignment.name
        others = set(BUILT_IN) - {name} if name in BUILT_IN else set()
        foreign = frozenset(
            seed for seed, answer in self._answers_by_seed.items() if answer in others
        )
        return versions_in(self._submission, self._programs, self.assignment, foreign)

    def versions_with(self, entry: str | None) -> list[Version]:
        """Those that have the class which a person chose to start, if any has."""
        name = entry and entry.rpartition(".")[2]
        return [
            version
            for version in self.versions
            if any(name in file.names.declares for file in version.sources)
        ] or self.versions
