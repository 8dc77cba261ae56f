"""What a TA is told about a class."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.overrides.changes import repairable
from grader.overrides.ledger import Ledger
from grader.overrides.notices import notices
from grader.report.model import Report, has_error, is_stale, is_unmarked, open_causes
from grader.report.text import points


@dataclass(frozen=True)
class Score:
    assignment: str
    points: float
    maximum: float
    pending: float

    @classmethod
    def of(cls, report: Report) -> "Score":
        return cls(report["assignment"], report["score"], report["max_score"], report["pending"])

    def __str__(self) -> str:
        waiting = f" ({points(self.pending)} pending)" if self.pending else ""
        return f"{points(self.points)}{waiting}"


@dataclass
class Fault:
    """A fault or a doubt, and those who have it."""

    id: str
    message: str
    students: list[str] = field(default_factory=list)


@dataclass
class Summary:
    scores: dict[str, Score] = field(default_factory=dict)
    faults: dict[str, Fault] = field(default_factory=dict)
    to_review: dict[str, list[str]] = field(default_factory=dict)
    """Why each of these students needs a person. Being unmarked is no such reason."""
    progress: dict[str, Counter[str]] = field(default_factory=dict)
    """By TA, or "" for nobody's share: how many `students`, `unmarked` and `reviewed` it has."""
    repairable: int = 0
    has_error: bool = False
    graded: int = 0
    """How many were graded by this command, and not taken from an earlier one."""
    strays: Sequence[str] = ()
    notices: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, ledger: Ledger) -> "Summary":
        summary = cls(notices=list(notices(ledger)), repairable=len(repairable(ledger)))
        for student in ledger.students:
            summary.add(ledger.outline(student))
        return summary

    @property
    def unmarked(self) -> int:
        return sum(counts["unmarked"] for counts in self.progress.values())

    def add(self, report: Report) -> None:
        student = report["student"]
        self.scores[student] = Score.of(report)
        self.has_error |= has_error(report)
        for id, message in _open_faults(report).items():
            self.faults.setdefault(id, Fault(id, message)).students.append(student)
        if reasons := _review_reasons(report):
            self.to_review[student] = reasons
        counts = self.progress.setdefault(report.get("share", ""), Counter())
        counts["students"] += 1
        counts["unmarked"] += is_unmarked(report)
        counts["reviewed"] += "reviewed" in report

    def commonest_faults(self) -> list[Fault]:
        return sorted(self.faults.values(), key=lambda fault: -len(fault.students))


def _open_faults(report: Report) -> dict[str, str]:
    """By id, the words for each fault or doubt that nobody has decided on."""
    found: dict[str, str] = {}
    for criterion in (each for each in report["criteria"] if each["parts"]):
        override = criterion.get("override")
        if override and not (override["group"] and override.get("settled")):
            continue
        for proof in criterion["evidence"]:
            if (id := proof.get("fault")) and not (override and id in override["settled"]):
                words = criterion["message"] if criterion["id"] == "builds" else proof["summary"]
                said = (f"{sense}: {text!r}" for sense, text in proof.get("wording", {}).items())
                found.setdefault(id, "; ".join(said) or words)
    return found


def _review_reasons(report: Report) -> list[str]:
    """The first open criterion stands for the rest, which mostly follow from it."""
    reasons = [f"Held ({each['kind']}): {each['message']}" for each in report.get("holds", ())]
    if not reasons and (causes := open_causes(report)):
        first, more = causes[0], f" and {len(causes) - 1} more" if causes[1:] else ""
        reasons.append(f"{first['id']}{more}: {first['message']}")
    if is_stale(report):
        reasons.append("The submission has changed since its override was made.")
    return reasons
