"""From a course file to `Settings`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli

from grader.course.deadline import read_deadline
from grader.course.human import read_human_criteria
from grader.course.keys import refuse_unknown
from grader.course.rubric import Rubrics, read_assignment
from grader.course.table import Invalid, Table
from grader.errors import UserError
from grader.runtime.languages import LANGUAGES
from grader.settings import Comparisons, Limits, Settings
from grader.toml_text import PLAIN_SPACES, read_toml_text

_LEAST_MEMORY_MB = 32
_INT_MAX = 2**31 - 1
"""The hosts count in 32 bits."""


def load_course(path: Path) -> Settings:
    top = Table(tomli.loads(read_toml_text(path).translate(PLAIN_SPACES)))
    try:
        return replace(_settings(top, path.parent), students_file=students_file(path).name)
    except Invalid as problem:
        raise UserError(f"{path}: {problem}") from None


def students_file(course: Path) -> Path:
    return course.with_name(f"{course.stem}-students.toml")


def _settings(top: Table, folder: Path) -> Settings:
    refuse_unknown(top, "")
    given: dict[str, Any] = {}
    if "assignment" in top.values:
        given["assignment"] = read_assignment(top, folder)
    if "language" in top.values:
        given["language"] = top.choice("language", LANGUAGES)
    if "java_release" in top.values:
        given["java_release"] = top.integer("java_release", 8, 99)
    if "seed" in top.values:
        given["seed"] = top.integer("seed", 0)
    if "step" in top.values:
        given["step"] = top.number("step", 0.01, 100)
    if "unplayable_percent" in top.values:
        given["unplayable_percent"] = top.percent("unplayable_percent")
    if "students_see_diffs" in top.values:
        given["students_see_diffs"] = top.flag("students_see_diffs")
    rubrics = Rubrics(top, given.get("assignment"), folder)
    return Settings(
        **given,
        points=rubrics.points(),
        strict=rubrics.strict(),
        handout=rubrics.handouts(),
        rubric=rubrics.changes,
        words=rubrics.words(),
        human=read_human_criteria(top.table("human")),
        similarity=_comparisons(top.table("similarity"), folder),
        limits=_limits(top.table("limits")),
        deadline=read_deadline(top.table("deadline")),
    )


def _comparisons(table: Table, folder: Path) -> Comparisons:
    refuse_unknown(table, "similarity")
    return Comparisons(**{key: table.paths(key, folder) for key in table.values})


def _limits(table: Table) -> Limits:
    refuse_unknown(table, "limits")
    least = {"memory_mb": _LEAST_MEMORY_MB}
    return Limits(**{key: table.integer(key, least.get(key, 1), _INT_MAX) for key in table.values})
