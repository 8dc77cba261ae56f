"""The `overrides` folder. Each event is a file of its own, which is never changed."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec

from grader.decisions.events import VERSION, Event
from grader.errors import UserError
from grader.files import write_atomically
from grader.results.folder import ResultsFolder

IMPORTED = "imported"
"""The folder that typed files are moved to."""
_DECODER = msgspec.json.Decoder(Event)


@dataclass
class EventPaths:
    """Paths inside the folder. Copying one folder onto another often puts it a level down."""

    events: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)


def list_overrides(folder: ResultsFolder) -> EventPaths:
    listing, top, waiting = EventPaths(), f"{folder.overrides}{os.sep}", [""]
    while waiting and folder.overrides.is_dir():
        prefix = waiting.pop()
        # Hidden files are editors' locks, half-written events and version control.
        names = [prefix + name for name in os.listdir(top + prefix) if name[0] != "."]  # noqa: PTH208
        listing.events += [name for name in names if name.endswith(".json")]
        for name in sorted(name for name in names if not name.endswith(".json")):
            if not (path := folder.overrides / name).is_dir():
                listing.others.append(name)
            elif path.name != IMPORTED and not path.is_symlink():
                waiting.append(f"{name}/")
    return listing


def read_events(
    folder: ResultsFolder, names: list[str], known: Mapping[str, Event]
) -> dict[str, Event]:
    """Reads only those that are not known."""
    top = f"{folder.overrides}{os.sep}"
    return {name: known.get(name) or _read(top + name) for name in names}


def _read(path: str) -> Event:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - `Path` would double the time.
        data = file.read()
    try:
        event = _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError) as problem:
        raise UserError(
            f"{path} is damaged, or is from a later version of the grader ({problem}). Copy it "
            "again from where it came, or upgrade the grader. If it is no decision, move it away."
        ) from None
    if event.version > VERSION:
        raise UserError(f"{path} is from a later version of the grader. Upgrade the grader.")
    return event


def write_event(folder: ResultsFolder, event: Event, name: str = "") -> None:
    """It is on the disk when this returns."""
    data = msgspec.json.format(msgspec.json.encode(event), indent=1) + b"\n"
    write_atomically(folder.overrides / f"{name or event.id}.json", data, durable=True)
