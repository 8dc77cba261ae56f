"""What the files that people read were last written from, and so what is news to a TA."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from grader.errors import UserError
from grader.files import sha256, short
from grader.report.text import points
from grader.results.folder import ResultsFolder
from grader.results.manifest import read_record, write_record
from grader.results.rows import Row, Score
from grader.results.standing import Results


@dataclass(frozen=True)
class Standing:
    """One student's grade, and what it came from."""

    score: Score
    hand_in: str
    late: float = 0
    graded_as: str = ""
    decisions: str = ""
    reasons: tuple[str, ...] = ()
    """Why they need a person."""

    @classmethod
    def of(cls, results: Results, row: Row) -> "Standing":
        hand_in = results.hand_in(row.student)
        ids = " ".join(
            each.id for each in results.about(row.student) if each.amount or each.has_words
        )
        return cls(
            row.score,
            hand_in.id,
            hand_in.late["percent"] if hand_in.late else 0,
            short(sha256(f"{results.manifest.fingerprint}{results.human}".encode())),
            short(sha256(ids.encode())),
            tuple(map(str, row.reasons)),
        )

    def why_not(self, before: "Standing") -> str:
        late = f"the late penalty is {points(self.late)}%, and was {points(before.late)}%"
        causes = {
            "another hand-in counts": self.hand_in != before.hand_in,
            late: self.late != before.late,
            "the settings or the grader changed": self.graded_as != before.graded_as,
            "decisions changed": before.decisions and self.decisions != before.decisions,
        }
        changed = [cause for cause, applies in causes.items() if applies]
        return "; ".join(changed) or "it was graded again"


@dataclass(frozen=True)
class Published:
    """Only a cache: without it, everything is written and said once more."""

    standings: Mapping[str, Standing] = field(default_factory=dict)
    notices: tuple[str, ...] = ()
    stamps: Mapping[str, str] = field(default_factory=dict)
    """By student, a digest of what their files were made from, and of the files' times."""
    feedback: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By student, the names of their feedback files, where they have more than one."""

    @classmethod
    def read(cls, folder: ResultsFolder) -> "Published":
        try:
            return read_record(folder.state / "published.json", cls)
        except UserError:
            return cls()

    def write(self, folder: ResultsFolder) -> None:
        write_record(folder.state / "published.json", self)
