"""The keys of the course file, which are the fields of `Settings`."""

from dataclasses import fields

from grader.course.table import Table, suggestion
from grader.deadline import Deadline
from grader.settings import Limits, Settings

_KEYS = {
    place: [field.name for field in fields(model)]
    for place, model in {"": Settings, "deadline": Deadline, "limits": Limits}.items()
}


def misplaced(key: str) -> str | None:
    """Where a known key belongs. A key that is added at the end of a file joins the last table."""
    for place, keys in _KEYS.items():
        if key in keys:
            return (
                f"It belongs under [{place}]." if place else "It belongs above the first [table]."
            )
    return None


def refuse_unknown(table: Table, place: str) -> None:
    for key in table.values:
        if key not in _KEYS[place]:
            advice = misplaced(key) or suggestion(key, _KEYS[place])
            raise table.invalid(key, f"is not a setting. {advice}")
