"""The keys that name assignments, their criteria and their readings."""

from pathlib import Path

from grader import assignments
from grader.course.keys import misplaced
from grader.course.table import Table, suggestion
from grader.errors import UserError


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
    """The built-in assignments and the course's own."""

    def __init__(self, top: Table, chosen: str | None) -> None:
        self._top = top
        self._sources = {name: name for name in assignments.BUILT_IN}
        if chosen and chosen not in self._sources:
            try:
                self._sources[assignments.load_assignment(chosen).name] = chosen
            except UserError as problem:
                raise top.invalid("assignment", f"cannot be used. {problem}") from None

    def points(self) -> dict[str, dict[str, float]]:
        table = self._top.table("points")
        points = {}
        for name in self._names(table, "[points.chutes]"):
            criteria = assignments.load_assignment(self._sources[name]).criteria
            worth = {criterion.id: criterion.points for criterion in criteria}
            given = table.table(name)
            for key in given.values:
                if key not in worth:
                    advice = misplaced(key) or suggestion(key, worth)
                    raise given.invalid(key, f"is not a criterion of {name}. {advice}")
            points[name] = {key: given.number(key, 0, 1_000_000) for key in given.values}
            if not any((worth | points[name]).values()):
                raise table.invalid(name, "leaves no points to earn.")
        return {name: chosen for name, chosen in points.items() if chosen}

    def strict(self) -> dict[str, tuple[str, ...]]:
        table = self._top.table("strict")
        strict = {}
        for name in self._names(table, 'chutes = ["..."]'):
            known = assignments.load_assignment(self._sources[name]).readings
            for reading in table.texts(name):
                if reading not in known:
                    advice = suggestion(reading, known)
                    raise table.invalid(name, f'has "{reading}", which is no reading. {advice}')
            strict[name] = tuple(sorted(set(table.texts(name))))
        return {name: readings for name, readings in strict.items() if readings}

    def _names(self, table: Table, example: str) -> list[str]:
        for name in table.values:
            if name not in self._sources:
                advice = misplaced(name) or suggestion(
                    name, self._sources, f"Name the assignment first, as in {example}."
                )
                raise table.invalid(name, f"is not an assignment. {advice}")
        return list(table.values)
