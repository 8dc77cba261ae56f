"""What a run graded, and how, so that it can be repeated."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.errors import UserError
from grader.results.folder import Manifest
from grader.settings import Settings


@dataclass(frozen=True)
class Request:
    """The command's arguments, with absolute paths. `--no-sandbox` is never remembered."""

    path: str
    course: str | None = None
    assignment: str | None = None
    language: str | None = None
    seed: int | None = None
    isolated: bool = False

    @classmethod
    def recorded(cls, manifest: Manifest) -> "Request":
        request = cls(**manifest.request)
        for path in (request.path, request.course):
            if path and not Path(path).exists():
                raise UserError(f"This needs {path}, which has moved. Repeat `grader grade` first.")
        return request

    def settings(self) -> Settings:
        from grader.course import load_course  # Brings in the assignments, which are slow to load.

        given: dict[str, Any] = {n: getattr(self, n) for n in ("assignment", "language", "seed")}
        usual = load_course(Path(self.course)) if self.course else Settings()
        return replace(usual, **{name: each for name, each in given.items() if each is not None})
