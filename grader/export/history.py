"""What earlier exports wrote, which tells our grades from those entered by other means."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from grader.errors import UserError
from grader.results import write_atomically
from grader.results.folder import ResultsFolder


@dataclass
class History:
    files: list[str] = field(default_factory=list)
    """The hashes of the files written."""
    cells: dict[str, list[str]] = field(default_factory=dict)
    """Every value that a cell was given, the latest last. Any of them may have been imported."""

    @classmethod
    def load(cls, results: Path) -> "History":
        path = _path(results)
        try:
            return cls(**json.loads(path.read_bytes())) if path.exists() else cls()
        except (OSError, ValueError, TypeError) as problem:
            raise UserError(
                f"Cannot read {path}. Delete it, and give --replace if the gradebook's grades "
                "came from earlier exports."
            ) from problem

    def save(self, results: Path) -> None:
        write_atomically(_path(results), json.dumps(asdict(self)))

    def written(self, cell: str) -> list[str]:
        return self.cells.get(cell, [])

    def record(self, cell: str, value: str) -> None:
        self.cells[cell] = [*(old for old in self.written(cell) if old != value), value]


def _path(results: Path) -> Path:
    return ResultsFolder(results).state / "exports.json"
