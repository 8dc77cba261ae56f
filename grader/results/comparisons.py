"""The starter code and the earlier terms that a course names, kept for the similarity check."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from grader.deadline import Deadline
from grader.files import write_atomically
from grader.grading.sources import sources_of
from grader.results.folder import ResultsFolder
from grader.runtime.language import BuildError
from grader.settings import Settings
from grader.submission import Submission
from grader.submissions.intake import load_submission, open_class

STARTER = "starter"
Sources = Mapping[str, str]


def keep_comparisons(folder: ResultsFolder, settings: Settings) -> None:
    starter: dict[str, str] = {}
    for number, path in enumerate(settings.similarity.starter):
        sources = _sources(load_submission(Path(path), refuse_class=False), settings)
        starter |= {f"{number}/{name}": text for name, text in sources.items()}
    write_atomically(_path(folder), json.dumps({STARTER: starter, **dict(_earlier(settings))}))


def comparisons(folder: ResultsFolder) -> dict[str, Sources]:
    """The sources of the `STARTER`, and of each `TERM/STUDENT`."""
    return dict(json.loads(_path(folder).read_bytes())) if _path(folder).is_file() else {}


def _path(folder: ResultsFolder) -> Path:
    return folder.state / "comparisons.json"


def _earlier(settings: Settings) -> Iterator[tuple[str, Sources]]:
    paths = [Path(each) for each in settings.similarity.earlier]
    stems = [path.stem for path in paths]
    for number, path in enumerate(paths, 1):
        term = path.stem if stems.count(path.stem) == 1 else f"{path.stem}-{number}"
        with open_class(path, Deadline()) as submissions:
            for entry in submissions.entries:
                yield f"{term}/{entry.student}", _sources(entry.load(), settings)


def _sources(submission: Submission, settings: Settings) -> Sources:
    try:
        return sources_of(submission, settings.language)
    except BuildError:
        return {}
