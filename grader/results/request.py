"""What a run graded, and how, so that it can be repeated."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.errors import UserError
from grader.results.folder import Manifest
from grader.settings import Settings

_SETTINGS = ("assignment", "language", "seed", "roster")


@dataclass(frozen=True)
class Request:
    """The command's arguments, with absolute paths. `--no-sandbox` is never remembered."""

    path: str
    course: str | None = None
    assignment: str | None = None
    language: str | None = None
    seed: int | None = None
    isolated: bool = False
    roster: str | None = None

    @classmethod
    def recorded(cls, manifest: Manifest) -> "Request":
        request = cls(**manifest.request)
        for path in (request.path, request.course, request.roster):
            if path and not Path(path).exists():
                raise UserError(f"This needs {path}, which has moved. Repeat `grader grade` first.")
        return request

    def settings(self) -> Settings:
        from grader.course import load_course  # Brings in the assignments, which are slow to load.

        given: dict[str, Any] = {name: getattr(self, name) for name in _SETTINGS}
        usual = load_course(Path(self.course)) if self.course else Settings()
        return replace(usual, **{name: each for name, each in given.items() if each is not None})
