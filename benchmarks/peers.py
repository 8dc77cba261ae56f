"""The usual ways to grade: one compile and 20 runs for each submission, on all cores."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from grader.results.batch.pool import usable_cores

RUNS = 20
_KEYS = "d\nr\n1\n2\ndown\nright\n" * 30
_CHECKS = """import check50

@check50.check()
def compiles():
    "it compiles"
    check50.run("javac -d . $(find . -name '*.java')").exit(0, timeout=60)
"""
_RUN = """
@check50.check(compiles)
def run_{number}():
    "run {number}"
    {command}
"""
_GAMES = ['check50.run("java $(cat main.txt) < keys.txt").exit(timeout=20)'] * RUNS


def prepare(folder: Path) -> None:
    """Tell the peers what the grader has to find out for itself: where the program starts."""
    mains = [p for p in sorted(folder.rglob("*.java")) if b"void main" in p.read_bytes()]
    main = next((p for p in mains if p.stem in ("Game", "GameGrid_Test")), mains[0])
    package = re.search(r"^package ([\w.]+)", main.read_text(encoding="utf-8"), re.M)
    (folder / "main.txt").write_text(f"{package[1]}.{main.stem}" if package else main.stem)
    (folder / "keys.txt").write_text(_KEYS)


def plain_java(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as classes:
        subprocess.run(
            ["javac", "-d", classes, *folder.rglob("*.java")], check=True, capture_output=True
        )
        command = ["java", "-cp", classes, (folder / "main.txt").read_text()]
        for _ in range(RUNS):
            subprocess.run(command, input=_KEYS.encode(), cwd=folder, capture_output=True)


def check50_in(
    scratch: Path, executable: str, runs: Sequence[str] = _GAMES
) -> Callable[[Path], None]:
    if not shutil.which(executable):
        raise click.ClickException("check50 was not found. Install it, or give --check50 PATH.")
    checks = scratch / "checks"
    checks.mkdir(exist_ok=True)
    (checks / ".cs50.yml").write_text("check50: true\n")
    written = (_RUN.format(number=number, command=each) for number, each in enumerate(runs))
    (checks / "__init__.py").write_text(_CHECKS + "".join(written))

    def check(folder: Path) -> None:
        command = [executable, "--dev", str(checks), "--output", "json"]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        results = json.loads(run.stdout).get("results", [])
        if len(results) != len(runs) + 1 or not results[0]["passed"]:
            raise click.ClickException(f"check50 did not grade {folder}: {run.stdout[:500]}")

    return check


def on_all_cores(grade: Callable[[Path], None], folders: Sequence[Path]) -> None:
    with ThreadPoolExecutor(usable_cores()) as pool:
        list(pool.map(grade, folders))
