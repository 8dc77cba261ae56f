"""Events, and the decisions that a set of them leaves in force.

Nothing depends on the order in which events arrive, on how often, or on a clock. So two copies of
a folder merge by union.
"""

import getpass
import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import reduce
from operator import attrgetter, or_
from typing import TYPE_CHECKING

import msgspec

from grader.decisions.decision import Decision
from grader.decisions.kinds import KINDS

VERSION = 3
"""Versions 1 and 2 were TOML files."""

if TYPE_CHECKING:
    AnyDecision = Decision
else:
    AnyDecision = reduce(or_, KINDS.values())


class Event(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    version: int
    id: str
    by: str
    at: str = ""
    """Only a label."""
    number: int = 0
    """Above that of every event which its author had."""
    made: tuple[AnyDecision, ...] = ()
    ended: tuple[str, ...] = ()
    """The ids of the decisions that it replaces or withdraws."""
    undoes: str = ""
    """The id of an event, which then has no effect."""
    scores: dict[str, tuple[str, str]] = msgspec.field(default_factory=dict)
    """By student whose score it changed: that score in words, before and after."""


_ORDER = attrgetter("number", "at", "id")


class Decisions:
    def __init__(self, files: Mapping[str, Event]) -> None:
        """By the name of each event's file. Of several copies, the plainest name counts."""
        self.files = files
        names = sorted(sorted(files, reverse=True), key=len, reverse=True)
        self.file_of = {files[name].id: name for name in names}
        self.events = {id: files[name] for id, name in self.file_of.items()}
        self.history = sorted(self.events.values(), key=_ORDER)
        """The oldest first."""
        self.undone = _undone(self.history)
        self.made_in = {each.id: event for event in self.history for each in event.made}
        self.ever_made = {each.id: each for event in self.history for each in event.made}
        standing = [event for event in self.history if event.id not in self.undone]
        ended = {id for event in standing for id in event.ended}
        self.live = {e.id: e for event in standing for e in event.made if e.id not in ended}

    def plus(self, event: Event) -> "Decisions":
        name = f"{event.id}.json"
        files = {**self.files, name: event}
        is_latest = event.number >= self.next_number  # Then no other event refers to it.
        if event.undoes or not is_latest:
            return Decisions(files)
        more = copy(self)  # Ten times quicker, in a large class, than working it all out again.
        more.files, more.history = files, [*self.history, event]
        more.file_of = {**self.file_of, event.id: name}
        more.events = {**self.events, event.id: event}
        made = {each.id: each for each in event.made}
        more.made_in = self.made_in | dict.fromkeys(made, event)
        more.ever_made, more.live = self.ever_made | made, self.live | made
        for id in event.ended:
            more.live.pop(id, None)
        return more

    @property
    def next_number(self) -> int:
        return self.history[-1].number + 1 if self.history else 1

    def effects(self, event: Event) -> tuple[Sequence[Decision], Sequence[Decision]]:
        """What it put in force, and what it ended. An undo does the reverse of another event."""
        if event.undoes in self.events:
            made, ended = self.effects(self.events[event.undoes])
            return ended, made
        return event.made, [self.ever_made[id] for id in event.ended if id in self.ever_made]

    def file(self, decision: Decision) -> str:
        return self.file_of[self.made_in[decision.id].id]


def _undone(events: Iterable[Event]) -> set[str]:
    """An undo that was itself undone has no effect either."""
    undos: dict[str, list[str]] = {}
    for event in events:
        if event.undoes:
            undos.setdefault(event.undoes, []).append(event.id)
    undone: set[str] = set()
    for _ in range(len(undos)):  # Each round settles one more link of the longest chain.
        earlier, undone = undone, {id for id, by in undos.items() if not undone.issuperset(by)}
        if undone == earlier:
            break
    return undone


def author(name: str | None) -> str:
    """A TA's name, the same however it is typed. Without one, their login."""
    try:
        name = name or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        name = "ta"
    return re.sub(r"[^\w.-]+", "-", name.casefold().removesuffix(".toml")).strip(".-") or "ta"
