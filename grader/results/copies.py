"""The copy in which a TA repairs a submission. It belongs to one student."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

from grader.decisions.regrading import FileChange
from grader.decoding import decode
from grader.errors import UserError
from grader.files import write_atomically
from grader.report.model import Report
from grader.results.standing import Results
from grader.submission import Submission
from grader.submissions.intake.names import is_source

_LABEL = ".grader-copy.json"
_SMALL_REPAIR = 6
"""Lines. A repair with no more new ones is the student's own work, whoever else has them."""


def write_copy(submission: Submission, folder: Path) -> None:
    if folder.exists():
        raise UserError(f"{folder} exists already. Name a new folder.")
    if not submission.files:
        raise UserError(submission.refusal or f"{submission.student} handed in no files.")
    label = {"student": submission.student, "lms_id": submission.lms_id}
    write_atomically(folder / _LABEL, json.dumps({**label, "submission": submission.digest()}))
    for path, data in submission.files.items():
        write_atomically(folder / path, data)


def refuse_other_copies(submission: Submission, edited: Iterable[Path]) -> None:
    """Refuses what lies in, or holds, a copy of another student's work or of an earlier hand-in."""
    for given in edited:
        for path in _labels(given):
            try:
                label = json.loads(path.read_bytes())
                owner, lms_id, digest = label["student"], label["lms_id"], label["submission"]
            except (ValueError, KeyError, TypeError):
                raise UserError(f"{path} is damaged. Make a new copy.") from None
            if owner != submission.student and not (lms_id and lms_id == submission.lms_id):
                raise UserError(
                    f"{path.parent} is a copy of {owner}'s work, so it cannot be a fix for "
                    f"{submission.student}. Make them their own with `grader override copy`."
                )
            if digest != submission.digest():
                raise UserError(f"{owner} has handed in again since {path.parent} was copied.")


def refuse_classmates_repair(results: Results, student: str, edited: Iterable[Path]) -> None:
    """Files outside any copy must be no nearer to another program that needs a repair.

    Near-identical programs differ in few lines, and those lines may be all of a fault.
    """
    loose = [given for given in edited if not _labels(given)]
    files = [file for given in loose for file in (given, *given.rglob("*")) if file.is_file()]
    own = _lines_by_name(results.automatic(student, whole=True).report)
    given = [(file.name, _lines([decode(file.read_bytes())])) for file in files if file.name in own]

    def distance(program: Mapping[str, set[str]]) -> int:
        return sum(len(lines ^ program.get(name, set())) for name, lines in given)

    for other in results.students if given else ():
        is_broken = any(
            e["status"] == "blocked" for e in results.automatic(other).report["criteria"]
        )
        theirs = _lines_by_name(results.automatic(other, whole=True).report) if is_broken else own
        if distance(theirs) < distance(own):
            raise UserError(
                f"These files are nearer to {other}'s work than to {student}'s. If they are "
                f"{student}'s, put them in a folder from `grader override copy`, and give that."
            )


def refuse_classmates_code(
    results: Results, submission: Submission, changes: Sequence[FileChange]
) -> None:
    """For files that have left their copy: most of what they add must not be one classmate's."""
    own = _lines(decode(data) for path, data in submission.files.items() if is_source(path))
    given = _lines(change.text or "" for change in changes if is_source(change.path))
    added = given - own
    if not own or len(added) <= max(_SMALL_REPAIR, len(given) / 4):
        return
    for student in results.students:
        if student != submission.student:
            missing = given - _lines(
                results.automatic(student, whole=True).report["sources"].values()
            )
            if len(missing) < len(added) / 4:
                raise UserError(
                    f"These files are far more like {student}'s work than {submission.student}'s. "
                    "Repair the student's own, from `grader override copy`."
                )


def _labels(given: Path) -> list[Path]:
    around = [folder / _LABEL for folder in given.resolve().parents]
    return [path for path in (*given.resolve().rglob(_LABEL), *around) if path.is_file()]


def _lines_by_name(report: Report) -> dict[str, set[str]]:
    return {PurePosixPath(path).name: _lines([text]) for path, text in report["sources"].items()}


def _lines(texts: Iterable[str]) -> set[str]:
    return {line.strip() for text in texts for line in text.splitlines()}
