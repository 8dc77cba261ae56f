"""Judges the `junit` tests of an assignment."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from grader.assignments.solved import signatures
from grader.assignments.solved.calls import interruption
from grader.assignments.solved.junit_runs import INTERRUPTED, Outcome, outcome_for
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.spec import CriterionSpec
from grader.runtime.java.joining import COURSE_FOLDER
from grader.runtime.program import Program
from grader.runtime.trace import Ending, Location
from grader.toolkit.rubric.findings import Evidence, Fault, Finding, Passed, Review

FAULTS = {"test-fails": "A test fails."}
_DOUBTS = {
    "slow": "A test ran out of its own time, though the program was not in an endless loop.",
    "aborted": "A test gave up, since something that it assumes does not hold.",
}
_COMPARISON = re.compile(
    r"(?P<words>.*?)(?:==> )?expected: ?<(?P<due>.*?)> but was: ?<(?P<own>.*)>\s*", re.I | re.S
)


def findings(
    program: Program, oracle: Oracle, outcomes: Mapping[str, Outcome], criterion: CriterionSpec
) -> Iterator[Finding]:
    for test in criterion.selected(oracle.fixture.tests):
        outcome, setup = outcome_for(test, outcomes), [f"Test: {test}"]
        if outcome is None:
            yield _never_run(test, program, oracle, setup)
            continue
        if outcome.title and not re.fullmatch(r"\w+(\(.*\))?", outcome.title):
            setup = [f"Test: {test}, {outcome.title}"]
        if outcome.status == "passed":
            yield Passed(test)
        elif outcome.status == INTERRUPTED:
            yield _with_own_output(interruption(test, outcome.moment.run, oracle, setup), outcome)
        elif outcome.status in _DOUBTS:
            yield Review(test, _DOUBTS[outcome.status], Evidence(setup))
        else:
            yield _failure(test, outcome, [*setup, *_failing_line(outcome, oracle)])


def _never_run(test: str, program: Program, oracle: Oracle, setup: list[str]) -> Finding:
    """Its very declaration, or its class's, does not compile with this program."""
    unbuilt, names = program.unbuilt or (), re.split("[.#]", test)
    if cause := next((each for each in unbuilt if each.member in names), None):
        return signatures.mismatch(test, cause, oracle.fixture.signatures, program, setup)
    return Review(test, signatures.NOT_JOINED)


def _with_own_output(finding: Finding, outcome: Outcome) -> Finding:
    """Without what the program printed in other tests, which may be hidden ones."""
    if not isinstance(finding, Fault):
        return finding
    return replace(finding, evidence=replace(finding.evidence, output=outcome.moment.text))


def _failing_line(outcome: Outcome, oracle: Oracle) -> list[str]:
    if not (place := outcome.result.get("test_place")):
        return []
    path, number = place[0].removeprefix(COURSE_FOLDER), place[1]
    line = oracle.tests[path].split("\n")[number - 1].strip()
    return [f"At line {number} of {PurePosixPath(path).name}: {line}"]


def _failure(test: str, outcome: Outcome, setup: list[str]) -> Finding:
    message, place = outcome.result.get("message", ""), outcome.result.get("place")
    location = Location(*place) if place else None
    scenario = outcome.moment.run.scenario.name
    proof = Evidence(setup, output=outcome.moment.text, location=location, scenario=scenario)
    if outcome.result.get("threw") and location and not message.startswith("Exception: Unexpected"):
        ending = Ending("crash", 1, message, location)
        return Fault(test, "crash", replace(proof, ending=ending), details={"ending": ending})
    proof = replace(proof, source=None if location else outcome.moment.last_line)
    if not (compared := _COMPARISON.fullmatch(message)):
        return Fault(test, "test-fails", replace(proof, observed=message.strip() or "It is false."))
    words = compared["words"].strip(" ,:")
    setup = [*setup, *[f"The test says: {words}"] * bool(words)]
    proof = replace(proof, setup=setup, expected=compared["due"], observed=compared["own"])
    return Fault(test, "test-fails", proof)
