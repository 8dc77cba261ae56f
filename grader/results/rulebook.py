"""Every TA's override file, merged."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from grader.errors import UserError
from grader.intake.names import fold
from grader.results.folder import ResultsFolder
from grader.results.override_format import parse
from grader.results.rulings import Ruling
from grader.toml_text import read_toml_text

Kind = TypeVar("Kind", bound=Ruling)


def read_rulings(results: ResultsFolder) -> list[Ruling]:
    return [
        ruling for path in results.override_files() for ruling in parse(read_toml_text(path), path)
    ]


class Rulebook:
    """Raises UserError, naming each conflict, unless all rulings on a subject agree."""

    def __init__(self, rulings: Iterable[Ruling]) -> None:
        self._by_target: dict[str, list[Ruling]] = {}
        for ruling in rulings:
            self._by_target.setdefault(fold(ruling.target), []).append(ruling)
        conflicts = [
            f"\n  {first}\n    against {second}"
            for alike in self._by_target.values()
            for index, first in enumerate(alike)
            for second in alike[index + 1 :]
            if first.topic == second.topic and first != second
        ]
        if conflicts:
            raise UserError(
                f"These overrides contradict each other:{''.join(conflicts)}\n"
                "Delete one of each pair from its file, or with `grader override remove`."
            )

    def __iter__(self) -> Iterator[Ruling]:
        return (ruling for alike in self._by_target.values() for ruling in alike)

    def find(self, kind: type[Kind], target: str) -> list[Kind]:
        return [each for each in self._by_target.get(fold(target), ()) if isinstance(each, kind)]
