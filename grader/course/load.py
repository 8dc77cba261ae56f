"""From a course file to `Settings`."""

from dataclasses import replace
from pathlib import Path

import tomli

from grader.course.deadline import read_deadline
from grader.course.finding import STUDENTS_SUFFIX
from grader.course.human import read_human_criteria
from grader.course.keys import VERSION, refuse_unknown
from grader.course.rubric import Rubrics, read_assignment
from grader.course.table import Invalid, Table
from grader.errors import UserError
from grader.runtime.languages import LANGUAGES
from grader.settings import Comparisons, Limits, Settings
from grader.toml_text import PLAIN_SPACES, read_toml_text

_LEAST_STEP = 0.01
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
    return course.with_name(course.stem + STUDENTS_SUFFIX)


def _settings(top: Table, folder: Path) -> Settings:
    top = _without_version(top)
    refuse_unknown(top, "")
    given = top.read(
        assignment=lambda _: read_assignment(top, folder),
        language=lambda key: top.choice(key, LANGUAGES),
        java_release=lambda key: top.integer(key, 8, 99),
        seed=lambda key: top.integer(key, 0),
        total=lambda key: top.number(key, 1, 1_000_000),
        step=lambda key: top.number(key, _LEAST_STEP, 1_000_000),
        unplayable_percent=top.percent,
        students_see_diffs=top.flag,
        results_group=top.text,
        roster=lambda key: top.file(key, folder),
    )
    rubrics = Rubrics(top, given.get("assignment"), folder)
    settings = Settings(
        **given,
        points=rubrics.points(),
        strict=rubrics.strict(),
        handout=rubrics.handouts(),
        rubric=rubrics.changes,
        words=rubrics.words(),
        human=read_human_criteria(top.table("human"), rubrics.criterion_ids()),
        similarity=_comparisons(top.table("similarity"), folder),
        limits=_limits(top.table("limits")),
        deadline=read_deadline(top.table("deadline"), folder),
    )
    if (total := settings.automatic_total) is None:
        return settings
    if total < 1:
        raise top.invalid("total", "must be at least 1 more than the points under [human].")
    # The usual step shrinks with the points, so that a fault costs the same share of any total.
    step = max(_LEAST_STEP, round(settings.step * total / rubrics.greatest_maximum(), 6))
    return replace(settings, step=given.get("step", step))


def _without_version(top: Table) -> Table:
    """Version 1 had no such key, and each of its keys still means the same."""
    if "version" in top.values and top.integer("version", 1) > VERSION:
        raise top.invalid("version", "is newer than this grader can read. Upgrade the grader.")
    return Table({key: value for key, value in top.values.items() if key != "version"})


def _comparisons(table: Table, folder: Path) -> Comparisons:
    refuse_unknown(table, "similarity")
    return Comparisons(**{key: table.paths(key, folder) for key in table.values})


def _limits(table: Table) -> Limits:
    refuse_unknown(table, "limits")
    least = {"memory_mb": _LEAST_MEMORY_MB}
    return Limits(**{key: table.integer(key, least.get(key, 1), _INT_MAX) for key in table.values})
