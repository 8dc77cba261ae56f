"""Shows that runaway and broken submissions change nobody else's report.

    python -m benchmarks.resilience

Grades the sound submissions alone, then the whole class, then the whole class again while other
processes keep every core busy. Exits with 1 if a report is missing or different.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import click

from benchmarks.grading import read_reports, run_grader
from benchmarks.samples import CORPUS
from grader.report.model import has_error
from grader.results.batch.pool import usable_cores

_MAIN = re.compile(rb"void\s+main\s*\([^)]*\)[^{]*\{")

Damage = Callable[[Path], object]


def first_in_main(code: str) -> Damage:
    def damage(folder: Path) -> None:
        start = f' if ("".isEmpty()) {{ {code} }}'.encode()  # Keeps the rest reachable.
        for source in folder.rglob("*.java"):
            source.write_bytes(_MAIN.sub(lambda main: main[0] + start, source.read_bytes()))

    return damage


def only_file(name: str, contents: bytes) -> Damage:
    def damage(folder: Path) -> None:
        shutil.rmtree(folder)
        folder.mkdir()
        (folder / name).write_bytes(contents)

    return damage


TROUBLE: dict[str, Damage] = {
    "endless-loop": first_in_main("while (true) { }"),
    "missing-brace": first_in_main("{"),
    "output-flood": first_in_main('while (true) System.out.println("Your turn".repeat(50));'),
    "cut-off-zip": only_file("project3.zip", b"PK\x03\x04" + bytes(40)),
    "endless-recursion": first_in_main("main(null);"),
    "memory-hog": first_in_main(
        "var kept = new java.util.ArrayList<int[]>(); while (true) kept.add(new int[1 << 20]);"
    ),
    "binary-source": only_file("Game.java", bytes(range(256)) * 20),
    "halts-the-jvm": first_in_main("Runtime.getRuntime().halt(1);"),
    "class-file-only": only_file("Game.class", b"\xca\xfe\xba\xbe"),
    "catches-everything": first_in_main(
        "while (true) try { System.exit(0); } catch (Throwable ignored) { }"
    ),
    "spinning-thread": first_in_main("new Thread(() -> { while (true) { } }).start();"),
    "sleeps-for-ever": first_in_main(
        "while (true) try { Thread.sleep(1000); } catch (InterruptedException ignored) { }"
    ),
    "crashes-at-once": first_in_main("int[] none = null; none[0]++;"),
    "closes-its-output": first_in_main("System.out.close(); System.err.close();"),
    "deadlock": first_in_main("new java.util.concurrent.Semaphore(0).acquireUninterruptibly();"),
}


def solutions() -> Iterator[Path]:
    """Those of the two assignments in turn, without end."""
    each = [cycle(sorted(folder.iterdir())) for folder in sorted(CORPUS.glob("*/correct"))]
    return (next(folders) for folders in cycle(each))


def add_sound(folder: Path, size: int) -> None:
    for number, solution in zip(range(size), solutions(), strict=False):
        copy = shutil.copytree(solution, folder / f"student-{number:03}")
        with min(copy.rglob("*.java")).open("a") as source:
            source.write(f"\n// Copy {number}, so that no two submissions are the same.\n")


def add_troubled(folder: Path, size: int, among: int) -> None:
    """Their names spread them through the class, so that each shares a worker with sound ones."""
    for number, kind, solution in zip(range(size), cycle(TROUBLE), solutions(), strict=False):
        name = f"student-{number * among // size:03}-{kind}-{number}"
        TROUBLE[kind](shutil.copytree(solution, folder / name))


@contextmanager
def busy_cores() -> Iterator[None]:
    # Each also stops when its input closes, so that none outlives a killed benchmark.
    spin = (
        "import sys, threading\n"
        "reader = threading.Thread(target=sys.stdin.read); reader.start()\n"
        "while reader.is_alive(): pass"
    )
    spinners = [
        subprocess.Popen([sys.executable, "-c", spin], stdin=subprocess.PIPE)
        for _ in range(usable_cores())
    ]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.communicate()


def grade(folder: Path, out: Path) -> tuple[dict[str, bytes], list[str]]:
    """Each student's report, and the students on whom the grader itself failed."""
    started = time.monotonic()
    run_grader("grade", folder, "--out", out)
    reports, errors = {}, []
    for report in read_reports(out):
        reports[report["student"]] = (out / "reports" / f"{report['student']}.json").read_bytes()
        errors += [report["student"]] * has_error(report)
    click.echo(f"{out.name}: {len(reports)} reports in {time.monotonic() - started:.0f} s")
    return reports, errors


def measure(scratch: Path, size: int, troubled: int) -> Iterator[str]:
    """Yields whatever falls short."""
    folder = scratch / "class"
    add_sound(folder, size - troubled)
    clean, _ = grade(folder, scratch / "clean")
    add_troubled(folder, troubled, among=size - troubled)
    runs = {"mixed": grade(folder, scratch / "mixed")}
    with busy_cores():
        runs["busy"] = grade(folder, scratch / "busy")
    for name, (reports, errors) in runs.items():
        if len(reports) != size:
            yield f"{name}: {len(reports)} reports for {size} submissions"
        yield from (f"{name}: the grader failed on {student}" for student in errors)
        for student, report in clean.items():
            if reports.get(student) != report:
                yield f"{name}: {student} differs from the clean run"


@click.command(help=__doc__)
@click.option("--size", default=200, show_default=True, help="Submissions in all.")
@click.option("--troubled", default=30, show_default=True, help="Runaway or broken ones.")
def main(size: int, troubled: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        problems = list(measure(Path(scratch), size, troubled))
    click.echo("\n".join(problems) or f"The other {size - troubled} are identical in all three.")
    sys.exit(bool(problems))


if __name__ == "__main__":
    main()
