"""The keys of the course file, which are the fields of `Settings`."""

from collections.abc import Collection
from dataclasses import fields

from grader.course.table import Table, suggestion
from grader.deadline import Deadline
from grader.settings import Comparisons, Limits, Settings

VERSION = 2

_TABLES = {"": Settings, "deadline": Deadline, "limits": Limits, "similarity": Comparisons}
_KEYS = {
    place: [field.name for field in fields(model) if field.compare]
    for place, model in _TABLES.items()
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
    refuse_others(table, _KEYS[place], "a setting")


def refuse_others(table: Table, known: Collection[str], noun: str, otherwise: str = "") -> None:
    for key in table.values:
        if key not in known:
            advice = misplaced(key) or suggestion(key, known, otherwise)
            raise table.invalid(key, f"is not {noun}. {advice}")
