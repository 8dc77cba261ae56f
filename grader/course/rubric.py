"""The keys that name assignments, their criteria and their readings."""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from grader import assignments
from grader.assignments.variation import with_own_checks
from grader.course.handout import read_handout
from grader.course.keys import refuse_others
from grader.course.table import Table, suggestion
from grader.errors import UserError
from grader.settings import HandoutChanges, RubricChanges
from grader.toolkit.rubric.assignment import Assignment


def read_assignment(top: Table, folder: Path) -> str:
    """A built-in name, or an absolute path."""
    name = top.text("assignment")
    if name.lower() in assignments.BUILT_IN:
        return name.lower()
    path = folder / name.replace("\\", "/")
    if not path.is_dir():
        advice = suggestion(name, assignments.BUILT_IN)
        raise top.invalid("assignment", f'"{name}" is not built in, nor a folder here. {advice}')
    return str(path.resolve())


class Rubrics:
    """The built-in assignments and the course's own, with the criteria that the course adds."""

    def __init__(self, top: Table, chosen: str | None, folder: Path) -> None:
        self._top, self._chosen = top, chosen
        self._sources = {name: name for name in assignments.BUILT_IN}
        if chosen and chosen not in self._sources:
            try:
                self._sources[assignments.load_assignment(chosen).name] = chosen
            except UserError as problem:
                raise top.invalid("assignment", f"cannot be used. {problem}") from None
        self.changes = {
            name: self._changes(name, table, folder)
            for name, table in self._tables("rubric")
            if table.values
        }

    def points(self) -> dict[str, dict[str, float]]:
        points = {}
        for name, given in self._tables("points"):
            refuse_others(given, self._worth(name), f"a criterion of {name}")
            points[name] = {key: given.number(key, 0, 1_000_000) for key in given.values}
        for name in sorted({*points, *self.changes}):
            if not self._maximum(name, points):
                table = self._top.table("points" if name in points else "rubric")
                raise table.invalid(name, "leaves no points to earn.")
        return {name: chosen for name, chosen in points.items() if chosen}

    def greatest_maximum(self) -> float:
        """Of the assignments that the course may be grading."""
        points = self.points()
        return max(self._maximum(name, points) for name in self._graded())

    def criterion_ids(self) -> Iterator[str]:
        """Lazily, as loading an assignment takes time."""
        return (id for name in self._graded() for id in self._worth(name))

    def _graded(self) -> list[str]:
        return [name for name, source in self._sources.items() if self._chosen in (None, source)]

    def strict(self) -> dict[str, tuple[str, ...]]:
        table = self._by_assignment("strict", 'chutes = ["..."]')
        strict = {
            name: table.names(name, self._assignment(name).readings, "reading")
            for name in table.values
        }
        return {name: readings for name, readings in strict.items() if readings}

    def handouts(self) -> dict[str, HandoutChanges]:
        return {
            name: read_handout(table, self._assignment(name).handout)
            for name, table in self._tables("handout")
            if table.values
        }

    def words(self) -> dict[str, tuple[str, ...]]:
        """A course's own assignment may have any meanings."""
        table = self._top.table("words")
        if len(self._sources) == len(assignments.BUILT_IN):
            built_in = map(
                assignments.load_assignment, assignments.BUILT_IN if table.values else ()
            )
            meanings = dict.fromkeys(name for each in built_in for name in each.meanings)
            refuse_others(table, list(meanings), "a meaning")
        return {name: tuple(table.texts(name)) for name in table.values}

    def _changes(self, name: str, table: Table, folder: Path) -> RubricChanges:
        refuse_others(table, [field.name for field in fields(RubricChanges)], "a setting")
        checks = str(table.path("checks", folder)) if "checks" in table.values else None
        try:
            criteria = with_own_checks(self._assignment(name), checks).criteria
        except UserError as problem:
            raise table.invalid("checks", f"cannot be used. {problem}") from None
        ids = [each.id for each in criteria if each.id != "builds"]
        drop, extra = (
            table.names(key, ids, "criterion that can be changed so")
            for key in ("drop", "extra_credit")
        )
        if both := set(drop) & set(extra):
            raise table.invalid("extra_credit", f'has "{min(both)}", which is dropped.')
        return RubricChanges(drop, extra, checks)

    def _maximum(self, name: str, points: dict[str, dict[str, float]]) -> float:
        changes = self.changes.get(name, RubricChanges())
        worth = self._worth(name) | points.get(name, {})
        return sum(worth[id] for id in worth.keys() - {*changes.drop, *changes.extra_credit})

    def _assignment(self, name: str) -> Assignment[Any]:
        return assignments.load_assignment(self._sources[name])

    def _worth(self, name: str) -> dict[str, float]:
        checks = self.changes.get(name, RubricChanges()).checks
        criteria = with_own_checks(self._assignment(name), checks).criteria
        return {each.id: each.points for each in criteria}

    def _tables(self, key: str) -> list[tuple[str, Table]]:
        table = self._by_assignment(key, f"[{key}.chutes]")
        return [(name, table.table(name)) for name in table.values]

    def _by_assignment(self, key: str, example: str) -> Table:
        table = self._top.table(key)
        advice = f"Name the assignment first, as in {example}."
        refuse_others(table, self._sources, "an assignment", advice)
        return table
