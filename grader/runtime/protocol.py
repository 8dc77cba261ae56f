"""The JSON lines between the grader and a language's host.

The grader writes to the host's standard input:

1. once, `{"token", "limits", "room", "file", "program", "files"}`. `file` is a path, outside the
   working folder, where the host may keep `Scenario.file`. `program` is `Build.payload`.
   `files` is `Program.files` in Base64, with null for those that are too large.
2. any number of batches, each a list of scenarios. A scenario has only the keys in which it
   differs from the one before. Between batches, a line like the first may change `program` to
   another build of the same student's work.

The host starts with the line `ready`.
It answers each scenario with a line `<token>{"events", "ending", "handled", "spent"}`,
after a newline. Lines without the token are ignored, so printing cannot forge an answer. `spent`
asks for a new process. An event is `[kind, *fields]`, an ending `[kind, code, detail, file, line]`.
The host empties its working folder between scenarios, and exits when input closes.
The ending `machine` says that the host or its disk failed, and not the program.

A `traced` scenario's answer also has `lines`. In it a place is line * 1000 + the index into
`files`, or 0, and each item starts with the index of the event that it belongs or led up to:
`of` [index, place], `printed` [index, text, place], `wrote` [index, variable, place] and
`ran` [index, places]. The variable `*` says that writes were followed no further. Following them
is slow, so `wrote` may be left empty unless `traced` is `writes`.

An isolated host gets a path as its argument and reads both lines, with one scenario, from that
file. It writes `<token>?` and the JSON of each input, which the grader then types on its real
standard input. After the answer it exits for real, with the program's status.

Everything that comes back is untrusted.
"""

import base64
import json
import struct
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path, PurePath
from typing import Any, Literal
from urllib.parse import quote

import msgspec

from grader.errors import MachineError
from grader.runtime.scenario import Call, Evaluate, New, RunTests, Scenario, Step
from grader.runtime.trace import Ending, EndingKind, Event, Location, Trace
from grader.settings import Limits

ASK = b"?"
MOST_ANSWER_BYTES = 32 * 2**20
READY = b"ready"
ROOM_MB = 8
"""For all the files of one host. Several hosts must fit into a small temporary folder."""
_MOST_FILE_BYTES = 2 * 2**20
_MOST_FILES = 500

Tracing = Literal["lines", "writes"] | None
_Ending = tuple[EndingKind | Literal["machine"], int, str, str | None, int]


class _Line(msgspec.Struct):
    events: tuple[Event, ...]
    ending: _Ending
    handled: list[_Ending]
    spent: bool
    lines: dict[str, Any] | None = None


_read_line = msgspec.json.Decoder(_Line).decode


@dataclass(frozen=True)
class Answer:
    trace: Trace
    spent: bool = False
    lines: Mapping[str, Any] | None = None


def line(message: object) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def opening(
    token: str, limits: Limits, file: Path, program: Mapping[str, Any], files: Mapping[str, bytes]
) -> object:
    return {
        "token": token,
        "limits": asdict(limits),
        "room": ROOM_MB * 2**20,
        "file": str(file),
        "program": program,
        "files": _packed(files),
    }


def _packed(files: Mapping[str, bytes]) -> dict[str, str | None]:
    """The shallowest first, since the host takes the first of two with one name."""
    packed: dict[str, str | None] = dict.fromkeys(sorted(files, key=lambda p: (p.count("/"), p)))
    left = _MOST_FILE_BYTES
    for path in sorted(files, key=lambda path: len(files[path]))[:_MOST_FILES]:
        if (left := left - len(files[path])) >= 0:
            packed[path] = base64.b64encode(files[path]).decode()
    return packed


def _fractions(draws: tuple[float, ...]) -> str:
    """Eight hex digits k per draw, for u = (k + 0.5) / 2**32: exact, quick, and never 0."""
    return struct.pack(f">{len(draws)}I", *[int(u * 2**32) for u in draws]).hex()


def _step(step: Step) -> list[object]:
    kind = type(step).__name__.lower()
    match step:
        case Evaluate():
            return [kind, step.owner, step.name, [], step.call]
        case RunTests():
            return [kind, "", "", step.skipped]
    method = step.method if isinstance(step, Call) else ""
    return [kind, step.owner, method, [_argument(each) for each in step.args]]


def _argument(value: object) -> object:
    """Whatever is no text, boolean or 32-bit number is tagged."""
    match value:
        case int() if abs(value) >= 2**31:
            return {"int": str(value)}
        case None | int() | str():
            return value
        case float():
            return {"float": json.dumps(value)}
        case New():
            return {"new": value.owner, "items": [_argument(each) for each in value.args]}
        case dict():
            return {"kind": "dict", "items": [_argument(each) for each in value.items()]}
        case list() | tuple() | set() | frozenset():
            kind = "set" if isinstance(value, frozenset) else type(value).__name__
            return {"kind": kind, "items": [_argument(each) for each in value]}
    raise TypeError(f"{value!r} cannot be an argument. Make an object with `New`.")


def encode(scenario: Scenario, traced: Tracing = None) -> dict[str, object]:
    return {
        "steps": [_step(step) for step in scenario.steps],
        "draws": _fractions(scenario.draws),
        "fill": None if scenario.fill is None else _fractions((scenario.fill,)),
        "seed": scenario.seed % 2**31,
        "max_draws": scenario.max_draws,
        "inputs": scenario.inputs,
        "answer": scenario.answer,
        "ends_input": scenario.ends_input,
        "replies": dict(scenario.replies),
        "file": scenario.file,
        "file_name": scenario.file_name,
        "files": {name: base64.b64encode(text.encode()).decode() for name, text in scenario.files},
        "gives_files": scenario.gives_files,
        "traced": traced,
        "watch": scenario.watch,
        "observe": scenario.observe,
        "variant": scenario.variant,
        "thrift": scenario.thrift,
        "patience": scenario.patience,
        "max_steps": scenario.max_steps,
    }


def decode(text: bytes, workspace: PurePath) -> Answer:
    """Without the workspace's random path, which a program may print and a report must not hold."""
    if workspace.parent.name.encode() in text:
        for spelling in _spellings(workspace):
            text = text.replace(spelling, b"")
    answer = _read_line(text)
    found = Trace(answer.events, _ending(answer.ending), tuple(map(_ending, answer.handled)))
    return Answer(found, answer.spent, answer.lines)


def _spellings(folder: PurePath) -> list[bytes]:
    """In JSON, as a program may show it: plainly, in a Python message, or in a URL."""
    plain, forward = str(folder), folder.as_posix()
    shown = (plain, plain.replace("\\", "\\\\"), forward, quote(forward, safe="/:"))
    quoted = [json.dumps(each, ensure_ascii=only) for each in shown for only in (False, True)]
    return [each[1:-1].encode(errors="replace") for each in quoted]


def _ending(sent: _Ending) -> Ending:
    kind, code, detail, file, number = sent
    if kind == "machine":
        raise MachineError(detail)
    return Ending(kind, code, detail, Location(file, number) if file else None)
