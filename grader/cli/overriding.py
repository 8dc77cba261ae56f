"""What the `grader override` commands share: opening the results, saving and applying."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from grader.cli.class_run import carry_out, settings_of
from grader.errors import UserError

if TYPE_CHECKING:
    from grader.batch.deciding import GradedClass
    from grader.batch.run import Request
    from grader.results.rulings import Ruling
    from grader.submission import Submission


@contextmanager
def opened(out: Path) -> Iterator["GradedClass"]:
    from grader.batch.deciding import GradedClass
    from grader.results.claiming import locked
    from grader.results.folder import ResultsFolder

    results = ResultsFolder(out)
    results.finished_manifest()  # Before the lock, which would create a mistyped folder.
    with locked(results):
        yield GradedClass(results)


def _request(graded: "GradedClass") -> "Request":
    from grader.batch.run import Request

    request = Request(**graded.manifest.request)
    for path in (request.path, request.course):
        if path and not Path(path).exists():
            raise UserError(f"This needs {path}, which has moved. Repeat `grader grade` first.")
    return request


def submission_of(graded: "GradedClass", student: str) -> "Submission":
    return graded.submission(graded.student(student), settings_of(_request(graded)).deadline)


def decide(
    graded: "GradedClass",
    rulings: Sequence["Ruling"],
    by: str,
    reason: str,
    note: str,
    no_sandbox: bool = False,
) -> None:
    from grader.batch.terminal import say
    from grader.results.override_editing import add_rulings

    explained = [replace(ruling, reason=reason.strip(), note=note) for ruling in rulings]
    say(f"Saved in {add_rulings(graded.results, by, explained)}.")
    take_effect(graded, no_sandbox)


def take_effect(graded: "GradedClass", no_sandbox: bool) -> None:
    from grader.batch.publishing import apply_overrides
    from grader.batch.terminal import print_changes

    summary = apply_overrides(graded.results) or carry_out(
        _request(graded), graded.results.path, no_sandbox, jobs=None
    )
    print_changes(graded.manifest.scores, summary)
