"""Grades samples through `grader grade`, as a TA would."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click

from grader.grading.labels import Sample
from grader.report.model import Report


def run_grader(*words: object) -> None:
    command = [sys.executable, "-m", "grader", *map(str, words)]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if run.returncode not in (0, 1, 3):
        raise click.ClickException(f"{' '.join(command)} failed:\n{run.stderr}")


def read_reports(out: Path) -> list[Report]:
    return [json.loads(path.read_bytes()) for path in sorted(out.glob("reports/*.json"))]


def reports_for(samples: Sequence[Sample], *options: object) -> list[Report]:
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "class"), Path(scratch, "results")
        for number, sample in enumerate(samples):
            sample.write(folder / f"student-{number:05}")
        run_grader("grade", folder, "--out", out, *options)
        return read_reports(out)
