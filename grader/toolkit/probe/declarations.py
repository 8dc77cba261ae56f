"""Finds the members that a handout asks for, and what a program has in their place."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.runtime.declarations import code_of
from grader.runtime.outline import CONSTRUCTOR, Class, Field, Member, Method, Outline
from grader.toolkit.rubric.assignment import Attempt
from grader.toolkit.rubric.findings import Evidence, Fault, Finding, Remark

_MEMBERS_LISTED = 12
_LIKE = 0.6
_SHORT_MAINS_SINCE = 25


@dataclass(frozen=True)
class Signature:
    """A method, or a field if `parameters` is None."""

    type: str | None
    """None fits any."""
    name: str
    parameters: tuple[str, ...] | None = ()
    public: bool = False
    any_parameters: bool = False

    def __str__(self) -> str:
        return _spelled("public" if self.public else "", self.type, self.name, self.parameters)


@dataclass(frozen=True)
class Declared:
    wanted: Signature
    owner: Class
    found: bool
    nearest: Member | None
    """The member itself or, by name or else by signature, what stands in its place."""

    @property
    def evidence(self) -> Evidence:
        if self.nearest:
            found = self.nearest
            return Evidence([], f"`{self.wanted}`", f"`{spelled(found)}`", location=found.location)
        members = self.owner.fields if self.wanted.parameters is None else self.owner.methods
        return members_evidence(f"`{self.wanted}`", self.owner, members)


def declared(owner: Class, wanted: Sequence[Signature]) -> list[Declared]:
    names = {each.name for each in wanted}
    return [_declared(owner, each, names) for each in wanted]


def _declared(owner: Class, wanted: Signature, taken: set[str]) -> Declared:
    def fits(member: Member) -> bool:
        takes = not isinstance(member, Method) or member.takes(*wanted.parameters or ())
        return (takes or wanted.any_parameters) and (
            not wanted.type or member.has_type(wanted.type)
        )

    def likeness(member: Member) -> float:
        return difflib.SequenceMatcher(None, member.name.lower(), wanted.name.lower()).ratio()

    members: Sequence[Member] = owner.fields if wanted.parameters is None else owner.methods
    named = [each for each in members if each.handout_name == wanted.name]
    right = [each for each in named if fits(each) and (each.public or not wanted.public)]
    spare = [each for each in members if each.handout_name not in {*taken, "main"}]
    alike = [each for each in spare if fits(each) or likeness(each) > _LIKE]
    nearest = max(right or named or alike, key=likeness, default=None)
    return Declared(wanted, owner, bool(right), nearest)


def never_mentions(attempt: Attempt, pattern: str) -> bool:
    """No code fits the pattern, in any letter case. Make it wide: this is a claim."""
    sources = attempt.program.sources.items()
    return not any(re.search(pattern, code_of(path, text), re.I) for path, text in sources)


def together(proofs: Sequence[Evidence]) -> Evidence:
    """Several members that differ, side by side in one proof."""
    return Evidence(
        expected=", ".join(each.expected for each in proofs),
        observed=", ".join(dict.fromkeys(each.observed.rstrip(".") for each in proofs)),
        location=next((each.location for each in proofs), None),
    )


def newer_main(attempt: Attempt, owner: Class | None, part: str) -> Iterator[Finding]:
    """For a `main` that only Java 25 can start. The criterion declares the fault `newer-main`."""
    if not (owner and owner.runnable and owner.main_needs_java_25):
        return
    main = owner.method("main")
    observed, where = (f"`{spelled(main)}`", main.location) if main else ("", owner.location)
    proof = Evidence([], "`public static void main(String[])`", observed, location=where)
    if attempt.java_release and attempt.java_release < _SHORT_MAINS_SINCE:
        yield Fault(part, "newer-main", proof)
    else:
        yield Remark(f"Only Java {_SHORT_MAINS_SINCE} or later can start this main method.")


def spelled(member: Member) -> str:
    is_final = isinstance(member, Field) and member.final
    modifiers = " ".join(
        ["public"] * member.public + ["static"] * member.static + ["final"] * is_final
    )
    parameters = member.parameters if isinstance(member, Method) else None
    if member.name == CONSTRUCTOR:
        return _spelled("", None, member.owner, parameters)
    return _spelled(modifiers, member.type, member.name, parameters)


def _spelled(
    modifiers: str, type: str | None, name: str, parameters: Sequence[str | None] | None
) -> str:
    listed = "" if parameters is None else f"({', '.join(each or '_' for each in parameters)})"
    return " ".join(filter(None, (modifiers, type, name + listed)))


def members_evidence(expected: str, owner: Class, members: Sequence[Member]) -> Evidence:
    """For a member that is missing: what the class has of that kind."""
    shown = ", ".join(f"`{spelled(each)}`" for each in members[:_MEMBERS_LISTED]) or "none"
    more = ", and more" if len(members) > _MEMBERS_LISTED else ""
    where = members[0].location if len(members) == 1 else owner.location
    return Evidence([], expected, f"{owner.name} has {shown}{more}.", location=where)


def class_evidence(outline: Outline, expected: str, nearest: Class | None = None) -> Evidence:
    """For a class that is missing, or that cannot be started."""
    names = [f"`{c.name}`" + " (with a main method)" * c.runnable for c in outline.classes]
    observed = f"The classes are {', '.join(names[:_MEMBERS_LISTED])}." if names else "No class."
    return Evidence([], expected, observed, location=nearest.location if nearest else None)
