"""Splits a trace at its reads: what the program's variables held, and what it said, each time."""

from dataclasses import dataclass, field
from typing import Any

from grader.api import Changed, Draws, Output, Read, Trace


@dataclass
class Pause:
    """The moment at which the program asks for a line, or ends."""

    text: str
    """Printed since the last pause."""
    values: dict[str, Any] = field(default_factory=dict)
    site: str | None = None
    """None at the end."""
    answered: bool = False
    draws: int = 0
    """Made since the last pause."""
    lines_before: int = 0


def pauses(trace: Trace, ignored_site: str | None = None) -> list[Pause]:
    found = []
    values: dict[str, Any] = {}
    text, draws, lines = "", 0, 0
    for event in trace.events:
        if isinstance(event, Output):
            text += event.text
        elif isinstance(event, Changed):
            values.update(event.values)
        elif isinstance(event, Draws):
            draws += event.count
        elif isinstance(event, Read):
            if event.site != ignored_site:
                found.append(
                    Pause(text, dict(values), event.site, event.line is not None, draws, lines)
                )
                text, draws = "", 0
            else:
                text += "\n"
            lines += 1
    if trace.ending.kind != "out-of-input":
        found.append(Pause(text, values, draws=draws))
    return found


def tables_in(values: dict[str, Any]) -> dict[str, list[list[Any]]]:
    return {
        name: value
        for name, value in values.items()
        if isinstance(value, list)
        and len(value) > 2
        and all(isinstance(row, list) and len(row) == len(value[0]) > 2 for row in value)
    }
