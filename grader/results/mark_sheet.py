"""Marks from a table: a row for each student, and a column for each human-graded criterion."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.decisions.decision import Decision
from grader.decisions.events import author
from grader.decisions.marking import SetMark
from grader.errors import UserError
from grader.results.changes import Change, Contradiction
from grader.results.grades import MARKS_AS_WRITTEN, marks_as_written
from grader.results.standing import Results
from grader.submissions.roster.people import Person, read_people
from grader.submissions.sheets import Sheet, fold

_OWN_IDS = ("student", "id", "lmsid")
"""The columns, as `fold` gives them, whose ids the class is expected to know."""


@dataclass
class Marks:
    change: Change
    kept: list[Decision] = field(default_factory=list)
    """The marks that differ from the table's, and that it may not replace."""


def import_marks(results: Results, path: Path, by: str | None, replaces: bool = False) -> Marks:
    """An empty cell changes nothing, and nor does one that is still as grades.csv had it."""
    people = read_people(path)
    sheet, columns = people.sheet, _columns(results, people.sheet)
    written = sheet.find(MARKS_AS_WRITTEN)
    given: dict[tuple[str, str], float] = {}
    made, kept = [], []
    for person in people.persons:
        row = person.row
        copied = {} if written is None else marks_as_written(row.cells[written])
        for id, column in columns.items():
            if (points := sheet.number(row, column)) is None or copied.get(id) == points:
                continue
            student = _student(results, sheet, person)
            if given.setdefault((student, id), points) != points:
                raise sheet.problem(row, f"{student} has another mark for {id} further up.")
            (now,) = (each for each in results.brief(student)["marks"] if each["id"] == id)
            mark = SetMark(student=student, criterion=id, points=points)
            try:
                mark.checked(results)
            except UserError as problem:
                raise sheet.problem(row, str(problem)) from None
            if (now["pending"] == 0 and now["points"] == points) or mark in made:
                continue
            is_newer = (
                written is not None and not now["pending"] and copied.get(id) != now["points"]
            )
            rivals = [each for each in results.rivals(mark) if is_newer or each.by != author(by)]
            if rivals and not replaces:
                kept += rivals
            else:
                made.append(mark)
    _refuse_nameless(sheet, people.persons, columns)
    if kept and not made:
        raise Contradiction(kept)
    return Marks(Change(made, replaces=replaces), kept)


def _columns(results: Results, sheet: Sheet) -> dict[str, int]:
    if not results.human:
        raise UserError("The course has no human-graded criteria. Add them under [human].")
    titles = {
        id: (f"{id} points", id, each.title, each.title.rstrip("."))
        for id, each in results.human.items()
    }
    columns = {id: at for id in titles if (at := sheet.find(*titles[id])) is not None}
    if not columns:
        raise UserError(f"{sheet.path} has no column headed {' or '.join(results.human)}.")
    return columns


def _refuse_nameless(sheet: Sheet, persons: Sequence[Person], columns: dict[str, int]) -> None:
    named = {tuple(person.row.cells) for person in persons}
    for row in sheet.rows:
        is_canvas_row = "pointspossible" in map(fold, row.cells)
        if tuple(row.cells) not in named and not is_canvas_row:
            for _ in (at for at in columns.values() if row.cells[at]):
                raise sheet.problem(row, "the mark is for no student.")


def _student(results: Results, sheet: Sheet, person: Person) -> str:
    """Every cell that names someone must name the same student."""
    cells = {"name": person.name, **person.ids}
    if (column := sheet.find("Student")) is not None:
        cells["Student"] = person.row.cells[column].removeprefix("'")
    found: list[set[str]] = []
    has_unknown_id = False
    for title, cell in ((title, cell) for title, cell in cells.items() if cell):
        # A number in another system's column can be a classmate's number in ours.
        is_foreign = cell.isdigit() and fold(title) not in _OWN_IDS
        matches = results.class_list.matches(cell, title if is_foreign else None)
        found += [{each.student for each in matches}] if matches else []
        has_unknown_id |= not matches and fold(title) in _OWN_IDS[1:]
    students = set.intersection(*found) if found else set()
    if len(students) == 1:
        work = results.manifest.students[student := students.pop()].work
        if not (has_unknown_id and (work.lms_id or any(each.ids for each in work.members))):
            return student
    who = ", ".join(dict.fromkeys(filter(None, cells.values())))
    problem = "is not plainly one student" if found else "is not in this class"
    raise sheet.problem(person.row, f"{who} {problem}. Name students as grades.csv does.")
