"""The criteria that a person grades, and their reusable items."""

import re
from collections.abc import Iterable, Mapping

from grader.intake.names import fold
from grader.overrides.rulings import SetItem, SetMark
from grader.report.decisions import Decision, Item, Mark
from grader.report.scoring import rounded
from grader.settings import HumanCriterion


def item_id(label: str) -> str:
    return "-".join(re.findall(r"\w+", fold(label))) or "item"


def items_of(criterion: HumanCriterion, rulings: Iterable[SetItem]) -> dict[str, Item]:
    """By id: those of the course file, as TAs have changed them, and then the TAs' own."""
    listed = [(item_id(label), label, worth) for label, worth in criterion.items.items()]
    listed += [(ruling.item, ruling.label, ruling.points) for ruling in rulings]
    return {id: {"id": id, "label": label, "points": rounded(worth)} for id, label, worth in listed}


def unmarked(id: str, criterion: HumanCriterion) -> Mark:
    return {
        "id": id,
        "title": criterion.title,
        "points": 0,
        "max_points": criterion.points,
        "pending": criterion.points,
        "items": [],
        "decision": None,
    }


def marked(mark: Mark, ruling: SetMark, items: Mapping[str, Item], decision: Decision) -> Mark:
    """Items never take it below 0 or above its maximum."""
    chosen = [item for id, item in items.items() if id in ruling.items]
    start = mark["max_points"] if ruling.points is None else ruling.points
    given = min(max(0, start + sum(item["points"] for item in chosen)), mark["max_points"])
    return {**mark, "points": rounded(given), "pending": 0, "items": chosen, "decision": decision}
