"""Opens what version 1 of the results folder and of the report holds."""

import json
import shutil
from typing import Any, TypedDict

from grader.report.model import SCHEMA_VERSION, CriterionResult, dumps
from grader.results.files import sha256, short, write_atomically
from grader.results.folder import ResultsFolder

_VERSION_1 = b'{\n "schema_version": 1,'
_GROUPS = "message-groups.json"


class RecordedGroup(TypedDict):
    """Everyone who had one message on one criterion."""

    criterion: str
    members: dict[str, str]
    """By student, the short digest of their submission."""


def message_hash(assignment: str, criterion: CriterionResult) -> str:
    """What version 1 had in place of a fault's id."""
    return sha256(json.dumps([assignment, criterion["id"], criterion["message"]]).encode())[:8]


def current_report(data: bytes) -> bytes:
    """A stored report in today's format, with the same points."""
    if not data.startswith(_VERSION_1):
        return data
    report: Any = json.loads(data)
    report["schema_version"], report["step"] = SCHEMA_VERSION, 0.01
    for criterion in report["criteria"]:
        _add_parts(criterion, message_hash(report["assignment"], criterion))
    return dumps(report).encode()


def _add_parts(criterion: Any, id: str) -> None:
    """One part, whose one fault or doubt is the whole message."""
    criterion["faults"], criterion["parts"] = [], []
    if criterion["status"] not in ("failed", "review") or criterion["blocked_by"]:
        return
    losses = {}
    if criterion["status"] == "failed":
        losses[id] = 1 - criterion["points"] / (criterion["max_points"] or 1)
    criterion["faults"] = list(losses)
    criterion["parts"] = [
        {"name": criterion["id"], "losses": losses, "doubts": [] if losses else [id]}
    ]
    for proof in criterion["evidence"]:
        proof["fault"] = id


def migrate_folder(results: ResultsFolder, reports: dict[str, Any]) -> None:
    """Keeps what regrading would lose. `reports` are the stored automatic ones, by student."""
    groups: dict[str, RecordedGroup] = {}
    for student, report in reports.items():
        for each in (each for each in report["criteria"] if each["status"] != "passed"):
            id = message_hash(report["assignment"], each)
            group = groups.setdefault(id, {"criterion": each["id"], "members": {}})
            group["members"][student] = short(report["provenance"]["sources_sha256"])
    write_atomically(results.state / _GROUPS, json.dumps(groups))
    # Version 1 kept no hashes of these, so there is no telling whether a person has edited one.
    if (feedback := results.path / "feedback").is_dir():
        shutil.copytree(feedback, results.state / "feedback-0.1.0", dirs_exist_ok=True)


def recorded_groups(results: ResultsFolder) -> dict[str, RecordedGroup]:
    path = results.state / _GROUPS
    groups: dict[str, RecordedGroup] = json.loads(path.read_bytes()) if path.is_file() else {}
    return groups
