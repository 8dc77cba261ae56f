"""Builds Python submissions. Their code is parsed and compiled here, but only the host runs it."""

import platform
from collections.abc import Mapping, Sequence

from grader.runtime.language import Build, BuildError, CourseCode, Diagnostic, HostCommand
from grader.runtime.outline import Field
from grader.runtime.python.fields import Literal
from grader.runtime.python.instrumenter import instrument
from grader.runtime.python.interpreter import host_command
from grader.runtime.python.outliner import Outliner
from grader.runtime.python.owners import Owner, find_owners
from grader.runtime.python.sources import select
from grader.runtime.sandbox import Sandbox
from grader.settings import Settings


class PythonLanguage:
    def __init__(self, settings: Settings, sandbox: Sandbox) -> None:
        self.version = f"Python {platform.python_version()}"
        self._offered: list[str] = []
        """The names of a program that the course's calls may use."""

    @property
    def host(self) -> HostCommand:
        return host_command()

    def attach(self, course: CourseCode) -> None:
        self._offered = list(course.names)

    def prepare(self, likely: Mapping[str, str]) -> None:
        """There is no compiler process to start."""

    def build(self, sources: Mapping[str, str], wanted: Sequence[str]) -> Build:
        modules, notes = select(sources, wanted)
        owners = find_owners(modules, wanted)
        return Build(
            outline=Outliner(modules, owners).outline(),
            sources={module.file: sources[module.file] for module in modules},
            payload={
                **instrument(modules, owners),
                "wanted": list(wanted),
                "offered": self._offered,
            },
            notes=(*notes, *_copies(owners, wanted)),
        )

    def prepare_rebuild(self, build: Build, constant: Field, value: int) -> None:
        """There is no compiler process to work meanwhile."""

    def rebuild(self, build: Build, constant: Field, value: int) -> Build:
        wanted = build.payload["wanted"]
        modules, _ = select(build.sources, wanted)
        literal = Outliner(modules, find_owners(modules, wanted)).literal(constant)
        if literal is None:
            raise BuildError([Diagnostic(f"{constant.name} is not a number", constant.location)])
        changed = _replaced(build.sources[literal.file], literal, value)
        return self.build({**build.sources, literal.file: changed}, wanted)

    def close(self) -> None:
        """There is no compiler process to stop."""


def _copies(owners: Sequence[Owner], wanted: Sequence[str]) -> list[str]:
    notes = []
    for name in wanted:
        files = [each.module.file for each in owners if each.node and each.handout_name == name]
        if len(set(files)) > 1:
            notes.append(
                f"{name} is defined in {' and '.join(files)}. The first was graded: copies rank "
                "by being nearest the top folder, then by being imported."
            )
    return notes


def _replaced(text: str, literal: Literal, value: int) -> str:
    node = literal.node
    lines = text.removeprefix("\ufeff").encode().splitlines(keepends=True)  # Columns count bytes.
    line = lines[node.lineno - 1]
    lines[node.lineno - 1] = line[: node.col_offset] + b"%d" % value + line[node.end_col_offset :]
    return b"".join(lines).decode()
