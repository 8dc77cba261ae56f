"""Fills a gradebook's cells from a results folder, and says what a TA should know of it."""

import html
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import Entry, Gradebook
from grader.export.history import History, stamp
from grader.export.matching import match
from grader.export.notices import Notice, Notices
from grader.export.score import Score
from grader.report.text import points
from grader.results import read_reports
from grader.sheets import plain_id, plain_number

_DECIMALS = 2


@dataclass(frozen=True)
class Choices:
    replace_all: bool = False
    replace: Sequence[str] = ()
    """The students whose grades are overwritten whoever entered them."""
    assignment: str | None = None


def export_gradebook(results: Path, book: Gradebook, target: Path, choices: Choices) -> list[str]:
    """Gives the paragraphs to show."""
    if target.exists() and target.samefile(book.sheet.path):
        raise UserError(f"{target} is the gradebook that you gave. Name another file with --to.")
    scores = [Score.of(report) for report in read_reports(results)]
    history, notices = History.load(results), Notices()
    is_repeat = any(cell.startswith(book.lms) for cell in history.cells)
    matching = match(book, scores, notices)
    assignment = _assignment(scores, choices.assignment)
    replaced = matching.pairs if choices.replace_all else _chosen(choices.replace, matching.pairs)

    filler = _Filler(book, history, notices, replaced)
    for entry, score in matching.pairs.items():
        if score.assignment == assignment or score.earned is None:
            filler.fill(entry, score)
        else:
            notices.add(Notice.OTHER_ASSIGNMENT, entry.label, score.assignment)
    history.write(results, target, book.to_csv())

    said = [
        f"Wrote {target}: {filler.filled} of {len(book.entries)} rows filled in under "
        f"{book.sheet.header[book.grade_column]}, matched on {' and '.join(matching.columns)}.",
        *(
            f"Scores out of {points(ours)} are scaled to the gradebook's {points(theirs)}."
            for ours, theirs in sorted(filler.scales)
            if ours != theirs
        ),
        *notices.paragraphs(),
    ]
    if notices.has(Notice.KEPT, Notice.ZERO, Notice.LOWERED):
        said.append("To overwrite a kept grade, add --replace-for ID. For all, add --replace.")
    if book.lms == "moodle" and is_repeat:
        said.append(
            "Moodle skips a row that was graded after its worksheet was downloaded. "
            "If you have imported grades since, download a new worksheet and export again."
        )
    return said


def _assignment(scores: Sequence[Score], wanted: str | None) -> str:
    """A column is for one assignment, though a plain folder may hold work for two."""
    counts = Counter(score.assignment for score in scores)
    commonest = [name for name, count in counts.items() if count == max(counts.values())]
    if wanted is None and len(commonest) == 1:
        return commonest[0]
    if wanted is not None and wanted in counts:
        return wanted
    raise UserError(
        f"The results are for {' and '.join(sorted(counts))}. "
        "Say with --assignment which this gradebook column is for."
    )


def _chosen(wanted: Sequence[str], pairs: dict[Entry, Score]) -> set[Entry]:
    """A team's report stands for all its members."""
    chosen = set()
    for student in wanted:
        key = plain_id(student)
        found = [entry for entry in pairs if plain_id(entry.id) == key] or [
            entry
            for entry, score in pairs.items()
            if key in map(plain_id, (score.student, entry.name or "", *entry.ids.values()))
        ]
        if not key or len({pairs[entry] for entry in found}) != 1:
            raise UserError(
                f"--replace-for {student} matches {len(found)} graded students in the gradebook. "
                "Give the id that the export shows in brackets."
            )
        chosen.update(found)
    return chosen


class _Filler:
    def __init__(
        self, book: Gradebook, history: History, notices: Notices, replaced: Collection[Entry]
    ) -> None:
        self._book, self._history, self._notices, self._replaced = book, history, notices, replaced
        self._download = stamp(book.sheet.path)
        numbers = (plain_number(entry.row.cells[book.grade_column]) for entry in book.entries)
        shown = max((len(each.partition(".")[2]) for each in numbers if each), default=0)
        # An LMS rounds all of a column alike, so 82 is our 81.67 only where no grade has decimals.
        self._rounding = 10**-shown / 2 + 1e-9
        self.filled = 0
        self.scales: set[tuple[float, float]] = set()

    def fill(self, entry: Entry, score: Score) -> None:
        cell = f"{self._book.lms}/{self._book.item}/{plain_id(entry.id)}"
        present = entry.row.cells[self._book.grade_column]
        if entry.locked or present.upper() == "EX":
            self._notices.add(Notice.EXEMPT, entry.label)
        elif present.upper() == "N/A":
            self._notices.add(Notice.UNASSIGNED, entry.label)
        elif not present or entry in self._replaced or self._is_ours(cell, present):
            self._write(entry, score, cell, present)
        else:
            self._keep(entry, score, cell, present)

    def _is_ours(self, cell: str, present: str) -> bool:
        """Only the latest export counts: a person may have put an older value back on purpose."""
        is_unchanged = self._history.downloads.get(cell) == self._download
        return is_unchanged or self._shows(present, self._history.latest(cell))

    def _shows(self, present: str, grade: str | None) -> bool:
        number = plain_number(present)
        return bool(number and grade and abs(float(number) - float(grade)) <= self._rounding)

    def _grade(self, entry: Entry, score: Score) -> str:
        if score.earned is None:
            return ""
        self.scales.add((score.maximum, entry.maximum))
        grade = score.earned * entry.maximum / (score.maximum or 1)
        if self._book.lms == "moodle" and round(grade, _DECIMALS) > entry.maximum:
            self._notices.add(Notice.CAPPED, entry.label, f"{points(grade)} with extra credit")
            grade = entry.maximum
        return f"{grade:.{_DECIMALS}f}"

    def _write(self, entry: Entry, score: Score, cell: str, present: str) -> None:
        grade, latest = self._grade(entry, score), self._history.latest(cell)
        entry.row.cells[self._book.grade_column] = grade
        if not grade and self._book.lms == "moodle":
            self._notices.add(Notice.STILL_POSTED if present else Notice.PENDING, entry.label)
            return
        self._history.record(cell, grade, self._download)
        if latest is not None and latest != grade:
            change = f"{latest or 'blank'} -> {grade or 'blank'}"
            self._notices.add(Notice.CHANGED, entry.label, change)
        if not grade:
            self._notices.add(Notice.WITHDRAWN if present else Notice.PENDING, entry.label)
            return
        self.filled += 1
        self._comment(entry, f"{cell}/comment", score.comment)
        if score.stale:
            self._notices.add(Notice.STALE, entry.label)

    def _keep(self, entry: Entry, score: Score, cell: str, present: str) -> None:
        grade, earlier = self._grade(entry, score), self._history.cells.get(cell, [])
        self._history.give_up(cell)
        if self._shows(present, grade):
            return
        number, notice = plain_number(present), Notice.KEPT
        detail = f"{present}; the grader has {grade or 'points pending'}"
        if any(self._shows(present, each) for each in earlier):
            detail += "; an older export had it, so the last one may not have been imported"
        elif number and self._book.lms == "canvas":
            if float(number) == 0 and not any(earlier):
                notice = Notice.ZERO
            elif score.identity["late"] and grade and float(number) < float(grade):
                notice = Notice.LOWERED
        self._notices.add(notice, entry.label, detail)

    def _comment(self, entry: Entry, cell: str, comment: str) -> None:
        """Never in place of a person's. An LMS shows comments as HTML."""
        column = self._book.comment_column
        if column is None:
            return
        is_unchanged = self._history.downloads.get(cell) == self._download
        if is_unchanged or html.unescape(entry.row.cells[column]) in (
            "",
            self._history.latest(cell),
        ):
            entry.row.verbatim[column] = html.escape(comment, quote=False)
            self._history.record(cell, comment, self._download)
        else:
            self._history.give_up(cell)
            self._notices.add(Notice.COMMENT, entry.label)
