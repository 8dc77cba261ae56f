"""What the solution did, which is all that grading needs of it."""

import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from grader.assignments.solved.spec import Case
from grader.errors import UserError
from grader.runtime.content import Content
from grader.runtime.scenario import Evaluate, Main, Scenario
from grader.toolkit.probe.answers.talks import Reply, Talk

VERSION = 1
LITERAL = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<![\w.])\d+(?:\.\d+)?(?![\w.])""")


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


class Answer(msgspec.Struct, frozen=True, omit_defaults=True):
    """One call of the solution."""

    call: str
    gives: Content
    printed: str = ""
    is_void: bool = False

    @property
    def talk(self) -> Talk:
        """Its last method's plain arguments count as typed, so repeating them is only an echo."""
        arguments = re.search(r"\(([^()\[\]{}]*)\)[;\s]*$", self.call)
        literals = LITERAL.findall(arguments[1]) if arguments else []
        reply = Reply(self.printed, asked=_last_called(self.call))
        return Talk((), (reply,), args=tuple(each.strip("\"'") for each in literals))


def set_up_of(call: str) -> str | None:
    """A call of its statements alone. What a program prints in those may be only a trace."""
    masked = LITERAL.sub(lambda text: "_" * len(text[0]), call).rstrip("; ")
    end = masked.rfind(";")
    is_whole = all(masked.count(a, 0, end) == masked.count(b, 0, end) for a, b in ("()", "{}"))
    return f"{call[:end]}; 0" if end > 0 and is_whole else None


def _last_called(call: str) -> str:
    """The outermost method of its last statement."""
    names = re.findall(r"(\w+)\s*\(", LITERAL.sub("", call).rstrip("; ").rpartition(";")[2])
    return " ".join(names) or call


class Signature(msgspec.Struct, frozen=True):
    owner: str
    name: str
    text: str
    shape: str
    """What two must share, for a call to fit both."""


class Fixture(msgspec.Struct, omit_defaults=True):
    version: int
    language: str
    vocabulary: list[str] = []
    tabled: list[str] = []
    """The words that it may look up in a table."""
    listed: list[Trial] = []
    """Only these cost points."""
    near: list[Trial] = []
    """These teach a program's wording."""
    spare: list[Trial] = []
    """These confirm a cause, whose search has not seen them."""
    draw_range: DrawRange | None = None
    ends_input: bool = False
    """The solution reads until its input ends."""
    answers: list[Answer] = []
    """To the listed calls, and to some like them that teach a program's wording."""
    tests: list[str] = []
    names: list[str] = []
    packages: list[str] = []
    signatures: list[Signature] = []

    @property
    def printing(self) -> list[Answer]:
        return [each for each in self.answers if each.printed.strip()]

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


def scenario_of_call(call: str, data: Mapping[str, str], name: str = "") -> Scenario:
    return Scenario((Evaluate(call),), name, files=tuple(data.items()))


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
