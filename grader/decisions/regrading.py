"""The decisions on what is graded, and how: the hand-in, its version, its keys and a fix."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Annotated

import msgspec
from msgspec import Meta

from grader.decisions.decision import (
    Amount,
    Decision,
    Filled,
    Known,
    OnStudent,
    Subject,
    check_range,
)
from grader.decisions.draft import Automatic, Draft
from grader.errors import UserError
from grader.report.model import Proof, Report
from grader.settings import Guidance

_INSIDE = r"^(?!/)(?!(.*/)?\.\.(/|$))[^\\:]+$"


class GiveKeys(OnStudent, tag="keys", kw_only=True):
    regrades = True

    keys: dict[str, Annotated[str, Meta(min_length=1)]] = msgspec.field(default_factory=dict)
    entry: Annotated[str | None, Meta(title="The class to start")] = None

    def sentence(self) -> str:
        given = {**self.keys, "entry": self.entry}
        return ", ".join(f"{name} is {value!r}" for name, value in given.items() if value)

    def checked(self, known: Known) -> Decision:
        if not (self.keys or self.entry):
            raise UserError("Give a key or an entry point.")
        return self

    def apply(self, draft: Draft, subject: Subject) -> None:
        draft.hold_unless_settled(subject)
        draft.report["guidance"] = {**subject.record(), "entry": self.entry, "keys": self.keys}


class FileChange(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    path: Annotated[str, Meta(pattern=_INSIDE)]
    text: str | None = None
    """None removes the file."""
    replaces: str | None = None
    """The short digest of the student's file, or "" if there was none. None replaces anything."""


class AttachFix(OnStudent, tag="fix", kw_only=True):
    needs_reason = regrades = True
    amount = "penalty"

    penalty: Annotated[Amount, Meta(title="Penalty")]
    files: Annotated[tuple[FileChange, ...], Meta(min_length=1)]
    summary: tuple[str, ...] = ()
    """For the student: each mistake that it mends."""

    def sentence(self) -> str:
        paths = ", ".join(change.path for change in self.files)
        return f"a fix of {paths}, for a penalty of {self.out_of(self.penalty)}"

    def maximum(self, known: Known) -> float:
        return known.brief(self.student)["max_score"]

    def checked(self, known: Known) -> Decision:
        check_range("the penalty", self.penalty, self.maximum(known))
        return self

    def check_regraded(self, automatic: Report) -> None:
        if (builds := automatic["criteria"][0])["faults"]:
            errors = "".join(f"\n  {_compile_error(each)}" for each in builds["evidence"])
            raise UserError(f"With this fix, {self.student}'s program does not compile:{errors}")

    def apply(self, draft: Draft, subject: Subject) -> None:
        outcome = draft.automatic.fix
        if subject.is_disputed or (outcome and outcome["applied"]):
            draft.hold_unless_settled(subject)
        if outcome:
            draft.report["fix"] = {**subject.record(), **outcome, "summary": list(self.summary)}
            draft.fix_penalty = self.scaled(self.penalty, draft.report["max_score"])


def _compile_error(proof: Proof) -> str:
    where = f"{place['file']}:{place['line']}: " if (place := proof["location"]) else ""
    return where + (proof["observed"] or proof["summary"])


class ChooseVersion(OnStudent, tag="choice", kw_only=True):
    regrades = True

    version: Annotated[Filled, Meta(title="Version")]

    @property
    def topic(self) -> str:
        return "the version hold"

    def sentence(self) -> str:
        return f"the version {self.version} is graded"

    def check_regraded(self, automatic: Report) -> None:
        identity = automatic["identity"]
        if (graded := identity.get("graded_version")) != self.version:
            labels = ", ".join((graded, *identity["other_versions"])) if graded else "one"
            raise UserError(f"{self.student} has no version {self.version}, only {labels}.")

    def apply(self, draft: Draft, subject: Subject) -> None:
        draft.hold_unless_settled(subject)
        settled = draft.report.setdefault("settled_holds", [])
        settled.append({**subject.record(), "kind": "version", "outcome": "release"})


class PickHandIn(OnStudent, tag="hand-in", kw_only=True):
    hand_in: Filled
    number: int = 0

    def effect(self) -> object:
        return self.hand_in

    def sentence(self) -> str:
        return f"hand-in {self.number or self.hand_in} counts"

    def basis_in(self, automatic: Automatic) -> tuple[str, ...]:
        return automatic.hand_ins

    def apply(self, draft: Draft, subject: Subject) -> None:
        draft.hold_unless_settled(subject)
        draft.holds[:] = [each for each in draft.holds if each["kind"] != "hand-in"]
        if self.hand_in not in draft.automatic.hand_ins:
            draft.hold("stale", "Course staff chose a hand-in that has yet to be graded here.")


@dataclass(frozen=True)
class Guided:
    """What staff give the grader for one student."""

    guidance: Guidance = field(default_factory=Guidance)
    files: tuple[FileChange, ...] = ()
    version: str | None = None

    @classmethod
    def by(cls, decisions: Iterable[Decision]) -> "Guided":
        """Takes those that nobody disputes."""
        guidance, version = Guidance(), None
        files: tuple[FileChange, ...] = ()
        for each in decisions:
            if isinstance(each, GiveKeys):
                guidance = Guidance(each.entry, each.keys)
            elif isinstance(each, AttachFix):
                files = tuple(sorted(each.files, key=lambda change: change.path))
            elif isinstance(each, ChooseVersion):
                version = each.version
        return cls(guidance, files, version)

    @property
    def digest(self) -> str:
        """Empty if they give nothing. Results are stored under it, so it must stay as it is."""
        if not (self.guidance.keys or self.guidance.entry or self.files or self.version):
            return ""
        given: dict[str, object] = {
            "hints": asdict(self.guidance),
            "changes": list(map(msgspec.structs.asdict, self.files)),
        }
        given |= {"version": self.version} if self.version else {}
        return hashlib.sha256(json.dumps(given, sort_keys=True).encode()).hexdigest()
