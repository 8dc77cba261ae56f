"""Rulings as the tables of an override file, both ways."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, get_args

from grader.errors import UserError
from grader.overrides import rulings
from grader.overrides.rulings import AttachFix, FileChange, GiveKeys, Ruling
from grader.report.model import HoldKind
from grader.settings import Guidance

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

_TEXT = {"type": "string"}
_FILLED = {"type": "string", "pattern": r"\S"}
_WORD = {"type": ["string", "integer"], "minLength": 1}  # People write `down = 2`.
_NUMBER = {"type": "number"}
_AMOUNT = {"type": "number", "minimum": 0}
_PATH = {"type": "string", "pattern": r"^(?!/)(?!(.*/)?\.\.(/|$))[^\\:]+$"}
_COMMON = {
    "reason": _FILLED,
    "note": _TEXT,
    "lms_id": _WORD,
    "at": _TEXT,
    "submissions": {"type": "object", "additionalProperties": _TEXT},
}
_TARGET_KEYS = {"student": "student", "fault": "id", "criterion": "criterion"}


def _table(required: Mapping[str, Any], optional: Mapping[str, Any]) -> dict[str, Any]:
    table = {"required": list(required), "properties": {**optional, **required}}
    return {"type": "object", "additionalProperties": False, **table}


@dataclass(frozen=True)
class _Kind:
    """Each key has the name of the ruling's field, except in `keys` and `fix`."""

    ruling: type[Ruling]
    required: Mapping[str, Any]
    optional: Mapping[str, Any]

    @cached_property
    def validator(self) -> "Validator":
        from jsonschema import Draft202012Validator  # Slow to import, and often not needed.

        required = {_TARGET_KEYS[self.ruling.about]: _WORD, **self.required}
        return Draft202012Validator(_table(required, {**self.optional, **_COMMON}))


_FILE = _table({"path": _PATH}, {"text": _TEXT, "replaces": _TEXT})
_FILES = {"type": "array", "items": _FILE, "minItems": 1}
_KEYS = {"type": "object", "additionalProperties": _WORD}
_HOLD = {"hold": {"enum": list(get_args(HoldKind))}, "outcome": {"enum": ["release", "zero"]}}
_PLACE = {"path": _TEXT, "line": {"type": "integer", "minimum": 1}, "code": _TEXT}
_ITEMS = {"type": "array", "items": _FILLED}
KINDS = {
    kind.ruling.kind: kind
    for kind in (
        _Kind(rulings.SetPoints, {"criterion": _FILLED, "points": _AMOUNT, "reason": _FILLED}, {}),
        _Kind(rulings.Forgive, {"reason": _FILLED}, {"points": _AMOUNT}),
        _Kind(rulings.SettleWording, {"sense": {"enum": ["right", "swapped"]}}, {}),
        _Kind(rulings.Accept, {}, {}),
        _Kind(GiveKeys, {}, {"keys": _KEYS, "down": _WORD, "right": _WORD, "entry": _WORD}),
        _Kind(AttachFix, {"penalty": _AMOUNT, "reason": _FILLED, "files": _FILES}, {}),
        _Kind(rulings.SettleHold, _HOLD, {}),
        _Kind(rulings.ChooseVersion, {"version": _FILLED}, {}),
        _Kind(rulings.SetItem, {"item": _FILLED, "label": _FILLED, "points": _NUMBER}, {}),
        _Kind(rulings.SetMark, {"criterion": _FILLED}, {"items": _ITEMS, "points": _AMOUNT}),
        _Kind(rulings.AddComment, {"text": _FILLED}, _PLACE),
        _Kind(rulings.AddBonus, {"points": _NUMBER, "reason": _FILLED}, {}),
        _Kind(rulings.Share, {"ta": _FILLED}, {}),
        _Kind(rulings.Reviewed, {}, {}),
    )
}


def check_table(kind: str, table: Any, where: str) -> None:
    for error in KINDS[kind].validator.iter_errors(table):
        steps = [f"no. {step + 1}" if isinstance(step, int) else step for step in error.path]
        raise UserError(f"{' '.join((where, *steps))}: {error.message[:200]}")
    if not math.isfinite(table.get("points", table.get("penalty", 0))):
        raise UserError(f"{where}: the points must be a number")


def from_table(kind: str, table: Mapping[str, Any], file: str) -> Ruling:
    ruling, given = KINDS[kind].ruling, dict(table)
    given["target"] = str(given.pop(_TARGET_KEYS[ruling.about]))
    given["lms_id"] = str(given.get("lms_id", ""))
    if "items" in given:
        given["items"] = tuple(sorted(set(given["items"])))
    if ruling is GiveKeys:
        keys = {name: given.pop(name) for name in ("down", "right") if name in given}
        keys |= given.pop("keys", {})
        entry = str(given.pop("entry", "")) or None
        given["guidance"] = Guidance(entry, {k.lower(): str(text) for k, text in keys.items()})
    if ruling is AttachFix:
        changes = [FileChange(**each) for each in given.pop("files")]
        given["changes"] = tuple(sorted(changes, key=lambda change: change.path))
    return ruling(file=file, **given)


def as_table(ruling: Ruling) -> dict[str, Any]:
    kind = KINDS[ruling.kind]
    table: dict[str, Any] = {_TARGET_KEYS[ruling.about]: ruling.target}
    if isinstance(ruling, GiveKeys):
        table.update(keys=dict(ruling.guidance.keys) or None, entry=ruling.guidance.entry)
    elif isinstance(ruling, AttachFix):
        table["penalty"] = ruling.penalty
        table["files"] = [
            _present({"path": change.path, "replaces": change.replaces, "text": change.text})
            for change in ruling.changes
        ]
    else:
        table |= {key: getattr(ruling, key) for key in (*kind.required, *kind.optional)}
    if "items" in table:
        table["items"] = list(table["items"]) or None
    return _present(table | {key: getattr(ruling, key) or None for key in _COMMON})


def _present(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value is not None}
