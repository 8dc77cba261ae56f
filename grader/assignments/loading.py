"""Finds an assignment by its name or by its folder."""

import importlib
import importlib.util
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.assignments.solved.folder import is_solved
from grader.errors import UserError
from grader.toolkit.rubric.assignment import Assignment
from grader.toolkit.rubric.spelling import misspellings

BUILT_IN = ("chutes", "gamegrid")
ENTRY_FILE = "assignment.py"


@cache
def load_assignment(name_or_path: str) -> Assignment[Any]:
    if name_or_path in BUILT_IN:
        module = importlib.import_module(f"grader.assignments.{name_or_path}")
    elif (entry := Path(name_or_path).resolve() / ENTRY_FILE).is_file():
        module = import_file(entry)
    elif is_solved(name_or_path):
        from grader.assignments.solved.assembly import assignment_in

        return assignment_in(Path(name_or_path).resolve())
    else:
        raise UserError(
            f"There is no assignment `{name_or_path}`. "
            f"Give {', '.join(BUILT_IN)}, or a folder that holds assignment.toml or {ENTRY_FILE}."
        )
    found = getattr(module, "assignment", None)
    if not isinstance(found, Assignment):
        raise UserError(f"{name_or_path}/{ENTRY_FILE} must set `assignment = Assignment(...)`.")
    return spelled_right(found, name_or_path)


def spelled_right(assignment: Assignment[Any], where: str) -> Assignment[Any]:
    if mistakes := list(misspellings(assignment)):
        raise UserError(f"{where} cannot be loaded: {' '.join(mistakes)}")
    return assignment


@cache
def import_file(path: Path) -> ModuleType:
    """As a package, so that it can import the files beside it with `from . import reference`."""
    spec = importlib.util.spec_from_file_location(
        f"course_assignment_{len(sys.modules)}", path, submodule_search_locations=[str(path.parent)]
    )
    if spec is None or spec.loader is None:
        raise UserError(f"{path} is not a Python file.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as problem:
        cause = f"{type(problem).__name__}: {problem}"
        raise UserError(f"{path} cannot be loaded: {cause}") from problem
    return module
