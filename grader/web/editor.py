"""The files that a TA edits to make a fix, and what the edits amount to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from grader.decoding import decode
from grader.errors import UserError
from grader.results.standing import Results
from grader.submission import Submission

_MOST_FILES = 40
_MOST_BYTES = 200_000


@dataclass(frozen=True)
class EditedFile:
    original: str
    """The student's own path, or nothing for a file that the fix adds."""
    path: str
    """Empty where the fix removes the file."""
    text: str


def drafts_for(results: Results, student: str) -> list[EditedFile]:
    """With the edits of the fix in force, if there is one."""
    automatic = results.automatic(student, whole=True)
    fixed = results.guided(student).files if automatic.fix and automatic.fix["applied"] else ()
    edits = {each.path: each.text for each in fixed}
    return drafts_of(results.submission(student), automatic.report["sources"], edits)


def drafts_of(
    submission: Submission, graded: Collection[str], edits: Mapping[str, str | None]
) -> list[EditedFile]:
    """The student's text files under these edits, those that were graded first."""
    drafts = [
        EditedFile("", path, text)
        for path, text in edits.items()
        if text is not None and path not in submission.files
    ]
    for path in sorted(submission.files, key=lambda path: (path not in edits, path not in graded)):
        data, is_edited = submission.files[path], path in edits
        has_room = len(drafts) < _MOST_FILES and len(data) <= _MOST_BYTES
        if is_edited or (has_room and "\0" not in decode(data)):
            text = edits.get(path, decode(data))
            drafts.append(
                EditedFile(path, "", decode(data)) if text is None else EditedFile(path, path, text)
            )
    return drafts


def edited_texts(submission: Submission, fields: Mapping[str, str]) -> dict[str, str | None]:
    """Each draft has the fields `original:N`, `path:N` and `text:N`."""
    numbers = (name.removeprefix("text:") for name in fields if name.startswith("text:"))
    drafts = ([fields.get(f"{e}:{n}", "") for e in ("original", "path", "text")] for n in numbers)
    removed: dict[str, str | None] = {}
    texts: dict[str, str] = {}
    for original, path, text in drafts:
        if original in submission.files and path != original:
            removed[original] = None
        if path in texts:
            raise UserError(f"Two files are called {path}.")
        if path:
            texts[path] = text.replace("\r\n", "\n")  # As the browser sends each line end.
    return removed | {
        path: text
        for path, text in texts.items()
        if path in removed or path not in submission.files or text != decode(submission.files[path])
    }
