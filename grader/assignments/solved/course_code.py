"""Records what the solution gives for the calls, and which tests it passes."""

import ast
import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from grader.assignments.solved.fixture import LITERAL, Answer, Fixture, scenario_of_call, set_up_of
from grader.assignments.solved.junit_runs import run_tests
from grader.assignments.solved.neighbours import WORDS, spelled_like
from grader.assignments.solved.recording import Solution
from grader.assignments.solved.signatures import unbuilt_at
from grader.assignments.solved.spec import CriterionSpec
from grader.errors import UserError
from grader.runtime.content import form
from grader.runtime.trace import Result

_NEAR_EACH, _MOST_NEAR = 8, 60
_ITEM = rf"(?:{LITERAL.pattern})(?:: (?:{LITERAL.pattern}))?, "
_REPEATABLE = re.compile(rf"(?<=; )\w+\.\w+\([^()]*\); |(?<=[\[{{]){_ITEM}")


def try_calls(solution: Solution, calls: Iterable[str]) -> dict[str, Answer | str]:
    """For each, its answer or else what went wrong. It leaves them attached."""
    attached = dict.fromkeys(calls, True)
    found = _answers(solution, attached)
    if commands := [call for call, got in found.items() if isinstance(got, str) and "void" in got]:
        found = _answers(solution, attached | dict.fromkeys(commands, False))
    return found


def _answers(solution: Solution, calls: Mapping[str, bool]) -> dict[str, Answer | str]:
    # A call that ends with a block has no last expression.
    calls = {call: gives and not _ends_with_a_block(call) for call, gives in calls.items()}
    solution.attach(calls)
    traces = solution.program.run_all(scenario_of_call(call, solution.data) for call in calls)
    found: dict[str, Answer | str] = {}
    for call, trace in zip(calls, traces, strict=True):
        ending, results = trace.ending, trace.all(Result)
        if unbuilt := unbuilt_at(ending, solution.program):
            found[call] = f"does not compile with the solution: {unbuilt.message}"
        elif not results or (ending.broke and not ending.location):
            where = f" at {ending.location}" if ending.location else ""
            found[call] = f"goes wrong. The solution {ending}{where}"
        else:
            found[call] = Answer(call, results[-1].value, trace.output, not calls[call])
    return found


def _ends_with_a_block(call: str) -> bool:
    return bool(re.search(r"[;{}]\s*}\s*$", call)) and not re.search(r"\]\s*\{[^;]*$", call)


def record_calls(solution: Solution, criteria: Sequence[CriterionSpec], fixture: Fixture) -> None:
    owners = {call: each.id for each in criteria for call in each.calls}
    for call in owners if solution.language == "python" else ():
        try:
            ast.parse(call).body[0]
        except (SyntaxError, IndexError) as problem:
            raise UserError(f"In `{owners[call]}`, `{call}` is no Python: {problem}") from None
    listed = []
    for call, found in try_calls(solution, owners).items():
        if isinstance(found, str):
            raise UserError(f"In `{owners[call]}`, the call `{call}` {found}.")
        listed.append(found)
    printing = [each.call for each in listed if each.printed.strip()]
    near = [call for call in _near(printing) if call not in owners][:_MOST_NEAR]
    tried = try_calls(solution, near).values() if near else ()
    taught = [each for each in tried if isinstance(each, Answer) and form(each.gives) != "thrown"]
    fixture.answers = [*listed, *(each for each in taught if each.printed.strip())]
    set_ups = {set_up_of(each.call) for each in fixture.printing} - {None, *owners}
    tried = try_calls(solution, sorted(map(str, set_ups))).values() if set_ups else ()
    fixture.answers += [each for each in tried if isinstance(each, Answer) and not each.printed]


def _near(calls: Sequence[str]) -> Iterator[str]:
    """With other numbers and texts, from which the wording of what they print is learned."""
    chance = random.Random(0)

    def varied(match: re.Match[str]) -> str:
        old = match[0]
        if old[0] in "\"'":
            return f"{old[0]}{chance.choice(WORDS)}{old[0]}" if len(old) > len("'ab'") else old
        value = float(old)
        return spelled_like(chance.uniform(min(1, value), 1.5 * value + 4), old)

    def longer(call: str) -> str:
        """A list of another length shows where its rows are."""
        return _REPEATABLE.sub(lambda item: item[0] * chance.randrange(4), call, count=2)

    made = (LITERAL.sub(varied, longer(call)) for _ in range(_NEAR_EACH) for call in calls)
    return iter(dict.fromkeys(made))


def record_tests(solution: Solution, criteria: Sequence[CriterionSpec], fixture: Fixture) -> None:
    fixture.tests = tests_passed_by(solution)
    for criterion in criteria:
        if not criterion.selected(fixture.tests) and criterion.junit:
            raise UserError(f"`{criterion.id}` selects no test that is switched on, in tests/.")
        known = f"{' '.join(solution.tests.values())} {' '.join(fixture.tests)}"
        for pattern in criterion.idle_patterns(fixture.tests):
            # One that names a test which is switched off does no harm.
            if not re.search(rf"\b{re.escape(re.split('[.#]', pattern)[-1].rstrip('*'))}", known):
                raise UserError(f"In `{criterion.id}`, `{pattern}` selects none of the tests.")


def tests_passed_by(solution: Solution) -> list[str]:
    """All that are switched on. Raises UserError if one fails."""
    if solution.language != "java" or not solution.tests:
        raise UserError("`junit` needs a solution in Java, and the tests' sources in tests/.")
    solution.attach({})
    for unbuilt in solution.program.unbuilt or ():
        raise UserError(f"`{unbuilt.line}` does not compile with the solution: {unbuilt.message}")
    outcomes = run_tests(solution.program, solution.data)
    for test, outcome in outcomes.items():
        if outcome.status not in ("passed", "aborted", "slow"):
            why = outcome.result.get("message", f"It {outcome.moment.run.ending}.")
            raise UserError(f"The solution fails the test {test or 'run'}: {why}")
    return sorted(t for t, each in outcomes.items() if "#" in t and each.status != "aborted")
