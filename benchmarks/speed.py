"""Times the grader beside check50 and beside plain javac and java, in one run.

    pip install check50
    python -m benchmarks.speed [PART]...

The parts are `peers` (the default), `explain`, `commands` and `scale`. Nothing is cached but the
Java host.
"""

import compileall
import re
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from statistics import median

import click

from benchmarks import peers
from benchmarks.grading import run_grader
from benchmarks.samples import ROOT, correct, labelled
from grader.assignments import BUILT_IN
from grader.grading.labels import Sample

_PEER_SAMPLE = 12
_WAITS = re.compile(rb"sleep|currentTimeMillis|nanoTime|0000000")


def seconds(work: Callable[..., object], *args: object) -> float:
    started = time.perf_counter()
    work(*args)
    return time.perf_counter() - started


def typical(work: Callable[..., object], *args: object) -> float:
    return median(seconds(work, *args) for _ in range(5))


def programs(*assignments: str) -> list[Sample]:
    """Every labelled submission that compiles, correct or not."""
    found = [sample for name in assignments for sample in labelled(name)]
    return [sample for sample in found if "builds" not in sample.label.failed]


def write_class(folder: Path, samples: Sequence[Sample], size: int) -> list[Path]:
    """Each copy gets a declaration of its own, so that no two are the same."""
    students = []
    for number, sample in zip(range(size), cycle(samples), strict=False):
        students.append(sample.write(folder / f"student-{number:04}"))
        source = max(students[-1].rglob("*.[jp][ay]*"), key=lambda path: path.stat().st_size)
        extra = f"interface Copy{number} {{ }}" if source.suffix == ".java" else f"COPY = {number}"
        source.write_bytes(source.read_bytes() + f"\n{extra}\n".encode())
    return students


def class_for_peers(scratch: Path, assignment: str) -> list[Path]:
    """The peers would sit through real sleeps and endless games, so they get neither."""
    quick = [
        sample
        for sample in programs(assignment)
        if sample.label.correct and not any(map(_WAITS.search, sample.files.values()))
    ]
    students = write_class(scratch / f"{assignment}-peers", quick, _PEER_SAMPLE)
    for each in students:
        peers.prepare(each)
    return students


def against_peers(scratch: Path, size: int, check50: str) -> None:
    peer = peers.check50_in(scratch, check50)
    for name in BUILT_IN:
        folder, out = scratch / name, scratch / f"{name}-results"
        students = write_class(folder, programs(name), size)
        ours = seconds(run_grader, "grade", folder, "--out", out) / size
        with min(students[0].rglob("*.java")).open("a") as source:
            source.write("// Changed.\n")
        rerun = seconds(run_grader, "grade", folder, "--out", out)
        some = class_for_peers(scratch, name)
        theirs = seconds(peers.on_all_cores, peer, some) / len(some)
        plain = seconds(peers.on_all_cores, peers.plain_java, some) / len(some)
        one, their_one = (
            median(seconds(*command, each) for each in some[:5])
            for command in ((run_grader, "check"), (peer,))
        )
        click.echo(
            f"{name}: grade {size} in {ours * size:.1f} s, {ours:.3f} s each; "
            f"check50 {theirs:.2f} s each ({theirs / ours:.1f}x); "
            f"javac and java {plain:.2f} s each ({plain / ours:.1f}x)\n"
            f"{name}: check {one:.2f} s; check50 {their_one:.2f} s ({their_one / one:.1f}x)\n"
            f"{name}: rerun with one changed {rerun:.1f} s ({rerun / (ours * size):.0%})"
        )


def with_causes(scratch: Path, size: int, check50: str) -> None:
    """Two thirds of each class are faulty, many in several ways."""
    peer = peers.check50_in(scratch, check50)
    for name in BUILT_IN:
        sound = cycle(each for each in programs(name) if each.label.correct)
        faulty = cycle(each for each in programs(name) if not each.label.correct)
        samples = [next(faulty if number % 3 else sound) for number in range(size)]
        write_class(folder := scratch / name, samples, size)
        out = scratch / f"{name}-results"
        ours = seconds(run_grader, "grade", folder, "--out", out, "--explain") / size
        some = class_for_peers(scratch, name)
        theirs = seconds(peers.on_all_cores, peer, some) / len(some)
        click.echo(
            f"{name}: grade {size} --explain, {ours:.2f} s each; "
            f"check50 {theirs:.2f} s each ({theirs / ours:.1f}x)"
        )


def other_commands(scratch: Path, size: int, _: str) -> None:
    students = write_class(scratch / "mixed", programs(*BUILT_IN), size)
    archive, out = (
        shutil.make_archive(str(scratch / "mixed"), "zip", scratch / "mixed"),
        scratch / "out",
    )
    pythons = [sample for name in BUILT_IN for sample in correct(f"python/{name}")]
    write_class(scratch / "python", pythons, size)
    gradebook = scratch / "gradebook.csv"
    rows = "".join(f"{each.name},{each.name},A,\n" for each in students)
    gradebook.write_text(f"Student,ID,Section,Project 3 (1)\nPoints Possible,,,100\n{rows}")
    timings = {
        "--help": typical(run_grader, "--help"),
        "replay": typical(run_grader, "replay", students[0], "jumps/player-ladder"),
        "check, Python": typical(
            run_grader, "check", "--language", "python", scratch / "python" / "student-0000"
        ),
        f"grade {size}, zipped": seconds(run_grader, "grade", archive, "--out", out),
        f"grade {size}, Python": seconds(
            run_grader, "grade", scratch / "python", "--language", "python", "--out", scratch / "py"
        ),
        f"export canvas, {size}": seconds(run_grader, "export", "canvas", "--out", out, gradebook),
        "export gradescope": seconds(run_grader, "export", "gradescope", "--to", scratch / "a.zip"),
    }
    for what, taken in timings.items():
        click.echo(f"{what}: {taken:.2f} s")


@contextmanager
def peak_memory() -> Iterator[list[int]]:
    """Samples the resident memory of all child processes together."""
    import psutil

    peaks, done = [0], threading.Event()

    def sample() -> None:
        while not done.wait(0.25):
            with suppress(psutil.Error):
                children = psutil.Process().children(recursive=True)
                peaks.append(sum(child.memory_info().rss for child in children))

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield peaks
    finally:
        done.set()
        sampler.join()


def at_scale(scratch: Path, size: int, _: str) -> None:
    taken = []
    for count in (size, 10 * size):
        write_class(folder := scratch / f"class-{count}", programs(*BUILT_IN), count)
        with peak_memory() as peaks:
            taken.append(seconds(run_grader, "grade", folder, "--out", scratch / f"out-{count}"))
        click.echo(f"grade {count}: {taken[-1]:.0f} s, at most {max(peaks) / 2**20:.0f} MB")
    click.echo(f"ten times the class takes {taken[1] / taken[0]:.1f} times as long")


PARTS = {
    "peers": against_peers,
    "explain": with_causes,
    "commands": other_commands,
    "scale": at_scale,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--size", default=300, show_default=True, help="Submissions in a class.")
@click.option("--check50", default=str(Path(sys.executable).with_name("check50")), help="Its path.")
def main(parts: tuple[str, ...], size: int, check50: str) -> None:
    run_grader("doctor")
    for package in ("grader", "reference"):  # As pip has done for check50, and does for a wheel.
        compileall.compile_dir(ROOT / package, quiet=1)
    for part in parts or ("peers",):
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[part](Path(scratch), size, check50)


if __name__ == "__main__":
    main()
