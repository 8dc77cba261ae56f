"""Makes sure that a run overwrites only what it wrote before."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from grader.errors import UserError
from grader.intake.names import fold
from grader.results.files import sha256
from grader.results.folder import GRADES, PAGE, Manifest, ResultsFolder
from grader.results.reading import refuse_other_runs

_ELSEWHERE = "Move it away, or choose another --out folder."


def refuse_other_class(
    results: ResultsFolder, earlier: Manifest, path: str, students: Mapping[str, str | None]
) -> None:
    """A new download of one class has mostly the same students, wherever it is kept.

    `students` has each one's LMS id, which stays when a name changes.
    """
    ids = set(filter(None, students.values()))
    gone = [s for s in earlier.reports if s not in students and earlier.lms_ids.get(s) not in ids]
    only_shrank = path == earlier.request.get("path") and earlier.reports.keys() >= set(students)
    if 2 * len(gone) > len(earlier.reports) and not only_shrank:
        raise UserError(
            f"{results.path} holds the results of another class: {len(gone)} of its "
            f"{len(earlier.reports)} students are not in this one. Choose another --out folder."
        )


def refuse_foreign_files(
    results: ResultsFolder, earlier: Manifest, students: Collection[str]
) -> None:
    ours = {fold(student) for student in earlier.reports}
    needed = [results.path / name for name in (GRADES, PAGE) if name not in earlier.summaries]
    for student in students:
        if fold(student) not in ours:
            needed += [results.report(student), results.feedback(student)]
    for path in needed:
        if path.exists():
            raise UserError(f"{path} is in the way, and the grader did not write it. {_ELSEWHERE}")
    for name, digest in earlier.summaries.items():
        _refuse_edited(results.path / name, digest, "To change a score, use `grader override`.")
    refuse_other_runs(results, earlier)


def refuse_edited_feedback(
    results: ResultsFolder, earlier: Manifest, students: Iterable[str]
) -> None:
    advice = "To add your own words, use `grader override comment`."
    for student in students:
        _refuse_edited(results.feedback(student), earlier.feedback.get(student), advice)


def _refuse_edited(path: Path, digest: str | None, advice: str) -> None:
    if digest and path.is_file() and sha256(path.read_bytes()) != digest:
        raise UserError(
            f"{path} has been changed since the grader wrote it, and would be overwritten. "
            f"{_ELSEWHERE} {advice}"
        )
