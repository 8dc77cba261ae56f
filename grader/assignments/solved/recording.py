"""Runs the solution on the listed cases, and on cases like them."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import chain, zip_longest
from pathlib import Path

from grader.assignments.solved import draws
from grader.assignments.solved.fixture import VERSION, DrawRange, Fixture, Trial, scenario_for
from grader.assignments.solved.folder import (
    SOLUTION,
    data_in,
    files_under,
    jars_in,
    language_of,
    names_in,
    sources_among,
    tests_in,
)
from grader.assignments.solved.neighbours import NUMBER, Neighbours
from grader.assignments.solved.signatures import signatures_of
from grader.assignments.solved.spec import Case, CriterionSpec
from grader.errors import UserError
from grader.runtime.declarations import words_of
from grader.runtime.java.joining import packages_of
from grader.runtime.language import BuildError, CourseCode
from grader.runtime.program import Host, Program, Runtime
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Read, Trace
from grader.toolkit.probe.answers.lexicon import NO_NUMBER
from grader.toolkit.probe.answers.lookups import tabled_words
from grader.toolkit.probe.answers.outcomes import clauses_in
from grader.toolkit.probe.answers.talks import Talk, vocabulary
from grader.toolkit.probe.draws import spread

_NEIGHBOURS_TRIED, _NEAR, _SPARE = 400, 24, 150
_DRAWS_SWEPT, _MIXED_SCRIPTS, _LONGEST_SCRIPT = 200, 900, 40
_BATCH = 30
"""The search for draws ends with the first so many that bring out nothing new."""
_TRIALS_PER_CASE = 4


@contextmanager
def open_solution(folder: Path, runtime: Runtime) -> Iterator["Solution"]:
    with ExitStack() as hosts:
        yield Solution(folder, runtime, hosts)


def start_of(program: Program, case: Case, chosen: str | None = None) -> str | None:
    """Of the classes that can be started, the one that reads most of the case."""
    names = [each.name for each in program.outline.entry_points("", chosen)]

    def merit(name: str) -> tuple[int, bool, int]:
        trace = program.run(scenario_for(name, case, ()))
        return len(trace.all(Read)), not trace.ending.broke, len(trace.output)

    return max(names, key=merit) if names[1:] else next(iter(names), None)


class Solution:
    def __init__(self, folder: Path, runtime: Runtime, hosts: ExitStack) -> None:
        self._runtime, self._hosts = replace(runtime, isolated=False), hosts
        self._files, self.language = files_under(folder / SOLUTION), language_of(folder)
        self.sources = sources_among(self._files, self.language)
        self.tests, self.data = tests_in(folder), data_in(folder)
        names, packages = names_in(self._files, self.language), packages_of(self.sources.values())
        self._course = CourseCode(names, packages, {}, self.tests, jars_in(folder))
        self.vocabulary = vocabulary(self.sources.values())
        self.tabled = tabled_words(self.sources.values())
        self.start = ""
        self.draw_range: DrawRange | None = None
        self.ends_input = False
        self.attach({})

    def attach(self, calls: Mapping[str, bool]) -> None:
        """Builds it with these calls, in a new host that no student's code ever enters."""
        self._hosts.close()
        self.calls = calls
        self._runtime.language.attach(replace(self._course, calls=calls))
        self._host = self._hosts.enter_context(closing(Host(self._runtime)))
        try:
            self.program = self.changed(self.sources)
        except BuildError as failure:
            first = failure.diagnostics[0]
            where = f" at {first.location}" if first.location else ""
            raise UserError(f"The solution does not compile{where}: {first.message}") from None
        if self.program.unbuilt is None:
            raise UserError("The solution compiles alone, but not beside the calls and the tests.")

    def changed(self, sources: Mapping[str, str]) -> Program:
        """Raises BuildError."""
        others = {path: data for path, data in self._files.items() if path not in sources}
        return Program(self._host, self._runtime.language.build(sources, ()), others)

    def describe_in(self, fixture: Fixture, with_signatures: bool) -> None:
        """Students get the fixture, so it has only the words that were printed."""
        trials = (*fixture.listed, *fixture.near, *fixture.spare)
        texts = [*(each.output for each in trials), *(each.printed for each in fixture.answers)]
        texts += [text for each in trials for text in each.talk.files.values()]
        printed = " ".join(texts).lower()
        fixture.vocabulary = sorted(each for each in self.vocabulary if each in printed)
        fixture.tabled = sorted(self.tabled.intersection(fixture.vocabulary))
        if with_signatures:
            used = words_of(" ".join([*self.tests.values(), *(e.call for e in fixture.answers)]))
            fixture.signatures = [each for each in signatures_of(self.program) if each.name in used]
            fixture.names, fixture.packages = list(self._course.names), list(self._course.packages)

    def begin_with(self, cases: Sequence[Case]) -> None:
        if not (start := start_of(self.program, cases[0])):
            raise UserError("The solution has no main, so it cannot be given `inputs`.")
        self.start = start
        self.draw_range = draws.draw_range(self.program, self.scenario(cases[0]))
        self.ends_input = all(map(self._reads_to_the_end, cases))

    def _reads_to_the_end(self, case: Case) -> bool:
        """A game of chance may ask for more on some draws, and end by itself on others."""
        waiting = self.program.run(scenario := scenario_for(self.start, case, ()))
        if waiting.draw_count or waiting.ending.kind != "out-of-input" or not case.typed:
            return False
        return self.program.run(replace(scenario, ends_input=True)).ending.finished

    @cached_property
    def constants(self) -> list[str]:
        numbers = NUMBER.findall(" ".join(self.program.sources.values()))
        return list(dict.fromkeys([*self.program.outline.compared, *numbers]))

    def scenario(self, case: Case, drawn: tuple[float, ...] = ()) -> Scenario:
        return replace(scenario_for(self.start, case, drawn), ends_input=self.ends_input)

    def run(self, case: Case, drawn: tuple[float, ...] = ()) -> Trace:
        return self.program.run(self.scenario(case, drawn))

    def trials(self, case: Case, thorough: bool = False) -> list[Trial]:
        """The runs in which it reads just this input and ends, one for each of its branches."""
        scripts = self._scripts(case, thorough) if self.run(case).draw_count else [()]
        found: dict[object, Trial] = {}
        for start in range(0, len(scripts), _BATCH):
            batch, before = scripts[start : start + _BATCH], len(found)
            traces = self.program.run_all(self.scenario(case, drawn) for drawn in batch)
            for drawn, trace in zip(batch, traces, strict=True):
                talk = Talk.of(trace, case.args)
                has_read_it = talk.typed in (case.lines, case.lines * bool(case.typed))
                if trace.ending.finished and has_read_it:
                    trial = Trial(case, talk, drawn)
                    is_few = self.draw_range and self.draw_range.count <= draws.FEW
                    found.setdefault((drawn[:1] if is_few else (), self.branch(trial)), trial)
            if len(found) >= _TRIALS_PER_CASE or len(found) == before > 0:
                break
        return list(found.values())[:_TRIALS_PER_CASE]

    def branch(self, trial: Trial) -> frozenset[str]:
        """Its own sentences in that run."""
        clauses = clauses_in(trial.output, trial.talk.typed, self.vocabulary)
        return frozenset(clause.key for clause in clauses)

    def _scripts(self, case: Case, thorough: bool) -> list[tuple[float, ...]]:
        """The likeliest first."""
        values, chance = self.draw_range or DrawRange(0), random.Random(case.typed)
        sweep = list(spread(values.count, _DRAWS_SWEPT))
        # A game that is won by a guess ends only on a draw of that guess.
        typed = [int(float(each)) for each in NUMBER.findall(case.typed)[::-1]]
        guessed = [draws.draw_for(each, values) for each in typed if values.lowest is not None]
        shuffled = chance.sample(sweep, len(sweep)) if len(sweep) > draws.FEW else sweep
        scripts: list[tuple[float, ...]] = [
            (draw,) for draw in dict.fromkeys([*guessed, *shuffled]) if draw
        ]
        if any(self.run(case, (draw,)).draw_count > 1 for draw in shuffled[: draws.FEW]):
            count = _MIXED_SCRIPTS if thorough else draws.FEW - 1
            mixed = [tuple(chance.choices(sweep, k=_LONGEST_SCRIPT)) for _ in range(count)]
            scripts = [*mixed, *scripts]
        return scripts if thorough else scripts[: draws.FEW]

    def listed(self, criterion: CriterionSpec, case: Case) -> list[Trial]:
        """Raises UserError, with the place, for a case that the solution does not play cleanly."""
        place = f"`{criterion.id}`, on the input {case.typed or case.args!r}"
        if not (found := self.trials(case, thorough=True)):
            trace = self.run(case)
            unread = len(case.lines) - len(Talk.of(trace).typed)
            where = f" at {trace.ending.location}" if trace.ending.location else ""
            how = f"left {unread} line(s) unread" if trace.ending.finished else trace.ending
            raise UserError(f"In {place}, the solution {how}{where}.")
        later = replace(self.scenario(case, found[0].draws), seed=1)
        if Talk.of(self.program.run(later), case.args) != found[0].talk:
            raise UserError(f"In {place}, the solution prints something else in each run.")
        return found

    def near(self, listed: Sequence[Trial]) -> list[Trial]:
        """Those that reach nothing which the listed ones do not, with each branch taking turns."""
        cases = list({repr(each.case): each.case for each in listed}.values())
        known = frozenset().union(*map(self.branch, listed))
        count = _NEIGHBOURS_TRIED // (draws.FEW if any(trial.draws for trial in listed) else 1)
        made = list(Neighbours(cases, self.constants, widely=False).make(count))
        self.program.run_all(map(self.scenario, made))
        longest = 2 * max(len(each.output) for each in listed) + 200
        lists_a_nan = any(NO_NUMBER.search(each.output) for each in listed)
        by_branch: dict[frozenset[str], list[Trial]] = defaultdict(list)
        for trial in chain.from_iterable(map(self.trials, made)):
            is_sound = lists_a_nan or not NO_NUMBER.search(trial.output)
            if is_sound and len(trial.output) < longest and self.branch(trial) <= known:
                by_branch[self.branch(trial)].append(trial)
        return [each for turn in zip_longest(*by_branch.values()) for each in turn if each]


def record_inputs(solution: Solution, criteria: Sequence[CriterionSpec]) -> Fixture:
    fixture = Fixture(VERSION, solution.language)
    cases = {repr(case): (each, case) for each in criteria for case in each.cases}.values()
    if cases:
        solution.begin_with([case for _, case in cases])
        fixture.listed = [trial for pair in cases for trial in solution.listed(*pair)]
        near = solution.near(fixture.listed)
        fixture.near, fixture.spare = near[:_NEAR], near[_NEAR : _NEAR + _SPARE]
        fixture.draw_range, fixture.ends_input = solution.draw_range, solution.ends_input
    return fixture
