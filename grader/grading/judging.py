"""The result of every criterion, whether the program builds, runs or breaks the grader."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from traceback import extract_tb
from typing import Any

from grader.errors import UserError
from grader.report.model import CriterionResult, Proof
from grader.report.scoring import rounded
from grader.runtime.language import BuildError
from grader.runtime.program import Program
from grader.runtime.scenario import Evaluate, RunTests
from grader.runtime.trace import Ending, Location
from grader.toolkit.rubric.assignment import Assignment, Attempt, Broke, Undecided
from grader.toolkit.rubric.criterion import Criterion
from grader.toolkit.rubric.findings import (
    Blocked,
    Crashed,
    Evidence,
    Failed,
    Fault,
    Finding,
    Review,
)
from grader.toolkit.rubric.judge import Rules, Verdict, judge, result
from grader.toolkit.rubric.proofs import proof

_DIAGNOSTICS_SHOWN = 3
_CRASHES_SHOWN = 3
_USES_SHOWN = 3


@dataclass(frozen=True)
class Observation:
    """What became of the checks on a program that builds."""

    verdicts: list[Verdict]
    unplayable: str | None = None


def unfinished(criterion: Criterion[Any], problem: Exception, rules: Rules) -> Verdict:
    if isinstance(problem, UserError):
        raise problem
    part = (*criterion.parts, criterion.id)[0]
    if isinstance(problem, Undecided):
        return judge(criterion, [Review(part, str(problem))], rules)
    if isinstance(problem, Broke):
        return judge(criterion, [Crashed(part, problem.evidence)], rules)
    frame = extract_tb(problem.__traceback__)[-1]
    cause = f"{type(problem).__name__}: {problem} ({Path(frame.filename).name}:{frame.lineno})"
    return Verdict(broken(criterion, cause))


def broken(criterion: Criterion[Any], cause: str) -> CriterionResult:
    message = f"The grader failed here; this is not the program's fault. {cause}"
    return result(criterion, "error", message, pending=1)


def checked(
    criterion: Criterion[Any],
    subject: object,
    rules: Rules,
    program: Program | None = None,
    earlier: Sequence[Verdict] = (),
) -> Verdict:
    try:
        needed = [each for each in earlier if each.result["id"] in criterion.needs]
        findings = _without_charged_crashes(criterion.check(subject), needed)
        return judge(criterion, _with_exceptions(findings, program) if program else findings, rules)
    except Exception as problem:
        return unfinished(criterion, problem, rules)


def _without_charged_crashes(
    findings: Iterable[Finding], needed: Sequence[Verdict]
) -> Iterator[Finding]:
    """One crash costs one criterion. In those that need that one, it only hides things."""
    charged = {
        _crash_site(evidence.ending): verdict.result["id"]
        for verdict in needed
        if verdict.is_a_breakdown
        for evidence in verdict.breakdowns
    }
    for each in findings:
        site = _crash_site(each.evidence.ending) if isinstance(each, Crashed) else None
        yield Blocked(charged[site]) if site and site in charged else each


def _crash_site(ending: Ending | None) -> tuple[Location, str] | None:
    if not (ending and ending.location):
        return None
    return ending.location, ending.detail.partition(":")[0]


def _with_exceptions(findings: Iterable[Finding], program: Program) -> Iterator[Finding]:
    """A check need not look for crashes: the scenario that proves its fault shows them."""
    for each in findings:
        if isinstance(each, Failed | Fault | Crashed) and not each.evidence.ending:
            trace = program.trace_of(each.evidence.scenario or "")
            if trace and _is_the_course_s(each.evidence, program):
                trace = None  # Exceptions may be due there, and one run has many tests.
            if trace and trace.ending.broke:
                each = replace(each, evidence=replace(each.evidence, ending=trace.ending))
            elif trace and trace.handled:
                caught = trace.handled[0]
                where = f", thrown at {caught.location}" if caught.location else ""
                note = f"In this run it catches {caught.detail}{where}. That may be another fault."
                setup = [*each.evidence.setup, note]
                each = replace(each, evidence=replace(each.evidence, setup=setup))
        yield each


def _is_the_course_s(evidence: Evidence, program: Program) -> bool:
    _, scenario = program.named[evidence.scenario or ""]
    return isinstance(scenario.steps[0], Evaluate | RunTests)


def not_built(
    assignment: Assignment[Any], failure: BuildError, sources: Mapping[str, str], rules: Rules
) -> list[CriterionResult]:
    """`builds`, then every check that needs the program."""
    first = failure.diagnostics[0]
    id = "compile-error" if any(each.location for each in failure.diagnostics) else "no-program"
    findings = []
    for diagnostic in failure.diagnostics[:_DIAGNOSTICS_SHOWN]:
        where = diagnostic.location
        lines = sources.get(where.file, "").split("\n") if where else []
        source = [line.strip() for line in lines[where.line - 1 : where.line]] if where else []
        evidence = Evidence(source, observed=diagnostic.message, location=where)
        details = {"error": diagnostic.message.split("\n")[0]}
        findings.append(Fault("builds", id, evidence, details=details))
    builds = judge(replace(assignment.builds, faults={id: "{error}"}), findings, rules).result
    builds["message"] = "The program does not compile." if first.location else first.message
    if first.location:
        count = f"There are {len(failure.diagnostics)} errors. " * (len(failure.diagnostics) > 2)
        builds["hint"] = f"{count}Fix the first error first: the others often follow from it."
    waiting = "Cannot be checked until the program compiles."
    return [builds] + [
        result(each, "blocked", waiting, pending=1, blocked_by="builds")
        for each in assignment.checks
    ]


def observe(assignment: Assignment[Any], attempt: Attempt, rules: Rules) -> Observation:
    checks = assignment.checks
    try:
        subject = assignment.learn(attempt)
    except Broke as problem:
        hidden = [Verdict(result(each, "blocked"), (checks[0].id,)) for each in checks[1:]]
        return Observation([*(unfinished(each, problem, rules) for each in checks[:1]), *hidden])
    except Exception as problem:
        return Observation([unfinished(each, problem, rules) for each in checks])
    verdicts: list[Verdict] = []
    for each in checks:
        verdicts.append(checked(each, subject, rules, attempt.program, verdicts))
    if not assignment.unplayable or all(each.result["status"] == "passed" for each in verdicts):
        return Observation(verdicts)
    try:
        return Observation(verdicts, assignment.unplayable(subject))
    except (Undecided, Broke):
        return Observation(verdicts)


def doubt_deductions(results: Iterable[CriterionResult], doubt: Ending) -> None:
    """After an ending that says nothing sure about the program, no point is lost for good."""
    for each in results:
        if each["status"] in ("failed", "blocked") or each["faults"]:
            is_new = each["faults"] and str(doubt) not in each["message"]
            seen = f" {each['message']}" if is_new else ""
            each["status"], each["blocked_by"] = "review", None
            each["pending"] = rounded(each["max_points"] - each["points"])
            each["message"] = f"The program {doubt}, so this is not sure.{seen}"
            each["faults"], each["parts"] = [], []
            each.pop("unwritten", None)
            for shown in each["evidence"]:
                shown.pop("fault", None)


def tampering(program: Program) -> str | None:
    """The trace comes from the program's own process, which such code could reach into."""
    uses = [f"{what} ({where})" for what, where in program.outline.tampering]
    if not uses:
        return None
    listed = ", ".join(uses[:_USES_SHOWN])
    return f"The program uses {listed}, with which it could forge what the grader sees."


def crashes(verdicts: Sequence[Verdict]) -> list[Proof]:
    """Each distinct crash, hang or spent limit behind a fault."""
    found: dict[object, Proof] = {}
    for verdict in verdicts:
        for evidence in verdict.breakdowns:
            ending = evidence.ending
            assert ending
            key = (ending.kind, ending.location or ending.detail)
            if key not in found and len(found) < _CRASHES_SHOWN:
                brief = Evidence(location=ending.location, scenario=evidence.scenario)
                found[key] = proof(verdict.result["id"], f"The program {ending}.", brief)
    return list(found.values())
