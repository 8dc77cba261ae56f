"""Says whether an assignment's cases are enough, and whether any depends on a wording."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from grader.assignments.solved.assembly import assignment_of
from grader.assignments.solved.authoring.call_candidates import calls_for
from grader.assignments.solved.authoring.candidates import Candidate, inputs_for
from grader.assignments.solved.authoring.mutants import Mutant, first_to_show, mutants
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.recording import Solution, open_solution
from grader.assignments.solved.spec import Case
from grader.runtime.program import Runtime
from grader.settings import Guidance
from grader.toolkit.probe.answers.lexicon import NEGATION
from grader.toolkit.probe.answers.talks import LETTERS, Talk
from grader.toolkit.rubric.assignment import Attempt
from grader.toolkit.rubric.findings import Passed

_BANNER = "*** My program, version 2.0 ***\n"


@dataclass
class Notice:
    """How well the cases notice small changes to the solution."""

    tried: int = 0
    unnoticed: list[str] = field(default_factory=list)


def small_changes(oracle: Oracle, runtime: Runtime) -> Notice:
    notice, assignment = Notice(), assignment_of(oracle)
    cases = [case for each in oracle.criteria for case in each.cases]
    with open_solution(oracle.folder, runtime) as solution:
        made = calls_for(solution) if oracle.fixture.answers or oracle.fixture.tests else []
        calls = {each.call: not each.is_void for each in oracle.fixture.answers}
        wanted = {str(each.case): solution.calls[str(each.case)] for each in made}
        solution.attach(wanted | calls)
        if cases:
            solution.begin_with(cases)
        candidates = cache(lambda: [*(inputs_for(solution, cases) if cases else ()), *made])
        for mutant in mutants(solution):
            notice.tried += 1
            sitting = assignment.learn(Attempt(mutant.program, 0, Guidance()))
            findings = (found for each in assignment.checks for found in each.check(sitting))
            if all(isinstance(each, Passed) for each in findings):
                others = [each for each in candidates() if each.case not in (*cases, *calls)]
                notice.unnoticed.append(_offer(mutant, solution, others))
    return notice


def _offer(mutant: Mutant, solution: Solution, candidates: Sequence[Candidate]) -> str:
    change = f"{mutant.location}, `{mutant.old}` as `{mutant.new}`:"
    at = first_to_show(mutant, solution, [each.scenario for each in candidates])
    if at is None:
        return f"{change} nothing that was tried shows it, so it may not matter."
    case = candidates[at].case
    if isinstance(case, Case):
        return f"{change} add the input {json.dumps(case.typed, ensure_ascii=False)}."
    return f"{change} add the call {json.dumps(case, ensure_ascii=False)}."


def wording_problems(oracle: Oracle) -> Iterator[str]:
    """With a banner, echoes, and another word for each that the solution prints in every run."""
    talks = [each.talk for each in (*oracle.fixture.listed, *oracle.fixture.near)]
    if not talks:
        return
    printed = (" ".join(reply.text for reply in talk.replies).lower() for talk in talks)
    usual = set(oracle.fixture.vocabulary).intersection(*map(LETTERS.findall, printed))
    usual -= {word for run in range(len(talks)) for word in _outcome_words(oracle, run)}
    other = {word: f"{word[::-1]}o" for word in usual if word[1:] and not NEGATION.fullmatch(word)}
    vocabulary = frozenset((*oracle.fixture.vocabulary, *other.values(), "my", "program", "got"))
    misses = oracle.facts.misses([_reworded(each, other) for each in talks], vocabulary, {})
    for criterion in (each for each in oracle.criteria if not each.exact):
        for case in criterion.cases:
            found = (miss for at in oracle.fixture.trials_of(case) for miss in misses.get(at, ()))
            if miss := next((each for each in found if each.kind != "unsure"), None):
                yield (
                    f"In `{criterion.id}`, the input {case.typed!r} depends on the wording of "
                    f"{miss.due!r}. Set `exact = true` if the handout fixes that."
                )


def _outcome_words(oracle: Oracle, run: int) -> list[str]:
    return LETTERS.findall(" ".join(oracle.facts.outcomes_of(run)).lower())


def _reworded(talk: Talk, other: dict[str, str]) -> Talk:
    def swapped(word: re.Match[str]) -> str:
        return word[0] if word[0] in " ".join(talk.typed) else other.get(word[0].lower(), word[0])

    heads = [_BANNER, *(f"Got {line}.\n" for line in talk.typed)]
    replies = (
        replace(reply, text=head + LETTERS.sub(swapped, reply.text))
        for head, reply in zip(heads, talk.replies, strict=False)
    )
    return replace(talk, replies=tuple(replies))
