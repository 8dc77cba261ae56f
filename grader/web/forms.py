"""Reads each of the page's forms into the change that the matching command would make."""

import math
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from werkzeug.datastructures import FileStorage, MultiDict

from grader.decisions.decision import Decision, make
from grader.decisions.inputs import inputs_of
from grader.decisions.kinds import KINDS
from grader.decisions.marking import SetItem, SetMark
from grader.decisions.regrading import GiveKeys
from grader.decisions.scores import SettleWording
from grader.errors import UserError
from grader.results import changes
from grader.results.changes import Change, decision_from
from grader.results.mark_sheet import import_marks
from grader.results.standing import Results
from grader.web.editor import edited_texts

_RECORDED = ("id", "by", "of", "hand_ins", "lms_id")
"""The fields that no form may set."""


@dataclass(frozen=True)
class Form:
    results: Results
    by: str
    fields: "MultiDict[str, str]"
    files: "MultiDict[str, FileStorage]"
    remarks: list[str] = field(default_factory=list)
    """What to tell the TA beside the outcome."""

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    @property
    def student(self) -> str:
        return self.results.student(self["student"])

    @property
    def students(self) -> list[str]:
        return [self.results.student(each) for each in self.fields.getlist("student")]

    def number(self, name: str) -> float:
        try:
            if math.isfinite(number := float(self[name].replace("\u2212", "-"))):
                return number
        except ValueError:
            pass
        raise UserError(f"Give a number for the {name}.")

    def decision(self, kind: type[Decision], **fixed: Any) -> Decision:
        inputs = (each for each in inputs_of(kind).values() if each.name not in _RECORDED)
        typed = {
            each.name: self[each.name] if each.type is str else self.number(each.name)
            for each in inputs
            if self[each.name]
        }
        return decision_from(self.results, kind, typed | fixed)


def change_from(action: str, form: Form, reason: str = "") -> Change:
    """`reason` stands in for an empty one."""
    seen = form["hand_in_seen"]
    if seen and seen != form.results.hand_in(form.student).id:
        raise UserError("Another hand-in counts now. Reload the page, and look at that one.")
    change = ACTIONS[action](form)
    if "reason" in form.fields:
        change = change.explained(form["reason"] or reason, form["note"])
    return replace(
        change,
        withdrawn=[*change.withdrawn, *form.fields.getlist("withdraw")],
        saw=form["saw"].split() if "saw" in form.fields else None,
        agreed_to=form["agreed_to"].split(),
    )


def _declared(kind: type[Decision], form: Form) -> Change:
    return Change([form.decision(kind)])


def _wordings(form: Form) -> Change:
    senses = {id: form[id] for id in form.fields if id.startswith("wording.") and form[id]}
    return Change([make(SettleWording, {"fault": id, "sense": e}) for id, e in senses.items()])


def _keys(form: Form) -> Change:
    numbers = (name.removeprefix("key:") for name in form.fields if name.startswith("key:"))
    pairs = ((form[f"key:{n}"].lower(), form.fields.get(f"typed:{n}")) for n in numbers)
    return Change(
        [form.decision(GiveKeys, keys={key: text for key, text in pairs if key and text})]
    )


def _fix(form: Form) -> Change:
    texts = edited_texts(form.results.submission(form.student), form.fields)
    return changes.fix(form.results, {form.student: texts}, form.number("penalty"))


def _mark(form: Form) -> Change:
    """Its items are given one at a time, so this keeps those that it has."""
    old = changes.mark_of(form.results, form.student, form["criterion"])
    return Change([form.decision(SetMark, items=old.items if old else ())])


def _full_marks(form: Form) -> Change:
    old = changes.mark_of(form.results, form.student, form["criterion"])
    return Change([form.decision(SetMark, note=old.note if old else "")])


def _item(form: Form) -> Change:
    worth = abs(form.number("points")) * (1 if form["effect"] == "adds" else -1)
    return Change([form.decision(SetItem, points=worth)])


def _import(form: Form) -> Change:
    if not (sheet := form.files.get("sheet")):
        raise UserError("Choose a file.")
    with tempfile.TemporaryDirectory() as folder:
        sheet.save(path := Path(folder, "marks"))
        try:
            imported = import_marks(form.results, path, form.by, bool(form["agreed_to"]))
        except changes.Contradiction:
            raise
        except UserError as problem:
            raise UserError(str(problem).replace(str(path), sheet.filename or "")) from problem
    form.remarks.extend(f"Kept, though the table differs: {each}" for each in imported.kept)
    return imported.change


def _split(form: Form) -> Change:
    tas = [name.strip() for name in form["tas"].split(",") if name.strip()]
    return changes.split(form.results, tas, by_section=bool(form["by_section"]))


def _share(form: Form) -> Change:
    if not form["ta"]:
        raise UserError("Name the TA.")
    return changes.share(form["ta"], form.students)


ACTIONS: dict[str, Callable[[Form], Change]] = {
    **{name: partial(_declared, kind) for name, kind in KINDS.items()},
    # These are about several decisions at once, or take more than a decision's fields.
    "wordings": _wordings,
    "keys": _keys,
    "fix": _fix,
    "mark": _mark,
    "full-marks": _full_marks,
    "item": _item,
    "import": _import,
    "share": _share,
    "split": _split,
    "accept": lambda form: changes.accept(form.results, form.students),
    "confirm": lambda form: changes.confirm(form.results, form.students),
    "repair": lambda form: changes.repair(form.results, form.students, form.number("penalty")),
    "hand-in": lambda form: changes.pick_hand_in(
        form.results, form.student, int(form.number("number"))
    ),
    "give": lambda form: changes.amend_mark(
        form.results, form.student, form["criterion"], form["item"], given=form["given"] == "yes"
    ),
    "remove-item": lambda form: changes.remove_item(
        form.results, form["criterion"], form["item"], form.by, bool(form["agreed_to"])
    ),
    "undo": lambda form: changes.undo(form.results, form.by, form["event"]),
    "withdraw": lambda _: Change(),  # Any form may name decisions to withdraw.
}
