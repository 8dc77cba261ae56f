"""Makes sure that a run has its folder to itself, and overwrites only what it wrote before."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from grader.errors import UserError
from grader.intake.names import fold
from grader.results.files import sha256
from grader.results.folder import GRADES, PAGE, Manifest, ResultsFolder
from grader.results.reading import refuse_other_runs

_ELSEWHERE = "Move it away, or choose another --out folder."


@contextmanager
def locked(results: ResultsFolder) -> Iterator[None]:
    """Can be nested. The system drops the lock when its process dies, however that happens."""
    try:
        results.state.mkdir(parents=True, exist_ok=True)
        held = FileLock(results.state.resolve() / "lock", timeout=0, is_singleton=True).acquire()
    except Timeout:
        raise UserError(
            f"Another grader command is writing to {results.path}. Wait for it to finish."
        ) from None
    except OSError as problem:
        raise UserError(f"Cannot write to {results.path}: {problem.strerror}.") from problem
    with held:
        yield


def refuse_other_class(
    results: ResultsFolder, earlier: Manifest, path: str, students: Collection[str]
) -> None:
    """A new download of one class has mostly the same students, wherever it is kept."""
    gone = earlier.reports.keys() - students
    only_shrank = path == earlier.request.get("path") and earlier.reports.keys() >= set(students)
    if 2 * len(gone) > len(earlier.reports) and not only_shrank:
        raise UserError(
            f"{results.path} holds the results of another class: {len(gone)} of its "
            f"{len(earlier.reports)} students are not in this one. Choose another --out folder."
        )


def refuse_foreign_files(
    results: ResultsFolder, earlier: Manifest, students: Collection[str]
) -> None:
    ours = {fold(student) for student in earlier.reports}
    needed = [results.path / name for name in (GRADES, PAGE) if name not in earlier.summaries]
    for student in students:
        if fold(student) not in ours:
            needed += [results.report(student), _feedback(results, student)]
    for path in needed:
        if path.exists():
            raise UserError(f"{path} is in the way, and the grader did not write it. {_ELSEWHERE}")
    for name, digest in earlier.summaries.items():
        path = results.path / name
        if digest and path.is_file() and sha256(path.read_bytes()) != digest:
            raise UserError(
                f"{path} has been changed since the grader wrote it, and would be overwritten. "
                f"{_ELSEWHERE} To change a score, use `grader override`."
            )
    refuse_other_runs(results, earlier)


def _feedback(results: ResultsFolder, student: str) -> Path:
    return results.path / "feedback" / f"{student}.html"
