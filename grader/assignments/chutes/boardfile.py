"""Learns how a program's constructor copes with the board file."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from grader.api import Program, Result, Scenario, Step, Trace
from grader.assignments.chutes.cases import Jumps, file_text, usual_jumps


@dataclass(frozen=True)
class Dialect:
    description: str
    rewrite: Callable[[str], str]
    accepted: bool = False

    def text(self, jumps: Jumps) -> str:
        return self.rewrite(file_text(jumps))


HANDOUT = Dialect("with a final newline", str, accepted=True)
UNTERMINATED = Dialect("without a final newline", str.rstrip, accepted=True)
EMPTY = Dialect("when it is empty", lambda _: "")
# A parser that needs one of these loses `config`; the other criteria get a file that it can read.
_DIALECTS = (
    HANDOUT,
    UNTERMINATED,
    Dialect("without the trailing commas", lambda text: text.replace(",\n", "\n")),
    Dialect("with all on one line", lambda text: text.replace("\n", "")),
    Dialect("with spaces for commas", lambda text: text.replace(",\n", "\n").replace(",", " ")),
)


@dataclass(frozen=True)
class FileHandling:
    dialect: Dialect
    trace: Trace
    """The constructor on the handout's format."""
    stores: bool
    needs_dialect: bool
    """It copes with only one of the two accepted dialects."""


def learn_file_handling(program: Program, make: tuple[Step, ...]) -> FileHandling:
    jumps = usual_jumps()
    shifted = tuple((start + 1, end + 1) for start, end in jumps)

    def made(dialect: Dialect, lines: Jumps = jumps) -> Trace:
        name = "config/constructor" if dialect is HANDOUT and lines is jumps else ""
        return program.run(Scenario(make, name, file=dialect.text(lines), answer=""))

    def state(dialect: Dialect, lines: Jumps = jumps) -> list[Any]:
        return [result.value for result in made(dialect, lines).all(Result)]

    def notices(dialect: Dialect, lines: Jumps) -> bool:
        return bool(state(dialect)) and state(dialect) != state(dialect, lines)

    storing = next((each for each in _DIALECTS if notices(each, shifted)), None)
    dialect = storing or next((each for each in (*_DIALECTS, EMPTY) if state(each)), HANDOUT)
    differs = dialect.accepted and state(HANDOUT) != state(UNTERMINATED)
    last_changed = (*jumps[:-1], shifted[-1])
    if differs and not notices(dialect, last_changed) and notices(UNTERMINATED, last_changed):
        dialect = UNTERMINATED
    shown = made(dialect if dialect.accepted else HANDOUT)
    return FileHandling(dialect, shown, storing is not None, differs)
