"""The fault that a search is to mend, and the scenarios that show it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from grader.explain.bench import Bench
from grader.explain.edits import Edit
from grader.explain.java.wording import only_rewords
from grader.explain.suspects import wanted_words
from grader.report.model import CriterionResult, Place
from grader.rubric.assignment import Attempt, Reference
from grader.rubric.findings import Crashed, Evidence, Failed, Fault, Finding, Passed, Remark, Review
from grader.runtime.program import Program
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Location, Trace

_PASSING_SCENARIOS = 6
_FAILING_SCENARIOS = 6
_LATER_SEEDS = (1, 2)
_WORD = re.compile(r"[^\W\d]+")


class Target:
    def __init__(
        self,
        bench: Bench,
        result: CriterionResult,
        reference: Reference,
        crash_only: bool = False,
        is_changed: bool = False,
    ) -> None:
        """With `crash_only`, the criterion may keep any fault but a crash.

        With `is_changed`, the bench has a copy in which the result's evidence may be mended.
        """
        self._bench, self.result, self.crash_only = bench, result, crash_only
        self._criterion = next(c for c in bench.case.assignment.checks if c.id == result["id"])
        self._strict = bench.case.grader.examiner.rules(bench.case.assignment).strict
        self.reference = reference
        shown = [] if is_changed else [each["scenario"] for each in result["evidence"]]
        self._lost = self._present_losses()
        if reference.guide and shown and all(shown[0] != lost.scenario for lost in self._lost):
            self.reference = Reference(reference.sources)  # The guide cannot see this fault.
            self._lost = self._present_losses()
        lost = [evidence.scenario for evidence in self._lost]
        named = bench.program.named
        self.failing = [name for name in dict.fromkeys(shown + lost) if name and name in named]
        self._settled: list[Edit] = []
        self.build = named[self.failing[0]][0] if self.failing else bench.memory.build
        """The program's own, or a copy in which a constant has another value."""
        self.wanted = wanted_words(result)
        self.verdicts: dict[str, bool] = {}
        """For each trace that a change has given the failing scenario, whether it passes."""
        self._scenarios = {
            name: replace(scenario, name="")
            for name, (build, scenario) in named.items()
            if build is self.build
        }

    @property
    def probe(self) -> Scenario:
        return self._scenarios[self.failing[0]]

    @property
    def passing(self) -> list[Scenario]:
        """A few of the others."""
        others = [each for name, each in self._scenarios.items() if name not in self.failing]
        return others[:: max(1, len(others) // _PASSING_SCENARIOS)]

    @property
    def all_failing(self) -> list[Scenario]:
        return [self._scenarios[name] for name in self.failing if name in self._scenarios]

    @property
    def everything(self) -> list[Scenario]:
        return list(self._scenarios.values())

    @property
    def sample(self) -> list[Scenario]:
        failing = self.all_failing
        return [*failing[:: max(1, len(failing) // _FAILING_SCENARIOS)], *self.passing]

    @cached_property
    def lines_that_ran(self) -> tuple[set[Location], list[set[Location]]]:
        """In the failing scenario, and in each of some others."""
        scenarios = (self.probe, *self.passing)
        failing, *passing = [set(self._bench.lines(self.build, each).ran()) for each in scenarios]
        return failing, passing

    @cached_property
    def start(self) -> Place | None:
        """Where to look first: the check's own guess, or else the line that the report names."""
        shown = self.result["evidence"][0]
        guess = next(
            (lost.suspect for lost in self._lost if lost.scenario == shown["scenario"]), None
        )
        line = guess().location if guess else None
        return {"file": line.file, "line": line.line} if line else shown["location"]

    def allows(self, edit: Edit) -> bool:
        if self.crash_only:
            return not edit.kind  # A repair names one line.
        return not (self.reference.any_wording and only_rewords(edit, self.build.sources))

    def settle(self, edit: Edit) -> None:
        """No other change at its place is worth trying."""
        self._settled.append(edit)

    def is_settled(self, edit: Edit) -> bool:
        return any(edit.is_near(each, self._bench.sources) for each in self._settled)

    def holds_on_fresh_scenarios(self, program: Program) -> bool:
        """Those are the reference's spare ones, or else other dice and mazes."""
        fresh = self.reference.fresh
        for later_seed in (0,) if fresh else _LATER_SEEDS:
            findings = self._bench.findings(fresh or self._own_check, program, later_seed)
            if not findings or self._losses(findings, program) or program.doubt:
                return False
        return True

    def remains_in(self, program: Program) -> list[Scenario | None]:
        """The scenarios that still show a fault. None stands for any other want of a pass."""
        findings = self._findings(program)
        lost = [each.scenario for each in self._losses(findings, program)]
        if lost := list(dict.fromkeys([*lost, *self._talkative(program)])):
            named = (program.named.get(name or "") for name in lost)
            return [replace(each[1], name="") if each else None for each in named]
        seen = {each.part for each in findings if isinstance(each, Passed | Fault | Failed)}
        doubted = {each.part for each in findings if isinstance(each, Review)}
        decided = {each["name"] for each in self.result["parts"] if not each["doubts"]}
        is_decided = self.crash_only or self.reference.guide or decided <= seen - doubted
        return [] if seen and is_decided else [None]

    def _talkative(self, program: Program) -> Iterator[str]:
        """The scenarios that passed, and now say more. A lenient check may let that through."""
        for name, old in self._passed.items():
            new = program.trace_of(name)
            if new and new is not old and Counter(words_of(new)) - Counter(words_of(old)):
                yield name

    @cached_property
    def _passed(self) -> dict[str, Trace]:
        known = self._bench.memory_of(self.build).traces
        scenarios = self._scenarios.items() if self.reference.any_wording else ()
        return {name: known[each] for name, each in scenarios if name not in self.failing}

    def _own_check(self, attempt: Attempt) -> Iterable[Finding]:
        return self._criterion.check(self._bench.case.assignment.learn(attempt))

    def _findings(self, program: Program) -> list[Finding]:
        return self._bench.findings(self.reference.guide or self._own_check, program)

    def _present_losses(self) -> list[Evidence]:
        program = self._bench.program
        return self._losses(self._findings(program), program)

    def _losses(self, findings: list[Finding], program: Program) -> list[Evidence]:
        lost = [
            each.evidence
            for each in findings
            if isinstance(each, Fault | Failed | Crashed)
            or (isinstance(each, Remark) and each.reading in self._strict)
        ]
        return [each for each in lost if not self.crash_only or _has_broken(each, program)]


def words_of(trace: Trace) -> list[str]:
    return _WORD.findall(trace.output)


def _has_broken(evidence: Evidence, program: Program) -> bool:
    trace = program.trace_of(evidence.scenario or "")
    return bool(evidence.ending or (trace and trace.ending.broke))
