"""Who changed what, and when. Each TA has a log beside the override files, which only grows."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.errors import UserError
from grader.overrides.rulings import Ruling
from grader.overrides.tables import as_table, from_table
from grader.results.folder import ResultsFolder

VERSION = 1


@dataclass(frozen=True)
class Event:
    id: str
    at: str
    by: str
    made: Sequence[Ruling]
    withdrawn: Sequence[Ruling]
    scores: Mapping[str, Sequence[str]]
    """By student whose score it changed: that score in words, before and after."""
    undoes: str | None = None


class History:
    def __init__(self, results: ResultsFolder) -> None:
        self._folder = results.overrides / "history"
        self._events: dict[bytes, Event] = {}
        self._sizes: dict[Path, int] = {}

    def events(self) -> list[Event]:
        """The oldest first."""
        for path in self._folder.glob("*.jsonl"):
            if (size := path.stat().st_size) != self._sizes.get(path):
                self._sizes[path] = size
                for line in set(path.read_bytes().splitlines()) - self._events.keys():
                    # A write that was killed leaves half a line.
                    with suppress(ValueError, KeyError, TypeError):
                        self._events[line] = _event(json.loads(line))
        return sorted(self._events.values(), key=lambda event: event.at)

    def add(self, event: Event) -> None:
        record = {"version": VERSION, **vars(event)}
        for side in ("made", "withdrawn"):
            record[side] = [[each.kind, as_table(each), each.file] for each in record[side]]
        path = self._folder / f"{event.by}.jsonl"
        try:
            self._folder.mkdir(exist_ok=True)
            with path.open("a", encoding="ascii") as log:
                log.write(f"\n{json.dumps(record)}")
                log.flush()
                os.fsync(log.fileno())
        except OSError as problem:
            raise UserError(
                f"The decision is saved, but cannot be added to {path}: {problem.strerror}."
            ) from problem


def _event(record: dict[str, Any]) -> Event:
    del record["version"]
    for side in ("made", "withdrawn"):
        record[side] = [from_table(*each) for each in record[side]]
    return Event(**record)
