"""An assignment's fixture: recorded from its solution once, or read where there is none."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import platformdirs

from grader.assignments.solved.fixture import Fixture, fixture_bytes, read_fixture
from grader.assignments.solved.folder import FIXTURE_FILE, SOLUTION, files_under, language_of
from grader.assignments.solved.spec import SPEC_FILE, CriterionSpec
from grader.errors import UserError
from grader.files import write_atomically
from grader.probe.answers.facts import Facts
from grader.runtime.program import Runtime

_PACKAGE = Path(__file__).parent.parent.parent
_RECORDERS = ("assignments/solved", "probe/answers", "runtime")


class Oracle:
    def __init__(self, folder: Path, criteria: Sequence[CriterionSpec]) -> None:
        self.folder, self.criteria = folder, criteria
        self._fixture: Fixture | None = None

    @property
    def fixture(self) -> Fixture:
        assert self._fixture, "`prepare` comes first"
        return self._fixture

    @cached_property
    def facts(self) -> Facts:
        trials = [*self.fixture.listed, *self.fixture.near]
        return Facts([each.talk for each in trials], frozenset(self.fixture.vocabulary))

    def prepare(self, runtime: Runtime) -> None:
        """Raises UserError for a mistake in the assignment."""
        if self._fixture:
            return
        has_solution = (self.folder / SOLUTION).is_dir()
        self._fixture = self._recorded(runtime) if has_solution else self._given()
        try:
            self._refuse_idle_cases()
        except UserError:
            self._fixture = None
            raise

    def _recorded(self, runtime: Runtime) -> Fixture:
        files = files_under(self.folder / SOLUTION)
        digest = hashlib.sha256(ascii((files, self.criteria, runtime.language.version)).encode())
        for path in sorted(
            e for name in _RECORDERS for e in (_PACKAGE / name).rglob("*.[pj][ya]*")
        ):
            digest.update(path.read_bytes() if path.suffix != ".pyc" else b"")
        cached = platformdirs.user_cache_path("project3-grader") / "fixtures" / digest.hexdigest()
        with suppress(UserError):
            return read_fixture(cached)
        from grader.assignments.solved.recording import open_solution, record

        with open_solution(files, language_of(self.folder), runtime) as solution:
            fixture = record(solution, self.criteria)
        with suppress(UserError):  # Without a cache it is only slower.
            write_atomically(cached, fixture_bytes(fixture))
        return fixture

    def _given(self) -> Fixture:
        fixture = read_fixture(self.folder / FIXTURE_FILE)
        if not all(fixture.trials_of(case) for each in self.criteria for case in each.cases):
            raise UserError(
                f"{self.folder / SPEC_FILE} has cases that {FIXTURE_FILE} lacks. Get the folder "
                "again from the course."
            )
        return fixture

    def _refuse_idle_cases(self) -> None:
        """Any program would pass them."""
        free = [each for each in self.criteria if each.inputs and not each.exact]
        if free and not self.facts.stated_in:
            raise UserError(
                f"In {self.folder / SPEC_FILE}, `{free[0].id}` can tell no program from another: "
                "the solution says the same on all the inputs. Add one on which it says something "
                "else, or set `exact = true`."
            )
