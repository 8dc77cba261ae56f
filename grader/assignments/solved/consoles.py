"""Judges the `inputs` of an assignment."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from grader.assignments.solved.fixture import DrawRange, Trial
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.playing import Played
from grader.assignments.solved.spec import Case, CriterionSpec
from grader.toolkit.probe.answers.talks import Miss, Talk
from grader.toolkit.probe.consoles import lines_of
from grader.toolkit.probe.declarations import class_evidence
from grader.toolkit.probe.runs import Run
from grader.toolkit.rubric.assignment import Attempt
from grader.toolkit.rubric.findings import Evidence, Fault, Finding, Passed, Review

FAULTS = {
    "no-main": "There is no program to start.",
    "missing": "An answer that is due was not found in what the program says.",
    "wrong-number": "A number is wrong.",
    "wrong-text": "The text that the program works out is wrong.",
    "wrong-outcome": "The program gives the wrong answer.",
    "two-answers": "The program gives two answers at once.",
    "exchanged": "Two numbers have each other's labels.",
    "swapped": "The program's messages are the wrong way round.",
    "rows": "A list has too many or too few items.",
    "goes-on": "The program goes on asking when it should stop.",
    "stops": "The program stops before it has read all that is typed.",
    "asks-more": "The program asks for more input before it answers.",
    "range": "The random number goes from {own}, and not from {due}.",
    "differs": "The output is not exactly the one that is due.",
    "crash": "The program {ending}.",
    "hang": "The program {ending}.",
}


def findings(
    attempt: Attempt, oracle: Oracle, played: Played | None, criterion: CriterionSpec
) -> Iterator[Finding]:
    """The simplest case first, as that is the one that the report shows."""
    for number, case in sorted(enumerate(criterion.cases, 1), key=lambda pair: pair[1].size):
        part = f"input {number}"
        if played is None:
            yield Fault(part, "no-main", class_evidence(attempt.program.outline, "A main method."))
            continue
        for at in oracle.fixture.trials_of(case):
            trial, run, talk = oracle.fixture.listed[at], played.runs[at], played.talks[at]
            if _bears_the_range(oracle, played, criterion, trial):
                yield _wrong_range(part, trial, run, oracle, played)
            elif criterion.exact:
                yield _exactly(part, trial, run, talk)
            else:
                is_answered = (at, len(trial.talk.typed)) in oracle.facts.stated_in
                may_crash = is_answered and played.mostly_crashes
                yield _freely(part, trial, run, talk, played.misses.get(at, []), may_crash)


def _freely(
    part: str, trial: Trial, run: Run, talk: Talk, misses: list[Miss], may_crash: bool
) -> Finding:
    """A program that always breaks down after its whole answer has given it all the same."""
    miss = next(iter(misses), None)
    has_read = len(talk.typed)
    is_in_time = miss is None or (miss.kind == "unsure" and miss.said)
    if run.ending.broke and not (is_in_time and may_crash and run.ending.kind == "crash"):
        return breakdown(part, run, setup(trial))
    if miss is None:
        return Passed(part)
    due = f"In any words: {miss.due}" if miss.due else "Nothing of the kind."
    due = {"goes-on": "It ends.", "rows": miss.due}.get(miss.kind, due)
    said = miss.said.strip()
    source = partial(run.moment().printing_last, said.split("\n")[-1])
    proof = run.evidence(due, said or "See its output.", setup(trial, miss.turn.number), source)
    if miss.kind == "unsure":
        return Review(part, miss.doubt, proof, miss.wording)
    if run.ending.finished and has_read < miss.turn.number:
        proof = replace(proof, observed=f"It ends after {has_read} line(s).", source=None)
        return Fault(part, "stops", proof)
    is_waiting = run.ending.kind == "out-of-input" and miss.turn.number == has_read
    return Fault(part, "asks-more" if is_waiting and not said else miss.kind, proof)


def _exactly(part: str, trial: Trial, run: Run, talk: Talk) -> Finding:
    if run.ending.broke:
        return breakdown(part, run, setup(trial))
    texts = [("the output", trial.output, "".join(each.text for each in talk.replies))]
    texts += [(name, text, talk.files.get(name, "")) for name, text in trial.talk.files.items()]
    return difference(part, run, setup(trial), texts)


def difference(
    part: str, run: Run, given: Sequence[str], texts: Sequence[tuple[str, str, str]]
) -> Finding:
    """`texts` each have a name, what is due, and what came."""
    for what, due, own in texts:
        ours, theirs = lines_of(own), lines_of(due)
        if ours != theirs:
            at = next(n for n in range(len(theirs) + 1) if ours[n : n + 1] != theirs[n : n + 1])
            shown = [f"`{each[at]}`" if each[at:] else "No such line." for each in (theirs, ours)]
            where = [*given, f"In line {at + 1} of {what}:"]
            source = partial(run.moment().printing, "".join(ours[at : at + 1]))
            return Fault(part, "differs", run.evidence(shown[0], shown[1], where, source))
    return Passed(part)


def breakdown(part: str, run: Run, given: Sequence[str], due: str = "") -> Finding:
    proof = replace(run.evidence(due, setup=given), observed="", location=run.ending.location)
    fault = "crash" if run.ending.kind == "crash" else "hang"
    return Fault(part, fault, proof, details={"ending": run.ending})


def _bears_the_range(
    oracle: Oracle, played: Played, criterion: CriterionSpec, trial: Trial
) -> bool:
    """A wrong range costs the cases whose number it lacks, or else one criterion."""

    def is_out_of_reach(each: Trial) -> bool:
        return any(played.manner.dealing.deal(draw) is None for draw in each.draws)

    if not played.manner.dealing.wrong_range:
        return False
    if any(map(is_out_of_reach, oracle.fixture.listed)):
        return is_out_of_reach(trial)
    own = [each for each in oracle.criteria if each.inputs]
    about_it = (each for each in own if re.search("range|random", each.id + each.title, re.I))
    return criterion is next(about_it, own[0])


def _wrong_range(part: str, trial: Trial, run: Run, oracle: Oracle, played: Played) -> Finding:
    def ends(values: DrawRange | None) -> str:
        assert values and values.lowest is not None
        return f"{values.lowest} to {values.lowest + values.count - 1}"

    details = {
        "own": ends(played.manner.dealing.wrong_range),
        "due": ends(oracle.fixture.draw_range),
    }
    proof = Evidence(scenario=run.scenario.name, source=run.moment().drawing)
    return Fault(part, "range", proof, details=details)


def setup(trial: Trial, until: int | None = None) -> list[str]:
    """What the run was given. Of what is typed, only the lines up to the answer concerned."""
    case: Case = trial.case
    typed = trial.talk.typed[:until]
    lines = [f"Arguments: {' '.join(case.args)}"] * bool(case.args)
    for name, text in case.files.items():
        lines += [f"The file {name}:", *(f"  {each}" for each in text.splitlines())]
    lines += [f"Typed: {' / '.join(each or '(Enter)' for each in typed)}"] * bool(typed)
    return lines + ["The grader chose the random values."] * bool(trial.draws)
