"""From the tables of a TOML file to decisions."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli

from grader.decisions.decision import Decision, OnStudent, make
from grader.decisions.events import VERSION, author
from grader.decisions.kinds import KINDS
from grader.decisions.marking import item_id
from grader.errors import UserError
from grader.files import sha256, short
from grader.toml_text import read_toml_text

_WORDS = ("student", "fault", "lms_id", "entry", "member")
"""People write these without quotes where they are numbers."""


@dataclass(frozen=True)
class DatedDecision:
    decision: Decision
    at: str
    submissions: Mapping[str, str]
    """By student, the hand-in that a command recorded."""

    @property
    def is_typed(self) -> bool:
        return not (self.at or self.submissions)


def entries_in(path: Path) -> Iterator[DatedDecision]:
    document = tomli.loads(read_toml_text(path))
    if str(version := document.pop("version", VERSION)) not in map(str, range(1, VERSION + 1)):
        raise UserError(
            f"{path} has version = {version!r}, and this grader reads up to {VERSION}. "
            "Upgrade the grader."
        )
    for kind, tables in document.items():
        if kind not in KINDS:
            raise UserError(f"{path}: top level: {kind!r} is none of {', '.join(KINDS)}.")
        if not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
            raise UserError(f"{path}: head each {kind} entry [[{kind}]], with two brackets.")
        for number, table in enumerate(tables, 1):
            yield entry_of(kind, table, path.name, f"{path}: {kind} no. {number}")


def entry_of(kind: str, table: Mapping[str, Any], file: str, where: str = "") -> DatedDecision:
    fields = dict(table)
    at, submissions = str(fields.pop("at", "")), fields.pop("submissions", {})
    if not isinstance(submissions, dict):
        raise UserError(f"{where}: submissions must be a table.")
    if "id" in fields:
        fields["fault"] = fields.pop("id")
    if kind == "keys" and isinstance(keys := fields.get("keys", {}), dict):
        keys = {name: fields.pop(name) for name in ("down", "right") if name in fields} | keys
        fields["keys"] = {name.lower(): str(text) for name, text in sorted(keys.items())}
    if kind == "item":
        fields.setdefault("item", item_id(str(fields.get("label"))))
    if kind == "share" and "ta" in fields:
        fields["ta"] = author(str(fields["ta"]))
    if isinstance(fields.get("items"), list):
        fields["items"] = sorted(set(map(str, fields["items"])))
    fields |= {name: str(fields[name]) for name in _WORDS if isinstance(fields.get(name), int)}
    decision = make(KINDS[kind], fields, where)
    if decision.needs_reason and not decision.reason.strip():
        raise UserError(f"{where}: give a reason. The student will see it.")
    content = json.dumps(
        [kind, _numbers_alike(fields), at, submissions], sort_keys=True, default=str
    )
    by = author(file.casefold().removesuffix(".txt"))
    decision = decision.but(id=short(sha256(content.encode())), by=by)
    if isinstance(decision, OnStudent) and submissions:
        decision = decision.but(hand_ins=tuple(short(str(each)) for each in submissions.values()))
    return DatedDecision(decision, at, submissions)


def _numbers_alike(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A history has 5.0 where the file has 5, and leaves out what is empty."""
    return {
        name: float(value) if isinstance(value, int) else value
        for name, value in fields.items()
        if value not in ("", [], {})
    }
