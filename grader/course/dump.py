"""From `Settings` to a course file."""

import textwrap
from dataclasses import asdict, replace
from importlib import resources
from string import Template
from typing import Any

import tomlkit

from grader import assignments
from grader.course.keys import VERSION
from grader.deadline import Deadline
from grader.settings import DEFAULT_SEED, Comparisons, Limits, Settings
from grader.toolkit.rubric.handout import Handout


def dump_course(settings: Settings, *, for_students: bool) -> str:
    """What grading one submission needs. Students get neither the extensions nor the seed."""
    settings = replace(
        settings,
        roster=None,
        results_group=None,
        similarity=Comparisons(),
        deadline=_without_tables(settings.deadline),
    )
    if for_students:
        deadline = replace(settings.deadline, extensions={})
        settings = replace(
            settings, seed=DEFAULT_SEED, deadline=deadline, total=settings.automatic_total, human={}
        )
    step = {"step": settings.step} if settings.total else {}  # Its default depends on the total.
    return tomlkit.dumps({"version": VERSION, **step, **changed_settings(settings)})


def _without_tables(deadline: Deadline) -> Deadline:
    per_day = deadline.percent_per_day if deadline.due else 0
    return replace(deadline, times=None, balances=None, free_days=0, percent_per_day=per_day)


def changed_settings(settings: Settings) -> dict[str, Any]:
    """The keys that differ from the defaults."""
    return _changed(asdict(replace(settings, students_file=None)), asdict(Settings()))


def _changed(values: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _changed(value, defaults.get(key, {})) if isinstance(value, dict) else value
        for key, value in values.items()
        if value != defaults.get(key) and value not in ((), {})
    }


def starter_course() -> str:
    """Every setting, commented out, with the built-in assignments' criteria and readings."""
    points, strict, handouts = [], [], []
    for name in assignments.BUILT_IN:
        assignment = assignments.load_assignment(name)
        points += ["", f"[points.{name}]"]
        for criterion in assignment.criteria:
            setting = f"# {criterion.id} = {criterion.points:g}"
            points.append(f"{setting:<22}# {assignment.handout.fill(criterion.title)}")
        handouts += _handout_lines(name, assignment.handout)
        for reading, description in assignment.readings.items():
            strict += textwrap.wrap(
                f"{reading}: {description}", 98, initial_indent="## ", subsequent_indent="##     "
            )
        strict.append(f"# {name} = {tomlkit.item(list(assignment.readings)).as_string()}")
    template = resources.files("grader.course").joinpath("starter.toml").read_text("utf-8")
    return Template(template).substitute(
        asdict(Limits()),
        version=VERSION,
        seed=DEFAULT_SEED,
        points="\n".join(points),
        strict="\n".join(strict),
        handouts="\n".join(handouts),
    )


def _handout_lines(name: str, handout: Handout) -> list[str]:
    lines = ["", f"[handout.{name}]"]
    lines += [f'# folder = "{handout.folder}"'] if handout.folder else []
    lines += [f"# size = {handout.size}"] if handout.sizes else []
    return lines + [f'# names.{each} = "{each}"' for each in handout.renamable]
