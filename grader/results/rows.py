"""The little of a report that the views of the whole class need."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from grader.decisions.draft import STALE
from grader.report.audience import as_graded
from grader.report.decisions import Status
from grader.report.model import CriterionResult, Report, has_error, is_unmarked
from grader.report.problems import problems
from grader.report.scoring import rounded
from grader.report.text import points
from grader.results.changes import is_acceptable, is_repairable
from grader.results.standing import Results


class Score(NamedTuple):
    points: float
    maximum: float
    pending: float
    members: str = ""
    """The scores of teammates who have their own."""

    @classmethod
    def of(cls, report: Report) -> "Score":
        grades = report.get("member_grades", ())
        own = "; ".join(f"{e['member']}: {Score(e['score'], 0, e['pending'])}" for e in grades)
        return cls(report["score"], report["max_score"], report["pending"], own)

    def __str__(self) -> str:
        waiting = f" ({points(self.pending)} pending)" if self.pending else ""
        return f"{points(self.points)}{waiting}" + (f" ({self.members})" if self.members else "")


@dataclass(frozen=True)
class StudentFault:
    """One fault or doubt, in one student's program."""

    id: str
    criterion: str
    summary: str
    settled: bool
    """A person has decided on it."""
    is_doubt: bool = False
    clarity: int = 0
    """How well this program shows it."""
    detail: str = ""
    """The compiler's message."""
    wording: Mapping[str, str] | None = None


@dataclass(frozen=True)
class Reason:
    """Why a student needs a person."""

    status: Status
    message: str
    criteria: tuple[str, ...] = ()

    def __str__(self) -> str:
        more = f" and {len(self.criteria) - 1} more" if self.criteria[1:] else ""
        return f"{self.criteria[0]}{more}: {self.message}" if self.criteria else self.message


class MarkTotals(NamedTuple):
    earned: float
    worth: float
    unmarked: float


@dataclass(frozen=True)
class Row:
    report: Report
    student: str
    assignment: str
    score: Score
    pending: float
    """Without the points that only wait to be marked."""
    marks: MarkTotals
    share: str
    flags: tuple[str, ...]
    outcomes: Mapping[str, str]
    """By criterion: `passed`, `failed`, or `unchecked` where the program did not show which."""
    sightings: tuple[StudentFault, ...]
    reasons: tuple[Reason, ...]

    @property
    def failed(self) -> list[str]:
        return [each["id"] for each in self.report["criteria"] if each["status"] == "failed"]


def rows_of(results: Results, earlier: Mapping[str, Row] | None = None) -> dict[str, Row]:
    """An `earlier` row serves again as long as its report does."""
    rows = {}
    for student in results.students:
        report, known = results.brief(student), (earlier or {}).get(student)
        rows[student] = known if known and known.report is report else _row(results, report)
    return rows


def _row(results: Results, report: Report) -> Row:
    student, criteria, marks = report["student"], report["criteria"], report.get("marks", ())
    record = results.manifest.students[student]
    unmarked = sum(each["pending"] for each in marks if each["decision"] is None)
    flags = {
        "late": report["identity"]["late"],
        "overridden": {"fix", "guidance", "bonuses", "member_grades"} & report.keys()
        or any("override" in each for each in criteria),
        "repairable": is_repairable(report),
        "acceptable": is_acceptable(report),
        "unconfirmed": "unconfirmed" in report,
        "unmarked": is_unmarked(report),
        "reviewed": "reviewed" in report,
        "noted": "staff_notes" in report,
        "again": record.hand_ins[1:],
        "left": not record.is_present,
        "error": has_error(report),
    }
    automatic = results.result(student)[1].report["criteria"]
    pairs = list(zip(automatic, criteria, strict=True))
    sightings = {each.id: each for pair in reversed(pairs) for each in _sightings(*pair)}
    return Row(
        report=report,
        student=student,
        assignment=report["assignment"],
        score=Score.of(report),
        pending=rounded(report["pending"] - unmarked),
        marks=MarkTotals(
            sum(e["points"] for e in marks), sum(e["max_points"] for e in marks), unmarked
        ),
        share=report.get("share", ""),
        flags=tuple(flag for flag, applies in flags.items() if applies),
        outcomes={was["id"]: _outcome(was, now) for was, now in pairs},
        sightings=tuple(reversed(sightings.values())),
        reasons=tuple(_reasons(report)),
    )


def _outcome(automatic: CriterionResult, final: CriterionResult) -> str:
    """By what the program did. Points that staff give or take for other reasons change nothing."""
    status = automatic.get("held", automatic)["status"]
    if status == "review" and automatic["parts"]:
        status = final["status"]
    return status if status in ("passed", "failed") else "unchecked"


def _sightings(automatic: CriterionResult, final: CriterionResult) -> Iterator[StudentFault]:
    id, override = final["id"], final.get("override")
    if not (automatic["evidence"] or override):
        return
    doubts = {doubt for part in automatic["parts"] for doubt in part["doubts"]}
    shown = {each.get("fault") for each in final["evidence"]}
    settled = override.get("settled", {}) if override else {}
    is_by_name = bool(override and not override["group"] and not final["pending"])
    for fault, summary in settled.items():
        yield StudentFault(fault, id, summary, settled=True)
    # The first proof is the criterion's headline, and its cause is about that one.
    proofs = [*enumerate(final["evidence"]), *enumerate(automatic["evidence"], 1)]
    for number, proof in reversed(proofs):
        if fault := proof.get("fault", ""):
            yield StudentFault(
                fault,
                id,
                automatic["message"] if id == "builds" else proof["summary"],
                settled=is_by_name or fault in settled or fault not in shown,
                is_doubt=fault in doubts,
                clarity=(number == 0) * (1 + 2 * ("cause" in final)) + (len(shown) == 1),
                detail=proof["observed"] if id == "builds" else "",
                wording=proof.get("wording"),
            )


def _reasons(report: Report) -> Iterator[Reason]:
    holds = report.get("holds", ())
    yield from (Reason("review", f"Held ({each['kind']}): {each['message']}") for each in holds)
    if holds:
        return
    is_pending = any(each["pending"] for each in report["criteria"])
    messages = []
    for problem in problems(report) if is_pending else ():
        if any(each["pending"] for each in (*problem.criteria, *problem.blocked)):
            first, ids = problem.criteria[0], tuple(each["id"] for each in problem.criteria)
            messages.append(first["message"])
            yield Reason(first["status"], first["message"], ids)
    if "unconfirmed" in report and STALE not in messages:
        yield Reason("review", "A decision was made for another hand-in, and is not confirmed.")
    if "disputes" in report and not is_pending:
        yield Reason("review", "Two decisions of course staff disagree.")
    for each in report.get("member_grades", ()):
        if each["pending"] > report["pending"]:
            yield Reason("review", f"The grade of {each['member']} alone is pending.")


@dataclass(frozen=True)
class HandInRow:
    number: int
    when: str
    score: Score
    """The automatic one."""
    counts: bool


def hand_in_rows(results: Results, student: str) -> Iterator[HandInRow]:
    for number, each in enumerate(results.manifest.students[student].hand_ins, 1):
        time = f"{each.time:%Y-%m-%d %H:%M}" if each.time else "no time"
        late = each.late["reason"].rstrip(".") if each.late else "late" * each.work.late
        when = ", ".join(filter(None, (time, each.work.version, late)))
        score = Score.of(as_graded(results.result_of(each)[1].report))
        yield HandInRow(number, when, score, each is results.hand_in(student))
