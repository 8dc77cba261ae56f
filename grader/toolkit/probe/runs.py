"""A scenario with its trace, and the lines of source behind what happened in it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from grader.runtime.program import Program
from grader.runtime.scenario import Scenario
from grader.runtime.trace import (
    Changed,
    Draws,
    Ending,
    Enter,
    Event,
    Location,
    Opened,
    Read,
    Seeded,
    Trace,
    text_of,
)
from grader.toolkit.probe.sentences import sentences
from grader.toolkit.probe.variables import variable
from grader.toolkit.rubric.findings import Evidence, Source

_LOOP = r"\b(for|while)\b"
_TEST = r"\b(if|elif|while|switch)\b"
_GUARD_REACH = 8
"""In lines: how far above a statement the test that guards it may stand."""
_SENTENCES_OF_A_HELPER = 4
"""A line that prints this many different things only passes on what its callers wrote."""
_DOINGS: dict[type[Event], str] = {
    Draws: "draws the random number",
    Seeded: "gives the seed",
    Read: "reads the input",
    Opened: "opens the file",
    Enter: "makes the call",
}
_LINES_SAMPLED = 60
_CHARACTERS_SAMPLED = 2_000


@dataclass(frozen=True, eq=False)
class Run:
    program: Program
    scenario: Scenario
    trace: Trace

    @property
    def ending(self) -> Ending:
        return self.trace.ending

    def moment(self, start: int = 0, stop: int | None = None) -> "Moment":
        """From one event up to another, by their indexes in the trace."""
        return Moment(self, start, len(self.trace.events) if stop is None else stop)

    def drawing(self, number: int) -> Source:
        """The line of one draw, counted from 0. None where the trace has several draws as one."""
        drawn = 0
        for at, event in enumerate(self.trace.events):
            if isinstance(event, Draws):
                if drawn == number and event.count == 1:
                    return self.moment(0, at + 1).drawing()
                drawn += event.count
        return self.moment().at()

    def evidence(
        self,
        expected: str = "",
        observed: str = "",
        setup: Sequence[str] = (),
        source: Callable[[], Source] | None = None,
    ) -> Evidence:
        """With the whole transcript. Without `observed`, it says how the run ended."""
        return Evidence(
            setup,
            expected,
            observed or f"The program {self.ending}.",
            self.trace.transcript,
            scenario=self.scenario.name or None,
            source=source,
            ending=self.ending if self.ending.broke else None,
        )


def run_all(program: Program, scenarios: Iterable[Scenario]) -> list[Run]:
    listed = list(scenarios)
    return [Run(program, *pair) for pair in zip(listed, program.run_all(listed), strict=True)]


def run(program: Program, scenario: Scenario) -> Run:
    return Run(program, scenario, program.run(scenario))


@dataclass(frozen=True)
class Moment:
    """A stretch of a run, such as one move. Asking for a line runs the scenario once more, so
    hand these methods to `Evidence.source` uncalled, or in a `lambda`."""

    run: Run
    start: int
    stop: int

    @property
    def events(self) -> Sequence[Event]:
        return self.run.trace.events[self.start : self.stop]

    @property
    def text(self) -> str:
        return text_of(self.events)

    def at(self, location: Location | None = None, what: str = "") -> Source:
        """That line, or none, with the lines that ran."""
        return Source(location, self.ran(), what)

    def ran(self) -> list[Location]:
        stop = None if self.stop >= len(self.run.trace.events) else self.stop
        return self.run.program.lines(self.run.scenario).ran(self.start, stop)

    def printing(self, text: str) -> Source:
        """The line that printed the first occurrence of this text."""
        found = self.text.find(text.strip()) if text.strip() else -1
        return self.printing_at(found) if found >= 0 else self.at()

    def printing_last(self, text: str) -> Source:
        found = self.text.rfind(text.strip()) if text.strip() else -1
        return self.printing_at(found) if found >= 0 else self.at()

    def printing_at(self, offset: int) -> Source:
        """The line that printed this character of `text`."""
        before = len(text_of(self.run.trace.events[: self.start]))
        line = self.run.program.lines(self.run.scenario).printed(before + offset)
        return self.at(None if self._prints_anything(line) else line, "prints this")

    def printing_most(self) -> Source:
        """The line that printed most of this stretch, such as a board's cells."""
        lines = self.run.program.lines(self.run.scenario)
        before = len(text_of(self.run.trace.events[: self.start]))
        offsets = range(before, before + min(len(self.text), _CHARACTERS_SAMPLED))
        most = Counter(map(lines.printed, offsets)).most_common(1)
        return self.at(most[0][0] if most else None, "prints most of this")

    def writing(self, name: str, first: bool = False) -> Source:
        """The line that last changed an observed variable, if it changed in this stretch."""
        changes = [
            at
            for at, event in enumerate(self.events, self.start)
            if isinstance(event, Changed) and name in event.values
        ]
        if not changes:
            return self.at()
        lines = self.run.program.lines(self.run.scenario, writes=True)
        return self.at(lines.wrote(name, changes[first - 1]), f"sets `{variable(name).identifier}`")

    def drawing(self) -> Source:
        """The line of the last draw."""
        return self.making(Draws)

    def making(self, kind: type[Event]) -> Source:
        """The line behind the last event of this kind."""
        found = [at for at, event in enumerate(self.events, self.start) if isinstance(event, kind)]
        line = self.run.program.lines(self.run.scenario).of(found[-1]) if found else None
        return self.at(line, _DOINGS.get(kind, ""))

    def exiting(self) -> Source:
        lines = self.run.program.lines(self.run.scenario)
        return self.at(lines.of(len(self.run.trace.events)), "ends the program")

    def deciding(self, statement: Location | None) -> Source:
        """The nearest test above a statement that ran here, and so led to it or past it."""
        tests = self._above(statement, _TEST)
        near = (e for e in tests if statement and statement.line - e.line <= _GUARD_REACH)
        return self.at(next(near, None), "has a test that runs here")

    def last_line(self) -> Source:
        return self.at(next(reversed(self.matching(r"\w")), None), "runs last here")

    def unlike(self, other: "Moment") -> Source:
        """The first line that ran here, and not in the other stretch."""
        usual = set(other.ran())
        return self.at(next((line for line in self.ran() if line not in usual), None), "runs here")

    def assigning(self, name: str, item: bool = False, last: bool = False) -> Source:
        """The first line that ran here and assigns to a variable, or to an `item` of it."""
        pattern = r"\b{}\s*\[\D.*\]\s*\+?=(?!=)" if item else r"\b{}\s*\+?=(?!=)"
        return self._naming(name, pattern, "sets an item of" if item else "sets", last)

    def testing(self, name: str, last: bool = False) -> Source:
        """The first line that ran here and has a condition on this variable."""
        return self._naming(name, r"\b(if|elif|while)\b.*\b{}\b", "tests", last)

    def reading(self, name: str) -> Source:
        """The first line that ran here and takes an item of this array."""
        return self._naming(name, r"\b{}\s*\[", "uses")

    def loop_above(self, statement: Location | None) -> Source:
        """The nearest loop above a statement, unless the indents show that it has ended."""
        for loop in self._above(statement, _LOOP)[:1] if statement else ():
            assert statement
            texts = self.run.program.sources[loop.file].split("\n")[loop.line - 1 : statement.line]
            first, *rest = [len(t) - len(t.lstrip()) for t in texts if re.search(r"[\w}]", t)]
            if min(rest, default=first + 1) > first:
                return self.at(loop, "starts the loop concerned")
        return self.at()

    def _above(self, statement: Location | None, pattern: str) -> list[Location]:
        """The nearest first. The statement's own line counts."""
        if statement is None:
            return []
        above = [
            e
            for e in self.matching(pattern)
            if e.file == statement.file and e.line <= statement.line
        ]
        return sorted(above, key=lambda each: -each.line)

    def _naming(self, name: str, pattern: str, verb: str, last: bool = False) -> Source:
        identifier = variable(name).identifier
        found = self.matching(pattern.format(re.escape(identifier))) if name else []
        return self.at(found[-last] if found else None, f"{verb} `{identifier}`")

    def matching(self, pattern: str) -> list[Location]:
        """The lines that ran here and whose source fits a pattern, the latest last."""
        ran = self.ran()
        texts = {e.file: self.run.program.sources.get(e.file, "").split("\n") for e in ran}
        return [e for e in ran if re.search(pattern, "".join(texts[e.file][e.line - 1 : e.line]))]

    def _prints_anything(self, line: Location | None) -> bool:
        lines, offset = self.run.program.lines(self.run.scenario), 0
        said: set[tuple[str, ...]] = set()
        for text in self.run.trace.output.split("\n", _LINES_SAMPLED)[:_LINES_SAMPLED]:
            words = [each for each in sentences(text) if len(each) > 5]
            if words and lines.printed(offset) == line:
                said.add(tuple(words))
            offset += len(text) + 1
        return len(said) >= _SENTENCES_OF_A_HELPER
