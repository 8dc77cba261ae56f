"""What the solution did, which is all that grading needs of it."""

from pathlib import Path

import msgspec

from grader.assignments.solved.spec import Case
from grader.errors import UserError
from grader.probe.answers.talks import Talk
from grader.runtime.scenario import Main, Scenario

VERSION = 1


class Trial(msgspec.Struct, frozen=True, omit_defaults=True):
    """One run of the solution."""

    case: Case
    talk: Talk
    draws: tuple[float, ...] = ()
    """The last one serves for all that follow."""

    @property
    def output(self) -> str:
        return "".join(each.text for each in self.talk.replies)


class DrawRange(msgspec.Struct, frozen=True):
    """The whole numbers that a program makes of its first draw."""

    count: int
    lowest: int | None = None


class Fixture(msgspec.Struct, omit_defaults=True):
    version: int
    language: str
    vocabulary: list[str] = []
    listed: list[Trial] = []
    """Only these cost points."""
    near: list[Trial] = []
    """These teach a program's wording."""
    spare: list[Trial] = []
    """These confirm a cause, whose search has not seen them."""
    draw_range: DrawRange | None = None

    def trials_of(self, case: Case) -> list[int]:
        return [at for at, each in enumerate(self.listed) if each.case == case]


def scenario_for(start: str, case: Case, draws: tuple[float, ...], name: str = "") -> Scenario:
    return Scenario(
        (Main(start, case.args),),
        name,
        draws=draws[:-1],
        fill=draws[-1] if draws else None,
        inputs=case.lines,
        files=tuple(case.files.items()),
        gives_files=True,
    )


def read_fixture(path: Path) -> Fixture:
    try:
        fixture = msgspec.json.decode(path.read_bytes(), type=Fixture)
    except (OSError, msgspec.DecodeError) as problem:
        raise UserError(
            f"{path} cannot be read ({problem}). Get it again from the course."
        ) from None
    if fixture.version > VERSION:
        raise UserError(f"{path} is from a later version of the grader. Upgrade the grader.")
    return fixture


def fixture_bytes(fixture: Fixture) -> bytes:
    return msgspec.json.encode(fixture) + b"\n"
