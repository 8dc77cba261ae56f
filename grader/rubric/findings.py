"""What a check can say about one part of its criterion."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from grader.report.model import Picture
from grader.runtime.trace import Ending, Location


@dataclass(frozen=True)
class Source:
    """What a trace says of the code behind a fault."""

    location: Location | None
    ran: Collection[Location] = ()
    """The lines that ran during the failing move."""
    what: str = ""
    """What that line does, such as `prints this`. A trace cannot tell that it is the wrong one."""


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
    """Called only for the evidence that gets into the report, like `source`."""
    source: Callable[[], Source] | None = None
    """Goes before `location`. It may run the scenario again to learn its lines."""
    ending: Ending | None = None
    """How the run ended, where that is a crash, a hang or a spent limit behind the finding."""
    suspect: Callable[[], Source] | None = None
    """A guess at the wrong line. The search for a cause starts there, and no report has it."""


@dataclass(frozen=True)
class Passed:
    """The part was seen to work. It passes unless it was also seen to fail."""

    part: str


@dataclass(frozen=True)
class Fault:
    """The part has one of the faults that its criterion declares."""

    part: str
    id: str
    evidence: Evidence = Evidence()
    hint: str = ""
    credit: float = 0
    """The share of the part's points that is kept."""
    details: Mapping[str, object] = field(default_factory=dict)
    """Values for the wording's placeholders, besides `{part}` and the handout's own."""
    unwritten: bool = False
    """No code in the program does this at all."""


@dataclass(frozen=True)
class Failed:
    """A fault that is not declared. Its id is made from its message, and changes with that."""

    part: str
    message: str
    evidence: Evidence = Evidence()
    hint: str = ""
    credit: float = 0


@dataclass(frozen=True)
class Crashed:
    """The part fails through the evidence's `ending`, which the grader puts into words."""

    part: str
    evidence: Evidence
    when: str = ""
    """Starts the sentence, such as `at a ladder`."""
    hint: str = ""


@dataclass(frozen=True)
class Blocked:
    """Names the criterion that hides this one, ahead of `needs`. Counts if no part was seen."""

    by: str


@dataclass(frozen=True)
class Review:
    """The evidence cannot decide, so a person has to."""

    part: str
    message: str
    evidence: Evidence = Evidence()
    wording: Mapping[str, str] = field(default_factory=dict)
    """If the doubt is the sense of messages: each, by what it should mean. One ruling settles
    the same wording for everyone."""


@dataclass(frozen=True)
class Remark:
    """Costs nothing, unless the course lists `reading` as strict: then it fails `part`."""

    message: str
    reading: str = ""
    part: str = ""
    evidence: Evidence = Evidence()


Finding = Passed | Fault | Failed | Crashed | Blocked | Review | Remark


def expect(
    part: str, holds: object, fault: str, evidence: Evidence | None = None, hint: str = ""
) -> Finding:
    """`Passed`, or else the declared fault."""
    return Passed(part) if holds else Fault(part, fault, evidence or Evidence(), hint)


def require(
    part: str, holds: object, message: str, location: Location | None = None, hint: str = ""
) -> Finding:
    """For a fact about the source, where the message is all the evidence there is."""
    return Passed(part) if holds else Failed(part, message, Evidence(location=location), hint)
