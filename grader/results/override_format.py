"""Rulings as the tables of a TOML file, both ways."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import tomli

from grader.errors import UserError
from grader.results.rulings import (
    Accept,
    AttachFix,
    FileChange,
    GiveKeys,
    Ruling,
    SetGroupPoints,
    SetPoints,
)
from grader.settings import Guidance

VERSION = 1

_TEXT = {"type": "string"}
_FILLED = {"type": "string", "pattern": r"\S"}
_WORD = {"type": ["string", "integer"], "minLength": 1}  # People write `down = 2`.
_AMOUNT = {"type": "number", "minimum": 0}
_PATH = {"type": "string", "pattern": r"^(?!/)(?!(.*/)?\.\.(/|$))[^\\:]+$"}
_COMMON = {
    "reason": _FILLED,
    "note": _TEXT,
    "submissions": {"type": "object", "additionalProperties": _TEXT},
}


def _tables(required: dict[str, Any], optional: dict[str, Any]) -> dict[str, Any]:
    table = {"required": list(required), "properties": {**optional, **required}}
    return {"type": "array", "items": {"type": "object", "additionalProperties": False, **table}}


_FILES = {**_tables({"path": _PATH}, {"text": _TEXT, "replaces": _TEXT}), "minItems": 1}
_KINDS = {
    "points": _tables(
        {"student": _WORD, "criterion": _FILLED, "points": _AMOUNT, "reason": _FILLED}, _COMMON
    ),
    "group": _tables({"id": _WORD, "points": _AMOUNT, "reason": _FILLED}, _COMMON),
    "accept": _tables({"student": _WORD}, _COMMON),
    "keys": _tables({"student": _WORD}, {"down": _WORD, "right": _WORD, "entry": _WORD, **_COMMON}),
    "fix": _tables(
        {"student": _WORD, "penalty": _AMOUNT, "reason": _FILLED, "files": _FILES}, _COMMON
    ),
}
_SCHEMA = {"properties": {"version": {}, **_KINDS}, "additionalProperties": False}


def parse(text: str, path: Path) -> Iterator[Ruling]:
    """The file's rulings, those of each kind in the order of their tables."""
    from jsonschema import Draft202012Validator  # Slow to import, and most runs have no overrides.

    document = tomli.loads(text)
    if document.get("version", VERSION) not in (VERSION, str(VERSION)):
        raise UserError(
            f"{path} has version = {document['version']!r}, and this grader reads {VERSION}. "
            "Upgrade the grader."
        )
    for error in Draft202012Validator(_SCHEMA).iter_errors(document):
        steps = [f"no. {step + 1}" if isinstance(step, int) else step for step in error.path]
        raise UserError(f"{path}: {' '.join(steps) or 'top level'}: {error.message[:200]}")
    for kind in _KINDS:
        for number, table in enumerate(document.get(kind, ()), 1):
            if not math.isfinite(table.get("points", table.get("penalty", 0))):
                raise UserError(f"{path}: {kind} no. {number}: the points must be a number")
            yield _ruling(kind, table, path.name)


def _ruling(kind: str, table: Mapping[str, Any], file: str) -> Ruling:
    common = {key: table[key] for key in _COMMON if key in table}
    common.update(target=str(table["id" if kind == "group" else "student"]), file=file)
    match kind:
        case "points":
            return SetPoints(criterion=table["criterion"], points=table["points"], **common)
        case "group":
            return SetGroupPoints(points=table["points"], **common)
        case "keys":
            given = {key: str(table[key]) for key in ("down", "right", "entry") if key in table}
            return GiveKeys(guidance=Guidance(entry=given.pop("entry", None), keys=given), **common)
        case "fix":
            changes = sorted((FileChange(**each) for each in table["files"]), key=lambda c: c.path)
            return AttachFix(penalty=table["penalty"], changes=tuple(changes), **common)
    return Accept(**common)


def as_table(ruling: Ruling) -> dict[str, Any]:
    table: dict[str, Any] = {"id" if ruling.kind == "group" else "student": ruling.target}
    files = []
    match ruling:
        case SetPoints():
            table.update(criterion=ruling.criterion, points=ruling.points)
        case SetGroupPoints():
            table.update(points=ruling.points)
        case GiveKeys():
            table.update(ruling.guidance.keys, entry=ruling.guidance.entry)
        case AttachFix():
            table.update(penalty=ruling.penalty)
            files = [
                _present({"path": change.path, "replaces": change.replaces, "text": change.text})
                for change in ruling.changes
            ]
    table.update(reason=ruling.reason or None, note=ruling.note or None)
    table.update(submissions=dict(ruling.submissions) or None, files=files or None)
    return _present(table)


def _present(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value is not None}
