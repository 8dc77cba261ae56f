"""The repair that is proposed for a program that does not compile, or whose crash hides points."""

from collections.abc import Sequence
from itertools import islice

from grader.explain.case import Case
from grader.explain.edits import Sources, diff
from grader.report.audience import as_graded
from grader.report.model import Report, has_error
from grader.runtime.language import BuildError, Diagnostic

_MOST_RIVALS = 6
"""How many repairs that compile are graded."""


def propose_compile_repair(case: Case) -> Report | None:
    """Adds the report's `proposal`, if there is one. Gives the report on the repaired copy."""
    faults = as_graded(case.report)["criteria"][0]["faults"]
    if not case.java or "builds.compile-error" not in faults:
        return None
    from grader.explain.repairs import repairs  # Most programs never need the parser.

    def errors_in(sources: Sources) -> Sequence[Diagnostic]:
        try:
            case.grader.runtime.language.build(sources, case.assignment.classes)
        except BuildError as failure:
            return failure.diagnostics
        return ()

    rivals = []
    for found in islice(repairs(case.sources, errors_in), _MOST_RIVALS):
        report = case.regraded(found.sources)
        if has_error(report) or report["criteria"][0]["status"] != "passed":
            continue
        rivals.append(((-report["score"], len(found.mistakes), found.rarity), found, report))
        if all(each["status"] == "passed" for each in report["criteria"]):
            break
    if not rivals:
        return None
    _, found, report = min(rivals, key=lambda rival: rival[0])
    _propose(case, found.sources, found.mistakes, report)
    return report


def _propose(case: Case, sources: Sources, summary: Sequence[str], report: Report) -> None:
    case.report["proposal"] = {
        "score": report["score"],
        "diff": diff(case.sources, sources),
        "summary": list(summary),
        "files": case.changed_files(sources),
    }
