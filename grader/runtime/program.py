"""A built program that turns scenarios into traces."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace

from grader.runtime import protocol
from grader.runtime.language import Build, Language
from grader.runtime.outline import Field, Outline
from grader.runtime.process import Process
from grader.runtime.sandbox import Sandbox
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Ending, Trace
from grader.runtime.watchdog import Stopped
from grader.runtime.workspace import Workspace
from grader.settings import Limits

_MOST_TIMEOUTS = 2


@dataclass(frozen=True)
class Runtime:
    language: Language
    sandbox: Sandbox
    limits: Limits
    isolated: bool = False


class Host:
    """One student's host process, started ahead of its program and restarted when it is spent."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._resources = ExitStack()
        self._token = secrets.token_hex(8)
        self._process: Process | None = None
        self._loaded: Build | None = None
        if not runtime.isolated:
            self._start()

    def _start(self) -> Process:
        runtime = self.runtime
        self._workspace = self._resources.enter_context(Workspace(runtime.sandbox))
        self._process = self._resources.enter_context(
            Process(
                runtime.sandbox, runtime.language.host, self._workspace, runtime.limits.memory_mb
            )
        )
        return self._process

    def close(self) -> None:
        self._resources.close()
        self._process = self._loaded = None

    def run(self, build: Build, scenarios: list[Scenario]) -> list[Trace]:
        """At least the first trace; fewer than all if the process had to be ended."""
        if self.runtime.isolated:
            from grader.runtime.isolated import run_isolated

            return [run_isolated(self.runtime, build, scenarios[0])]
        process, limits = self._process or self._start(), self.runtime.limits
        if self._loaded is not build:
            opening = protocol.opening(self._token, limits, self._workspace.file, build.payload)
            process.send(protocol.line(opening))
            self._loaded = build
        process.send(protocol.line([protocol.encode(scenario) for scenario in scenarios]))
        traces: list[Trace] = []
        for _ in scenarios:
            try:
                line = process.receive(self._token.encode(), limits.seconds)
            except Stopped as stopped:
                self.close()
                return [*traces, Trace((), ending_for(stopped))]
            answer = protocol.parse(line, self._workspace.root)
            traces.append(protocol.decode(answer))
            if answer["spent"]:
                self.close()
                break
        return traces


def ending_for(stopped: Stopped) -> Ending:
    if stopped.reason in ("timeout", "flood"):
        return Ending("timeout" if stopped.reason == "timeout" else "flood")
    if stopped.reason == "died":
        return Ending("unsupported", 1, "its process died")
    return Ending("crash", 1, f"a use of more {stopped.reason} than is allowed")


class Program:
    """Each distinct scenario runs once; asking again gives the same trace."""

    def __init__(self, host: Host, build: Build) -> None:
        self._host = host
        self._build = build
        self._traces: dict[Scenario, Trace] = {}
        self._timeouts = 0
        self.named: dict[str, tuple[Build, Scenario]] = {}
        self.doubt: Ending | None = None
        """An ending that says nothing sure about the program, such as a time-out."""

    @property
    def outline(self) -> Outline:
        return self._build.outline

    def ending_of(self, name: str) -> Ending | None:
        """How the scenario of this name ended, if this program has run it."""
        build, scenario = self.named.get(name, (None, None))
        trace = scenario and build is self._build and self._traces.get(replace(scenario, name=""))
        return trace.ending if trace else None

    def run(self, scenario: Scenario) -> Trace:
        return self.run_all([scenario])[0]

    def run_all(self, scenarios: Iterable[Scenario]) -> list[Trace]:
        """Quicker than one at a time."""
        keys = []
        for scenario in scenarios:
            if scenario.name:
                self.named[scenario.name] = (self._build, scenario)
            keys.append(replace(scenario, name=""))
        waiting = [key for key in dict.fromkeys(keys) if key not in self._traces]
        while waiting:
            if self._timeouts < _MOST_TIMEOUTS:
                traces = self._host.run(self._build, waiting)
            else:
                traces = [Trace((), Ending("timeout"))] * len(waiting)
            for scenario, trace in zip(waiting, traces, strict=False):
                self._traces[scenario] = trace
                self._timeouts += trace.ending.kind == "timeout"
                if trace.ending.kind in ("timeout", "unsupported"):
                    self.doubt = self.doubt or trace.ending
            waiting = waiting[len(traces) :]
        return [self._traces[key] for key in keys]

    @contextmanager
    def with_constant(self, constant: Field, value: int) -> Iterator["Program"]:
        """A copy in which one constant has another value. Raises BuildError if it won't build."""
        language = self._host.runtime.language
        copy = Program(self._host, language.rebuild(self._build, constant, value))
        copy.named = self.named
        yield copy
        self.doubt = self.doubt or copy.doubt
