"""Translates the groups of version 1.

Such a group was everyone with one message, and its id was a hash of that. Messages change, so its
members get points by name. Once their faults have ids, those with just the same faults join them.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from grader.decisions import faults
from grader.decisions.decision import Decision
from grader.decisions.events import VERSION, Event
from grader.decisions.scores import Forgive, SetPoints, SettleHold
from grader.files import sha256, short, write_atomically
from grader.report.model import CriterionResult
from grader.results.event_files import write_event
from grader.results.folder import ResultsFolder
from grader.results.importer.tables import DatedDecision
from grader.results.standing import Results

_HASH = re.compile(r"[0-9a-f]{8}")
_OF_A_MEMBER = re.compile(r"([0-9a-f]{8})-")
_UNCLEAR = "An earlier decision of course staff has to be confirmed."


def message_hash(assignment: str, criterion: CriterionResult) -> str:
    return sha256(json.dumps([assignment, criterion["id"], criterion["message"]]).encode())[:8]


def add_parts(assignment: str, criterion: Any) -> None:
    """To a criterion of version 1: one part, whose one fault or doubt is the whole message."""
    id = message_hash(assignment, criterion)
    criterion["faults"], criterion["parts"] = [], []
    if criterion["status"] not in ("failed", "review") or criterion["blocked_by"]:
        return
    losses = {}
    if criterion["status"] == "failed":
        losses[id] = 1 - criterion["points"] / (criterion["max_points"] or 1)
    criterion["faults"] = list(losses)
    doubts = [] if losses else [id]
    criterion["parts"] = [{"name": criterion["id"], "losses": losses, "doubts": doubts}]
    for proof in criterion["evidence"]:
        proof["fault"] = id


def _path(folder: ResultsFolder) -> Path:
    return folder.state / "message-groups.json"


def _groups(folder: ResultsFolder) -> dict[str, Any]:
    """By hash: the `members`, with the digests of their work, and the `criterion` if known."""
    return dict(json.loads(_path(folder).read_bytes())) if _path(folder).is_file() else {}


def record(folder: ResultsFolder, reports: Mapping[str, Any]) -> None:
    """Keeps who had which message, as regrading would lose it."""
    groups: dict[str, Any] = {}
    for student, report in reports.items():
        for each in (each for each in report["criteria"] if each["status"] != "passed"):
            id = message_hash(report["assignment"], each)
            group = groups.setdefault(id, {"criterion": each["id"], "members": {}})
            group["members"][student] = short(report["provenance"]["sources_sha256"])
    write_atomically(_path(folder), json.dumps(groups))


def note_members(folder: ResultsFolder, entries: Sequence[DatedDecision]) -> None:
    """In a folder that version 1 did not make, the file is all that names them."""
    named = {e.decision.target: {"members": e.submissions} for e in entries if _is_old(e.decision)}
    if named:
        write_atomically(_path(folder), json.dumps(named | _groups(folder)))


def _is_old(decision: Decision) -> bool:
    return isinstance(decision, Forgive) and _HASH.fullmatch(decision.target) is not None


def translate(results: Results) -> Results:
    if not (groups := _groups(results.folder)):
        return results
    for old in filter(_is_old, results.decisions.live.values()):
        assert isinstance(old, Forgive)
        if made := list(_for_members(results, old, groups.get(old.target, {"members": {}}))):
            earlier = [id for id in results.decisions.live if id.startswith(f"{old.target}-")]
            _save(results, old.id, made, old.id, *earlier)
    results = results.refreshed()
    for each in results.decisions.live.values():
        if (group := _OF_A_MEMBER.match(each.id)) and isinstance(each, SetPoints):
            for alike in _for_the_like(results, each, group[1]):
                _save(results, alike.id, [alike])
    return results.refreshed()


def _save(results: Results, key: str, made: Sequence[Decision], *ended: str) -> None:
    id = short(sha256(f"translated {key}".encode()))
    if id not in results.decisions.events:
        event = Event(version=VERSION, id=id, by="import", made=tuple(made), ended=ended)
        write_event(results.folder, event, f"{id}-{sha256(ascii(made).encode())[:4]}")


def _for_members(results: Results, old: Forgive, group: Mapping[str, Any]) -> Iterator[Decision]:
    unpassed: dict[str, dict[str, CriterionResult]] = {}
    criteria, is_sure = {group["criterion"]} if "criterion" in group else None, "criterion" in group
    for student in results.students:
        report = results.automatic(student).report
        lost = {each["id"]: each for each in report["criteria"] if each["status"] != "passed"}
        same = [id for id in lost if message_hash(report["assignment"], lost[id]) == old.target]
        if same or short(report["provenance"]["sources_sha256"]) in group["members"].values():
            unpassed[student] = lost
        if same and not is_sure:
            criteria, is_sure = set(same), True
    if criteria is None:
        fitting = (
            {id for id, each in lost.items() if (old.points or 0) <= each["max_points"]}
            for lost in unpassed.values()
        )
        criteria = set.intersection(*fitting) if unpassed else set()
    for student, lost in unpassed.items():
        id = f"{old.target}-{sha256(f'{old.id}{student}'.encode())[:4]}"
        who: dict[str, Any] = {"id": id, "by": old.by, "student": student}
        if len(criteria) > 1:
            note = f"It is unclear whether this is about {' or '.join(sorted(criteria))}: {old}"
            yield SettleHold(outcome="hold", reason=_UNCLEAR, note=note, **who).with_basis(results)
            continue
        for final in results.brief(student)["criteria"]:
            decided = final.get("override")
            if decided and decided["id"].startswith(f"{old.target}-"):  # The group is decided anew.
                decided = None
            if (
                final["id"] in criteria
                and final["id"] in lost
                and (not decided or decided["group"])
            ):
                given = final["max_points"] if old.points is None else old.points
                may_lower = is_sure and (not decided or decided["group"] == old.target)
                given = given if may_lower else max(given, final["points"])
                decision = SetPoints(criterion=final["id"], points=given, **who)
                yield decision.but(reason=old.reason, note=old.note).with_basis(results)


def _for_the_like(results: Results, member: SetPoints, group: str) -> Iterator[Decision]:
    about, student = results.owner(member)
    if about != "student" or member.is_stale(automatic := results.automatic(student)):
        return
    for each in automatic.report["criteria"]:
        ids = faults.ids_in(each)
        if each["id"] == member.criterion and ids and ids != [group]:
            fault = faults.exactly(ids)
            id = f"{group}-{sha256(f'{fault}{member.points}'.encode())[:4]}"
            words = {"reason": member.reason, "note": member.note, "by": member.by}
            yield Forgive(id=id, fault=fault, points=member.points, of=member.of, **words)
