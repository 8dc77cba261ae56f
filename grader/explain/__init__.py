"""Tries small changes on a copy of a program, to repair it or to prove the cause of a fault.

The searches are imported when they are needed, as most programs never need the parser.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from grader.explain.case import Case
from grader.report.audience import as_graded
from grader.report.model import Report

__all__ = ["Case", "add_causes", "propose_compile_repair", "propose_repair"]


def propose_compile_repair(case: Case) -> Report | None:
    """Adds the report's `proposal`, if there is one. Gives the report on the repaired copy."""
    faults = as_graded(case.report)["criteria"][0]["faults"]
    if case.can_be_searched and "builds.compile-error" in faults:
        from grader.explain.proposals import repair_compile_errors

        with _sparing_the_grade(case):
            return repair_compile_errors(case)
    return None


def propose_repair(case: Case) -> None:
    """For a compile error, or for a crash that hides points."""
    propose_compile_repair(case)
    if case.can_be_searched and "crashes" in case.report:
        from grader.explain.proposals import repair_crashes

        with _sparing_the_grade(case):
            repair_crashes(case)


def add_causes(case: Case, most: int | None = None) -> None:
    """Adds `cause` to each criterion that it can, searching from this many problems at most."""
    if case.can_be_searched and any(each["faults"] for each in case.report["criteria"][1:]):
        from grader.explain.causes import prove_causes

        with _sparing_the_grade(case):
            prove_causes(case, most)


@contextmanager
def _sparing_the_grade(case: Case) -> Iterator[None]:
    try:
        yield
    except Exception as problem:
        case.search_failed = True
        cause = f"{type(problem).__name__}: {problem}"
        student = case.report["student"]
        notice = f"{student}: a search for a repair or a cause failed, at no cost. {cause}"
        case.report.setdefault("staff_notices", []).append(notice)
