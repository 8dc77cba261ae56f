"""A built program that turns scenarios into traces."""

import secrets
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace

from grader.errors import MachineError, UserError
from grader.runtime import protocol
from grader.runtime.isolated import run_isolated
from grader.runtime.language import Build, Language, Unbuilt
from grader.runtime.languages import open_language
from grader.runtime.lines import Lines
from grader.runtime.outline import Field, Outline
from grader.runtime.process import Process
from grader.runtime.protocol import Answer, Tracing
from grader.runtime.sandbox import Sandbox, SandboxMode, choose_sandbox
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Ending, Trace
from grader.runtime.watchdog import Stopped
from grader.runtime.workspace import Workspace
from grader.settings import Limits, Settings

_MOST_TIMEOUTS = 2
_PAUSE_SECONDS = 0.5
"""Before a second try, so that whoever filled the disk or the memory has been stopped."""

Files = Mapping[str, bytes]
Request = Mapping[str, object]


@dataclass(frozen=True)
class Runtime:
    language: Language
    sandbox: Sandbox
    limits: Limits
    isolated: bool = False

    @classmethod
    def open(cls, settings: Settings, sandbox_mode: SandboxMode, isolated: bool) -> "Runtime":
        """Builds the language's host if need be, or raises UserError."""
        sandbox = choose_sandbox(sandbox_mode)
        return cls(open_language(settings, sandbox), sandbox, settings.limits, isolated)


class Host:
    """One student's host process, started ahead of its program and restarted when it is spent."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._resources = ExitStack()
        self._token = secrets.token_hex(8)
        self._process: Process | None = None
        self._loaded: Build | None = None
        if not runtime.isolated:
            with suppress(OSError):  # The first run tries again.
                self._start()

    def _start(self) -> Process:
        runtime = self.runtime
        self._sent: Request = {}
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

    def run(
        self, build: Build, files: Files, scenarios: list[Scenario], traced: Tracing = None
    ) -> list[Answer]:
        """At least the first answer; fewer than all if the process had to be ended.

        Raises MachineError, or UserError if no host can start, after a second try.
        """
        requests: list[Request] = [protocol.encode(scenario, traced) for scenario in scenarios]
        try:
            return self._try(build, files, requests)
        except (MachineError, UserError):
            time.sleep(_PAUSE_SECONDS)
            return self._try(build, files, requests)

    def _try(self, build: Build, files: Files, requests: list[Request]) -> list[Answer]:
        converse = self._isolated if self.runtime.isolated else self._shared
        answers: list[Answer] = []
        try:
            answers.extend(converse(build, files, requests))
        except (Stopped, MachineError, OSError) as problem:
            process = self._process
            self.close()
            if isinstance(problem, Stopped) and problem.reason != "died":
                return [*answers, Answer(Trace((), problem.ending))]
            if answers:
                return answers  # The scenario that failed is tried again in a new process.
            if isinstance(problem, Stopped) and process:
                raise process.failure(problem) from problem
            raise MachineError(f"Student code cannot run on this machine: {problem}") from problem
        if answers[-1].spent:
            self.close()
        return answers

    def _shared(self, build: Build, files: Files, requests: list[Request]) -> Iterator[Answer]:
        process = self._process or self._start()
        if self._loaded is not build:
            process.send(self._opening(build, files, self._workspace))
            self._loaded = build
        process.send(protocol.line([self._changes(request) for request in requests]))
        for _ in requests:
            line = process.receive(self._token.encode(), self.runtime.limits.seconds)
            yield (answer := protocol.decode(line, self._workspace.root))
            if answer.spent:
                return

    def _changes(self, request: Request) -> Request:
        before, self._sent = self._sent, request
        return {key: new for key, new in request.items() if key not in before or before[key] != new}

    def _isolated(self, build: Build, files: Files, requests: list[Request]) -> Iterator[Answer]:
        sandbox, command = self.runtime.sandbox, self.runtime.language.host
        with Workspace(sandbox) as workspace:
            lines = self._opening(build, files, workspace) + protocol.line(requests[:1])
            yield run_isolated(sandbox, command, self.runtime.limits, workspace, lines, self._token)

    def _opening(self, build: Build, files: Files, workspace: Workspace) -> bytes:
        limits = self.runtime.limits
        opening = protocol.opening(self._token, limits, workspace.file, build.payload, files)
        return protocol.line(opening)


class Program:
    """Each distinct scenario runs once; asking again gives the same trace."""

    def __init__(self, host: Host, build: Build, files: Files | None = None) -> None:
        self._host = host
        self._build = build
        self.files = files or {}
        """What was handed in besides the sources, by path."""
        self._lines: dict[Scenario, Lines] = {}
        self._with_writes: set[Scenario] = set()
        self._traces: dict[Scenario, Trace] = {}
        self._timeouts = 0
        self.named: dict[str, tuple[Build, Scenario]] = {}
        self.doubt: Ending | None = None
        """An ending that says nothing sure about the program, such as a time-out."""

    @property
    def outline(self) -> Outline:
        return self._build.outline

    @property
    def sources(self) -> Mapping[str, str]:
        """By the names that a Location gives."""
        return self._build.sources

    @property
    def unbuilt(self) -> tuple[Unbuilt, ...] | None:
        return self._build.unbuilt

    def trace_of(self, name: str) -> Trace | None:
        """Of the scenario of this name, if this program has run it."""
        build, scenario = self.named.get(name, (None, None))
        if scenario is None or build is not self._build:
            return None
        return self._traces.get(replace(scenario, name=""))

    def run(self, scenario: Scenario) -> Trace:
        return self.run_all([scenario])[0]

    def run_all(self, scenarios: Iterable[Scenario]) -> list[Trace]:
        """Quicker than one at a time."""
        keys = []
        for scenario in scenarios:
            if scenario.name:
                self.named[scenario.name] = (self._build, scenario)
            keys.append(replace(scenario, name="") if scenario.name else scenario)
        waiting = [key for key in dict.fromkeys(keys) if key not in self._traces]
        while waiting:
            if self._timeouts < _MOST_TIMEOUTS:
                traces = [each.trace for each in self._host.run(self._build, self.files, waiting)]
            else:
                traces = [Trace((), Ending("timeout"))] * len(waiting)
            for scenario, trace in zip(waiting, traces, strict=False):
                self._traces[scenario] = trace
                self._timeouts += trace.ending.kind == "timeout"
                if trace.ending.kind in ("timeout", "unsupported"):
                    self.doubt = self.doubt or trace.ending
            waiting = waiting[len(traces) :]
        return [self._traces[key] for key in keys]

    def replay(self, name: str) -> Trace:
        """The named scenario once more, as a process of its own."""
        build, scenario = self.named[name]
        alone = Host(replace(self._host.runtime, isolated=True))
        return alone.run(build, self.files, [scenario])[0].trace

    def lines(self, scenario: Scenario, writes: bool = False) -> Lines:
        """The lines behind the events of `run(scenario)`. It takes a second, slower run.

        `Lines.wrote` needs `writes`, which is slower still.
        """
        trace, key = self.run(scenario), replace(scenario, name="")
        if key not in (self._with_writes if writes else self._lines):
            self._with_writes |= {key} if writes else set()
            self._lines[key] = Lines(trace)
            if trace.ending.kind != "timeout":
                traced: Tracing = "writes" if writes else "lines"
                [again] = self._host.run(self._build, self.files, [key], traced)
                if again.trace.events == trace.events:  # Threads may take other turns.
                    self._lines[key] = Lines(trace, again.lines)
        return self._lines[key]

    def prepare_copy(self, constant: Field, value: int) -> None:
        """Has the copy for `with_constant` compiled while this program runs."""
        self._host.runtime.language.prepare_rebuild(self._build, constant, value)

    @contextmanager
    def with_constant(self, constant: Field, value: int) -> Iterator["Program"]:
        """A copy in which one constant has another value. Raises BuildError if it won't build."""
        language = self._host.runtime.language
        copy = Program(self._host, language.rebuild(self._build, constant, value), self.files)
        copy.named = self.named
        yield copy
        self.doubt = self.doubt or copy.doubt
