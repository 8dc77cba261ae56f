"""A criterion: its check, and the parts, faults and needs that it declares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from grader.toolkit.rubric.findings import Crashed, Fault, Finding
from grader.toolkit.rubric.handout import Handout

Subject = TypeVar("Subject")
Check = Callable[[Subject], Iterable[Finding]]


@dataclass(frozen=True)
class Criterion(Generic[Subject]):
    id: str
    title: str
    points: float
    check: Check[Subject]
    parts: tuple[str, ...] = ()
    """Its equal shares. If there are none, the check may name any."""
    faults: Mapping[str, str] = field(default_factory=dict)
    """The wording of each fault, by its id within the criterion."""
    needs: tuple[str, ...] = ()
    """The criteria whose faults can hide this one, the likeliest first."""
    handout_part: int = 1
    """The first part of the handout that asks for it."""
    extra_credit: bool = False
    hidden: bool = False
    """Students see nothing of it until grades are posted."""

    def wording(self, finding: Fault | Crashed, handout: Handout) -> str:
        """The sentence that a report gives for it."""
        if isinstance(finding, Fault):
            return handout.fill(self.faults[finding.id], part=finding.part, **finding.details)
        start = f"{finding.when[0].upper()}{finding.when[1:]}, the" if finding.when else "The"
        return f"{start} program {finding.evidence.ending}."


def criterion(
    id: str,
    points: float,
    *,
    parts: Sequence[str] = (),
    faults: Mapping[str, str] | None = None,
    needs: Sequence[str] = (),
    handout_part: int = 1,
) -> Callable[[Check[Subject]], Criterion[Subject]]:
    """Makes a check a criterion. The first line of its docstring is the title."""
    if isinstance(parts, str) or isinstance(needs, str):
        raise TypeError(f'`{id}` must list its parts and needs, as in ("one",) or ["one"]')

    def declare(check: Check[Subject]) -> Criterion[Subject]:
        title = (check.__doc__ or id).strip().splitlines()[0]
        return Criterion(
            id, title, points, check, tuple(parts), faults or {}, tuple(needs), handout_part
        )

    return declare
