"""The locks on a results folder. The system drops one when its process dies, however it dies.

Each can be nested. A decision is saved under the second alone, so no run or redraw delays it.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from filelock import FileLock, Timeout

from grader.errors import UserError
from grader.results.folder import ResultsFolder

_PATIENCE_SECONDS = 600


def grading(results: ResultsFolder) -> AbstractContextManager[None]:
    """Held for a whole run. A second run is refused at once."""
    return _locked(results, "lock", 0)


def editing_overrides(results: ResultsFolder) -> AbstractContextManager[None]:
    return _locked(results, "overrides.lock", _PATIENCE_SECONDS)


def publishing(results: ResultsFolder) -> AbstractContextManager[None]:
    """Held while the manifest and the files that people read are written."""
    return _locked(results, "publishing.lock", _PATIENCE_SECONDS)


@contextmanager
def _locked(results: ResultsFolder, name: str, seconds: float) -> Iterator[None]:
    try:
        results.state.mkdir(parents=True, exist_ok=True)
        lock = FileLock(results.state.resolve() / name, is_singleton=True)
        held = lock.acquire(timeout=seconds, poll_interval=0.01)
    except Timeout:
        raise UserError(
            f"Another grader command is writing to {results.path}. Wait for it to finish."
        ) from None
    except OSError as problem:
        raise UserError(f"Cannot write to {results.path}: {problem.strerror}.") from problem
    with held:
        yield
