"""Fills a gradebook's cells from a results folder, and says what a TA should know of it."""

import html
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import Gradebook, GradebookRow
from grader.export.history import History, digest_of_grades, stamp
from grader.export.matching import match
from grader.export.notices import Notice, Notices
from grader.export.score import ExportedScore, scores_of
from grader.files import sha256
from grader.report.text import points
from grader.results.standing import Results
from grader.roster.linking import Directory
from grader.sheets import plain_id, plain_number

_DECIMALS = 2


@dataclass(frozen=True)
class Choices:
    replace_all: bool = False
    replace: Sequence[str] = ()
    """The students whose grades are overwritten whoever entered them."""
    assignment: str | None = None


def fill_gradebook(results: Results, book: Gradebook, choices: Choices) -> "Filling":
    """Writes no file."""
    scores, notices = scores_of(results), Notices()
    matching = match(book, scores, notices)
    assignment = _assignment(scores, choices.assignment)
    replaced = matching.pairs if choices.replace_all else _chosen(choices.replace, matching.pairs)
    filling = Filling(results, book, notices, matching.columns, replaced)
    for entry, score in matching.pairs.items():
        if score.report["assignment"] == assignment or score.earned is None:
            filling.fill(entry, score)
        else:
            notices.add(Notice.OTHER_ASSIGNMENT, entry.label, score.report["assignment"])
    return filling


def _assignment(scores: Sequence[ExportedScore], wanted: str | None) -> str:
    """A column is for one assignment, though a plain folder may hold work for two."""
    counts = Counter(score.report["assignment"] for score in scores)
    commonest = [name for name, count in counts.items() if count == max(counts.values())]
    if wanted is None and len(commonest) == 1:
        return commonest[0]
    if wanted is not None and wanted in counts:
        return wanted
    raise UserError(
        f"The results are for {' and '.join(sorted(counts))}. "
        "Say with --assignment which this gradebook column is for."
    )


def _chosen(wanted: Sequence[str], pairs: dict[GradebookRow, ExportedScore]) -> set[GradebookRow]:
    """A team's report stands for all its members."""
    chosen, directory = set(), Directory(list(pairs))
    for student in wanted:
        own = [
            entry for entry in directory.with_id(student) if plain_id(entry.id) == plain_id(student)
        ]
        named = [entry for entry, score in pairs.items() if score.student == student]
        found = own or named or directory.with_id(student) or directory.with_name(student)
        if len({pairs[entry].student for entry in found}) != 1:
            raise UserError(
                f"--replace-for {student} matches {len(found)} graded students in the gradebook. "
                "Give the id that the export shows in brackets."
            )
        chosen.update(found)
    return chosen


class Filling:
    def __init__(
        self,
        results: Results,
        book: Gradebook,
        notices: Notices,
        columns: Sequence[str],
        replaced: Collection[GradebookRow],
    ) -> None:
        self.book, self.notices = book, notices
        self._results, self._columns, self._replaced = results, columns, replaced
        self._history = History.load(results.folder)
        self._is_repeat = any(cell.startswith(book.lms) for cell in self._history.cells)
        self._download = stamp(book.sheet.path)
        numbers = (plain_number(entry.row.cells[book.grade_column]) for entry in book.entries)
        shown = max((len(each.partition(".")[2]) for each in numbers if each), default=0)
        # An LMS rounds all of a column alike, so 82 is our 81.67 only where no grade has decimals.
        self._rounding = 10**-shown / 2 + 1e-9
        self._scales: set[tuple[float, float]] = set()
        self.posted: dict[GradebookRow, tuple[str, str]] = {}
        """The cells that change: what each holds, and what it gets."""
        self.unchanged: list[GradebookRow] = []
        self.kept: dict[GradebookRow, tuple[str, str]] = {}
        """The cells that hold a person's grade: that, and ours."""

    def write(self, target: Path) -> None:
        if target.exists() and target.samefile(self.book.sheet.path):
            raise UserError(
                f"{target} is the gradebook that you gave. Name another file with --to."
            )
        self._history.grades = digest_of_grades(self._results)
        self._history.write(self._results.folder, target, self.book.to_csv(self.posted))

    @property
    def digest(self) -> str:
        """Of what it would post."""
        return sha256(ascii([(each.id, cells) for each, cells in self.posted.items()]).encode())

    @property
    def headline(self) -> str:
        book = self.book
        filled = sum(bool(grade) for _, grade in self.posted.values())
        already = f" {len(self.unchanged)} more have their grade already." * bool(self.unchanged)
        return (
            f"{filled} of {len(book.entries)} rows filled in under "
            f"{book.sheet.header[book.grade_column]}, matched on {' and '.join(self._columns)}."
            f"{already}"
        )

    @property
    def advice(self) -> list[str]:
        said = [
            f"Scores out of {points(ours)} are scaled to the gradebook's {points(theirs)}."
            for ours, theirs in sorted(self._scales)
            if ours != theirs
        ]
        if self.book.lms == "moodle" and self._is_repeat:
            said.append(
                "Moodle skips a row that was graded after its worksheet was downloaded. "
                "If you have imported grades since, download a new worksheet and export again."
            )
        if self.book.is_translated:
            said.append(
                "Moodle cannot read the dates of some languages, and then skips every row that has "
                "a grade. When you import, tick the option that allows newer records to be updated."
            )
        return said

    def fill(self, entry: GradebookRow, score: ExportedScore) -> None:
        cell = f"{self.book.lms}/{self.book.item}/{plain_id(entry.id)}"
        present = entry.row.cells[self.book.grade_column]
        if entry.locked or present.upper() == "EX":
            self.notices.add(Notice.EXEMPT, entry.label)
        elif present.upper() == "N/A":
            self.notices.add(Notice.UNASSIGNED, entry.label)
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

    def _grade(self, entry: GradebookRow, score: ExportedScore) -> str:
        if score.earned is None:
            return ""
        self._scales.add((most := score.report["max_score"], entry.maximum))
        grade = score.earned * entry.maximum / (most or 1)
        if self.book.lms == "moodle" and round(grade, _DECIMALS) > entry.maximum:
            self.notices.add(Notice.CAPPED, entry.label, f"{points(grade)} with extra credit")
            grade = entry.maximum
        return f"{grade:.{_DECIMALS}f}"

    def _write(self, entry: GradebookRow, score: ExportedScore, cell: str, present: str) -> None:
        grade, latest = self._grade(entry, score), self._history.latest(cell)
        entry.row.cells[self.book.grade_column] = grade
        if not grade and self.book.lms == "moodle":
            self.notices.add(Notice.STILL_POSTED if present else Notice.PENDING, entry.label)
            return
        # An export from this same download may have been imported, so the cell may be out of date.
        may_be_old = self._history.downloads.get(cell) == self._download
        earlier = self._history.cells.get(cell, []) if may_be_old else []
        self._history.record(cell, grade, self._download)
        if _is_equal(present, grade) and all(each == grade for each in earlier):
            self.unchanged += [entry] if grade else []
        else:
            self.posted[entry] = present, grade
        if latest is not None and latest != grade:
            change = f"{latest or 'blank'} -> {grade or 'blank'}"
            self.notices.add(Notice.CHANGED, entry.label, change)
        if not grade:
            self.notices.add(
                Notice.WITHDRAWN if entry in self.posted else Notice.PENDING, entry.label
            )
            return
        if self.book.comment_column is not None:
            self._comment(entry, self.book.comment_column, f"{cell}/comment", score.comment)
        if entry in self.posted:
            self._warn(entry, score)

    def _warn(self, entry: GradebookRow, score: ExportedScore) -> None:
        """Of what the LMS may make of the grade."""
        is_canvas, is_in_a_team = self.book.lms == "canvas", bool(score.work.members[1:])
        if is_canvas and score.pays_for_lateness:
            self.notices.add(Notice.LATE, entry.label)
        if is_canvas and is_in_a_team and score.report is not self._results.brief(score.student):
            self.notices.add(Notice.OWN_GRADE, entry.label)
        if not is_canvas and score.earned == 0:
            self.notices.add(Notice.ZERO_SKIPPED, entry.label)

    def _keep(self, entry: GradebookRow, score: ExportedScore, cell: str, present: str) -> None:
        grade, earlier = self._grade(entry, score), self._history.cells.get(cell, [])
        self._history.give_up(cell)
        if self._shows(present, grade):
            self.unchanged.append(entry)
            return
        self.kept[entry] = present, grade
        number, notice = plain_number(present), Notice.KEPT
        detail = f"{present}; the grader has {grade or 'points pending'}"
        if any(self._shows(present, each) for each in earlier):
            detail += "; an older export had it, so the last one may not have been imported"
        elif number and self.book.lms == "canvas":
            if float(number) == 0 and not any(earlier):
                notice = Notice.ZERO
            elif score.report["identity"]["late"] and grade and float(number) < float(grade):
                notice = Notice.LOWERED
        self.notices.add(notice, entry.label, detail)

    def _comment(self, entry: GradebookRow, column: int, cell: str, comment: str) -> None:
        """Never in place of a person's. An LMS shows comments as HTML."""
        is_unchanged = self._history.downloads.get(cell) == self._download
        if is_unchanged or html.unescape(entry.row.cells[column]) in (
            "",
            self._history.latest(cell),
        ):
            entry.row.verbatim[column] = html.escape(comment, quote=False)
            self._history.record(cell, comment, self._download)
        else:
            self._history.give_up(cell)
            self.notices.add(Notice.COMMENT, entry.label)


def _is_equal(present: str, grade: str) -> bool:
    number = plain_number(present)
    return float(number) == float(grade) if number and grade else present == grade
