"""What a TA is told about a class, gathered without keeping its reports."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.report.model import Report, fault_group, has_error, is_stale, open_causes
from grader.report.text import points


@dataclass(frozen=True)
class Score:
    assignment: str
    points: float
    maximum: float
    pending: float

    def __str__(self) -> str:
        waiting = f" ({points(self.pending)} pending)" if self.pending else ""
        return f"{points(self.points)}{waiting}"


@dataclass
class Fault:
    group: str
    assignment: str
    criterion: str
    message: str
    students: list[str] = field(default_factory=list)


@dataclass
class Summary:
    scores: dict[str, Score] = field(default_factory=dict)
    faults: dict[str, Fault] = field(default_factory=dict)
    to_review: dict[str, list[str]] = field(default_factory=dict)
    """Why each of these students needs a person."""
    has_error: bool = False
    graded: int = 0
    """How many were graded by this command, and not taken from an earlier one."""
    strays: Sequence[str] = ()
    notices: list[str] = field(default_factory=list)

    def add(self, report: Report) -> None:
        student, assignment = report["student"], report["assignment"]
        self.scores[student] = Score(
            assignment, report["score"], report["max_score"], report["pending"]
        )
        self.has_error |= has_error(report)
        for criterion in report["criteria"]:
            if criterion["status"] in ("failed", "review") and "override" not in criterion:
                group = fault_group(assignment, criterion)
                fault = Fault(group, assignment, criterion["id"], criterion["message"])
                self.faults.setdefault(group, fault).students.append(student)
        if reasons := _review_reasons(report):
            self.to_review[student] = reasons

    def commonest_faults(self) -> list[Fault]:
        return sorted(self.faults.values(), key=lambda fault: -len(fault.students))


def _review_reasons(report: Report) -> list[str]:
    """The first open criterion stands for the rest, which mostly follow from it."""
    reasons = []
    if causes := open_causes(report):
        first, more = causes[0], f" and {len(causes) - 1} more" if causes[1:] else ""
        reasons.append(f"{first['id']}{more}: {first['message']}")
    if is_stale(report):
        reasons.append("The submission has changed since its override was made.")
    return reasons
