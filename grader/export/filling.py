"""Fills a gradebook's cells from a results folder, and says what a TA should know of it."""

import html
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import Entry, Gradebook
from grader.export.history import History
from grader.export.matching import match
from grader.export.numbers import grade_text, plain_id, plain_number
from grader.export.score import Score
from grader.results import read_reports, write_atomically
from grader.results.files import sha256


class Notice(Enum):
    CHANGED = "Changed since the last export"
    PENDING = "Left blank, as points are pending"
    WITHDRAWN = "Blanked, as points are pending again; check that the import clears the grade"
    KEPT = "Kept, as the grade was entered by other means (--replace overwrites these)"
    EXEMPT = "Kept, as the student is excused or the grade is locked"
    STALE = "Graded with an override that is older than the submission"
    NO_ROW = "Graded, but not in the gradebook"
    NO_REPORT = "In the gradebook, but not graded; left as they are"


@dataclass
class Outcome:
    matched_on: str
    filled: int = 0
    notices: dict[Notice, list[str]] = field(default_factory=lambda: {kind: [] for kind in Notice})


def export_gradebook(results: Path, book: Gradebook, target: Path, *, replace: bool) -> Outcome:
    matching = match(book, [Score.of(report) for report in read_reports(results)])
    history = History.load(results)
    _protect(target, book.sheet.path, history)

    filler = _Filler(book, history, replace, Outcome(matching.column))
    for entry, score in matching.pairs:
        filler.fill(entry, score)
    notices = filler.outcome.notices
    notices[Notice.NO_ROW] = [score.student for score in matching.scores_alone]
    notices[Notice.NO_REPORT] = [_label(entry) for entry in matching.entries_alone]

    data = book.sheet.to_csv()
    write_atomically(target, data)
    history.files.append(sha256(data))
    history.save(results)
    return filler.outcome


def _protect(target: Path, download: Path, history: History) -> None:
    if not target.exists():
        return
    if target.samefile(download):
        raise UserError(f"{target} is the gradebook that you gave. Name another file with --to.")
    if sha256(target.read_bytes()) not in history.files:
        raise UserError(
            f"{target} exists, and is not an untouched export of these results. "
            "Move it away, or name another file with --to."
        )


def _label(entry: Entry) -> str:
    return f"{entry.name} ({entry.id})"


@dataclass(frozen=True)
class _Filler:
    book: Gradebook
    history: History
    replace: bool
    outcome: Outcome

    def fill(self, entry: Entry, score: Score) -> None:
        def tell(notice: Notice, detail: str = "") -> None:
            self.outcome.notices[notice].append(f"{_label(entry)}{detail}")

        cell = f"{self.book.lms}/{self.book.item}/{plain_id(entry.id)}"
        earlier = self.history.written(cell)
        grade = "" if score.fraction is None else grade_text(score.fraction * entry.maximum)
        present = entry.row.cells[self.book.grade_column]
        if number := plain_number(present):
            present = grade_text(float(number))

        if entry.locked or present.upper() == "EX":
            return tell(Notice.EXEMPT)
        if present not in ("", grade, *earlier) and not self.replace:
            return tell(Notice.KEPT, f": {present}; the grader has {grade or 'points pending'}")
        entry.row.cells[self.book.grade_column] = grade
        self.history.record(cell, grade)
        self._comment(entry, f"{cell}/comment", score.comment if grade else "")

        if earlier and earlier[-1] != grade:
            tell(Notice.CHANGED, f": {earlier[-1] or 'blank'} -> {grade or 'blank'}")
        if score.stale:
            tell(Notice.STALE)
        if grade:
            self.outcome.filled += 1
        else:
            tell(Notice.WITHDRAWN if present else Notice.PENDING)
        return None

    def _comment(self, entry: Entry, cell: str, comment: str) -> None:
        """Never in place of a person's. An LMS shows comments as HTML."""
        column = self.book.comment_column
        if column is None:
            return
        if html.unescape(entry.row.cells[column]) in ("", *self.history.written(cell)):
            entry.row.cells[column] = html.escape(comment, quote=False)
            self.history.record(cell, comment)
