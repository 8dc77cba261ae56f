"""The fault that a search is to mend, and the scenarios that show it."""

from dataclasses import replace

from grader.explain.bench import Bench
from grader.explain.suspects import wanted_words
from grader.report.model import CriterionResult
from grader.rubric.findings import Crashed, Evidence, Failed, Fault, Finding, Passed, Remark, Review
from grader.runtime.program import Program
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Location

_PASSING_SCENARIOS = 6


class Target:
    """With `crash_only`, the criterion may keep any fault but a crash."""

    def __init__(self, bench: Bench, result: CriterionResult, crash_only: bool = False) -> None:
        self._bench, self.result, self._crash_only = bench, result, crash_only
        self._criterion = next(c for c in bench.case.assignment.checks if c.id == result["id"])
        self._strict = bench.case.grader.examiner.rules(bench.case.assignment).strict
        lost = self._losses(bench.findings(self._criterion, bench.program), bench.program)
        named = bench.program.named
        names = [each["scenario"] for each in result["evidence"]] + [e.scenario for e in lost]
        self.failing = [name for name in dict.fromkeys(names) if name and name in named]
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
    def sample(self) -> list[Scenario]:
        failing = [self._scenarios[name] for name in self.failing if name in self._scenarios]
        return [*failing, *self.passing]

    def lines_that_ran(self) -> tuple[set[Location], list[set[Location]]]:
        """In the failing scenario, and in each of some others."""
        scenarios = (self.probe, *self.passing)
        failing, *passing = [set(self._bench.lines(self.build, each).ran()) for each in scenarios]
        return failing, passing

    def remains_in(self, program: Program) -> list[Scenario | None]:
        """The scenarios that still show a fault. None stands for any other want of a pass."""
        findings = self._bench.findings(self._criterion, program)
        if lost := self._losses(findings, program):
            named = (program.named.get(each.scenario or "") for each in lost)
            return [replace(each[1], name="") if each else None for each in named]
        seen = {each.part for each in findings if isinstance(each, Passed | Fault | Failed)}
        doubted = {each.part for each in findings if isinstance(each, Review)}
        decided = {each["name"] for each in self.result["parts"] if not each["doubts"]}
        return [] if seen and (self._crash_only or decided <= seen - doubted) else [None]

    def _losses(self, findings: list[Finding], program: Program) -> list[Evidence]:
        lost = [
            each.evidence
            for each in findings
            if isinstance(each, Fault | Failed | Crashed)
            or (isinstance(each, Remark) and each.reading in self._strict)
        ]
        return [each for each in lost if not self._crash_only or _has_broken(each, program)]


def _has_broken(evidence: Evidence, program: Program) -> bool:
    trace = program.trace_of(evidence.scenario or "")
    return bool(evidence.ending or (trace and trace.ending.broke))
