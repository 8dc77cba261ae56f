"""Turns an automatic report into the final one: overrides first, then penalties."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from grader.intake.names import fold
from grader.report.decisions import Decision, Penalty
from grader.report.model import CriterionResult, Report, fault_group
from grader.report.scoring import rounded
from grader.report.text import points
from grader.results.files import sha256
from grader.results.lateness import Lateness
from grader.results.rulebook import Rulebook
from grader.results.rulings import (
    Accept,
    AttachFix,
    GiveKeys,
    Ruling,
    SetGroupPoints,
    SetPoints,
    Subject,
    short,
)
from grader.results.store import Stamp

_ACCEPTED = "Not checked, because the program does not compile."


def awaits_build(criterion: CriterionResult) -> bool:
    return criterion["status"] == "blocked" and criterion["pending"] > 0


class Adjuster:
    """Goes through one class, and remembers which rulings found nothing to act on."""

    def __init__(self, rulebook: Rulebook, first_seen: Mapping[str, Mapping[str, str]]) -> None:
        self._rulebook = rulebook
        self._seen_before = first_seen
        self.first_seen: dict[str, dict[str, str]] = {}
        self._students: set[str] = set()
        self._applied: dict[Subject, set[str]] = {}
        self._notices: list[str] = []

    def adjust(self, report: Report, stamp: Stamp, late: Lateness | None) -> bool:
        """Changes the report in place, and says whether there was anything to change."""
        student, automatic = report["student"], report["score"]
        self._students.add(fold(student))
        overridden = [self._override(report, criterion, stamp) for criterion in report["criteria"]]
        keys, fixes = (self._rulebook.find(GiveKeys, student), self._fixes(student, stamp))
        if not (any(overridden) or keys or fixes or late):
            return False

        report["score"] = rounded(sum(criterion["points"] for criterion in report["criteria"]))
        report["pending"] = rounded(sum(criterion["pending"] for criterion in report["criteria"]))
        if keys:
            guidance, decision = keys[0].guidance, self._decision(keys, student, stamp)
            report["guidance"] = {**decision, "entry": guidance.entry, "keys": dict(guidance.keys)}
        if fixes and stamp.fix:
            automatic = stamp.fix["score_before"]
            report["fix"] = {**self._decision(fixes, student, stamp), **stamp.fix}
            if stamp.fix["applied"]:
                _deduct(report, "fix", fixes[0].penalty, report["fix"]["reason"])
            else:
                report["fix"]["stale"] = True
        if late:
            _deduct(report, "late", report["max_score"] * late["percent"] / 100, late["reason"])
        report["automatic_score"] = automatic
        return True

    def notices(self) -> Iterator[str]:
        yield from self._notices
        for ruling in self._rulebook:
            applied = self._applied.get(ruling.subject)
            if applied is None:
                yield f"Not applied, as {self._why_idle(ruling)}: {ruling}"
            elif ruling.kind == SetGroupPoints.kind and (left := set(ruling.submissions) - applied):
                yield f"No longer in the group, so without it: {', '.join(sorted(left))}: {ruling}"

    def _fixes(self, student: str, stamp: Stamp) -> list[AttachFix]:
        return self._rulebook.find(AttachFix, student) if stamp.fix else []

    def _override(self, report: Report, criterion: CriterionResult, stamp: Stamp) -> bool:
        student, group = report["student"], fault_group(report["assignment"], criterion)
        find = self._rulebook.find
        own = [e for e in find(SetPoints, student) if fold(e.criterion) == fold(criterion["id"])]
        shared = find(SetGroupPoints, group) if criterion["status"] != "passed" else []
        accepted = find(Accept, student) if awaits_build(criterion) else []
        for ruling in (*own, *shared, *accepted):
            self._applied.setdefault(ruling.subject, set()).add(student)
        if own and shared and own[0].points != shared[0].points and own[0].file != shared[0].file:
            self._notices.append(f"A student's own override goes first: {own[0]}, not {shared[0]}")

        explicit: Sequence[SetPoints | SetGroupPoints] = own or shared
        if not (explicit or accepted):
            return False
        given = explicit[0].points if explicit else criterion["points"]
        if given > criterion["max_points"]:
            most = points(criterion["max_points"])
            self._notices.append(f"Not applied to {student}, whose most is {most}: {explicit[0]}")
            return False
        decision = self._decision(explicit or accepted, student, stamp)
        criterion["override"] = {
            **decision,
            "reason": decision["reason"] or _ACCEPTED,
            "automatic_status": criterion["status"],
            "automatic_points": criterion["points"],
            "group": group if shared and not own else None,
        }
        criterion["status"] = "passed" if given == criterion["max_points"] else "failed"
        criterion["points"], criterion["pending"] = rounded(given), 0
        return True

    def _decision(self, agreeing: Sequence[Ruling], student: str, stamp: Stamp) -> Decision:
        """It is not stale if any of the TAs who agree has seen today's submission."""
        self._applied.setdefault(agreeing[0].subject, set()).add(student)
        decisions: list[Decision] = [
            {
                "reason": ruling.reason,
                "note": ruling.note,
                "file": ruling.file,
                "stale": self._is_stale(ruling, student, stamp),
            }
            for ruling in agreeing
        ]
        return min(decisions, key=lambda decision: decision["stale"])

    def _is_stale(self, ruling: Ruling, student: str, stamp: Stamp) -> bool:
        now = short(stamp.submission or "")
        seen = ruling.submissions.get(student)
        if seen is None:
            wording = (ruling.subject, ruling.effect(), ruling.reason, ruling.note)
            key = short(sha256(ascii((wording, ruling.submissions)).encode()))
            seen = self._seen_before.get(key, {}).get(student) or now
            self.first_seen.setdefault(key, {})[student] = seen
        return bool(now) and short(seen) != now

    def _why_idle(self, ruling: Ruling) -> str:
        if isinstance(ruling, SetGroupPoints):
            return "nobody has this fault"
        if fold(ruling.target) not in self._students:
            return "the class has no such student"
        if isinstance(ruling, SetPoints):
            return "the rubric has no such criterion"
        return "the program compiles" if isinstance(ruling, Accept) else "grading failed"


def _deduct(report: Report, kind: Literal["late", "fix"], amount: float, reason: str) -> None:
    penalty: Penalty = {
        "kind": kind,
        "points": rounded(min(amount, report["score"])),
        "reason": reason,
    }
    report.setdefault("penalties", []).append(penalty)
    report["score"] = rounded(report["score"] - penalty["points"])
