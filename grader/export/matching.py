"""Pairs graded students with gradebook rows, by id and never by name."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.errors import UserError
from grader.export.gradebook import Entry, Gradebook
from grader.export.numbers import lost_digits, plain_id
from grader.export.score import Score


@dataclass(frozen=True)
class Matching:
    column: str
    pairs: list[tuple[Entry, Score]]
    entries_alone: list[Entry]
    scores_alone: list[Score]


def match(book: Gradebook, scores: Sequence[Score]) -> Matching:
    """One column serves the whole class, as one student's id can be another's in another column."""
    for entry in book.entries:
        if lost_digits(entry.id):
            raise book.sheet.problem(
                entry.row, f"a spreadsheet has rounded the id to {entry.id}. Download it again."
            )
    by_id: dict[str, Score] = {}
    for score in scores:
        if (first := by_id.setdefault(plain_id(score.id), score)) is not score:
            raise UserError(
                f"{first.student} and {score.student} both have the id {score.id}. "
                "Grade the class with only one of them."
            )

    def matched_on(column: str) -> dict[str, Entry]:
        ids = ((plain_id(entry.ids[column]), entry) for entry in book.entries)
        return {id: entry for id, entry in ids if id in by_id}

    columns = list(book.entries[0].ids) if book.entries else []
    column = max(columns, key=lambda each: len(matched_on(each)), default=None)
    if column is None or not (matched := matched_on(column)):
        raise UserError(
            f"No graded student is in {book.sheet.path}. Check that it is this assignment's, and "
            "grade the LMS's own download, or folders named by the students' ids."
        )
    pairs, alone = [], []
    for entry in book.entries:
        id = plain_id(entry.ids[column])
        if id not in matched:
            alone.append(entry)
        elif matched[id] is entry:
            pairs.append((entry, by_id[id]))
        else:
            raise book.sheet.problem(
                entry.row, f"line {matched[id].row.line} has the same {column}, {id}. Keep one."
            )
    return Matching(column, pairs, alone, [by_id[id] for id in by_id if id not in matched])
