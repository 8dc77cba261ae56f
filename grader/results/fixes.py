"""A TA's repair of a submission: finding what they changed, and making the fixed copy."""

import difflib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from grader.decisions.regrading import FileChange
from grader.decoding import decode
from grader.errors import UserError
from grader.files import sha256, short
from grader.submission import Submission


def read_edits(
    submission: Submission, edited: Iterable[Path], removed: Iterable[str]
) -> dict[str, str | None]:
    """The text of the edited files, or folders of them, by their paths in the submission."""
    texts: dict[str, str | None] = {}
    for name, file in _text_files(edited):
        texts[_place(submission, name, file.name)] = decode(file.read_bytes())
    for name in removed:
        inside = [path for path in submission.files if f"/{name.rstrip('/')}/" in f"/{path}"]
        for path in inside or [_place(submission, name, name)]:
            if path not in submission.files:
                raise UserError(f"{submission.student} has no file {name} to remove.")
            texts[path] = None
    return texts


def file_changes(submission: Submission, texts: Mapping[str, str | None]) -> tuple[FileChange, ...]:
    """How the texts differ from what the student handed in."""
    changes = tuple(
        FileChange(path, text, _digest(submission, path))
        for path, text in sorted(texts.items())
        if text != (decode(submission.files[path]) if path in submission.files else None)
    )
    if not changes:
        raise UserError(f"These files do not differ from what {submission.student} handed in.")
    return changes


def fixed_copy(submission: Submission, changes: Sequence[FileChange]) -> Submission | None:
    """None if the fix would overwrite work that the student has done since."""
    files = dict(submission.files)
    for change in changes:
        if change.replaces not in (None, _digest(submission, change.path)):
            return None
        if change.text is None:
            files.pop(change.path, None)
        else:
            files[change.path] = change.text.encode()
    return replace(submission, files=files, refusal=None)


def diff(submission: Submission, changes: Sequence[FileChange]) -> str:
    return "".join(
        text_diff(each.path, decode(submission.files.get(each.path, b"")), each.text or "")
        for each in changes
    )


def text_diff(path: str, old: str, new: str) -> str:
    lines = old.splitlines(), new.splitlines()
    changed = difflib.unified_diff(*lines, f"a/{path}", f"b/{path}", lineterm="")
    return "".join(f"{line}\n" for line in changed)


def _digest(submission: Submission, path: str) -> str:
    return short(sha256(submission.files[path])) if path in submission.files else ""


def _text_files(edited: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    """Leaves out what compiling or an editor adds to a folder."""
    for given in edited:
        if given.is_file():
            yield given.name, given
        for file in sorted(given.rglob("*")):
            name = file.relative_to(given)
            hidden = any(part.startswith(".") or part.endswith("~") for part in name.parts)
            if file.is_file() and not hidden and "\0" not in decode(file.read_bytes()):
                yield name.as_posix(), file


def _place(submission: Submission, name: str, shown: str) -> str:
    """The submission's path for a file that the TA may have given without its folders."""
    if name in submission.files:
        return name
    matches = [path for path in submission.files if path.endswith(f"/{name}")]
    if len(matches) > 1:
        raise UserError(
            f"{shown} could be {' or '.join(sorted(matches))}. "
            "Edit a folder from `grader override copy`, and give that folder."
        )
    if matches or "/" in name:
        return matches[0] if matches else name
    suffix = PurePosixPath(name).suffix
    alike = [path for path in map(PurePosixPath, submission.files) if path.suffix == suffix]
    folders = {path.parent for path in alike}
    return (folders.pop() / name).as_posix() if len(folders) == 1 else name
