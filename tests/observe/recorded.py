"""Programs that answer from traces recorded on a real JVM, so that their tests need none.

After a change to the scenarios, record them again: python -m tests.observe.recorded
"""

import json
import lzma
from dataclasses import fields, is_dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from msgspec import Struct, structs

from grader import api
from grader.assignments import as_set_by, load_assignment
from grader.grading import Grader, judging
from grader.grading.sources import sources_of
from grader.runtime.lines import Lines
from grader.settings import DEFAULT_SEED, Guidance, Settings
from grader.toolkit.rubric.judge import Rules
from tests.samples import CORPUS, ROOT, Sample, files_in, variants

RECORDINGS = Path(__file__).with_name("recordings")
FAULTY = {
    "chutes": ["a-six-moves-five", "computer-called-player", "drops-the-last-line", "forty-rounds"],
    "gamegrid": ["each-move-counted-twice", "node-without-its-x", "verdicts-swapped"],
}
ASSIGNMENTS = {"chutes": "chutes", "gamegrid": "gamegrid", "pig": str(ROOT / "examples" / "pig")}


def as_json(value):
    if isinstance(value, Struct):
        return {"$": type(value).__name__, "": list(map(as_json, structs.astuple(value)))}
    if is_dataclass(value):
        return {
            "$": type(value).__name__,
            "": [as_json(getattr(value, f.name)) for f in fields(value)],
        }
    return {"$": "", "": [as_json(each) for each in value]} if isinstance(value, tuple) else value


def from_json(found):
    if "$" not in found:
        return found
    return getattr(api, found["$"])(*found[""]) if found["$"] else tuple(found[""])


def key_of(scenario):
    given = {
        f.name: as_json(getattr(scenario, f.name))
        for f in fields(scenario)
        if getattr(scenario, f.name) != f.default
    }
    return sha256(json.dumps({**given, "name": ""}, sort_keys=True).encode()).hexdigest()[:16]


class Recorded:
    """Stands in for a Program. With a real one, it notes what that answers."""

    def __init__(self, outline, traces, real=None):
        self.outline, self.traces, self._real = outline, traces, real
        self.files, self.sources, self.named = {}, {}, {}

    def run(self, scenario):
        if self._real:
            self.traces[key_of(scenario)] = self._real.run(scenario)
        assert key_of(scenario) in self.traces, __doc__
        self.named[scenario.name] = (None, scenario)
        return self.traces[key_of(scenario)]

    def run_all(self, scenarios):
        return [self.run(each) for each in scenarios]

    def trace_of(self, name):
        return self.traces[key_of(self.named[name][1])] if name and name in self.named else None

    def lines(self, scenario, writes=False):
        return Lines(self.run(scenario))


def attempt_on(program, assignment):
    return api.Attempt(program, DEFAULT_SEED, Guidance(), [], assignment.handout)


def assignment_called(name):
    return as_set_by(Settings(), load_assignment(ASSIGNMENTS[name]))


def attempt(assignment, name="solution"):
    text = lzma.decompress((RECORDINGS / f"{assignment}-{name}.json.xz").read_bytes())
    program = Recorded(**json.loads(text, object_hook=from_json))
    return attempt_on(program, assignment_called(assignment))


@cache
def learned(assignment, name="solution"):
    return assignment_called(assignment).learn(attempt(assignment, name))


def judged(attempt, assignment):
    """Each check's result, by id."""
    seen = judging.observe(assignment, attempt, Rules(handout=assignment.handout))
    return {each.result["id"]: each.result for each in seen.verdicts}


def samples():
    yield "pig", Sample("solution", files_in(ROOT / "examples" / "pig" / "solutions" / "java"))
    for game, names in FAULTY.items():
        yield game, Sample("solution", files_in(ROOT / "reference" / "java" / game))
        yield from ((game, s) for s in variants(CORPUS / game, "holes.toml") if s.name in names)


def record():
    with Grader(Settings()) as grader:
        for game, sample in samples():
            assignment, sources = assignment_called(game), sources_of(sample.submission, "java")
            with grader.examiner.attempt(assignment, sources, Guidance(), sample.files) as (
                _,
                real,
            ):
                program = Recorded(real.program.outline, {}, real.program)
                judged(replace(real, program=program), assignment)
            traces = {key: as_json(trace) for key, trace in program.traces.items()}
            text = json.dumps({"outline": as_json(program.outline), "traces": traces})
            (RECORDINGS / f"{game}-{sample.name}.json.xz").write_bytes(lzma.compress(text.encode()))


if __name__ == "__main__":
    record()
