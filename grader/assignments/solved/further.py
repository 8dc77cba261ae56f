"""Judges a changed copy of a program on more inputs than the listed ones, for `explain`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from grader.assignments.solved.corners import Corners
from grader.assignments.solved.fixture import Answer, Trial
from grader.assignments.solved.folder import SOLUTION, files_under, sources_among
from grader.assignments.solved.further_calls import check_calls, other_answers
from grader.assignments.solved.gists import FactsByGist
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.playing import play
from grader.assignments.solved.recording import Solution, open_solution
from grader.assignments.solved.spec import Case
from grader.runtime.program import Runtime
from grader.toolkit.probe.answers.facts import Facts
from grader.toolkit.probe.consoles import lines_of
from grader.toolkit.rubric.assignment import Attempt, Reference
from grader.toolkit.rubric.findings import Evidence, Fault, Finding, Passed

_CORNERS = 200
_GUIDING = 30
"""Of the spare trials, the search sees at most this many. The others stay fresh."""


class Trials:
    """A check of the whole program: on the listed trials, which teach its wording, and on more."""

    def __init__(
        self, oracle: Oracle, more: Sequence[Trial], is_exact: bool, judge: type[Facts] = Facts
    ) -> None:
        fixture = oracle.fixture
        self._oracle, self._is_exact = oracle, is_exact
        self._trials = [*fixture.listed, *fixture.near, *more]
        talks = [trial.talk for trial in self._trials]
        self.facts = judge(talks, frozenset(fixture.vocabulary), fixture.tabled)

    def __call__(self, attempt: Attempt) -> Iterator[Finding]:
        played = play(attempt, self._oracle, self._trials, self.facts)
        if played is None:
            return
        names = [run.scenario.name or f"further/{at}" for at, run in enumerate(played.runs)]
        attempt.program.run_all(
            replace(run.scenario, name=name) for run, name in zip(played.runs, names, strict=True)
        )
        for at, (trial, run) in enumerate(zip(self._trials, played.runs, strict=True)):
            if self._is_exact:
                output = "".join(reply.text for reply in played.talks[at].replies)
                differs = lines_of(output) != lines_of(trial.output)
            else:
                differs = any(miss.kind != "unsure" for miss in played.misses.get(at, ()))
            if differs or run.ending.broke or played.manner.dealing.wrong_range:
                yield Fault("all", "differs", Evidence(scenario=names[at]))
        yield Passed("all")


class Further:
    """Gives each criterion its `Reference`. Nothing is run until a search asks."""

    def __init__(self, oracle: Oracle) -> None:
        self._oracle = oracle
        self._of_inputs: dict[bool, Reference] = {}
        self._guiding_facts: list[FactsByGist] = []
        self._answers: dict[str, list[Answer]] = {}

    def __call__(self, runtime: Runtime, id: str) -> Reference:
        oracle = self._oracle
        sources = sources_among(files_under(oracle.folder / SOLUTION), oracle.fixture.language)
        criterion = next((each for each in oracle.criteria if each.id == id), None)
        if criterion and criterion.inputs:
            found = self._for_inputs(runtime, sources, criterion.exact)
            return replace(found, confirms=False) if criterion.calls or criterion.junit else found
        if criterion and criterion.calls and sources:
            if id not in self._answers:
                with solution_of(oracle, runtime) as solution:
                    self._answers[id] = other_answers(solution, criterion.calls)
            if answers := self._answers[id]:
                # Fresh calls compare only values, so they say nothing of what is printed.
                prints = any(each.call in criterion.calls for each in oracle.fixture.printing)
                fresh = partial(check_calls, oracle, runtime, answers)
                return Reference(sources, fresh=fresh, confirms=not (prints or criterion.junit))
        return Reference(sources, confirms=False)

    def _for_inputs(self, runtime: Runtime, sources: dict[str, str], is_exact: bool) -> Reference:
        if is_exact not in self._of_inputs:
            self._of_inputs[is_exact] = self._made(runtime, sources, is_exact)
        for facts in self._guiding_facts:
            facts.forget()
        return self._of_inputs[is_exact]

    def _made(self, runtime: Runtime, sources: dict[str, str], is_exact: bool) -> Reference:
        oracle = self._oracle
        corners = Corners([trial.case for trial in oracle.fixture.listed])
        spare = _recorded(oracle, runtime, list(corners.make(_CORNERS))) if sources else []
        spare += [each for each in oracle.fixture.spare if corners.is_like_the_listed(each.case)]
        guiding = spare[:: len(spare) // _GUIDING + 2]
        fresh = [trial for trial in spare if trial not in guiding]
        guide = Trials(oracle, guiding, is_exact, FactsByGist)
        assert isinstance(guide.facts, FactsByGist)
        self._guiding_facts.append(guide.facts)
        confirm = Trials(oracle, fresh, is_exact)
        return Reference(sources, guide, confirm, any_wording=not is_exact, confirms=bool(fresh))


@contextmanager
def solution_of(oracle: Oracle, runtime: Runtime) -> Iterator[Solution]:
    try:
        with open_solution(oracle.folder, runtime) as solution:
            yield solution
    finally:
        oracle.prepare(runtime)  # Opening it has attached other calls to every build.


def _recorded(oracle: Oracle, runtime: Runtime, cases: Sequence[Case]) -> list[Trial]:
    """The solution's runs, except where it says something that no listed case makes it say."""
    listed = oracle.fixture.listed
    with solution_of(oracle, runtime) as solution:
        solution.begin_with([trial.case for trial in listed])
        solution.program.run_all(map(solution.scenario, cases))
        known = frozenset().union(*map(solution.branch, listed))
        trials = (trial for case in cases for trial in solution.trials(case)[:1])
        return [trial for trial in trials if solution.branch(trial) <= known]
