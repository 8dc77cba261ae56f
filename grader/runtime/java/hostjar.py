"""Builds the Java host into the user's cache, and says how to start it."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import platformdirs

from grader.errors import UserError
from grader.runtime import protocol
from grader.runtime.java import messages
from grader.runtime.java.jdk import Jdk
from grader.runtime.java.joining import COURSE_FOLDER
from grader.runtime.language import HostCommand
from grader.runtime.sandbox.user import closed_above
from grader.runtime.scenario import EVERYTHING, Main, RunTests, Scenario
from grader.settings import Limits

COMPILER_HEAP_MB = 256

_CACHE = "project3-grader"
_SOURCES = Path(__file__).parent / "host"
_LEFT_IN_JARS = re.compile(r"^META-INF/|^graderhost/|module-info.class$|/$")
_JVM_OPTIONS = (
    "-XX:+IgnoreUnrecognizedVMOptions",  # Later JDKs may drop some of these.
    # These JVMs are short-lived, so compiling much costs more than it saves.
    "-XX:TieredStopAtLevel=1",
    "-XX:CICompilerCount=1",
    "-XX:C1MaxInlineSize=20",
    "-XX:C1MaxInlineLevel=3",
    "-XX:-UsePerfData",
    "-XX:+DisableAttachMechanism",
    "-Xlog:disable",
    "-XX:-PrintWarnings",
    # Reflection without generating classes, on JDK 17 and on later ones.
    "-Dsun.reflect.inflationThreshold=1000000",
    "-Djdk.reflect.useNativeAccessorOnly=true",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",  # Maps the archive as it is, which saves a fifth of the start.
    # The same text on every machine and in every run.
    "-XX:-OmitStackTraceInFastThrow",
    "-Dfile.encoding=UTF-8",
    "-Dline.separator=\n",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Djava.awt.headless=true",
)
# A student's JVM lives for a tenth of a second, so only its hottest methods are worth compiling.
_COMPILES_LATE = ("-XX:Tier0InvokeNotifyFreqLog=9", "-XX:Tier0BackedgeNotifyFreqLog=11")
_COMPILES_EARLY = ("-XX:Tier3InvocationThreshold=100", "-XX:Tier3MinInvocationThreshold=50")
# A printed array looks the same in every run. It would slow the compiler's hash tables.
_FIXED_HASHES = ("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2")
# A test must see that two objects differ in their hashes.
_FOR_A_COURSE_S_CODE = (_FIXED_HASHES[0], "-XX:hashCode=3")
# JDK 17 starts from its archived heap only under G1.
_RUNNER_ON_17 = ("-XX:+UseG1GC", "-XX:ParallelGCThreads=1")


class _Archiving(NamedTuple):
    """The JVM's options to record what a run loads, and to start from that."""

    record: str
    load: str


_CLASS_DATA = _Archiving("ArchiveClassesAtExit", "SharedArchiveFile")
_AHEAD_OF_TIME = _Archiving("AOTCacheOutput", "AOTCache")
_AHEAD_OF_TIME_SINCE = 25


class HostJar:
    def __init__(
        self, jdk: Jdk, shared: bool = False, jars: Sequence[Path] = (), junit: Sequence[int] = ()
    ) -> None:
        """`shared` says that the host runs as another user, who may be shut out of our home.

        A course's `jars` go into the host's own, with a runner for each of its versions of `junit`.
        """
        self._jdk, self._libraries = jdk, jars
        self._runners = [_SOURCES / f"junit{version}" for version in junit]
        self._archiving = _AHEAD_OF_TIME if jdk.feature >= _AHEAD_OF_TIME_SINCE else _CLASS_DATA
        key = hashlib.sha256(f"{jdk.home} {jdk.version} {junit or ()}".encode())
        for source in (Path(__file__), *sorted(_SOURCES.rglob("*.java*")), *jars):
            key.update(source.read_bytes())
        cache = platformdirs.user_cache_path(_CACHE)
        if shared and closed_above(cache):
            cache = platformdirs.site_cache_path(_CACHE)
        self._folder = cache / key.hexdigest()[:16]
        self._jar = self._folder / "host.jar"
        if not self._jar.with_name("ready").exists():
            try:
                self._build()
            except OSError as problem:
                raise UserError(
                    f"The grader cannot write its cache ({problem}). "
                    "Set XDG_CACHE_HOME to a folder that you can write to."
                ) from problem

    def compiler(self) -> HostCommand:
        memory = (f"-Xmx{COMPILER_HEAP_MB}m", "-Xmn96m", "-Xss4m")
        return self._command("BuildServer", *memory, *_COMPILES_EARLY)

    def runner(self, memory_mb: int, for_a_course: bool = False) -> HostCommand:
        options = _FOR_A_COURSE_S_CODE if for_a_course else _FIXED_HASHES
        room = f"-Xmx{memory_mb}m", "-Djava.io.tmpdir=."  # It may write in no other folder.
        return self._command("RunServer", *room, *_COMPILES_LATE, *options)

    def _command(self, server: str, *options: str) -> HostCommand:
        if (archive := self._folder / f"{server}.archive").exists():
            options += (f"-XX:{self._archiving.load}={archive}",)
        return HostCommand(self._argv(server, *options), (*self._jdk.readable, self._folder))

    def _argv(self, server: str, *options: str) -> tuple[str, ...]:
        java, jar = str(self._jdk.java), str(self._jar)
        tuned = server == "RunServer" and self._jdk.feature == 17
        options += _RUNNER_ON_17 if tuned else ("-XX:+UseSerialGC",)
        return (java, *_JVM_OPTIONS, *options, "-cp", jar, f"graderhost.{server}")

    def _build(self) -> None:
        from filelock import FileLock  # Slow to import, and needed once.

        self._folder.mkdir(parents=True, exist_ok=True)
        with (
            FileLock(self._folder / "lock"),
            tempfile.TemporaryDirectory(dir=self._folder) as scratch,
        ):
            if not self._jar.with_name("ready").exists():
                self._compile(Path(scratch))
                self._rehearse(Path(scratch))
                self._jar.with_name("ready").touch()

    def _compile(self, scratch: Path) -> None:
        classes = scratch / "classes"
        classes.mkdir()
        for library in reversed(self._libraries):  # The first one that has a class gives it.
            with zipfile.ZipFile(library) as jar:
                wanted = [name for name in jar.namelist() if not _LEFT_IN_JARS.search(name)]
                jar.extractall(classes, wanted)
        folders = (_SOURCES / "graderhost", *self._runners)
        sources = [str(path) for folder in folders for path in sorted(folder.glob("*.java"))]
        options = ["-J-XX:TieredStopAtLevel=1", "-proc:none", "-XDstringConcat=inline"]
        options += ["-cp", str(classes), "-d", str(classes)]
        self._run((str(self._jdk.javac), *options, *sources), b"", scratch)
        with zipfile.ZipFile(self._jar, "w") as jar:
            for file in sorted(each for each in classes.rglob("*") if each.is_file()):
                jar.write(file, file.relative_to(classes))

    def _rehearse(self, scratch: Path) -> None:
        """One run of each server records a class-data archive, which halves its start."""
        text = (_SOURCES / "Rehearsal.java").read_text(encoding="utf-8")
        # A program that prints its stack gets the JDK's Scanner, and any other the host's.
        plain = text.replace("problem.printStackTrace();", "")
        versions = [{"Rehearsal.java": each} for each in (text, plain)]
        tests = {
            COURSE_FOLDER + path.stem: path.read_text(encoding="utf-8")
            for folder in self._runners
            for path in folder.glob("*.java.txt")
        }
        versions = [{**sources, **tests} for sources in versions]
        asked = [messages.request("", sources, None) for sources in versions]
        said = self._record("BuildServer", asked, scratch).splitlines()
        answers = [json.loads(line) for line in said if line.startswith(b"{")]
        scenario = Scenario(
            (Main("Rehearsal"),),
            inputs=("A", "1"),
            file="1,2, 3\n",
            watch=("Rehearsal.<init>",),
            observe=EVERYTHING,
        )
        requests = []
        for answer, sources in zip(answers, versions, strict=True):
            build = messages.build_from(answer, sources)
            requests.append(protocol.opening("", Limits(), scratch / "file", build.payload, {}))
            requests.append([protocol.encode(scenario), protocol.encode(scenario, "writes")] * 10)
            requests.append([protocol.encode(Scenario((RunTests(),)))] * len(tests))
        self._record("RunServer", requests, scratch)

    def _record(self, server: str, requests: list[object], scratch: Path) -> bytes:
        archive, data = scratch / f"{server}.archive", b"".join(map(protocol.line, requests))
        (cwd := scratch / server).mkdir()
        try:
            recording = f"-XX:{self._archiving.record}={archive}"
            answer = self._run(self._argv(server, recording), data, cwd)
        except UserError:
            # A JDK without a base archive cannot record one. It only starts more slowly.
            return self._run(self._argv(server), data, cwd)
        if archive.exists():
            shutil.move(archive, self._folder / archive.name)
        return answer

    def _run(self, argv: tuple[str, ...], data: bytes, cwd: Path) -> bytes:
        ignored = ("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS")
        env = {key: value for key, value in os.environ.items() if key not in ignored}
        done = subprocess.run(argv, input=data, capture_output=True, cwd=cwd, env=env, check=False)
        if done.returncode:
            said = (done.stderr or done.stdout).decode(errors="replace").strip()
            raise UserError(f"The JDK in {self._jdk.home} could not build the host: {said}")
        return done.stdout
