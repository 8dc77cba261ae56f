"""Finds the course file that students were given, so that they need not name it."""

from pathlib import Path

import tomli

from grader.errors import UserError
from grader.toml_text import read_toml_text

STUDENTS_SUFFIX = "-students.toml"


def find_students_file(work: Path, has_assignment: bool = False) -> Path | None:
    """In the work's folder, beside it, or in the current folder.

    Anyone may have put it there, so one that would run Python unconfined must be named.
    """
    folders = (work, work.resolve().parent, Path())
    matches = (sorted(each.glob(f"*{STUDENTS_SUFFIX}")) for each in folders if each.is_dir())
    found = next(filter(None, matches), [])
    if not found:
        return None
    if found[1:]:
        names = " and ".join(each.name for each in found)
        raise UserError(f"There are several course files, {names}. Choose one with --course.")
    if not _runs_code(found[0]):
        return found[0]
    if has_assignment:
        return None
    raise UserError(
        f"{found[0]} names Python code, which would run as you. If it is your course's own, "
        f"give it as --course {found[0]}"
    )


def is_found_alone(file: Path) -> bool:
    return file.name.endswith(STUDENTS_SUFFIX) and not _runs_code(file)


def _runs_code(file: Path) -> bool:
    table = tomli.loads(read_toml_text(file))
    folder = file.parent / str(table.get("assignment", "")).replace("\\", "/")
    return (folder / "assignment.py").is_file() or _has_checks(table)


def _has_checks(value: object) -> bool:
    items = value.items() if isinstance(value, dict) else ()
    return any(key.lower() == "checks" or _has_checks(each) for key, each in items)
