"""Runs a program and its changed copies in one host, and asks the rubric about them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from grader.errors import MachineError
from grader.explain.case import Case
from grader.explain.edits import Edit, Sources
from grader.report.audience import as_graded
from grader.report.model import Report
from grader.rubric.assignment import Attempt, Broke, Check, Undecided
from grader.rubric.findings import Crashed, Finding
from grader.runtime.language import Build, BuildError
from grader.runtime.lines import Lines
from grader.runtime.outline import Field
from grader.runtime.program import Files, Host, Program
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Trace

_THRIFT = 20
"""Tight limits are as little as this fraction of the real ones."""
_ROOM = 2
_STEPS = 40_000
"""And one more for each character that the unchanged program prints."""
_MOST_EVENTS = 20_000
"""The host's limit."""
_MORE_RUNAWAYS = 8
# What each costs, counted in runs of one short scenario.
_JUDGEMENT = 7
_COMPILE = 50
_RUNAWAY = 5
_EVENTS_PER_TRY = 150


@dataclass
class Budget:
    """In tries and never in seconds, so that every search finds the same."""

    tries: int = 2_600

    @property
    def is_spent(self) -> bool:
        return self.tries <= 0


def _cost(trace: Trace) -> int:
    return 1 + len(trace.events) // _EVENTS_PER_TRY + _RUNAWAY * _is_runaway(trace)


def _is_runaway(trace: Trace) -> bool:
    return trace.ending.kind in ("endless", "flood")


class TooSlow(Exception):
    """A copy has waited out the time limit. The search cannot afford another."""


@dataclass
class Memory:
    """All that one build of the unchanged program has done."""

    build: Build
    traces: dict[Scenario, Trace] = field(default_factory=dict)
    copies: dict[tuple[str, int], "Memory"] = field(default_factory=dict)
    """By the constant that has another value in them."""


Stand = Callable[[Build, Sequence[Scenario]], Mapping[Scenario, Trace]]
"""Gives traces that are to stand in for the program's own, for any of these scenarios."""


class Remembered(Program):
    """The unchanged program, except where another trace stands in for one of its own."""

    def __init__(self, host: Host, memory: Memory, files: Files, stand: Stand | None) -> None:
        super().__init__(host, memory.build, files)
        self._memory, self._stand = memory, stand
        self._traces = dict(memory.traces) if stand else memory.traces
        self.edit: Edit | None = None
        """Behind the traces that stand in. A check may look up their words in the sources."""

    @property
    def sources(self) -> Mapping[str, str]:
        return self.edit.applied(self._build.sources) if self.edit else self._build.sources

    def run_all(self, scenarios: Iterable[Scenario]) -> list[Trace]:
        scenarios = list(scenarios)
        self.named.update({each.name: (self._build, each) for each in scenarios if each.name})
        keys = [replace(each, name="") if each.name else each for each in scenarios]
        if self._stand:
            self._traces.update(self._stand(self._build, keys))
        return super().run_all(keys)

    def lines(self, scenario: Scenario, writes: bool = False) -> Lines:
        return Lines(self.run(scenario)) if self._stand else super().lines(scenario, writes)

    def prepare_copy(self, constant: Field, value: int) -> None:
        """Its copies are remembered too."""

    @contextmanager
    def with_constant(self, constant: Field, value: int) -> Iterator[Program]:
        copies, key = self._memory.copies, (constant.id, value)
        if key not in copies:
            copies[key] = Memory(self._host.runtime.language.rebuild(self._build, constant, value))
        copy = Remembered(self._host, copies[key], self.files, self._stand)
        copy.named = self.named
        yield copy
        self.doubt = self.doubt or copy.doubt


@contextmanager
def open_host(case: Case) -> Iterator[Host]:
    """What a search has found before a copy is too slow still holds."""
    with closing(Host(replace(case.grader.runtime, isolated=False))) as host, suppress(TooSlow):
        yield host


class Bench:
    def __init__(self, case: Case, host: Host, sources: Sources) -> None:
        self.case, self.host, self.sources = case, host, sources
        self.budget = Budget()
        self._files = {p: data for p, data in case.version.files.items() if p not in sources}
        self.memory = Memory(self._build(sources))
        self.program = self.remembered()

    def after(self, edit: Edit, budget: Budget) -> "Bench | None":
        """For the changed copy, if that compiles."""
        try:
            bench = Bench(self.case, self.host, edit.applied(self.sources))
        except BuildError:
            return None
        bench.budget = budget
        return bench

    def remembered(self, stand: Stand | None = None, edit: Edit | None = None) -> Program:
        program = Remembered(self.host, self.memory, self._files, stand)
        program.edit = edit
        return program

    def memory_of(self, build: Build) -> Memory:
        return next(m for m in (self.memory, *self.memory.copies.values()) if m.build is build)

    def lines(self, build: Build, scenario: Scenario) -> Lines:
        return Remembered(self.host, self.memory_of(build), self._files, None).lines(scenario)

    def run(self, build: Build, scenarios: Sequence[Scenario]) -> list[Trace]:
        """With tight limits, as many changes loop without end."""
        # A loop that adds to a string takes time as the square of its steps.
        steps = min(_STEPS + self._longest, self.host.runtime.limits.steps)
        waiting = [replace(each, thrift=self._thrift, max_steps=steps) for each in scenarios]
        traces: list[Trace] = []
        while len(traces) < len(waiting):
            answers = self.host.run(build, self._files, waiting[len(traces) :])
            traces += [each.trace for each in answers]
            if traces[-1].ending.kind == "timeout":
                raise TooSlow
        self.budget.tries -= sum(map(_cost, traces))
        return traces

    def findings(self, check: Check, program: Program, later_seed: int = 0) -> list[Finding]:
        self.budget.tries -= _JUDGEMENT
        attempt = self._attempt(program)
        try:
            return list(check(replace(attempt, seed=attempt.seed + later_seed)))
        except Broke as problem:
            return [Crashed("", problem.evidence)]
        except (TooSlow, MachineError):
            raise
        except Exception:  # As in grading, a check that fails on an odd program decides nothing.
            return []

    def compiled(self, sources: Sources) -> tuple[Program, Program] | None:
        """The copy under tight limits, and under the real ones. They share what ends in time."""
        self.budget.tries -= _COMPILE
        try:
            memory = Memory(self._build(sources))
        except BuildError:
            return None
        runaways: dict[Scenario, Trace] = {}
        most = sum(map(_is_runaway, self.memory.traces.values())) + _MORE_RUNAWAYS

        def stand(build: Build, wanted: Sequence[Scenario]) -> Mapping[Scenario, Trace]:
            if build is not memory.build:
                return {}
            fresh = [each for each in wanted if each not in memory.traces and each not in runaways]
            for scenario, trace in zip(fresh, self.run(build, fresh), strict=True):
                (runaways if _is_runaway(trace) else memory.traces)[scenario] = trace
            if len(runaways) > most:
                raise Undecided("The copy runs away in scenarios where the program did not.")
            return {each: runaways.get(each) or memory.traces[each] for each in wanted}

        tight, real = (Remembered(self.host, memory, self._files, each) for each in (stand, None))
        return tight, real

    def report_on(self, program: Program) -> Report:
        case = self.case
        report = case.grader.examiner.report_on(
            case.version, case.assignment, self._attempt(program)
        )
        return as_graded(report)

    @cached_property
    def _longest(self) -> int:
        return max((len(each.output) for each in self._ended_in_time()), default=0)

    def _ended_in_time(self) -> list[Trace]:
        return [each for each in self.memory.traces.values() if not _is_runaway(each)]

    @cached_property
    def _thrift(self) -> int:
        """Leaves room for more than the unchanged program prints and does."""
        used = [len(each.events) / _MOST_EVENTS for each in self._ended_in_time()]
        used.append(self._longest / self.host.runtime.limits.output_chars)
        return max(1, int(1 / max([1 / _THRIFT, *(_ROOM * each for each in used)])))

    def _build(self, sources: Sources) -> Build:
        return self.host.runtime.language.build(sources, self.case.assignment.classes)

    def _attempt(self, program: Program) -> Attempt:
        case = self.case
        return case.grader.examiner.attempt_on(program, case.assignment, case.guidance)
