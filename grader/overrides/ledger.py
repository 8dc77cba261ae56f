"""A results folder as it stands: the automatic results under the rulings in force.

It needs neither the submissions nor a JDK, and notices what other processes write.
"""

import difflib
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from grader.errors import UserError
from grader.intake import Cohort
from grader.intake.names import fold
from grader.overrides.adjustment import Adjustment
from grader.overrides.files import OverrideFile
from grader.overrides.history import Event, History
from grader.overrides.message_groups import MessageGroup, find_group, is_message_group
from grader.overrides.outlines import Outline, Outliner
from grader.overrides.rulebook import ClassList, Rulebook
from grader.overrides.rulings import Forgive, Ruling, SetMark
from grader.overrides.terms import Terms
from grader.report.decisions import Item
from grader.report.model import Report
from grader.results.files import Signature, signature
from grader.results.folder import Manifest, ResultsFolder
from grader.results.locks import editing_overrides
from grader.results.migration import recorded_groups
from grader.results.request import Request
from grader.results.store import Store
from grader.roster import Records
from grader.settings import HumanCriterion
from grader.submission import Submission

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")


def _alone(
    method: Callable[Concatenate["Ledger", _Arguments], _Value],
) -> Callable[Concatenate["Ledger", _Arguments], _Value]:
    """One thread at a time."""

    @wraps(method)
    def guarded(self: "Ledger", /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Value:
        with self.lock:
            return method(self, *args, **kwargs)

    return guarded


class Ledger:
    def __init__(self, path: Path) -> None:
        self.results = ResultsFolder(path)
        self.lock = threading.RLock()
        self.revision = 0
        """Grows with each change to anyone's final report."""
        self.outlines: dict[str, Outline] = {}
        self._store, self._history = Store(self.results), History(self.results)
        self.outliner = Outliner()
        self._files: dict[str, OverrideFile] = {}
        self._seen: dict[object, Signature] = {}
        self._changed_at: dict[str, int] = {}
        self._finals: dict[str, Adjustment] = {}
        self._groups: dict[str, MessageGroup] = {}
        self._class_list = ClassList({}, {})
        self.terms = Terms(Rulebook((), self._class_list), Manifest(), self._message_group)
        self.refresh()

    @property
    def manifest(self) -> Manifest:
        return self.terms.manifest

    @property
    def students(self) -> list[str]:
        return list(self.outlines)

    @property
    def criteria(self) -> Mapping[str, HumanCriterion]:
        """Those that a person grades."""
        return self.terms.human

    def items(self, criterion: str) -> list[Item]:
        return list(self.terms.items[criterion].values())

    def student(self, wanted: str) -> str:
        """By the name of their report, their own name or their LMS id."""
        if student := self._class_list.find(wanted):
            return student
        matches = [
            student
            for student, outline in self.outlines.items()
            for identity in [outline.report["identity"]]
            if fold(wanted)
            in (fold(each) for each in (identity["name"], identity["lms_id"]) if each)
        ]
        if len(matches) == 1:
            return matches[0]
        close = matches or difflib.get_close_matches(wanted, self.outlines)
        advice = f"Did you mean {' or '.join(close)}?" if close else "grades.csv lists them."
        raise UserError(f"{'Several students are' if matches else 'Nobody is'} {wanted}. {advice}")

    def automatic(self, student: str) -> Report:
        return self._store.require(student).parsed()

    def report(self, student: str) -> Report:
        result = self._store.require(student)
        return Adjustment(result.parsed(), result.stamp, self.terms).report

    def outline(self, student: str) -> Report:
        """The final report without its long texts, from memory. It must not be changed."""
        return self.adjustment(student).report

    @_alone
    def adjustment(self, student: str) -> Adjustment:
        if student not in self._finals:
            outline = self.outlines[student]
            self._finals[student] = Adjustment(outline.report, outline.stamp, self.terms)
        return self._finals[student]

    @_alone
    def changed_since(self, revision: int) -> set[str]:
        return {student for student in self.outlines if self._changed_at[student] > revision}

    def rulings(self, student: str | None = None) -> list[Ruling]:
        """Those in force. A student's include those on their faults."""
        book = self.terms.rulebook
        if student is None:
            return list(book)
        applied = self.adjustment(student).applied
        shared = (docket for (about, _), docket in book.dockets.items() if about == "fault")
        on_faults = [each for docket in shared for each in docket.rulings if each.id in applied]
        return [*book.on("student", student).rulings, *on_faults]

    @_alone
    def history(self, student: str | None = None) -> list[Event]:
        """The oldest first."""
        owner = self.terms.rulebook.owner
        return [
            event
            for event in self._history.events()
            if student is None
            or student in event.scores
            or any(owner(each) == ("student", student) for each in (*event.made, *event.withdrawn))
        ]

    def concerned(self, rulings: Iterable[Ruling]) -> list[str]:
        """The students whose reports can change with these."""
        book, students = self.terms.rulebook, set()
        for about, target in {book.owner(ruling) for ruling in rulings}:
            if about == "student":
                students.add(target)
            elif about == "criterion":
                students |= {s for s in self.outlines if book.on("student", s).find(SetMark)}
            elif about == "fault":
                anyone = is_message_group(target)
                students |= {s for s, e in self.outlines.items() if anyone or target in e.faults}
        return [student for student in self.outlines if student in students]

    @contextmanager
    def cohort(self, students: Collection[str]) -> Iterator[Cohort]:
        """The class as handed in, if these students' work is still what was graded."""
        request = Request.recorded(self.manifest)
        records = Records(request.settings())
        with records.open_class(Path(request.path), exclude=self.results.path) as cohort:
            found = {entry.student: entry for entry in cohort.entries}
            for student in students:
                graded = self.outlines[student].stamp.submission
                if student not in found or found[student].load().digest() != graded:
                    raise UserError(
                        f"{student}'s submission has changed. Repeat `grader grade` first."
                    )
            yield cohort

    def submissions(self, students: Collection[str]) -> Iterator[Submission]:
        with self.cohort(students) as cohort:
            yield from (entry.load() for entry in cohort.entries if entry.student in students)

    def submission(self, student: str) -> Submission:
        (found,) = self.submissions([student])
        return found

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Up to date, and with no other writer, in this process or another. Can be nested."""
        with self.lock, editing_overrides(self.results):
            self.refresh()
            yield

    def record(self, event: Event, terms: Terms, finals: Mapping[str, Adjustment]) -> None:
        """Saves a change while `editing`. `finals` are the reports that it changes."""
        withdrawn = {each.id for each in event.withdrawn}
        # New rulings go first: a kill in between then leaves a conflict, and loses nothing.
        for name in dict.fromkeys(each.file for each in (*event.made, *event.withdrawn)):
            file = self._files.get(name) or OverrideFile(self.results.overrides / name)
            file = file.edited(withdrawn, [each for each in event.made if each.file == name])
            file.write()
            self._files[name], self._seen[file.path] = file, signature(file.path)
        self.terms = terms
        self._touch(finals)
        self._finals.update(finals)
        self._history.add(event)

    @_alone
    def refresh(self) -> None:
        """Reads only the files that have changed."""
        seen = dict(self._seen)
        try:
            self._refresh()
        except BaseException:
            self._seen = seen
            raise

    def _refresh(self) -> None:
        earlier = manifest = self.manifest
        if self._is_new(self.results.manifest_path):
            manifest = self.results.graded_manifest()
        outlines = self.outlines
        regraded: list[str] = []
        if self._is_new(self._store.folder) or manifest is not earlier:
            outlines, regraded = self._read_outlines(manifest.students)
        files = self._read_files()
        is_same_class = list(outlines) == list(self.outlines)
        if is_same_class and not regraded and files is self._files and manifest is earlier:
            return

        before, book = self.terms.rulebook, self.terms.rulebook
        is_regraded = bool(regraded) or not is_same_class
        if is_regraded:
            lms_ids = {s: each.report["identity"]["lms_id"] for s, each in outlines.items()}
            self._class_list, self._groups = ClassList(lms_ids, manifest.lms_ids), {}
        if is_regraded or files is not self._files:
            book = Rulebook((r for file in files.values() for r in file.rulings), self._class_list)
        self.outlines, self._files = outlines, files
        self.terms = replace(self.terms, rulebook=book, manifest=manifest)

        is_same_course = (manifest.late, manifest.human) == (earlier.late, earlier.human)
        if not (is_same_class and is_same_course) or (regraded and self.terms.message_groups):
            self._touch(outlines)
        elif book is not before:
            old, new = ({ruling.id: ruling for ruling in each} for each in (before, book))
            rulings = [old.get(id) or new[id] for id in old.keys() ^ new.keys()]
            self._touch([*regraded, *self.concerned(rulings)])

    def _read_outlines(self, students: Sequence[str]) -> tuple[dict[str, Outline], list[str]]:
        """With those of them that are new."""
        stored = self._store.signatures(students)
        new = [s for s in students if s not in self.outlines or stored[s] != self._seen.get(s)]
        read = {student: self.outliner.outline(self._store.require(student)) for student in new}
        self._seen.update({student: stored[student] for student in new})
        return {student: read.get(student) or self.outlines[student] for student in students}, new

    def _read_files(self) -> dict[str, OverrideFile]:
        files = {}
        for path in self.results.override_files():
            known = self._files.get(path.name)
            is_new = self._is_new(path)
            files[path.name] = (
                (known or OverrideFile(path)).reread() if is_new or not known else known
            )
        is_same = files.keys() == self._files.keys()
        return self._files if is_same and all(files[n] is self._files[n] for n in files) else files

    def _is_new(self, path: Path) -> bool:
        now = signature(path)
        is_new = path not in self._seen or self._seen[path] != now
        self._seen[path] = now
        return is_new

    def _touch(self, students: Iterable[str]) -> None:
        self.revision += 1
        for student in students:
            self._changed_at[student] = self.revision
            self._finals.pop(student, None)

    @_alone
    def _message_group(self, ruling: Forgive) -> MessageGroup:
        if ruling.id not in self._groups:
            recorded = recorded_groups(self.results).get(ruling.target.lower())
            reports = [each.report for each in self.outlines.values()]
            self._groups[ruling.id] = find_group(ruling, recorded, reports)
        return self._groups[ruling.id]
