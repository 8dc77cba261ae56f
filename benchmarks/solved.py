"""Times assignments from a solution beside the usual ways to run the same cases.

    pip install check50
    python -m benchmarks.solved [PART]...

The parts are `inputs`, `junit` and `calls`. Each has 20 cases, and a third of its class is faulty.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

import click

from benchmarks import peers
from benchmarks.grading import run_grader
from benchmarks.speed import seconds
from grader.assignments.solved.folder import write_files
from grader.runtime.java import junit

_CASES, _PEER_SAMPLE, _FUNCTIONS = 20, 12, 2_000
_FARE = """import java.util.Scanner;

public class Fare {
    public static double fare(int age, int stops) {
        if (age < 6) return 0;
        double full = 1.5 + 0.25 * stops;
        return age >= 65 ? full / 2 : full;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Age and stops: ");
        double fare = fare(keyboard.nextInt(), keyboard.nextInt());
        System.out.printf("The fare is %.2f%n", fare);
    }
}
"""
_PYTHON_FARE = """def fare(age, stops):
    full = 0 if age < 6 else 1.5 + 0.25 * stops
    return full / 2 if age >= 65 else full
"""
_TRIPS = [(5 * number, 2 + number % 7 * 2) for number in range(_CASES)]
_CONSOLE = ("junit-platform-console", "junit-platform-reporting", "picocli")


def _fare(age: int, stops: int) -> float:
    return 0 if age < 6 else (1.5 + 0.25 * stops) / (2 if age >= 65 else 1)


def _write(folder: Path, files: Mapping[str, str]) -> Path:
    write_files(folder, {path: text.encode() for path, text in files.items()})
    return folder


def _grade(scratch: Path, size: int, path: str, text: str, cases: str, **more: str) -> float:
    """Seconds for each of a class of distinct programs."""
    spec = f'[[criterion]]\nid = "fare"\ntitle = "The fare is right."\npoints = 95\n{cases}\n'
    folder = _write(scratch / "fare", {"assignment.toml": spec, f"solution/{path}": text, **more})
    for number in range(size):
        own = text if number % 3 else text.replace(">= 65", "> 65")
        mark = f"interface Copy{number} {{ }}" if path.endswith(".java") else f"COPY = {number}"
        _write(scratch / "class" / f"student-{number:04}", {path: f"{own}\n{mark}\n"})
    run_grader("check", folder / "solution", "--assignment", folder)  # Builds the host.
    options = ("--assignment", folder, "--out", scratch / "results")
    return seconds(run_grader, "grade", scratch / "class", *options) / size


def _some(scratch: Path) -> list[Path]:
    return sorted((scratch / "class").iterdir())[:_PEER_SAMPLE]


def inputs(scratch: Path, size: int, check50: str) -> str:
    typed = [f"{age}\n{stops}" for age, stops in _TRIPS]
    ours = _grade(scratch, size, "Fare.java", _FARE, f"inputs = {json.dumps(typed)}")
    runs = [
        f'check50.run("java Fare").stdin({text!r}, prompt=False).stdout("{_fare(*trip):.2f}")'
        for text, trip in zip(typed, _TRIPS, strict=True)
    ]
    peer = peers.check50_in(scratch, check50, runs)
    theirs = seconds(peers.on_all_cores, peer, _some(scratch)) / _PEER_SAMPLE
    return f"{ours:.3f} s each; check50 {theirs:.2f} s each ({theirs / ours:.1f}x)"


def junit_tests(scratch: Path, size: int, _: str) -> str:
    methods = "".join(
        f"@Test void trip{n}() {{ assertEquals({_fare(*trip)}, Fare.fare{trip}, 0.001); }}\n"
        for n, trip in enumerate(_TRIPS)
    )
    imports = "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;"
    tests = {"tests/FareTest.java": f"{imports}\nclass FareTest {{\n{methods}}}\n"}
    ours = _grade(scratch, size, "Fare.java", _FARE, 'junit = ["FareTest"]', **tests)
    jars = [*junit.find(junit.JUNIT_5), *(f"/usr/share/java/{name}.jar" for name in _CONSOLE)]

    def launch(student: Path) -> None:
        with tempfile.TemporaryDirectory() as classes:
            path = ":".join([classes, *map(str, jars)])
            sources = [student / "Fare.java", scratch / "fare/tests/FareTest.java"]
            subprocess.run(["javac", "-cp", path, "-d", classes, *sources], check=True)
            launcher = ["java", "-cp", path, "org.junit.platform.console.ConsoleLauncher"]
            said = subprocess.run([*launcher, "-c", "FareTest"], capture_output=True, text=True)
            assert f"{_CASES} tests started" in said.stdout, said

    theirs = seconds(peers.on_all_cores, launch, _some(scratch)) / _PEER_SAMPLE
    return f"{ours:.3f} s each; javac and the launcher {theirs:.2f} s each ({theirs / ours:.1f}x)"


def calls(scratch: Path, *_: object) -> str:
    cases = f"calls = {json.dumps([f'fare{trip}' for trip in _TRIPS])}"
    ours = _grade(scratch, _FUNCTIONS, "fare.py", _PYTHON_FARE, cases)
    return f"{_FUNCTIONS} Python functions in {ours * _FUNCTIONS:.0f} s, {ours:.3f} s each"


PARTS = {"inputs": inputs, "junit": junit_tests, "calls": calls}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--size", default=300, show_default=True, help="Submissions in a class.")
@click.option("--check50", default=str(Path(sys.executable).with_name("check50")), help="Its path.")
def main(parts: tuple[str, ...], size: int, check50: str) -> None:
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            click.echo(f"{part}: {PARTS[part](Path(scratch), size, check50)}")


if __name__ == "__main__":
    main()
