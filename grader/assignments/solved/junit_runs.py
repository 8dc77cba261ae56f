"""Has JUnit run a course's tests on one program, and goes on after any test that ends the run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from grader.runtime.program import Program
from grader.runtime.scenario import RunTests, Scenario
from grader.runtime.trace import Result
from grader.toolkit.probe.runs import Moment, Run, run

INTERRUPTED = "interrupted"


@dataclass(frozen=True)
class Outcome:
    status: str
    moment: Moment
    title: str = ""
    result: Mapping[str, Any] = field(default_factory=dict)
    """As `RunTests` describes it."""


def run_tests(program: Program, data: Mapping[str, str]) -> dict[str, Outcome]:
    """By test, or by class for its set-up. Of a test's several runs, the first that fails."""
    outcomes: dict[str, Outcome] = {}
    for number in count(1):
        skipped = tuple(sorted(outcomes))
        scenario = Scenario((RunTests(skipped),), f"tests/{number}", files=tuple(data.items()))
        for test, outcome in _outcomes_in(run(program, scenario)):
            if test not in outcomes or outcomes[test].status == "passed":
                outcomes[test] = outcome
        if program.run(scenario).ending.kind == "returned" or len(outcomes) == len(skipped):
            break
    return outcomes


def _outcomes_in(done: Run) -> list[tuple[str, Outcome]]:
    found, running = [], {"": (0, "")}
    for at, event in enumerate(done.trace.events):
        if not isinstance(event, Result):
            continue
        test, status = event.value["test"], event.value["status"]
        if status == "started":
            running.pop(test, None)  # So that the latest is the last.
            running[test] = at, event.value["title"]
            continue
        start, title = running.pop(test, (at, ""))
        found.append((test, Outcome(status, done.moment(start, at), title, event.value)))
    if done.ending.kind != "returned":
        test, (start, title) = running.popitem()
        found.append((test, Outcome(INTERRUPTED, done.moment(start), title)))
    return found


def outcome_for(test: str, outcomes: Mapping[str, Outcome]) -> Outcome | None:
    """A test that never ran shares the fate of the class around it."""
    owner = test.partition("#")[0]
    around = [owner.rsplit(".", depth)[0] for depth in range(owner.count(".") + 1)]
    failed = (
        outcomes[e] for e in (*around, "") if e in outcomes and outcomes[e].status != "passed"
    )
    return outcomes.get(test) or next(failed, None)
