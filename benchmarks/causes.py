"""Measures how many faulty programs get a cause, and whether it holds on other inputs.

    python -m benchmarks.causes FOLDER... [--misses] [--no-solution]

Each FOLDER is an assignment from a solution, with programs in `students/`, and with a list of
inputs in `others.json` that the grader never sees. A cause holds if the program with the cause's
diff states what the solution does on every one of them. Times are of one core.
"""

import re
import shutil
import statistics
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import click
import msgspec

from benchmarks.accuracy import share
from benchmarks.explaining import cpu_seconds
from grader import explain
from grader.assignments.solved import spec
from grader.assignments.solved.fixture import fixture_bytes
from grader.assignments.solved.folder import FIXTURE_FILE
from grader.assignments.solved.further import Trials, solution_of
from grader.assignments.solved.oracle import Oracle
from grader.grading import Grader
from grader.grading.labels import correct_samples
from grader.memory import collect_garbage_seldom
from grader.report.feedback import cause_words
from grader.settings import Guidance, Settings
from grader.toolkit.rubric.findings import Fault


@dataclass
class Tally:
    times: list[float] = field(default_factory=list)
    verdicts: list[bool] = field(default_factory=list)
    """For each program that got a cause, whether it holds."""
    unfaulted: int = 0

    def lines(self) -> Iterator[str]:
        yield f"Programs that have no fault by the rubric, or do not compile: {self.unfaulted}"
        yield f"A cause that holds: {share(sum(self.verdicts), len(self.times))}"
        yield f"Causes that fail: {share(self.verdicts.count(False), len(self.verdicts))}"
        median, mean = statistics.median(self.times), statistics.mean(self.times)
        yield f"A search: median {median:.2f} s, mean {mean:.2f} s, most {max(self.times):.1f} s"


def patched(sources: Mapping[str, str], diff: str) -> dict[str, str]:
    changed = dict(sources)
    for part in re.split(r"(?m)^--- a/", diff)[1:]:
        path, *hunks = re.split(r"(?m)^@@ -", part)
        path = path.partition("\n")[0]
        lines = sources[path].splitlines()
        for hunk in reversed(hunks):
            heading, *rows = hunk.splitlines()
            start = int(re.split(r"\D", heading)[0]) - 1
            count = sum(row[0] != "+" for row in rows)
            lines[start : start + count] = [row[1:] for row in rows if row[0] != "-"]
        changed[path] = "\n".join(lines) + "\n"
    return changed


def other_trials(oracle: Oracle, grader: Grader) -> Trials:
    listed = (oracle.folder / "others.json").read_bytes()
    others = msgspec.json.decode(listed, type=list[str | spec.Case])
    cases = [spec.Case(each) if isinstance(each, str) else each for each in others]
    with solution_of(oracle, grader.runtime) as solution:
        solution.begin_with(cases)
        trials = [trial for case in cases for trial in solution.trials(case)[:1]]
    if len(trials) < len(cases):
        click.echo(f"  {oracle.folder.name}: the solution plays only {len(trials)} other inputs.")
    return Trials(oracle, trials, all(criterion.exact for criterion in oracle.criteria))


def failures(case: explain.Case, diff: str, others: Trials) -> int:
    sources, examiner = patched(case.sources, diff), case.grader.examiner
    with examiner.attempt(case.assignment, sources, Guidance(), case.version.files) as (_, attempt):
        return sum(isinstance(finding, Fault) for finding in others(attempt))


@contextmanager
def graded_from(oracle: Oracle, has_solution: bool) -> Iterator[Grader]:
    with Grader(Settings(assignment=str(oracle.folder))) as grader:
        oracle.prepare(grader.runtime)
        if has_solution:
            yield grader
            return
    with tempfile.TemporaryDirectory() as handout:
        shutil.copy(oracle.folder / spec.SPEC_FILE, handout)
        Path(handout, FIXTURE_FILE).write_bytes(fixture_bytes(oracle.fixture))
        with Grader(Settings(assignment=handout)) as grader:
            yield grader


def measure(folder: Path, tally: Tally, has_solution: bool) -> Iterator[tuple[bool, str]]:
    """For each faulty program, whether it got a cause that holds, and what it got."""
    oracle = Oracle(folder, spec.read_spec(folder))
    with graded_from(oracle, has_solution) as grader:
        others = other_trials(oracle, grader)
        for sample in correct_samples(folder / "students"):
            case = explain.Case(grader, sample.submission, Guidance())
            if not any(criterion["faults"] for criterion in case.report["criteria"][1:]):
                tally.unfaulted += 1
                continue
            tally.times.append(cpu_seconds(lambda case=case: explain.add_causes(case)))
            name = f"{folder.name}/{sample.name} ({tally.times[-1]:.1f} s)"
            causes = [each["cause"] for each in case.report["criteria"] if "cause" in each]
            if not causes:
                yield False, f"{name}: no cause {' '.join(case.report.get('staff_notices', ()))}"
                continue
            wrong = max(failures(case, diff, others) for diff in {each["diff"] for each in causes})
            tally.verdicts.append(not wrong)
            added = "\n    ".join(
                map(str.strip, re.findall(r"(?m)^\+(?!\+)(.*)", causes[0]["diff"]))
            )
            yield not wrong, f"{name}: fails {wrong} inputs. {cause_words(causes[0])}\n    {added}"


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--misses", is_flag=True, help="List each miss.")
@click.option("--all", "show_all", is_flag=True, help="List each program, with its change.")
@click.option("--no-solution", is_flag=True, help="Search as a student's `check` does.")
def main(folders: tuple[Path, ...], misses: bool, show_all: bool, no_solution: bool) -> None:
    collect_garbage_seldom()  # As `grader check` does.
    tally = Tally()
    for folder in folders:
        for holds, line in measure(folder.resolve(), tally, not no_solution):
            if show_all or (misses and not holds):
                click.echo(f"  {line}")
    for line in tally.lines():
        click.echo(line)


if __name__ == "__main__":
    main()
