"""Reads the starter code and the earlier terms that a course names, for the similarity check."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from grader.deadline import Deadline
from grader.grading.sources import sources_of
from grader.intake import load_submission, open_class
from grader.page.comparisons import write_comparisons
from grader.runtime.language import BuildError
from grader.settings import Settings
from grader.submission import Submission


def gather_comparisons(results: Path, settings: Settings) -> None:
    """They are kept with the page, so that an override needs neither."""
    starter: dict[str, str] = {}
    for number, path in enumerate(settings.similarity.starter):
        sources = _sources(load_submission(Path(path), refuse_class=False), settings)
        starter |= {f"{number}/{name}": text for name, text in sources.items()}
    write_comparisons(results, settings.language, starter, _earlier(settings))


def _earlier(settings: Settings) -> Iterator[tuple[str, str, Mapping[str, str]]]:
    paths = [Path(each) for each in settings.similarity.earlier]
    stems = [path.stem for path in paths]
    for number, path in enumerate(paths, 1):
        term = path.stem if stems.count(path.stem) == 1 else f"{path.stem}-{number}"
        with open_class(path, Deadline()) as submissions:
            for entry in submissions.entries:
                yield term, entry.student, _sources(entry.load(), settings)


def _sources(submission: Submission, settings: Settings) -> Mapping[str, str]:
    try:
        return sources_of(submission, settings.language)
    except BuildError:
        return {}
