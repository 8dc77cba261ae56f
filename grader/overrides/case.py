"""One student's rulings while they are applied, and what comes of them besides the report."""

from collections.abc import Iterable, Sequence

from grader.overrides.rulebook import Docket
from grader.overrides.rulings import Ruling
from grader.overrides.terms import Terms
from grader.report.decisions import Decision
from grader.report.model import Hold, HoldKind
from grader.results.files import short
from grader.results.store import Stamp

DISAGREEMENT = "Two decisions of course staff disagree about this submission."


class Case:
    def __init__(self, student: str, stamp: Stamp, terms: Terms) -> None:
        self.student, self.stamp, self.terms = student, stamp, terms
        self.own = terms.rulebook.on("student", student)
        self.applied: set[str] = set()
        """The ids of the rulings that found something to act on."""
        self.notices: list[str] = []
        self.holds: list[Hold] = []

    def hold(self, kind: HoldKind, message: str) -> None:
        reason: Hold = {"kind": kind, "message": message}
        if reason not in self.holds:
            self.holds.append(reason)

    def hold_if_disputed(self, docket: Docket) -> None:
        if docket.conflicts:
            self.hold("conflict", DISAGREEMENT)

    def note_applied(self, rulings: Iterable[Ruling]) -> None:
        self.applied.update(each.id for each in rulings)

    def decision(self, agreeing: Sequence[Ruling], usual_reason: str = "") -> Decision:
        """It is not stale if any of the TAs who agree has seen today's submission."""
        self.note_applied(agreeing)
        ruling = min(agreeing, key=self._is_stale) if agreeing[1:] else agreeing[0]
        return {
            "id": ruling.id,
            "reason": ruling.reason or usual_reason,
            "note": ruling.note,
            "file": ruling.file,
            "stale": self._is_stale(ruling),
        }

    def _is_stale(self, ruling: Ruling) -> bool:
        """A ruling on a fault holds for whoever has that fault."""
        if ruling.about != "student" or not self.stamp.submission:
            return False
        seen = ruling.submissions or self.terms.manifest.first_seen.get(ruling.wording, {})
        return bool(seen) and short(self.stamp.submission) not in map(short, seen.values())
