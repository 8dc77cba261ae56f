"""Makes an `Assignment` of a folder with `assignment.toml`."""

from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path

from grader.assignments.solved import calls, consoles, junit, signatures
from grader.assignments.solved.further import Further
from grader.assignments.solved.junit_runs import Outcome, run_tests
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.playing import Played, play
from grader.assignments.solved.spec import CriterionSpec, read_spec
from grader.toolkit.rubric.assignment import Assignment, Attempt
from grader.toolkit.rubric.criterion import Criterion
from grader.toolkit.rubric.findings import Finding


class Sitting:
    """What the checks get. Each kind of case is run when a criterion first asks for it."""

    def __init__(self, oracle: Oracle, attempt: Attempt) -> None:
        self.oracle, self.attempt = oracle, attempt

    @cached_property
    def played(self) -> Played | None:
        fixture = self.oracle.fixture
        trials = [*fixture.listed, *fixture.near]
        return play(self.attempt, self.oracle, trials, self.oracle.facts)

    @cached_property
    def called(self) -> calls.Called:
        return calls.call_all(self.attempt, self.oracle)

    @cached_property
    def tested(self) -> dict[str, Outcome]:
        return run_tests(self.attempt.program, self.oracle.data)


def _check(criterion: CriterionSpec, sitting: Sitting) -> Iterator[Finding]:
    if criterion.inputs:
        yield from consoles.findings(sitting.attempt, sitting.oracle, sitting.played, criterion)
    if criterion.calls:
        yield from calls.findings(sitting.oracle, sitting.called, criterion)
    if criterion.junit:
        program = sitting.attempt.program
        yield from junit.findings(program, sitting.oracle, sitting.tested, criterion)


def assignment_in(folder: Path) -> Assignment[Sitting]:
    return assignment_of(Oracle(folder, read_spec(folder)))


def assignment_of(oracle: Oracle) -> Assignment[Sitting]:
    checks = [
        Criterion(
            each.id,
            each.title,
            each.points,
            partial(_check, each),
            faults=consoles.FAULTS | calls.FAULTS | junit.FAULTS | signatures.FAULTS,
            hidden=each.hidden,
        )
        for each in oracle.criteria
    ]
    return Assignment(
        oracle.folder.name,
        oracle.classes,
        partial(Sitting, oracle),
        checks,
        prepare=oracle.prepare,
        reference=Further(oracle),
    )
