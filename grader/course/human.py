"""The `[human.NAME]` tables: criteria that a person grades."""

import re
from collections.abc import Iterable

from grader.course.keys import refuse_others
from grader.course.table import Table
from grader.settings import HumanCriterion


def read_human_criteria(table: Table, automatic: Iterable[str]) -> dict[str, HumanCriterion]:
    taken = set(automatic) if table.values else set()
    for id in table.values:
        if not re.fullmatch(r"[\w-]+", id) or id != id.lower():
            raise table.invalid(
                id, "must be a short name in lower case, like style or code-review."
            )
        if id in taken:
            raise table.invalid(id, "is the name of an automatic criterion. Choose another.")
    return {id: _criterion(id, table.table(id)) for id in table.values}


def _criterion(id: str, table: Table) -> HumanCriterion:
    refuse_others(table, ("points", "title", "items"), "a setting of a human-graded criterion")
    if "points" not in table.values:
        raise table.invalid("points", "is missing. Say what the criterion is worth.")
    most, items = table.number("points", 0.01), table.table("items")
    return HumanCriterion(
        points=most,
        title=table.text("title") if "title" in table.values else id,
        items={label: items.number(label, -most, most) for label in items.values},
    )
