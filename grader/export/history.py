"""What earlier exports wrote, which tells our grades from those entered by other means."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from grader.errors import UserError
from grader.files import sha256, write_atomically
from grader.results.folder import ResultsFolder
from grader.results.standing import Results

_VERSION = 3


@dataclass
class History:
    files: list[str] = field(default_factory=list)
    """The hashes of the files written."""
    cells: dict[str, list[str]] = field(default_factory=dict)
    """Every value that a cell was given since a person last filled it, the latest last."""
    downloads: dict[str, str] = field(default_factory=dict)
    """For each of those cells, the `stamp` of the download in which it was last filled."""
    grades: str = ""
    """A digest of the class's grades when a gradebook was last filled in."""
    version: int = _VERSION
    """Version 1 had no `downloads`, and version 2 no `grades`."""

    @classmethod
    def load(cls, folder: ResultsFolder) -> "History":
        path = _path(folder)
        try:
            return cls(**json.loads(path.read_bytes())) if path.exists() else cls()
        except (OSError, ValueError, TypeError) as problem:
            raise UserError(
                f"Cannot read {path}. Delete it, and give --replace if the gradebook's grades "
                "came from earlier exports."
            ) from problem

    def write(self, folder: ResultsFolder, target: Path, data: bytes) -> None:
        """Writes an export, over nothing but an untouched earlier one."""
        if target.exists() and sha256(target.read_bytes()) not in self.files:
            raise UserError(
                f"{target} exists, and is not an untouched export of these results. "
                "Move it away, or name another file with --to."
            )
        write_atomically(target, data)
        self.files = list(dict.fromkeys([*self.files, sha256(data)]))
        write_atomically(_path(folder), json.dumps({**asdict(self), "version": _VERSION}))

    def latest(self, cell: str) -> str | None:
        return self.cells[cell][-1] if cell in self.cells else None

    def record(self, cell: str, value: str, download: str) -> None:
        self.cells[cell] = [*(old for old in self.cells.get(cell, ()) if old != value), value]
        self.downloads[cell] = download

    def give_up(self, cell: str) -> None:
        """It is a person's from now on, whatever they write in it."""
        self.cells.pop(cell, None)
        self.downloads.pop(cell, None)


def stamp(download: Path) -> str:
    """With the time, since a person who puts an old grade back makes a download of equal bytes."""
    return sha256(b"%d:%b" % (download.stat().st_mtime_ns, download.read_bytes()))[:16]


def _path(folder: ResultsFolder) -> Path:
    return folder.state / "exports.json"


def digest_of_grades(results: Results) -> str:
    reports = map(results.brief, results.students)
    grades = [(e["student"], e["score"], e["pending"], e.get("member_grades")) for e in reports]
    return sha256(ascii(grades).encode())[:16]
