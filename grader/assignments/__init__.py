"""Finds an assignment by its name, by its folder, or from a submission's sources."""

import importlib
import importlib.util
import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.errors import UserError
from grader.rubric.assignment import Assignment

BUILT_IN = ("chutes", "gamegrid")
ENTRY_FILE = "assignment.py"


@cache
def load_assignment(name_or_path: str) -> Assignment[Any]:
    if name_or_path in BUILT_IN:
        module = importlib.import_module(f"grader.assignments.{name_or_path}")
    else:
        module = _import_folder(Path(name_or_path))
    found = getattr(module, "assignment", None)
    if not isinstance(found, Assignment):
        raise UserError(f"{name_or_path}/{ENTRY_FILE} must set `assignment = Assignment(...)`.")
    return found


def _import_folder(folder: Path) -> ModuleType:
    entry = folder.resolve() / ENTRY_FILE
    # As a package, so that it can import its own files with `from . import reference`.
    spec = importlib.util.spec_from_file_location(
        f"course_assignment_{len(sys.modules)}",
        entry,
        submodule_search_locations=[str(entry.parent)],
    )
    if not entry.is_file() or spec is None or spec.loader is None:
        raise UserError(
            f"There is no assignment `{folder}`. "
            f"Give {', '.join(BUILT_IN)}, or a folder that holds {ENTRY_FILE}."
        )
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as problem:
        raise UserError(
            f"{entry} cannot be loaded: {type(problem).__name__}: {problem}"
        ) from problem
    return module


def recognise(texts: Iterable[str]) -> Assignment[Any] | None:
    """The built-in assignment whose words these file names and sources use most."""
    text = re.sub(r"[_ ]", "", "\n".join(texts).lower())

    def matches(assignment: Assignment[Any]) -> int:
        return sum(word.lower() in text for word in assignment.words)

    best = max(map(load_assignment, BUILT_IN), key=matches)
    return best if matches(best) else None
