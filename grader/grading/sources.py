"""A submission's source files, or the reason that it has none."""

from pathlib import PurePosixPath

from grader.decoding import decode
from grader.runtime.declarations import declarations
from grader.runtime.language import BuildError, Diagnostic
from grader.runtime.languages import LANGUAGES
from grader.submission import Submission

MOST_SOURCES = 200
MOST_SOURCE_BYTES = 2 * 2**20
_FILES_LISTED = 8


def source_paths(submission: Submission, language: str) -> list[str]:
    suffix = LANGUAGES[language].suffix
    return sorted(path for path in submission.files if path.lower().endswith(suffix))


def excess(submission: Submission, language: str) -> str | None:
    """Why it is too large to compile, if it is."""
    paths = source_paths(submission, language)
    size = sum(len(submission.files[path]) for path in paths)
    if len(paths) <= MOST_SOURCES and size <= MOST_SOURCE_BYTES:
        return None
    limit = f"{MOST_SOURCES} source files or {MOST_SOURCE_BYTES // 2**20} MB of source"
    return f"The program has more than {limit}."


def sources_of(submission: Submission, language: str) -> dict[str, str]:
    """Raises BuildError where there is nothing to compile."""
    paths = source_paths(submission, language)
    obstacle = submission.refusal or excess(submission, language)
    if obstacle or not paths:
        raise BuildError([Diagnostic(obstacle or _why_none(submission, language))])
    sources = {path: decode(submission.files[path]) for path in paths}
    if all(declarations(path, text).is_empty for path, text in sources.items()):
        names = ", ".join(paths[:_FILES_LISTED])
        raise BuildError([Diagnostic(f"The submission is empty: there is no code in {names}.")])
    return sources


def _why_none(submission: Submission, language: str) -> str:
    suffix = LANGUAGES[language].suffix
    if not submission.files:
        return "The submission is empty."
    for other in LANGUAGES:
        if source_paths(submission, other):
            return (
                f"The submission is in {other.title()}, but the course asks for {language.title()}."
                f" {other.title()} is graded only with --language {other} or the course's setting."
            )
    names = sorted(PurePosixPath(path).name for path in submission.files)
    if any(name.endswith((".class", ".jar", ".pyc")) for name in names):
        return f"The submission has compiled files but no source. Hand in the {suffix} files."
    listed = ", ".join(names[:_FILES_LISTED]) + (", ..." if len(names) > _FILES_LISTED else "")
    return f"The submission has no {suffix} file, only: {listed}"
