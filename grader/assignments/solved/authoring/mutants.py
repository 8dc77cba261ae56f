"""Small changes to a solution. One that no case notices shows that a case is missing."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from grader.assignments.solved.recording import Solution
from grader.runtime.language import BuildError
from grader.runtime.program import Program
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Location, Read, Result, Trace, Wrote

_MOST = 60
_SWAPS = {
    **{"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="},
    **{"&&": "||", "||": "&&", "and": "or", "or": "and", "+": "-", "-": "+", "*": "/", "/": "*"},
}
_TEXT = r""""{3}.*?"{3}|'{3}.*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\bimport [^\n]*"""
_COMMENT = {"java": r"//[^\n]*|/\*.*?\*/", "python": r"#[^\n]*|__name__ *=="}
_TOKEN = r"\d+(?:\.\d+)?\b|\w+|[-+*/<>=!&|]+"


@dataclass(frozen=True)
class Mutant:
    location: Location
    old: str
    new: str
    program: Program

    @property
    def moves_a_boundary(self) -> bool:
        return self.old[0] in "<>"


def mutants(solution: Solution) -> Iterator[Mutant]:
    """Those that compile. Of very many, some from all over it."""
    pattern = re.compile(rf"{_TEXT}|{_COMMENT[solution.language]}|(?P<code>{_TOKEN})", re.S)
    found = [
        (path, match, new)
        for path, text in solution.sources.items()
        for match in pattern.finditer(text)
        if (new := _changed(match["code"] or ""))
    ]
    for path, match, new in found[:: len(found) // _MOST + 1]:
        text = solution.sources[path]
        place = Location(path, text.count("\n", 0, match.start()) + 1)
        sources = {**solution.sources, path: text[: match.start()] + new + text[match.end() :]}
        with suppress(BuildError):
            yield Mutant(place, match[0], new, solution.changed(sources))


def _changed(token: str) -> str | None:
    if re.fullmatch(r"\d+(\.\d+)?", token):
        whole, dot, fraction = token.partition(".")
        return f"{int(whole) + 1}{dot}{fraction}"
    return _SWAPS.get(token)


def first_to_show(mutant: Mutant, solution: Solution, scenarios: Sequence[Scenario]) -> int | None:
    """The index of the first scenario in which it does anything else than the solution."""
    for at, scenario in enumerate(scenarios):
        if _seen(mutant.program.run(scenario)) != _seen(solution.program.run(scenario)):
            return at
    return None


def _seen(trace: Trace) -> object:
    return (
        trace.output,
        trace.all(Result),
        trace.all(Wrote),
        len(trace.all(Read)),
        trace.ending.kind,
    )
