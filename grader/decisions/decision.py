"""What all kinds of decision share.

A kind is a subclass. Its fields are its file format, and those with a `title` are also the
options of its command and the inputs of its form.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, TypeVar

import msgspec
from msgspec import Meta

from grader.errors import UserError
from grader.report.decisions import Item, Record
from grader.report.model import CriterionResult, Report
from grader.report.scoring import rounded
from grader.report.text import points
from grader.settings import HumanCriterion

if TYPE_CHECKING:
    from grader.decisions.draft import Automatic, Draft

MOST_POINTS = 1_000_000
LONGEST_TEXT = 10_000
Filled = Annotated[str, Meta(pattern=r"\S")]
Amount = Annotated[float, Meta(ge=0, le=MOST_POINTS)]
Signed = Annotated[float, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
Kind = TypeVar("Kind", bound="Decision")
Personal = TypeVar("Personal", bound="OnStudent")


class Known(Protocol):
    """The class as it stands, against which a new decision is checked."""

    @property
    def human(self) -> Mapping[str, HumanCriterion]: ...

    def items(self, criterion: str) -> Mapping[str, Item]: ...

    def brief(self, student: str) -> Report: ...

    def automatic(self, student: str, whole: bool = False) -> "Automatic": ...

    def own(self, student: str) -> Sequence["Decision"]: ...

    def criteria_with(self, fault: str) -> Sequence[CriterionResult]: ...


class Decision(
    msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="kind"
):
    needs_reason: ClassVar[bool] = False
    has_words: ClassVar[bool] = True
    """Its command and its form ask for a reason and a note."""
    is_personal: ClassVar[bool] = False
    """It can be about one member of a team."""
    is_contestable: ClassVar[bool] = True
    """Otherwise a new one simply replaces a colleague's."""
    regrades: ClassVar[bool] = False
    amount: ClassVar[str] = ""
    """The field that is a share of `of`."""
    arguments: ClassVar[tuple[str, ...]] = ()
    """The fields that its command takes by position."""

    id: str = ""
    by: str = ""
    reason: str = ""
    """For the student."""
    note: str = ""
    """For staff."""
    of: float | None = None
    """The maximum, of the criterion or of the whole, when it was decided."""

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def target(self) -> str:
        """The student, fault or criterion that it is about."""
        raise NotImplementedError

    @property
    def topic(self) -> str:
        """A target's decisions on one topic must agree."""
        return self.kind()

    def sentence(self) -> str:
        raise NotImplementedError

    def apply(self, draft: "Draft", subject: "Subject") -> None:
        """Has its effect on a report."""
        raise NotImplementedError

    def checked(self, known: Known) -> "Decision":
        """As it should be stored. Raises UserError if it makes no sense for this class."""
        return self

    def check_regraded(self, automatic: Report) -> None:
        """Raises UserError if the report that it leads to shows it to be a mistake."""

    def maximum(self, known: Known) -> float | None:
        """What its `amount` is a share of today."""
        return None

    def with_basis(self: Kind, known: Known) -> Kind:
        """Records what the TA had in front of them, unless that is known."""
        return self.but(of=self.maximum(known) if self.of is None else self.of)

    def is_stale(self, automatic: "Automatic") -> bool:
        return False

    def effect(self) -> object:
        """Equal for two decisions that agree."""
        fields = {name: getattr(self, name) for name in self.__struct_fields__}
        if self.amount and self.of and fields[self.amount] is not None:
            fields[self.amount] = round(fields[self.amount] / self.of, 4)
        return self.kind(), [value for name, value in fields.items() if name not in _NO_EFFECT]

    def scaled(self, given: float, most: float) -> float:
        """The same share of today's maximum."""
        return rounded(given * most / self.of if self.of else given)

    def out_of(self, given: float) -> str:
        return points(given) + (f" of {points(self.of)}" if self.of else "")

    def but(self: Kind, **changed: Any) -> Kind:
        return msgspec.structs.replace(self, **changed)

    def __str__(self) -> str:
        return f"{self.by}: {self.target}: {self.sentence()}".removeprefix(": ")


class OnStudent(Decision, kw_only=True):
    student: Filled
    lms_id: str = ""
    member: str = ""
    """The one teammate that it is for."""
    hand_ins: tuple[str, ...] = ()
    """The ids of those that it was made or confirmed for. None means the student's first."""

    @property
    def target(self) -> str:
        return f"{self.member}, of {self.student}" if self.member else self.student

    def with_basis(self: Personal, known: Known) -> Personal:
        automatic = known.automatic(self.student)
        return Decision.with_basis(self, known).but(
            lms_id=self.lms_id or automatic.report["identity"]["lms_id"] or "",
            hand_ins=self.hand_ins or self.basis_in(automatic),
        )

    def basis_in(self, automatic: "Automatic") -> tuple[str, ...]:
        """The hand-ins that it must have been made for, in order to count."""
        return (automatic.hand_in,)

    def is_stale(self, automatic: "Automatic") -> bool:
        seen = self.hand_ins or automatic.hand_ins[:1]
        return any(each not in seen for each in self.basis_in(automatic))


_NO_EFFECT = {
    *OnStudent.__struct_fields__,
    "criterion",
    "fault",
    "topic_key",
    "summary",
}


@dataclass(frozen=True)
class Subject:
    """The decisions in force on one topic of one report."""

    decisions: Sequence[Decision]
    """The first stands for them all."""
    is_stale: bool
    is_disputed: bool
    file: str

    @property
    def counts(self) -> bool:
        return not (self.is_stale or self.is_disputed)

    def record(self, usual_reason: str = "") -> Record:
        first = self.decisions[0]
        return {
            "id": first.id,
            "reason": "" if self.is_disputed else first.reason or usual_reason,
            "note": first.note,
            "file": self.file,
            "stale": self.is_stale,
        }


def make(kind: type[Kind], fields: Mapping[str, Any], where: str = "") -> Kind:
    """From values as a command, a form or a typed file gives them."""
    if any(isinstance(each, float) and not math.isfinite(each) for each in fields.values()):
        raise UserError(f"{where or kind.kind()}: the points must be a number.")
    try:
        return msgspec.convert(msgspec.json.decode(msgspec.json.encode(fields)), kind, strict=False)
    except UnicodeEncodeError:
        raise UserError("The text is not valid Unicode. Check the terminal's encoding.") from None
    except msgspec.ValidationError as problem:
        complaint, _, field = str(problem).partition(" - at `$.")
        complaint = complaint.replace("`str` matching regex '\\\\S'", "some text")
        place = f"{where or kind.kind()} {field.rstrip('`')}".strip()
        raise UserError(f"{place}: {complaint.replace('`float`', 'a number')}.") from None


def check_range(what: str, given: float, most: float, least: float = 0) -> None:
    if not least <= given <= most:
        raise UserError(f"The points for {what} must be from {points(least)} to {points(most)}.")
