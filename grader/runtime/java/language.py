"""Java behind the Language interface."""

import json
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace

from grader.errors import MachineError, UserError
from grader.runtime import protocol
from grader.runtime.java import messages
from grader.runtime.java.hostjar import COMPILER_HEAP_MB, HostJar
from grader.runtime.java.jdk import find_jdk
from grader.runtime.java.joining import Joint
from grader.runtime.java.selection import Selection
from grader.runtime.language import Build, BuildError, CourseCode, Diagnostic, HostCommand
from grader.runtime.outline import Field
from grader.runtime.process import Process
from grader.runtime.sandbox import Sandbox
from grader.runtime.scenario import CALLS_CLASS
from grader.runtime.watchdog import Stopped
from grader.runtime.workspace import Workspace
from grader.settings import Settings

_COMPILE_SECONDS = 40
_TOKEN = "built"
_COMPACT_SOURCES_SINCE = 25


class JavaLanguage:
    def __init__(self, settings: Settings, sandbox: Sandbox) -> None:
        self._jdk = find_jdk()
        self._release = settings.java_release
        if self._release and self._release > self._jdk.feature:
            raise UserError(
                f"The course asks for Java {self._release}, but the JDK in {self._jdk.home} is "
                f"version {self._jdk.version}. Set JAVA_HOME to a newer one."
            )
        self._sandbox = sandbox
        self._jar = HostJar(self._jdk, shared=sandbox.switches_user)
        self._resources = ExitStack()
        self._compiler: Process | None = None
        self._early: Mapping[str, str] | None = None
        """What the compiler was given ahead of the next build."""
        self.version = f"JDK {self._jdk.version}"
        self._memory_mb = settings.limits.memory_mb
        self._course = CourseCode(())
        self._code: dict[str, str] = {}
        """The course's tests, and its calls as a class."""
        self.host: HostCommand = self._jar.runner(self._memory_mb)

    def attach(self, course: CourseCode) -> None:
        from grader.runtime.java import junit, members

        libraries = junit.used_by(course.tests.values())
        jars = junit.jars_for(libraries, course.jars)
        versions = [n for n, each in ((4, junit.JUNIT_4), (5, junit.JUNIT_5)) if each in libraries]
        jar = HostJar(self._jdk, self._sandbox.switches_user, jars, versions)
        if jar.compiler() != self._jar.compiler():
            self.close()
        self._jar, self._course, self._code = jar, course, dict(course.tests)
        if course.calls:
            self._code[f"{CALLS_CLASS}.java"] = members.calls_class(course.calls)
        self.host = jar.runner(self._memory_mb, for_a_course=bool(self._code))

    def prepare(self, likely: Mapping[str, str]) -> None:
        with suppress(OSError):  # The build tries again.
            compiler = self._compiler or self._start()
            if self._early is None and (sources := Selection(likely, ()).sources):
                if self._code:
                    sources = Joint(sources, self._course, self._code).sources
                self._early = sources
                compiler.send(protocol.line(messages.request(_TOKEN, sources, self._release)))

    def build(self, sources: Mapping[str, str], wanted: Sequence[str]) -> Build:
        selection = Selection(sources, wanted, self._course.needs_main)
        if not selection.sources:
            raise BuildError([Diagnostic("No Java file declares a class.")])
        while True:
            try:
                build = self._with_the_course(selection.sources)
                return replace(build, notes=(*selection.notes, *build.notes))
            except BuildError as failure:
                broken = [each.location.file for each in failure.diagnostics if each.location]
                if not selection.leave_out(broken):
                    advice = self._version_advice(selection.sources)
                    raise BuildError([*advice, *failure.diagnostics]) from None

    def prepare_rebuild(self, build: Build, constant: Field, value: int) -> None:
        self.prepare(_with_constant(build, constant, value))

    def rebuild(self, build: Build, constant: Field, value: int) -> Build:
        return self._with_the_course(_with_constant(build, constant, value))

    def build_switched(self, sources: Mapping[str, str]) -> Build:
        """Of sources that read `messages.SWITCH`. Raises BuildError."""
        return self._with_the_course(sources, switched=True)

    def close(self) -> None:
        self._resources.close()
        self._compiler = self._early = None

    def _with_the_course(self, sources: Mapping[str, str], switched: bool = False) -> Build:
        if not self._code:
            return self._compile(sources, switched)
        joint = Joint(sources, self._course, self._code)
        if not joint.own:
            raise BuildError([Diagnostic("There are only tests, and no program.")])
        notes = tuple(
            f"{path} was left out, since the course has its own tests and files."
            for path in sorted(sources.keys() - joint.own.keys())
        )
        while True:
            try:
                build = self._compile(joint.sources, switched)
                return replace(build, sources=joint.own, notes=notes, unbuilt=tuple(joint.unbuilt))
            except BuildError as failure:
                errors = joint.in_own_files(failure.diagnostics)
                if errors or not joint.give_up(failure.diagnostics):
                    break
        if not errors or any(text != joint.sources[path] for path, text in joint.own.items()):
            with suppress(BuildError):  # Joining them may be all that went wrong.
                return replace(self._compile(joint.own, switched), notes=notes, unbuilt=None)
        raise BuildError(errors or [Diagnostic("It does not compile with the course's code.")])

    def _compile(
        self, sources: Mapping[str, str], switched: bool = False, retry: bool = True
    ) -> Build:
        try:
            compiler = self._compiler or self._start()
        except OSError as problem:
            self.close()
            if retry:
                return self._compile(sources, switched, retry=False)
            raise MachineError(f"The compiler cannot run on this machine: {problem}") from problem
        early, self._early = self._early, None
        try:
            if early:
                answer = compiler.receive(_TOKEN.encode(), _COMPILE_SECONDS)
            if early != sources:
                request = messages.request(_TOKEN, sources, self._release, switched)
                compiler.send(protocol.line(request))
                answer = compiler.receive(_TOKEN.encode(), _COMPILE_SECONDS)
        except Stopped as stopped:
            self.close()
            if retry:
                return self._compile(sources, switched, retry=False)
            if stopped.reason == "died" and "com.sun.tools.javac" not in stopped.detail:
                raise compiler.failure(stopped) from stopped
            cause = "The compiler runs out of time or memory on these sources."
            raise BuildError([Diagnostic(cause)]) from stopped
        return messages.build_from(json.loads(answer), sources)

    def _start(self) -> Process:
        workspace = self._resources.enter_context(Workspace(self._sandbox))
        self._compiler = self._resources.enter_context(
            Process(self._sandbox, self._jar.compiler(), workspace, COMPILER_HEAP_MB, calm=True)
        )
        return self._compiler

    def _version_advice(self, sources: Mapping[str, str]) -> list[Diagnostic]:
        version = self._release or self._jdk.feature
        signs = ("void main()", "IO.print", "IO.readln")
        if version >= _COMPACT_SOURCES_SINCE or not any(
            sign in text for text in sources.values() for sign in signs
        ):
            return []
        return [Diagnostic(f"This program needs Java 25, and was compiled as Java {version}.")]


def _with_constant(build: Build, constant: Field, value: int) -> Mapping[str, str]:
    path = constant.location.file
    # javac counts UTF-16 units.
    start, end = (2 * offset for offset in build.payload["spans"][constant.id])
    old = build.sources[path].encode("utf-16-le")
    new = old[:start] + str(value).encode("utf-16-le") + old[end:]
    return {**build.sources, path: new.decode("utf-16-le")}
