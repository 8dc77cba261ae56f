"""Says which method a call or a test needs, and what the program has in its place."""

import difflib
import re
from collections.abc import Sequence

from grader.assignments.solved.fixture import Signature
from grader.runtime.language import UNBUILT_STATUS, Unbuilt
from grader.runtime.outline import CONSTRUCTOR, Method
from grader.runtime.program import Program
from grader.runtime.trace import Ending
from grader.toolkit.rubric.findings import Evidence, Fault, Finding, Review

FAULTS = {
    "undeclared": "{what} is missing.",
    "misdeclared": "{what} is not declared as the assignment asks.",
    "unusable": "The case cannot use the program as it is declared.",
}
NOT_JOINED = "The grader could not compile the course's calls and tests with this program."


def signatures_of(program: Program) -> dict[Signature, Method]:
    methods = (m for each in program.outline.classes for m in (*each.constructors, *each.methods))
    return {_signature(method, program): method for method in methods}


def _signature(method: Method, program: Program) -> Signature:
    name = method.owner if method.name == CONSTRUCTOR else method.name
    if not method.location.file.endswith(".py"):
        returns = "" if method.name == CONSTRUCTOR else f"{method.type} "
        text = (
            f"{'static ' * method.static}{returns}{name}({', '.join(map(str, method.parameters))})"
        )
        return Signature(method.owner, name, text, text)
    lines = program.sources[method.location.file].split("\n")[method.location.line - 1 :]
    header = re.search(r"def \w+ *\(.*?\)", " ".join(lines[:5]))
    return Signature(method.owner, name, header[0] if header else name, str(len(method.parameters)))


def unbuilt_at(ending: Ending, program: Program) -> Unbuilt | None:
    """The course's code that a run stopped at, since it does not compile with this program."""
    index, known = ending.code - UNBUILT_STATUS, program.unbuilt or ()
    return known[index] if ending.kind == "exit" and 0 <= index < len(known) else None


def mismatch(
    part: str, unbuilt: Unbuilt, due: Sequence[Signature], program: Program, setup: Sequence[str]
) -> Finding:
    """Of the solution's methods that the failing line names, the first that the program lacks."""
    if program.unbuilt is None:
        return Review(part, NOT_JOINED)
    own = signatures_of(program)
    classes = {each.name for each in program.outline.classes}
    is_python = any(path.endswith(".py") for path in program.sources)
    for text in (unbuilt.message, unbuilt.line):
        words = set(re.findall(r"\w+", text))
        for wanted in (each for each in due if each.name in words):
            if wanted.owner not in classes and (wanted.name == wanted.owner or not is_python):
                return _missing_class(part, wanted.owner, classes - {e.owner for e in due}, setup)
            beside = [e for e in own if e.owner == wanted.owner or wanted.owner not in classes]
            if any((each.name, each.shape) == (wanted.name, wanted.shape) for each in beside):
                continue
            spare = {each.name for each in beside} - {each.name for each in due}
            names = [wanted.name, *_alike(wanted.name, spare)]
            there = next(
                (e for name in names for e in beside if e.name == name and e not in due), None
            )
            if not there and _inherits(wanted, own):
                continue
            where = "" if is_python or wanted.name == wanted.owner else f", in {wanted.owner}"
            observed = there.text if there else "There is no such method."
            location = own[there].location if there else None
            proof = Evidence(setup, wanted.text + where, observed, location=location)
            fault = "misdeclared" if there else "undeclared"
            return Fault(part, fault, proof, details={"what": f"`{wanted.name}`"})
    return Fault(part, "unusable", Evidence(setup, observed=unbuilt.message.split("\n")[0]))


def _inherits(wanted: Signature, own: dict[Signature, Method]) -> bool:
    """It may do so, which the outline does not show."""
    return wanted.name != wanted.owner and any(
        e.text == wanted.text for e in own if e.text != e.name
    )


def _missing_class(part: str, name: str, spare: set[str], setup: Sequence[str]) -> Fault:
    observed = "".join(f"There is a class `{each}`." for each in _alike(name, spare))
    proof = Evidence(setup, f"A class `{name}`.", observed or "There is no such class.")
    return Fault(part, "undeclared", proof, details={"what": f"The class `{name}`"})


def _alike(name: str, names: set[str]) -> list[str]:
    lowered = {each.lower(): each for each in sorted(names)}
    return [lowered[each] for each in difflib.get_close_matches(name.lower(), lowered, n=1)]
