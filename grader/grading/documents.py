"""The files besides its source that a TA reads with a submission."""

from pathlib import PurePosixPath

from grader.decoding import decode
from grader.submission import Submission

_SUFFIXES = ("", ".txt", ".text", ".md", ".csv", ".dat", ".cfg", ".conf", ".config", ".in")
_MOST_DOCUMENTS = 8
_MOST_CHARACTERS = 20_000


def documents_of(submission: Submission) -> dict[str, str]:
    """Small text files, a README first. A longer one is cut."""
    paths = [p for p in submission.files if PurePosixPath(p).suffix.lower() in _SUFFIXES]
    paths.sort(key=lambda path: "read" not in PurePosixPath(path).name.lower())
    documents = {}
    for path in paths[:_MOST_DOCUMENTS]:
        text = decode(submission.files[path])
        if text.strip() and "\0" not in text:
            cut = len(text) > _MOST_CHARACTERS
            documents[path] = text[:_MOST_CHARACTERS] + "\n... the rest is in the file itself" * cut
    return documents
