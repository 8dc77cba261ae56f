"""The result of every criterion, whether the program builds, runs or breaks the grader."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from traceback import extract_tb
from typing import Any

from grader.errors import UserError
from grader.report.model import CriterionResult
from grader.rubric.assignment import Assignment, Attempt, Criterion, Undecided
from grader.rubric.findings import Evidence, Failed
from grader.rubric.judge import judge, result, rounded
from grader.runtime.language import BuildError

_DIAGNOSTICS_SHOWN = 3


def unfinished(criterion: Criterion[Any], problem: Exception) -> CriterionResult:
    if isinstance(problem, UserError):
        raise problem
    if isinstance(problem, Undecided):
        return result(criterion, "review", str(problem), pending=1)
    frame = extract_tb(problem.__traceback__)[-1]
    cause = f"{type(problem).__name__}: {problem} ({Path(frame.filename).name}:{frame.lineno})"
    return broken(criterion, cause)


def broken(criterion: Criterion[Any], cause: str) -> CriterionResult:
    message = f"The grader failed here; this is not the program's fault. {cause}"
    return result(criterion, "error", message, pending=1)


def checked(criterion: Criterion[Any], subject: object, strict: Collection[str]) -> CriterionResult:
    try:
        return judge(criterion, criterion.check(subject), strict)
    except Exception as problem:
        return unfinished(criterion, problem)


def not_built(
    assignment: Assignment[Any], failure: BuildError, sources: Mapping[str, str]
) -> list[CriterionResult]:
    """`builds`, then every check that needs the program."""
    findings: list[Failed] = []
    for diagnostic in failure.diagnostics[:_DIAGNOSTICS_SHOWN]:
        where = diagnostic.location
        lines = sources.get(where.file, "").split("\n") if where else []
        source = [line.strip() for line in lines[where.line - 1 : where.line]] if where else []
        evidence = Evidence(source, observed=diagnostic.message, location=where)
        findings.append(Failed(str(len(findings)), diagnostic.message.split("\n")[0], evidence))
    builds = judge(assignment.builds, findings)
    if failure.diagnostics[0].location:
        builds["message"] = "The program does not compile."
        builds["hint"] = "Fix the first error first: the others often follow from it."
    else:
        builds["message"] = failure.diagnostics[0].message
    waiting = "Cannot be checked until the program compiles."
    return [builds] + [
        result(each, "blocked", waiting, pending=1, blocked_by="builds")
        for each in assignment.checks
    ]


def observed(
    assignment: Assignment[Any], attempt: Attempt, strict: Collection[str]
) -> Sequence[CriterionResult]:
    """The checks on a program that builds."""
    try:
        subject = assignment.learn(attempt)
    except Exception as problem:
        return [unfinished(each, problem) for each in assignment.checks]
    results = [checked(each, subject, strict) for each in assignment.checks]
    if doubt := attempt.program.doubt:
        for each in results:
            if each["status"] in ("failed", "blocked"):
                each["status"], each["blocked_by"] = "review", None
                each["pending"] = rounded(each["max_points"] - each["points"])
                each["message"] = f"The program {doubt}, so this is not sure. {each['message']}"
    return results
