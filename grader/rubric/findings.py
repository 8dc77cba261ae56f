"""What a check can say about one part of its criterion."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grader.report.model import Picture
from grader.runtime.trace import Location


@dataclass(frozen=True)
class Evidence:
    setup: Sequence[str] = ()
    expected: str = ""
    observed: str = ""
    output: str = ""
    location: Location | None = None
    scenario: str | None = None
    """The name of a Scenario that was run, so that it can be replayed."""
    picture: Callable[[], Picture] | None = None
    """Called only for the evidence that gets into the report."""


@dataclass(frozen=True)
class Passed:
    """The part was seen to work. It passes unless it was also seen to fail."""

    part: str


@dataclass(frozen=True)
class Failed:
    part: str
    message: str
    """Says the fault alike for every student who has it; particulars go in the evidence."""
    evidence: Evidence = Evidence()
    hint: str = ""
    credit: float = 0
    """The share of the part's points that is kept."""


@dataclass(frozen=True)
class Blocked:
    """Another criterion's fault hides the part. Counts only if no other part was seen."""

    by: str


@dataclass(frozen=True)
class Review:
    """The evidence cannot decide, so a person has to."""

    part: str
    message: str
    evidence: Evidence = Evidence()


@dataclass(frozen=True)
class Remark:
    """Costs nothing, unless the course lists `reading` as strict: then it fails `part`."""

    message: str
    reading: str = ""
    part: str = ""
    evidence: Evidence = Evidence()


Finding = Passed | Failed | Blocked | Review | Remark


def require(
    part: str, holds: object, message: str, location: Location | None = None, hint: str = ""
) -> Finding:
    """For a fact about the source, where the message is all the evidence there is."""
    return Passed(part) if holds else Failed(part, message, Evidence(location=location), hint)
