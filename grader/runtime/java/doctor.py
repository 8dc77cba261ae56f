"""What `grader doctor` finds out about Java on this machine."""

from contextlib import closing

from grader.errors import UserError
from grader.runtime.java.jdk import find_jdk
from grader.runtime.program import Host, Program, Runtime
from grader.runtime.sandbox import SandboxMode
from grader.runtime.scenario import Main, Scenario
from grader.settings import Settings

_TRIAL = {"Trial.java": "class Trial { public static void main(String[] a) { System.exit(7); } }"}


def describe_jdk() -> str:
    jdk = find_jdk()
    return f"{jdk.version} in {jdk.home}"


def trial_run(sandbox_mode: SandboxMode) -> str:
    runtime = Runtime.open(Settings(), sandbox_mode, isolated=False)
    with closing(runtime.language), closing(Host(runtime)) as host:
        program = Program(host, runtime.language.build(_TRIAL, ()))
        ending = program.run(Scenario((Main("Trial"),))).ending
    if (ending.kind, ending.code) != ("exit", 7):
        raise UserError(f"A trial program {ending}. Try another JDK, through JAVA_HOME.")
    return "a Java program compiles and runs"
