"""A report's deductions as problems, in the order in which to fix them."""

from dataclasses import dataclass, field

from grader.report.model import CriterionResult, Report

_STATUS_ORDER = ("error", "failed", "review", "blocked")
_SMALL_SHARE = 0.04


@dataclass(frozen=True)
class Problem:
    criteria: list[CriterionResult]
    """Those that one change mends, or that one doubt leaves open. The first is the cause."""
    blocked: list[CriterionResult] = field(default_factory=list)

    @property
    def cost(self) -> float:
        return sum(each["max_points"] - each["points"] for each in (*self.criteria, *self.blocked))


def problems(report: Report) -> list[Problem]:
    """A crash comes first, then a cause before its effects, and otherwise the handout's order.

    What costs very little waits until the end.
    """
    unpassed = {each["id"]: each for each in report["criteria"] if each["status"] != "passed"}
    grouped: dict[object, Problem] = {}
    for each in sorted(unpassed.values(), key=lambda each: len(_causes(each, unpassed))):
        if each["blocked_by"] not in unpassed:
            grouped.setdefault(_shared_cause(each), Problem([])).criteria.append(each)
    by_id = {each["id"]: problem for problem in grouped.values() for each in problem.criteria}
    for each in unpassed.values():
        if each["id"] not in by_id:
            by_id[each["blocked_by"] or ""].blocked.append(each)
    crashing = {crash["part"] for crash in report.get("crashes", ())}

    def urgency(problem: Problem) -> tuple[int, bool, int, bool, int]:
        first = problem.criteria[0]
        crashes = any(each["id"] in crashing for each in problem.criteria)
        status = _STATUS_ORDER.index(first["status"])
        is_small = problem.cost < _SMALL_SHARE * report["max_score"]
        order = list(unpassed).index(first["id"])
        return status, not crashes, len(_causes(first, unpassed)), is_small, order

    return sorted(grouped.values(), key=urgency)


def _causes(criterion: CriterionResult, unpassed: dict[str, CriterionResult]) -> set[str]:
    """The faulty criteria that it needs, directly or not."""
    found: set[str] = set()
    waiting = list(criterion.get("needs", ()))
    while waiting:
        id = waiting.pop()
        if id not in found and id in unpassed and unpassed[id]["faults"]:
            found.add(id)
            waiting += unpassed[id].get("needs", ())
    return found


def _shared_cause(criterion: CriterionResult) -> object:
    if cause := criterion.get("cause"):
        return cause["file"], cause["line"], cause.get("diff")
    first = criterion["evidence"][:1]
    if first and first[0].get("fault", "").endswith(".crash") and not criterion["evidence"][1:]:
        return str(first[0]["location"]), first[0]["summary"].lower().partition("the program")[2]
    if criterion["status"] in ("review", "error", "blocked"):
        return criterion["status"], criterion["message"]
    return criterion["id"]
