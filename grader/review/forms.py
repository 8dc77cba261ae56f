"""Reads each of the page's forms into the change that the matching command would make."""

import math
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from werkzeug.datastructures import FileStorage, MultiDict

from grader.batch.desk import Desk
from grader.errors import UserError
from grader.overrides import changes
from grader.overrides.change import Change
from grader.overrides.mark_sheet import import_marks
from grader.review.editor import edited_texts
from grader.settings import Guidance

Choice = TypeVar("Choice", bound=str)


@dataclass(frozen=True)
class Form:
    desk: Desk
    fields: "MultiDict[str, str]"
    files: "MultiDict[str, FileStorage]"

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    @property
    def student(self) -> str:
        return self.desk.student(self["student"])

    def number(self, name: str) -> float:
        try:
            if math.isfinite(number := float(self[name])):
                return number
        except ValueError:
            pass
        raise UserError(f"Give a number for the {name}.")

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self[name] else None

    def choice(self, name: str, *choices: Choice) -> Choice:
        for each in choices:
            if self[name] == each:
                return each
        raise UserError(f"Choose {' or '.join(choices)}.")


def change_from(kind: str, form: Form, reason: str = "") -> Change:
    """`reason` stands in for an empty one."""
    change = DECISIONS[kind](form.desk, form)
    if "reason" in form.fields:
        change = change.explained(form["reason"] or reason, form["note"])
    if replaced := form.fields.getlist("withdraw"):
        change += changes.withdraw(form.desk, replaced)
    return change.replacing() if form["replace"] else change


def _wordings(desk: Desk, form: Form) -> Change:
    settled = (
        changes.settle_wording(desk, id, form.choice(id, "right", "swapped"))
        for id in form.fields
        if id.startswith("wording.") and form[id]
    )
    return sum(settled, Change())


def _keys(desk: Desk, form: Form) -> Change:
    pairs = zip(form.fields.getlist("key"), form.fields.getlist("typed"), strict=False)
    keys = {name.strip().lower(): text for name, text in pairs if name.strip() and text}
    return changes.give_keys(desk, form.student, Guidance(form["entry"] or None, keys))


def _fix(desk: Desk, form: Form) -> Change:
    submission = desk.submission(form.student)
    columns = (form.fields.getlist(name) for name in ("original", "path", "text"))
    texts = edited_texts(submission, zip(*columns, strict=False))
    return changes.fix(desk, submission, texts, form.number("penalty"))


def _comment(desk: Desk, form: Form) -> Change:
    line = int(form.number("line")) if form["line"] else None
    return changes.comment(desk, form.student, form["text"], form["path"] or None, line)


def _mark(desk: Desk, form: Form) -> Change:
    items, points = form.fields.getlist("item"), form.optional_number("points")
    return changes.mark(desk, form.student, form["criterion"], items, points)


def _item(desk: Desk, form: Form) -> Change:
    points = form.number("points")
    return changes.set_item(desk, form["criterion"], form["label"], points, form["item"] or None)


def _import(desk: Desk, form: Form) -> Change:
    if not (sheet := form.files.get("sheet")):
        raise UserError("Choose a file.")
    with tempfile.TemporaryDirectory() as folder:
        sheet.save(path := Path(folder, "marks.csv"))
        try:
            return import_marks(desk, path)
        except UserError as problem:
            raise UserError(str(problem).replace(str(path), sheet.filename or "")) from problem


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _share(desk: Desk, form: Form) -> Change:
    if not form["ta"]:
        raise UserError("Name the TA.")
    return changes.share(desk, form["ta"], map(desk.student, form.fields.getlist("student")))


DECISIONS: dict[str, Callable[[Desk, Form], Change]] = {
    "points": lambda desk, form: changes.set_points(
        desk, form.student, form["criterion"], form.number("points")
    ),
    "forgive": lambda desk, form: changes.forgive(
        desk, form["fault"], form.optional_number("points")
    ),
    "wordings": _wordings,
    "accept": lambda desk, form: changes.accept(desk, [form.student]),
    "accept-all": lambda desk, _: changes.accept(desk, changes.acceptable(desk)),
    "hold": lambda desk, form: changes.settle_hold(
        desk, form.student, form.choice("outcome", "release", "zero"), form["hold"]
    ),
    "version": lambda desk, form: changes.choose_version(desk, form.student, form["version"]),
    "keys": _keys,
    "fix": _fix,
    "repair": lambda desk, form: changes.repair(desk, [form.student], form.number("penalty")),
    "repair-all": lambda desk, form: changes.repair(
        desk, changes.repairable(desk), form.number("penalty")
    ),
    "mark": _mark,
    "toggle": lambda desk, form: changes.toggle_item(
        desk, form.student, form["criterion"], form["item"]
    ),
    "item": _item,
    "remove-item": lambda desk, form: changes.remove_item(desk, form["criterion"], form["item"]),
    "import": _import,
    "comment": _comment,
    "bonus": lambda desk, form: changes.bonus(desk, form.student, form.number("points")),
    "share": _share,
    "split": lambda desk, form: changes.split(desk, _names(form["tas"])),
    "reviewed": lambda desk, form: changes.mark_reviewed(desk, form.student),
    "withdraw": lambda *_: Change(),  # Any form may name decisions to withdraw.
    "undo": lambda desk, form: changes.undo(desk, event=form["event"], by=form["by"]),
}
