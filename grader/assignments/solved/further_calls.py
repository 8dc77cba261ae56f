"""Confirms a cause in a criterion of `calls`, on calls that the search has not seen."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from grader.assignments.solved.course_code import try_calls
from grader.assignments.solved.fixture import LITERAL, Answer, scenario_of_call
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.recording import Solution
from grader.runtime.content import agree, form
from grader.runtime.program import Host, Program, Runtime
from grader.runtime.trace import Result
from grader.toolkit.rubric.assignment import Attempt
from grader.toolkit.rubric.findings import Fault, Finding, Passed

_CALLS = 60


def other_answers(solution: Solution, calls: Sequence[str]) -> list[Answer]:
    """To these calls with their numbers and texts dealt anew, where the solution gives a value."""
    chance = random.Random(0)
    literals = [literal for call in calls for literal in LITERAL.findall(call)]

    def dealt(old: re.Match[str]) -> str:
        alike = [each for each in literals if _sort_of(each) == _sort_of(old[0])]
        return chance.choice((old[0], *chance.choices(alike, k=2)))

    made = {LITERAL.sub(dealt, calls[at % len(calls)]) for at in range(_CALLS)} - set(calls)
    found = try_calls(solution, sorted(made)).values() if made else ()
    return [each for each in found if isinstance(each, Answer) and form(each.gives) != "thrown"]


def _sort_of(literal: str) -> str:
    return literal[0] if literal[0] in "\"'" else "." * ("." in literal)


def check_calls(
    oracle: Oracle, runtime: Runtime, answers: Sequence[Answer], attempt: Attempt
) -> Iterator[Finding]:
    """Calls are compiled with a program, so this builds it once more."""
    calls = {answer.call: not answer.is_void for answer in answers}
    runtime.language.attach(replace(oracle.course_code(oracle.fixture), calls=calls))
    try:
        with closing(Host(replace(runtime, isolated=False))) as host:
            build = runtime.language.build(attempt.program.sources, oracle.classes)
            program = Program(host, build, attempt.program.files)
            traces = program.run_all(scenario_of_call(call, oracle.data) for call in calls)
    finally:
        oracle.prepare(runtime)
    for answer, trace in zip(answers, traces, strict=True):
        results = trace.all(Result)
        agrees = results and agree(answer.gives, results[-1].value) is not False
        yield Passed("all") if agrees else Fault("all", "wrong-value")
