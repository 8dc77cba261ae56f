"""Imports TOML files and the history of 0.2.0 as events, and then moves them aside."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from grader.decisions.decision import Decision, OnStudent
from grader.decisions.events import VERSION, Decisions, Event, author
from grader.errors import UserError
from grader.files import make_folder, sha256, short, write_atomically
from grader.results.event_files import IMPORTED, list_overrides, write_event
from grader.results.folder import ResultsFolder
from grader.results.importer import message_groups
from grader.results.importer.tables import DatedDecision, entries_in, entry_of
from grader.results.standing import Results

_TYPED = (".toml", ".toml.txt")
"""Notepad adds the second ending, and hides it."""
_HISTORY = ".jsonl"


def waiting(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if name.lower().endswith((*_TYPED, _HISTORY)))


def check_files(folder: ResultsFolder) -> None:
    """Raises UserError for a mistake in any of them."""
    for name in waiting(list_overrides(folder).others):
        if not name.endswith(_HISTORY):
            list(entries_in(folder.overrides / name))


def note_upgrade(folder: ResultsFolder, first_seen: Iterable[Mapping[str, str]]) -> None:
    """The next import is of the folder's own files, whose typed entries met `first_seen`."""
    if waiting(list_overrides(folder).others):
        seen = [pair for each in first_seen for pair in each.items()]
        write_atomically(_upgrade_note(folder), json.dumps(seen))


def _upgrade_note(folder: ResultsFolder) -> Path:
    return folder.state / "upgrading.json"


def import_files(results: Results) -> list[str]:
    """Gives what to tell the TA. A mistake in any file stops it before anything is written."""
    folder, names = results.folder, waiting(results.other_files)
    logs = [name for name in names if name.endswith(_HISTORY)]
    files = {name: list(entries_in(folder.overrides / name)) for name in names if name not in logs}
    importer = _Importer(results)
    importer.replay([folder.overrides / name for name in logs])
    remarks = [remark for name in files for remark in importer.add(name, files[name])]
    if importer.is_upgrade:
        importer.end_deleted([entry for entries in files.values() for entry in entries])
    for event in importer.events:
        # Two machines may record different hand-ins for one entry, so they need different files.
        write_event(folder, event, f"{event.id}-{sha256(msgspec.json.encode(event))[:4]}")
    _upgrade_note(folder).unlink(missing_ok=True)
    for name in (*logs, *files):
        _move_aside(folder, folder.overrides / name)
    return remarks


class _Importer:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._known = set(results.decisions.ever_made)
        self._latest: dict[str, str] = {}
        """By the id of some contents, that of the decision which the history last made of them."""
        self.events: list[Event] = []
        note = _upgrade_note(results.folder)
        self.is_upgrade = note.is_file()
        self._first_seen = json.loads(note.read_bytes()) if self.is_upgrade else []

    def replay(self, logs: Sequence[Path]) -> None:
        records = {}
        for line in (line for log in logs for line in log.read_bytes().splitlines()):
            with suppress(ValueError, KeyError, TypeError):  # A killed write left half a line.
                record = json.loads(line)
                records[record["at"], record["id"]] = record
        for _, record in sorted(records.items()):
            made, ended = (
                [] if record["undoes"] else [entry_of(*each) for each in record[side]]
                for side in ("made", "withdrawn")
            )
            # What was typed and then replaced has no event of its own. An undo would need one.
            for entry in (each for each in ended if each.decision.id not in self._known):
                self._keep(self._event(entry.decision.by, [self._based(entry)]))
            ids = [self._latest.get(each.decision.id, each.decision.id) for each in ended]
            event = Event(
                version=VERSION,
                id=record["id"],
                by=author(record["by"]),
                at=record["at"],
                made=tuple(map(self._made_again, made)),
                ended=tuple(ids),
                undoes=record["undoes"] or "",
                scores={name: tuple(pair) for name, pair in record["scores"].items()},
            )
            self._keep(event)

    def _made_again(self, entry: DatedDecision) -> Decision:
        """The same entry can be made, ended and made again within one second."""
        id = entry.decision.id
        self._latest[id] = short(sha256(self._latest[id].encode())) if id in self._latest else id
        return self._based(entry).but(id=self._latest[id])

    def add(self, name: str, entries: Sequence[DatedDecision]) -> Iterator[str]:
        results = self._results
        new = {e.decision.id: e for e in entries if e.decision.id not in self._known}
        made = [self._based(each) for each in new.values()]
        # What someone types takes the place of what they decided before, as a command would.
        own = [
            rival.id
            for entry, decision in zip(new.values(), made, strict=True)
            for rival in results.rivals(decision)
            if entry.is_typed and rival.by == decision.by
            if rival.id not in (each.decision.id for each in entries)
        ]
        if made:
            event = self._event(made[0].by, made, own)
            is_now = not self.is_upgrade and any(each.is_typed for each in new.values())
            self._keep(
                msgspec.structs.replace(event, number=results.decisions.next_number * is_now)
            )
        message_groups.note_members(results.folder, entries)
        yield f"Imported {name}, and moved it to {results.folder.overrides / IMPORTED}."
        gone = results.decisions.ever_made.keys() - results.decisions.live.keys()
        for entry in (each for each in entries if each.decision.id in gone):
            yield f"  This was replaced or taken back since, and stays so: {entry.decision}"

    def end_deleted(self, entries: Sequence[DatedDecision]) -> None:
        """The history does not show what a TA deleted from a file, or changed in it."""
        kept = {self._latest.get(each.decision.id, each.decision.id) for each in entries}
        live = Decisions({each.id: each for each in self.events}).live
        if deleted := [id for id in live if id not in kept]:
            self._keep(self._event("import", [], deleted))

    def _event(self, by: str, made: Sequence[Decision], ended: Sequence[str] = ()) -> Event:
        ids = [each.id for each in made] or [f"-{id}" for id in ended]
        id = short(sha256(" ".join(sorted(ids)).encode()))
        return Event(version=VERSION, id=id, by=by, made=tuple(made), ended=tuple(ended))

    def _keep(self, event: Event) -> None:
        self._known.update(each.id for each in event.made)
        if event.id not in self._results.decisions.events:
            self.events.append(event)

    def _based(self, entry: DatedDecision) -> Decision:
        """With today's hand-in and maximum, where the entry does not name its own."""
        results, decision = self._results, entry.decision
        if not isinstance(decision, OnStudent):
            return decision.with_basis(results)
        student = results.owner(decision)[1]
        if student not in results.students and not decision.lms_id:
            with suppress(UserError):  # It may be a name or an id, as in a command.
                who = results.class_list.named(decision.student)
                student = who.student
                decision = decision.but(member=who.member if decision.is_personal else "")
        if student not in results.students:
            return decision
        today = results.hand_in(student).id
        earlier = [id for name, id in self._first_seen if name == student and id != today]
        decision = decision.but(student=student, hand_ins=decision.hand_ins or tuple(earlier[:1]))
        return decision.with_basis(results)


def _move_aside(folder: ResultsFolder, path: Path) -> None:
    target = folder.overrides / IMPORTED / f"{sha256(path.read_bytes())[:6]}-{path.name}"
    try:
        make_folder(target.parent)
        path.replace(target)
    except OSError as problem:
        raise UserError(f"Cannot move {path} aside: {problem.strerror}.") from problem
    if path.parent != folder.overrides:
        with suppress(OSError):
            path.parent.rmdir()
