"""Splits a trace at its reads: what the program's variables held, and what it said, each time."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from grader.runtime.trace import Changed, Draws, Output, Read, Trace


@dataclass
class Pause:
    """The moment at which the program asks for a line, or ends."""

    text: str
    """Printed since the last pause."""
    values: dict[str, Any] = field(default_factory=dict)
    site: str | None = None
    """Equal sites are the same question. None at the end."""
    line: str | None = None
    """The answer that it got."""
    draws: int = 0
    """Made since the last pause."""
    drawn: int = 0
    """Made since the start."""
    start: int = 0
    stop: int = 0
    """The indexes of its events in the trace."""


def pauses(trace: Trace, ignored: Collection[str] = ()) -> list[Pause]:
    """A read at an `ignored` site is no pause."""
    found: list[Pause] = []
    values: dict[str, Any] = {}
    texts: list[str] = []
    sites: dict[str, None] = {}
    draws = drawn = start = 0
    for at, event in enumerate(trace.events):
        if isinstance(event, Output):
            texts.append(event.text)
        elif isinstance(event, Changed):
            values.update(event.values)
        elif isinstance(event, Draws):
            draws, drawn = draws + event.count, drawn + event.count
        elif isinstance(event, Read) and event.site in ignored:
            texts.append("\n")
        elif isinstance(event, Read):
            text, site = "".join(texts), _first_asked_at(event.site, sites)
            sites[site] = None
            found.append(Pause(text, dict(values), site, event.line, draws, drawn, start, at))
            texts, draws, start = [], 0, at + 1
    if trace.ending.kind != "out-of-input":
        end = len(trace.events)
        found.append(Pause("".join(texts), values, None, None, draws, drawn, start, end))
    return found


def _first_asked_at(site: str, earlier: Collection[str]) -> str:
    """A site lists the calls that lead to a read, the innermost first. Where methods call each
    other in a circle, the same question comes again with that circle's calls among them."""
    if site in earlier:
        return site
    calls = site.split(" ")
    for other in earlier:
        theirs, remaining = other.split(" "), iter(calls)
        if theirs[0] == calls[0] and all(call in remaining for call in theirs):
            return other
    return site
