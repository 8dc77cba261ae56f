"""Checks an assignment itself: its fixtures against its reference, and its own solutions."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from grader.errors import UserError
from grader.grading.grader import Grader
from grader.grading.labels import Label, Sample, edited_samples, labelled_samples
from grader.runtime.languages import LANGUAGES
from grader.runtime.sandbox import SandboxMode
from grader.settings import Settings
from grader.submission import Submission
from grader.toolkit.rubric.assignment import Assignment
from grader.toolkit.rubric.fixtures import fixture_text, load_fixture


def _by_reference(assignment: Assignment[Any]) -> dict[Path, str]:
    try:
        return {path: fixture_text(content) for path, content in assignment.fixtures().items()}
    except (OSError, ValueError, LookupError, TypeError) as problem:
        cause = f"{type(problem).__name__}: {problem}"
        raise UserError(f"The reference cannot play the fixtures. {cause}") from problem


def _stored(path: Path) -> Any:
    try:
        return load_fixture(path)
    except (OSError, ValueError) as problem:
        raise UserError(f"{path} cannot be read: {problem}") from problem


def regenerate(assignment: Assignment[Any]) -> list[Path]:
    texts = _by_reference(assignment)
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    return list(texts)


def fixture_problems(assignment: Assignment[Any]) -> Iterator[str]:
    for path, text in _by_reference(assignment).items():
        stored = _stored(path)
        if stored != json.loads(text):
            yield f"{path.name} disagrees with the reference. `assignment regenerate` rewrites it."
        if isinstance(stored, dict) and "$schema" in stored:
            validator = Draft202012Validator(_stored(path.parent / stored["$schema"]))
            for error in validator.iter_errors(stored):
                yield f"{path.name}, at {error.json_path}: {error.message}"


def known_faults(folder: Path) -> list[Sample]:
    """The edits of its solutions in `faults.toml`, and the programs that `faulty` labels."""
    edits, labels = folder / "faults.toml", folder / "faulty" / "labels.toml"
    bases = folder / "solutions" if (folder / "solutions").is_dir() else folder
    return [
        *(edited_samples(edits, bases) if edits.is_file() else ()),
        *(labelled_samples(labels) if labels.is_file() else ()),
    ]


def grading_problems(
    programs: Sequence[tuple[Submission, Label]], settings: Settings, mode: SandboxMode
) -> Iterator[str]:
    """Each program's own files say which language it is in."""

    def language_of(program: Submission) -> str:
        names = [
            n
            for n, each in LANGUAGES.items()
            if any(f.endswith(each.suffix) for f in program.files)
        ]
        return next(iter(names), settings.language)

    for language in dict.fromkeys(language_of(program) for program, _ in programs):
        with Grader(replace(settings, language=language), mode) as grader:
            for program, label in programs:
                if language_of(program) == language:
                    misses = label.misses(grader.grade(program))
                    yield from (f"{program.student}: {miss}" for miss in misses)
