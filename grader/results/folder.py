"""Where things are in a results folder, and which of its files are the grader's to overwrite."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from grader import files
from grader.errors import UserError
from grader.files import sha256, write_atomically
from grader.submissions.intake.names import safe_file_name

GRADES = "grades.csv"
PAGE = "index.html"
OWN_ENTRIES = (
    *(".grader", "overrides", "reports", "feedback", GRADES, PAGE, "late-days.csv"),
    *("canvas-import.csv", "moodle-import.csv", "canvas-feedback.zip", "moodle-feedback.zip"),
)
_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class ResultsFolder:
    path: Path

    @property
    def overrides(self) -> Path:
        return self.path / "overrides"

    @property
    def state(self) -> Path:
        return self.path / ".grader"

    @property
    def manifest(self) -> Path:
        return self.state / "run.json"

    @property
    def unfinished(self) -> Path:
        """Holds the request of a run that has begun, until it ends."""
        return self.state / "unfinished.json"

    def feedback(self, name: str) -> Path:
        return self.path / "feedback" / f"{name}.html"

    def report(self, student: str) -> Path:
        return self.path / "reports" / f"{student}.json"

    def grading(self) -> AbstractContextManager[None]:
        """Held for a whole run. A second run is refused at once."""
        return self._locked("lock", 0)

    def publishing(self) -> AbstractContextManager[None]:
        """Held while the manifest or the files that people read are written. Can be nested."""
        return self._locked("publishing.lock", _PATIENCE_SECONDS)

    @contextmanager
    def _locked(self, name: str, seconds: float) -> Iterator[None]:
        """The system drops a lock when its process dies. Saving a decision needs none."""
        from filelock import FileLock, Timeout  # Slow to import.

        try:
            files.make_folder(self.state)
            path = self.state.resolve() / name
            held = FileLock(path, mode=files.SHARED_FILE, is_singleton=True).acquire(seconds, 0.01)
        except Timeout:
            raise UserError(
                f"Another grader command is writing to {self.path}. Wait for it to finish."
            ) from None
        except OSError as problem:
            raise UserError(
                f"Cannot lock {self.path}: {problem.strerror}. Keep the results in a folder that "
                "you can write to, on a drive that has file locks."
            ) from problem
        with held:
            yield

    def claim(self, digest: str) -> None:
        """Each digest is a file of its own, so that copies of the folder merge."""
        write_atomically(self._claim(digest), b"")

    def refuse_to_overwrite(self, path: Path) -> str | None:
        """Unless it is as the grader wrote it. Gives its digest, if it is there."""
        digest = sha256(path.read_bytes()) if path.is_file() else None
        if digest and not self._claim(digest).exists():
            raise UserError(
                f"{path} has been changed since the grader wrote it, or is not the grader's. Move "
                "it away, so that it is not overwritten. To change a score or add your own words, "
                "use `grader override`."
            )
        return digest

    def write_view(self, path: Path, data: bytes | None) -> None:
        """Never over what a person wrote. None removes the file."""
        old, new = self.refuse_to_overwrite(path), None if data is None else sha256(data)
        if data is None or new is None:
            path.unlink(missing_ok=True)
        else:
            self.claim(new)
            write_atomically(path, data)
        if old and old != new:
            self._claim(old).unlink(missing_ok=True)

    def _claim(self, digest: str) -> Path:
        return self.state / "written" / digest[:24]


def feedback_name(student: str, member: str = "") -> str:
    """A teammate with a grade of their own has a file of their own."""
    return f"{student} - {safe_file_name(member)}" if member else student
