"""Times decisions on a large class: in `grader review`, in Chromium, and as a command.

    pip install playwright
    python -m benchmarks.review [SIZE]...

Thirty labelled programs are graded, and their stored results are copied to make up each class. It
has ten decisions for each student, each in an event of its own. The clock runs from the click until
the page shows that the decision is saved, with its new score.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from statistics import median

import click
from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.grading import run_grader
from benchmarks.samples import labelled
from grader.decisions.events import VERSION, Event
from grader.decisions.marking import SetMark
from grader.decisions.remarks import AddComment
from grader.results.event_files import write_event
from grader.results.folder import ResultsFolder
from grader.results.importer import open_results
from grader.results.manifest import StoredStudent, write_record
from grader.results.standing import Results
from grader.results.store import Store, key_for
from grader.web.publishing import publish

_PROGRAMS = 30
_REPEATS = 11
_EVENTS_EACH = 10
_COURSE = '[human.style]\npoints = 5\ntitle = "Style."\nitems = { "Unclear names" = -1 }\n'
_VIEWS = ("", "faults", "students", "marking", "history", "post", "similar")
# The note of a save is on the page that shows its effect, whether or not that page was loaded anew.
_CLOCK = """addEventListener("click", () => { sessionStorage.clicked = Date.now(); }, true);
new MutationObserver((_, observer) => {
  if (!document.querySelector("#toast p")) return;
  observer.disconnect();
  const stop = () => { window.waited = Date.now() - sessionStorage.clicked; };
  requestAnimationFrame(() => setTimeout(stop));
}).observe(document, { childList: true, subtree: true });"""


def grade_programs(scratch: Path) -> Results:
    for number, sample in enumerate(labelled("chutes")[:_PROGRAMS]):
        sample.write(scratch / "class" / f"program-{number:02}")
    (course := scratch / "course.toml").write_text(_COURSE)
    run_grader("grade", scratch / "class", "--out", scratch / "graded", "--course", course)
    return open_results(scratch / "graded")


def enlarge(graded: Results, out: Path, size: int) -> None:
    """The second half of the class is marked already."""
    folder, students = ResultsFolder(out), {}
    for number, program in zip(range(size), cycle(graded.students)):
        name, hand_in = f"student-{number:04}", graded.hand_in(program)
        copy = replace(hand_in, work=replace(hand_in.work, student=name), key=key_for(name, ""))
        Store(folder).put(copy.key, graded.store.whole(graded.result(program)[0]))
        students[name] = StoredStudent((copy,), copy.id, copy.id)
        made = [AddComment(student=name, text=f"Remark {n}.") for n in range(_EVENTS_EACH)]
        if number >= size // 2:
            made[0] = SetMark(student=name, criterion="style", items=("unclear-names",))
        for at, each in enumerate(made):
            id = f"{number:08}{at:04}"
            decision = each.but(id=id, by="ta-1", hand_ins=(copy.id,))
            write_event(folder, Event(version=VERSION, id=id, by="ta-1", made=(decision,)))
    write_record(folder.manifest, replace(graded.manifest, students=students))
    publish(open_results(out), workers=2)


@contextmanager
def served(out: Path) -> Iterator[Callable[[str], str]]:
    """Gives the address of each view."""
    command = [sys.executable, "-m", "grader", "review", "--out", str(out), "--by", "ta-1"]
    options = ["--no-browser", "--no-explain"]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            yield lambda view: address.replace("/?", f"/{view}?")
        finally:
            server.terminate()


def timed(button: Locator) -> float:
    """With a TA's pause before it."""
    button.page.wait_for_timeout(1500)
    button.click()
    return button.page.wait_for_function("() => window.waited").json_value()


def mark(tab: Page, address: Callable[[str], str], number: int) -> float:
    tab.goto(address(f"student/student-{number:04}"))
    return timed(tab.get_by_role("button", name="Unclear names"))


def set_points(tab: Page, address: Callable[[str], str], number: int) -> float:
    tab.goto(address(f"student/student-{number:04}"))
    return _save(tab.locator(".decision", has_text="Set points").first, "1")


def forgive(tab: Page, address: Callable[[str], str], number: int) -> float:
    """The commonest fault, with other points each time."""
    tab.goto(address("faults"))
    tab.locator(".fault", has_not_text="builds").first.click()
    return _save(tab.locator(".decision").first, "0" if number % 2 else "")


def _save(decision: Locator, points: str) -> float:
    decision.locator("summary").click()
    decision.locator("[name=points]").fill(points)
    decision.get_by_label("Reason").fill("Seen.")
    return timed(decision.locator("button.primary"))


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    started = time.monotonic()
    action(*arguments)
    return 1000 * (time.monotonic() - started)


def _show(size: int, what: str, times: list[float]) -> None:
    click.echo(f"| {size} | {what} | {median(times):.0f} ms | {max(times):.0f} ms |")


@click.command()
@click.argument("sizes", type=click.IntRange(min=2 * _REPEATS), nargs=-1)
def main(sizes: tuple[int, ...]) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        graded = grade_programs(Path(scratch))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        click.echo("| Students | What | Median | Slowest |\n|---|---|---|---|")
        for size in sizes or (300, 3000):
            enlarge(graded, out := Path(scratch, str(size)), size)
            words = ("override", "bonus", "--out", out, "--reason", "Tidy.", "student-0000")
            _show(size, "a command", [milliseconds(run_grader, *words, n) for n in range(3)])
            with served(out) as address, browser.new_page() as tab:
                tab.add_init_script(_CLOCK)
                for view in _VIEWS:
                    _show(
                        size, f"/{view}", [milliseconds(tab.goto, address(view)) for _ in range(3)]
                    )
                for decide in (mark, set_points, forgive):
                    _show(size, decide.__name__, [decide(tab, address, n) for n in range(_REPEATS)])


if __name__ == "__main__":
    main()
