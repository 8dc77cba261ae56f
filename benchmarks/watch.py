"""Times `grader check --watch`, from a save to the end of its answer.

python -m benchmarks.watch
"""

import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import IO

import click

from benchmarks.samples import correct
from grader.assignments import BUILT_IN
from grader.grading.labels import Sample

_PROGRAMS = 5
_SAVES = 6
_PAUSE_SECONDS = 0.5
"""A student does not save again in the instant of the answer."""


def await_answer(output: IO[bytes]) -> None:
    if not any(line.startswith(b"Waiting") for line in output):
        raise click.ClickException("The watcher stopped.")


def answer_times(sample: Sample) -> Iterator[float]:
    with tempfile.TemporaryDirectory() as scratch:
        source = min(sample.write(Path(scratch)).rglob("*.java"))
        command = [sys.executable, "-m", "grader", "check", "--watch", scratch]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as watcher:
            assert watcher.stdout
            try:
                await_answer(watcher.stdout)
                for number in range(_SAVES):
                    time.sleep(_PAUSE_SECONDS)
                    started = time.perf_counter()
                    source.write_bytes(source.read_bytes() + b"\n// %d\n" % number)
                    await_answer(watcher.stdout)
                    yield time.perf_counter() - started
            finally:
                watcher.send_signal(signal.SIGINT)


@click.command()
def main() -> None:
    for name in BUILT_IN:
        times = sorted(
            each for sample in correct(name)[:_PROGRAMS] for each in answer_times(sample)
        )
        click.echo(
            f"{name}: median {median(times):.2f} s, from {times[0]:.2f} to {times[-1]:.2f} s, "
            f"over {len(times)} saves"
        )


if __name__ == "__main__":
    main()
