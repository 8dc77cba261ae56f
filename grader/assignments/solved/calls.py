"""Judges the `calls` of an assignment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from grader.assignments.solved import signatures
from grader.assignments.solved.consoles import breakdown, difference
from grader.assignments.solved.fixture import Answer, scenario_of_call, set_up_of
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.spec import CriterionSpec
from grader.runtime.content import Content, agree, form, shown
from grader.runtime.language import Unbuilt
from grader.runtime.trace import Result
from grader.toolkit.probe.answers.talks import Miss, Talk, vocabulary
from grader.toolkit.probe.runs import Run, run_all
from grader.toolkit.rubric.assignment import Attempt
from grader.toolkit.rubric.findings import Fault, Finding, Passed, Review

FAULTS = {
    "wrong-value": "A call gives the wrong value.",
    "no-exception": "A call gives a value where it should throw an exception.",
    "wrong-exception": "A call throws the wrong kind of exception.",
    "silent": "A call prints nothing, and it should.",
    "exits": "The program {ending}, in the middle of a case.",
    "reads": "The program waits for the keyboard, where nothing is typed.",
}
_WRONG_USE = ("NameError", "AttributeError", "TypeError")
"""Thrown by a Python call itself, these say that it does not fit the program."""


@dataclass(frozen=True)
class Called:
    """A program's runs of the calls, and where what they print differs from the solution's."""

    runs: dict[str, Run]
    misses: dict[str, list[Miss]]


def call_all(attempt: Attempt, oracle: Oracle) -> Called:
    names = {
        call: f"{criterion.id}/call-{number}"
        for criterion in reversed(oracle.criteria)
        for number, call in enumerate(criterion.calls, 1)
    }
    calls = [each.call for each in oracle.fixture.answers]
    scenarios = (scenario_of_call(call, oracle.data, names.get(call, "")) for call in calls)
    runs = dict(zip(calls, run_all(attempt.program, scenarios), strict=True))
    printing = [each.call for each in oracle.fixture.printing]
    talks = [_talk(runs[call], runs.get(set_up_of(call) or "")) for call in printing]
    words = vocabulary(attempt.program.sources.values())
    misses = oracle.printed_facts.misses(talks, words, attempt.words) if printing else {}
    return Called(runs, {printing[at]: found for at, found in misses.items()})


def _talk(run: Run, set_up: Run | None) -> Talk:
    """Without what it prints in statements in which the solution prints nothing."""
    talk = Talk.of(run.trace)
    before = "".join(each.text for each in Talk.of(set_up.trace).replies) if set_up else ""
    replies = (replace(each, text=each.text.removeprefix(before)) for each in talk.replies)
    return replace(talk, replies=tuple(replies))


def findings(oracle: Oracle, called: Called, criterion: CriterionSpec) -> Iterator[Finding]:
    """The shortest call first, as that is the one that the report shows."""
    answers = {each.call: each for each in oracle.fixture.answers}
    for number, call in sorted(enumerate(criterion.calls, 1), key=lambda pair: len(pair[1])):
        part, due, run = f"call {number}", answers[call], called.runs[call]
        finding = _by_value(part, due, run, oracle)
        if isinstance(finding, Passed):
            finding = _by_output(part, due, run, called.misses.get(call, ()), criterion.exact)
        yield finding


def interruption(part: str, run: Run, oracle: Oracle, setup: Sequence[str]) -> Finding:
    """For a run that ended in the middle of a call or of a test."""
    if unbuilt := signatures.unbuilt_at(run.ending, run.program):
        return signatures.mismatch(part, unbuilt, oracle.fixture.signatures, run.program, setup)
    if run.ending.broke:
        return breakdown(part, run, setup)
    proof = replace(run.evidence(setup=setup), observed="", location=run.ending.location)
    fault = "exits" if run.ending.kind == "exit" else "reads"
    return Fault(part, fault, proof, details={"ending": run.ending})


def _by_value(part: str, due: Answer, run: Run, oracle: Oracle) -> Finding:
    setup, language = [f"Call: {due.call}"], oracle.fixture.language
    if run.program.unbuilt is None:
        return Review(part, signatures.NOT_JOINED)
    if not (results := run.trace.all(Result)):
        return interruption(part, run, oracle, setup)
    own = results[-1].value
    throws, should_throw = form(own) == "thrown", form(due.gives) == "thrown"
    if throws and not run.ending.location and own["thrown"][0] in _WRONG_USE:
        unbuilt = Unbuilt("", due.call, run.ending.detail)
        found = signatures.mismatch(part, unbuilt, oracle.fixture.signatures, run.program, setup)
        if not agree(due.gives, own) or (isinstance(found, Fault) and found.id != "unusable"):
            return found
    agreement = agree(due.gives, own)
    if agreement or (due.gives is None and not throws and _is_a_command(due, language)):
        return Passed(part)
    if throws and not should_throw:
        return breakdown(part, run, setup, _in_words(due.gives, language))
    texts = _in_words(due.gives, language), _in_words(own, language)
    proof = run.evidence(*texts, setup, run.moment().last_line)
    if agreement is None:
        return Review(
            part, "The grader cannot compare this object with the one that is due.", proof
        )
    if throws:
        proof = replace(proof, ending=None, source=None, location=run.ending.location)
        return Fault(part, "wrong-exception", proof)
    is_printed = own is None and run.trace.output.strip() and not due.printed.strip()
    hint = "Printing a value does not return it." if is_printed else ""
    return Fault(part, "no-exception" if should_throw else "wrong-value", proof, hint)


def _is_a_command(due: Answer, language: str) -> bool:
    """A Python function that prints, and returns nothing, may as well return something."""
    return language == "python" and bool(due.printed.strip())


def _in_words(value: Content, language: str) -> str:
    return f"It throws {value['thrown'][0]}." if form(value) == "thrown" else shown(value, language)


def _by_output(part: str, due: Answer, run: Run, misses: Sequence[Miss], exact: bool) -> Finding:
    setup = [f"Call: {due.call}"]
    if exact:
        return difference(part, run, setup, [("the output", due.printed, run.trace.output)])
    if due.printed.strip() and not run.trace.output.strip():
        proof = run.evidence(f"In any words: {due.printed.strip()}", "Nothing.", setup)
        return Fault(part, "silent", replace(proof, ending=None))
    if not misses:
        return Passed(part)
    miss = misses[0]
    said = (miss.said or run.trace.output).strip()
    source = partial(run.moment().printing_last, said.split("\n")[-1])
    expected = f"In any words: {miss.due or due.printed.strip()}"
    proof = replace(run.evidence(expected, said, setup, source), ending=None)
    if miss.kind == "unsure":
        return Review(part, miss.doubt, proof, miss.wording)
    return Fault(part, miss.kind, proof)
