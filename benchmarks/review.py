"""Times how long a decision takes to show in `grader review`, in Chromium.

    pip install playwright psutil
    python -m benchmarks.review [SIZE]...

Thirty labelled programs are graded, and their stored results are copied to make up each class.
The clock runs in the browser, from the press until the frame that shows the new state. Processor
time is that of the server and the browser together, and depends less on what else is running.
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
import psutil
from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.grading import run_grader
from benchmarks.samples import labelled
from grader.batch.desk import Desk
from grader.batch.publishing import finish_run
from grader.overrides import changes
from grader.overrides.change import Change
from grader.results.folder import ResultsFolder
from grader.results.store import Result, Store

_PROGRAMS = 30
_REPEATS = 11
_COURSE = '[human.style]\npoints = 5\ntitle = "Style."\nitems = { "Unclear names" = -1 }\n'
_PRESS = """button => new Promise((resolve) => {
  const started = performance.now();
  const whenPainted = () => requestAnimationFrame(
    () => setTimeout(() => resolve(performance.now() - started)));
  button.click();
  inTurn(whenPainted);
})"""


class Milliseconds(NamedTuple):
    waited: float
    processor: float


def grade_programs(scratch: Path) -> ResultsFolder:
    for number, sample in enumerate(labelled("chutes")[:_PROGRAMS]):
        sample.write(scratch / "class" / f"program-{number:02}")
    (course := scratch / "course.toml").write_text(_COURSE)
    run_grader("grade", scratch / "class", "--out", scratch / "graded", "--course", course)
    return ResultsFolder(scratch / "graded")


def enlarge(graded: ResultsFolder, out: Path, size: int) -> None:
    """The second half of the class is marked already, so that the override files are large."""
    manifest, results = graded.finished_manifest(), ResultsFolder(out)
    students = [f"student-{number:04}" for number in range(size)]
    for student, program in zip(students, cycle(manifest.students)):
        original = Store(graded).require(program)
        report = original.parsed()
        report["student"] = student
        Store(results).put(student, Result.of(original.stamp, report))
    unwritten = replace(manifest, reports={}, feedback={}, summaries={}, scores={})
    finish_run(results, replace(unwritten, students=students))
    desk = Desk(out)
    marks = (changes.mark(desk, each, "style", ["Unclear names"]) for each in students[size // 2 :])
    desk.apply(sum(marks, Change()), "ta-1")
    desk.publish()


@contextmanager
def served(out: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "grader", "review", "--out", str(out), "--by", "ta-1"]
    options = ["--no-browser", "--no-explain"]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def timed(button: Locator) -> Milliseconds:
    """With a TA's pause before it, in which the server starts to write the feedback."""
    button.page.wait_for_timeout(1500)
    processes = psutil.Process().children(recursive=True)
    element, before = button.element_handle(), _processor_seconds(processes)
    waited = element.evaluate(_PRESS)
    milliseconds = Milliseconds(waited, 1000 * (_processor_seconds(processes) - before))
    if not button.page.locator("#toast").inner_text().startswith("Saved."):
        raise click.ClickException(f"Not saved: {button.page.locator('main').inner_text()}")
    return milliseconds


def mark(tab: Page, number: int) -> Milliseconds:
    _open_student(tab, number)
    return timed(tab.get_by_role("button", name="Unclear names"))


def set_points(tab: Page, number: int) -> Milliseconds:
    _open_student(tab, number)
    return _save(tab.locator("[data-key^=points]").first, "1")


def forgive(tab: Page, number: int) -> Milliseconds:
    """The commonest fault, with other points each time."""
    if number == 0:
        tab.get_by_role("link", name="Faults").click()
        tab.locator(".fault:not([data-example=builds]) > summary").first.click()
    return _save(tab.locator(".fault[open] > .decision"), "0" if number % 2 else "")


def _processor_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def _open_student(tab: Page, number: int) -> None:
    tab.evaluate(f"location.hash = 'student/student-{number:04}'")
    tab.get_by_role("heading", name=f"student-{number:04}").wait_for()


def _save(decision: Locator, points: str) -> Milliseconds:
    decision.locator("summary").click()
    decision.get_by_label("Points", exact=False).last.fill(points)
    decision.get_by_label("Reason").fill("Seen.")
    return timed(decision.locator("[name=save]"))


def measured(decide: Callable[[Page, int], Milliseconds], tab: Page) -> str:
    waited, processor = zip(*(decide(tab, number) for number in range(_REPEATS)), strict=True)
    figures = (f"{each:.0f} ms" for each in (median(waited), max(waited), median(processor)))
    return " | ".join((decide.__name__.replace("_", " "), *figures))


@click.command()
@click.argument("sizes", type=click.IntRange(min=2 * _REPEATS), nargs=-1)
def main(sizes: tuple[int, ...]) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        graded = grade_programs(Path(scratch))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        click.echo("| Students | Decision | Median | Slowest | Processor |\n|---|---|---|---|---|")
        for size in sizes or (300, 3000):
            enlarge(graded, out := Path(scratch, str(size)), size)
            with served(out) as address, browser.new_page() as tab:
                tab.goto(address)
                tab.wait_for_function("() => document.querySelector('#view-overview h1')")
                tab.locator("#status:empty").wait_for(state="attached", timeout=0)
                for decide in (mark, set_points, forgive):
                    click.echo(f"| {size} | {measured(decide, tab)} |")


if __name__ == "__main__":
    main()
