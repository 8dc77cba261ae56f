"""An assignment's fixture: recorded from its solution once, or read where there is none."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import platformdirs

from grader.assignments.solved.fixture import Fixture, fixture_bytes, read_fixture
from grader.assignments.solved.folder import (
    FIXTURE_FILE,
    SOLUTION,
    TESTS,
    data_in,
    files_under,
    jars_in,
    language_of,
    names_in,
    tests_in,
)
from grader.assignments.solved.spec import SPEC_FILE, CriterionSpec
from grader.errors import UserError
from grader.files import write_atomically
from grader.runtime.declarations import words_of
from grader.runtime.language import CourseCode
from grader.runtime.program import Runtime
from grader.toolkit.probe.answers.facts import Facts

_PACKAGE = Path(__file__).parent.parent.parent
_RECORDERS = ("assignments/solved", "toolkit/probe/answers", "runtime")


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
        talks = [each.talk for each in (*self.fixture.listed, *self.fixture.near)]
        return Facts(talks, frozenset(self.fixture.vocabulary), self.fixture.tabled)

    @cached_property
    def printed_facts(self) -> Facts:
        """Of the calls that print."""
        talks = [each.talk for each in self.fixture.printing]
        return Facts(talks, frozenset(self.fixture.vocabulary), self.fixture.tabled)

    @cached_property
    def tests(self) -> dict[str, str]:
        return tests_in(self.folder)

    @cached_property
    def data(self) -> dict[str, str]:
        return data_in(self.folder)

    @property
    def classes(self) -> list[str]:
        """Those that the calls and the tests name. Only they must compile."""
        texts = [*(call for each in self.criteria for call in each.calls), *self.tests.values()]
        if not texts:
            return []
        if (self.folder / SOLUTION).is_dir():
            names = names_in(files_under(self.folder / SOLUTION), language_of(self.folder))
        else:
            names = read_fixture(self.folder / FIXTURE_FILE).names
        if modules := [name.removesuffix(".py") for name in names if name.endswith(".py")]:
            return modules
        return sorted(words_of(" ".join(texts)).intersection(names))

    def course_code(self, fixture: Fixture) -> CourseCode:
        calls = {each.call: not each.is_void for each in fixture.answers}
        needs_main = any(each.inputs for each in self.criteria)
        jars = jars_in(self.folder)
        return CourseCode(fixture.names, fixture.packages, calls, self.tests, jars, needs_main)

    def prepare(self, runtime: Runtime) -> None:
        """Raises UserError for a mistake in the assignment."""
        if not self._fixture:
            has_solution = (self.folder / SOLUTION).is_dir()
            self._fixture = self._recorded(runtime) if has_solution else self._given()
        self._refuse_idle_cases()
        runtime.language.attach(self.course_code(self._fixture))

    def _recorded(self, runtime: Runtime) -> Fixture:
        given = [files_under(self.folder / each) for each in (SOLUTION, TESTS)]
        facts = given, jars_in(self.folder), self.criteria, runtime.language.version, runtime.limits
        digest = hashlib.sha256(ascii(facts).encode())
        for name in _RECORDERS:
            for path in sorted((_PACKAGE / name).rglob("*")):
                digest.update(path.read_bytes() if path.suffix in (".py", ".java") else b"")
        cached = platformdirs.user_cache_path("project3-grader") / "fixtures" / digest.hexdigest()
        with suppress(UserError):
            return read_fixture(cached)
        from grader.assignments.solved.course_code import record_calls, record_tests
        from grader.assignments.solved.recording import open_solution, record_inputs

        with open_solution(self.folder, runtime) as solution:
            fixture = record_inputs(solution, self.criteria)
            if any(each.junit for each in self.criteria):
                record_tests(solution, self.criteria, fixture)
            if any(each.calls for each in self.criteria):
                record_calls(solution, self.criteria, fixture)
            solution.describe_in(fixture, any(each.junit or each.calls for each in self.criteria))
        with suppress(UserError):  # Without a cache it is only slower.
            write_atomically(cached, fixture_bytes(fixture))
        return fixture

    def _given(self) -> Fixture:
        fixture = read_fixture(self.folder / FIXTURE_FILE)
        has_inputs = all(fixture.trials_of(case) for each in self.criteria for case in each.cases)
        calls = {call for each in self.criteria for call in each.calls}
        if not (has_inputs and calls <= {each.call for each in fixture.answers}):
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
