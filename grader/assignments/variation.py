"""An assignment as one course sets it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from grader.assignments.loading import import_file, spelled_right
from grader.errors import UserError
from grader.report.scoring import rounded
from grader.settings import HandoutChanges, RubricChanges, Settings
from grader.toolkit.rubric.assignment import Assignment
from grader.toolkit.rubric.criterion import Criterion


def with_own_checks(assignment: Assignment[Any], path: str | None) -> Assignment[Any]:
    """Adds the `checks` and `file_checks` that a course's Python file lists."""
    if path is None:
        return assignment
    module = import_file(Path(path))
    checks, file_checks = (getattr(module, name, ()) for name in ("checks", "file_checks"))
    added = [each for listed in (checks, file_checks) for each in _listed(listed)]
    if not added or not all(isinstance(each, Criterion) for each in added):
        raise UserError(f"{path} must list its criteria, as `checks = [...]` or `file_checks`.")
    extended = replace(
        assignment,
        checks=(*assignment.checks, *checks),
        file_checks=(*assignment.file_checks, *file_checks),
    )
    return spelled_right(extended, path)


def _listed(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) else [None]


def _scaled(points: Mapping[str, float], total: float, uncounted: set[str]) -> dict[str, float]:
    """To two decimals. The running sum is what is rounded, so that they add up to the total."""
    counted = {id: each for id, each in points.items() if id not in uncounted}
    factor = total / sum(counted.values())
    sums = [round(each * factor, 2) for each in accumulate(counted.values(), initial=0)]
    shares = {id: end - start for id, (start, end) in zip(counted, pairwise(sums), strict=True)}
    return {id: rounded(shares.get(id, each * factor)) for id, each in points.items()}


def as_set_by(settings: Settings, assignment: Assignment[Any]) -> Assignment[Any]:
    """With the course's handout, criteria and points."""
    changes = settings.rubric.get(assignment.name, RubricChanges())
    handout = assignment.handout.changed(settings.handout.get(assignment.name, HandoutChanges()))
    points = settings.points.get(assignment.name, {})
    assignment = with_own_checks(assignment, changes.checks)
    points = {each.id: points.get(each.id, each.points) for each in assignment.criteria}
    if total := settings.automatic_total:
        points = _scaled(points, total, {*changes.drop, *changes.extra_credit})

    def varied(each: Criterion[Any]) -> Criterion[Any]:
        return replace(
            each,
            title=handout.fill(each.title),
            points=points[each.id],
            extra_credit=each.id in changes.extra_credit,
        )

    return replace(
        assignment,
        handout=handout,
        classes=[handout.renamed.get(name, name) for name in assignment.classes],
        build_points=varied(assignment.builds).points,
        checks=[varied(each) for each in assignment.checks if each.id not in changes.drop],
        file_checks=[varied(e) for e in assignment.file_checks if e.id not in changes.drop],
    )
