"""Learns how a program's constructor copes with the board file."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import Any

from grader.api import Opened, Program, Result, Scenario, Step, Tested, Trace, probe
from grader.assignments.chutes.cases import Jumps, usual_jumps
from grader.assignments.chutes.observe.parts import FILE_NAME
from reference.rules.chutes import board_file

_SPARE_LINE = (18, 17)
_BOARD_LINE = re.compile(rb"\A\W*\d+\D{1,3}\d+[^\n]*\n")


@dataclass(frozen=True)
class Dialect:
    """One way to write the file."""

    description: str
    rewrite: Callable[[str], str]
    accepted: bool = False
    line_end: str = "\n"

    def text(self, jumps: Jumps) -> str:
        return self.rewrite(board_file(jumps)).replace("\n", self.line_end)


_TERMINATED = Dialect("with a final newline", str, accepted=True)
_UNTERMINATED = Dialect("without a final newline", str.rstrip, accepted=True)
# A parser that needs one of these loses `config`; the other criteria get a file that it can read.
_OTHERS = (
    Dialect("without the trailing commas", lambda text: text.replace(",\n", "\n")),
    Dialect("with all on one line", lambda text: text.replace("\n", "")),
    Dialect("with spaces for commas", lambda text: text.replace(",\n", "\n").replace(",", " ")),
)


def dialects(handed_in: Mapping[str, bytes]) -> list[Dialect]:
    """The handout's format first, with the line ends of the student's own board file."""
    firsts = [line[0] for data in handed_in.values() if (line := _BOARD_LINE.match(data))]
    own = dict.fromkeys("\r\n" if line.endswith(b"\r\n") else "\n" for line in firsts)
    ends = dict.fromkeys([*own, "\n", *([] if own else ["\r\n"])])
    accepted = [
        replace(each, line_end=end) for end in ends for each in (_TERMINATED, _UNTERMINATED)
    ]
    return accepted + [replace(each, line_end=next(iter(ends))) for each in _OTHERS]


def names_asked(trace: Trace) -> list[str]:
    """The base name of each file that the program looked for."""
    names = [event.name for event in trace.events if isinstance(event, Opened | Tested)]
    return list(dict.fromkeys(PureWindowsPath(name).name for name in names))


@dataclass(frozen=True)
class BoardFile:
    """How to hand a constructor its file."""

    program: Program
    make: tuple[Step, ...]
    dialect: Dialect
    name: str | None = FILE_NAME
    """The one file that is replaced. None replaces any."""

    def scenario(self, steps: tuple[Step, ...], jumps: Jumps, **options: Any) -> Scenario:
        text = self.dialect.text(jumps)
        return Scenario(steps, file=text, file_name=self.name, answer="", **options)

    def made(self, jumps: Jumps, name: str = "") -> probe.Run:
        return probe.run(self.program, self.scenario(self.make, jumps, name=name))

    def state(self, jumps: Jumps) -> list[Any]:
        """Empty if the constructor does not return."""
        return [result.value for result in self.made(jumps).trace.all(Result)]

    def notices(self, jumps: Jumps, line: int) -> bool:
        """The board changes with the end of this line's jump."""
        start, end = jumps[line]
        changed = list(jumps)
        changed[line] = (start, end + 1 if end + 1 != start else end + 2)
        return bool(self.state(jumps)) and self.state(jumps) != self.state(tuple(changed))

    def drops(self, jumps: Jumps, start: int) -> bool:
        """A line is lost for its place in the file: elsewhere the same line is stored."""
        line = list(dict(jumps)).index(start)
        others = (*jumps[:line], *jumps[line + 1 :]) or (_SPARE_LINE,)
        moved = ((*others[:at], jumps[line], *others[at:]) for at in (0, 1))
        return not self.notices(jumps, line) and any(map(self.notices, moved, (0, 1)))


@dataclass(frozen=True)
class FileHandling:
    file: BoardFile
    run: probe.Run
    """The constructor on the handout's format."""
    depends: bool
    """The board depends on the file at all."""
    needs_dialect: bool
    """It copes with only one of a final newline and none."""

    @property
    def opened(self) -> list[str]:
        return [event.name for event in self.run.trace.all(Opened)]

    @property
    def opens_its_parameter(self) -> bool:
        return any(_has_stem(name, FILE_NAME) for name in self.opened)

    @property
    def never_returns(self) -> bool:
        return bool(self.file.make) and not self.file.state(usual_jumps())


def learn_file_handling(program: Program, make: tuple[Step, ...]) -> FileHandling:
    jumps, known = usual_jumps(), dialects(program.files)
    shifted = tuple((start + 1, end + 1) for start, end in jumps)
    first = BoardFile(program, make, known[0])
    asked = names_asked(first.made(jumps).trace)
    named = [name for name in asked if _has_stem(name, FILE_NAME)]
    files = [replace(first, dialect=each, name=next(iter(named), None)) for each in known]

    def stores(file: BoardFile) -> bool:
        """Another format counts only if more than one line of it is read."""
        differs = bool(file.state(jumps)) and file.state(jumps) != file.state(shifted)
        return differs and (
            file.dialect.accepted or (file.notices(jumps, 1) and file.notices(jumps, 2))
        )

    storing = next(filter(stores, files), None)
    file = storing or next(
        (each for each in files if each.dialect.accepted and each.state(jumps)), files[0]
    )
    twin = next(_twins(file, files), file)
    differs = file.state(jumps) != twin.state(jumps)
    if differs and not file.notices(jumps, -1) and twin.notices(jumps, -1):
        file = twin
    shown = (file if file.dialect.accepted else files[0]).made(jumps, "config/constructor")
    return FileHandling(file, shown, storing is not None, differs)


def _twins(file: BoardFile, files: list[BoardFile]) -> Iterator[BoardFile]:
    """The same file, with or without its final newline."""
    for each in files if file.dialect.accepted else ():
        is_alike = each.dialect.accepted and each.dialect.line_end == file.dialect.line_end
        if is_alike and each is not file:
            yield each


def _has_stem(name: str, given: str) -> bool:
    return PureWindowsPath(given).stem in name
