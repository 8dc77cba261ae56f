"""Writes the folder that students get of an assignment from a solution."""

import shutil
from dataclasses import replace
from pathlib import Path

from grader.assignments import as_set_by, load_assignment
from grader.assignments.solved.authoring.packing import packed
from grader.assignments.solved.folder import FIXTURE_FILE, SOLUTION, write_files
from grader.errors import UserError
from grader.runtime.sandbox import SandboxMode
from grader.settings import Settings


def write_students_folder(folder: Path, settings: Settings, mode: SandboxMode) -> Settings:
    """Gives the settings that go with it, in which each visible criterion keeps its points."""
    assert settings.assignment
    source = Path(settings.assignment)
    is_a_handout = (folder / FIXTURE_FILE).is_file() and not (folder / SOLUTION).exists()
    if source in folder.resolve().parents or (folder.exists() and not is_a_handout):
        raise UserError(f"{folder} is in use. Give --out a folder of its own.")
    files = packed(source, settings, mode, for_students=True)
    try:
        shutil.rmtree(folder, ignore_errors=True)  # It may hold what is hidden now.
        write_files(folder, files)
    except OSError as error:
        raise UserError(f"{folder} cannot be written: {error.strerror}.") from error
    return replace(_without_hidden(settings), assignment=str(folder.resolve()))


def _without_hidden(settings: Settings) -> Settings:
    assert settings.assignment
    whole = load_assignment(settings.assignment)
    if not (hidden := {each.id for each in whole.criteria if each.hidden}):
        return settings
    criteria = as_set_by(settings, whole).criteria
    points = {each.id: each.points for each in criteria if each.id not in hidden}
    rubric = {
        name: replace(
            changes,
            drop=tuple(id for id in changes.drop if id not in hidden),
            extra_credit=tuple(id for id in changes.extra_credit if id not in hidden),
        )
        for name, changes in settings.rubric.items()
    }
    return replace(settings, points={whole.name: points}, rubric=rubric, total=None, human={})
