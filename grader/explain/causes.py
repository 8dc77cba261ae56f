"""Proves the cause of a fault, by one change that mends it and loses nothing else."""

from grader.explain.bench import Bench, Budget, open_host
from grader.explain.case import Case
from grader.explain.edits import diff
from grader.explain.search import best, mends
from grader.explain.target import Target
from grader.report.audience import as_graded
from grader.report.model import Cause, Report
from grader.report.problems import problems

_TRIES = (Budget().tries, 700, 700)
"""For the first problems in turn. The others are not searched."""
_TRIES_FOR_RIVALS = 350


def prove_causes(case: Case, most: int | None) -> None:
    before = as_graded(case.report)
    checked = {each.id for each in case.assignment.checks}
    firsts = [problem.criteria[0] for problem in problems(before)]
    faulty = [each for each in firsts if each["faults"] and each["id"] in checked][:most]
    if not faulty:
        return
    results = {each["id"]: each for each in case.report["criteria"]}
    with open_host(case) as host:
        bench = Bench(case, host, case.sources)
        unexplained = (each for each in faulty if "cause" not in results[each["id"]])
        for result, tries in zip(unexplained, _TRIES, strict=False):
            bench.budget = Budget(tries)
            found = mends(bench, Target(bench, result), before)
            proofs = (each for each in found if result["id"] in _mended(before, each.report))
            if mend := best(proofs, bench.budget, _TRIES_FOR_RIVALS):
                cause: Cause = {
                    "file": mend.edit.file,
                    "line": mend.edit.line_in(case.sources),
                    "diff": diff(case.sources, mend.edit.applied(case.sources)),
                }
                for id in _mended(before, mend.report):
                    results[id].setdefault("cause", cause)


def _mended(before: Report, after: Report) -> list[str]:
    pairs = zip(before["criteria"], after["criteria"], strict=True)
    return [old["id"] for old, new in pairs if old["faults"] and new["status"] == "passed"]
