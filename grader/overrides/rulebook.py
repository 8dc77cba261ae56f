"""Every TA's rulings, merged, and sorted by whom or what they are about."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import combinations
from typing import TypeVar, cast

from grader.intake.names import fold
from grader.overrides.rulings import Ruling

Kind = TypeVar("Kind", bound=Ruling)
Owner = tuple[str, str]
"""A ruling's `about`, and its target as the class has it today."""


class ClassList:
    """Finds the student that a ruling means, also after their name has changed."""

    def __init__(self, lms_ids: Mapping[str, str | None], earlier: Mapping[str, str]) -> None:
        """Both are by student: those of today, and all that the folder has known."""
        self._lms_ids = lms_ids
        self._by_name = {fold(student): student for student in lms_ids}
        holders = Counter(lms_ids.values())
        self._by_id = {id: student for student, id in lms_ids.items() if id and holders[id] == 1}
        self._earlier = {fold(student): id for student, id in earlier.items()}

    def find(self, name: str, lms_id: str = "") -> str | None:
        namesake = self._by_name.get(fold(name))
        if namesake and (not lms_id or self._lms_ids[namesake] == lms_id):
            return namesake
        holder = self._by_id.get(lms_id or self._earlier.get(fold(name), ""))
        return holder or (namesake if namesake and not self._lms_ids[namesake] else None)


class Docket:
    """The rulings on one student, fault or criterion."""

    def __init__(self, rulings: Sequence[Ruling] = ()) -> None:
        self.rulings = rulings

    @cached_property
    def conflicts(self) -> list[tuple[Ruling, Ruling]]:
        by_topic: dict[str, list[Ruling]] = {}
        for ruling in self.rulings:
            by_topic.setdefault(ruling.topic, []).append(ruling)
        pairs = (pair for alike in by_topic.values() for pair in combinations(alike, 2))
        return [(first, second) for first, second in pairs if first != second]

    @cached_property
    def _agreed(self) -> dict[str, list[Ruling]]:
        disputed = {first.topic for first, _ in self.conflicts}
        by_kind: dict[str, list[Ruling]] = {}
        for ruling in self.rulings:
            if ruling.topic not in disputed:
                by_kind.setdefault(ruling.kind, []).append(ruling)
        return by_kind

    def find(self, kind: type[Kind]) -> Sequence[Kind]:
        """Without those that another contradicts."""
        return cast("Sequence[Kind]", self._agreed.get(kind.kind, ()))


_EMPTY = Docket()


class Rulebook:
    def __init__(self, rulings: Iterable[Ruling], class_list: ClassList) -> None:
        self._class_list = class_list
        self.dockets: dict[Owner, Docket] = {}
        self._change((), rulings)

    def __iter__(self) -> Iterator[Ruling]:
        return (ruling for docket in self.dockets.values() for ruling in docket.rulings)

    def owner(self, ruling: Ruling) -> Owner:
        if ruling.about != "student":
            return ruling.about, fold(ruling.target)
        student = self._class_list.find(ruling.target, ruling.lms_id)
        return ("student", student) if student else ("nobody", fold(ruling.target))

    def on(self, about: str, target: str) -> Docket:
        return self.dockets.get((about, target if about == "student" else fold(target)), _EMPTY)

    def rivals(self, ruling: Ruling) -> list[Ruling]:
        """Those in force on the same subject."""
        alike = self.on(*self.owner(ruling)).rulings
        return [each for each in alike if each.topic == ruling.topic]

    def changed(self, withdrawn: Iterable[Ruling], made: Iterable[Ruling]) -> "Rulebook":
        book = copy(self)
        book.dockets = dict(self.dockets)
        book._change(withdrawn, made)
        return book

    def _change(self, withdrawn: Iterable[Ruling], made: Iterable[Ruling]) -> None:
        for ruling in withdrawn:
            owner = self.owner(ruling)
            self.dockets[owner] = Docket([r for r in self.on(*owner).rulings if r.id != ruling.id])
        for ruling in made:
            owner = self.owner(ruling)
            self.dockets[owner] = Docket([*self.on(*owner).rulings, ruling])
