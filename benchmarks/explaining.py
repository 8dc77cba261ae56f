"""Measures the lines that reports name, and the repairs that they propose.

    python -m benchmarks.explaining FAULTS... [--bases DIR] [--misses]
    python -m benchmarks.explaining --generate N [--seed N]

Each FAULTS file has `[[fault]]` edits of correct programs, as in tests/corpus. An edit after which
the program does not compile counts as slips, one for each of its `edits`. --generate makes N faults
and N programs with slips at random. Times are of one core, with the compiler warm.
"""

import difflib
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click
import psutil
import tomli

from benchmarks.accuracy import share
from benchmarks.faults import faulty
from benchmarks.samples import correct
from benchmarks.slips import slipped
from grader import explain
from grader.assignments import BUILT_IN
from grader.grading import Grader
from grader.grading.labels import Sample, edited_samples, files_in
from grader.report.audience import as_graded
from grader.report.model import Place, Report
from grader.report.problems import problems
from grader.settings import Guidance, Settings


@dataclass(frozen=True)
class Edited:
    sample: Sample
    base: Sample
    edits: int = 1

    def is_at(self, place: Place | None) -> bool:
        """Give or take a line. A line that was deleted counts as the one that took its place."""
        if place is None:
            return False
        old, new = (
            each.files.get(place["file"], b"").splitlines() for each in (self.base, self.sample)
        )
        changes = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        return any(
            kind != "equal" and start <= place["line"] <= max(stop, start + 1) + 1
            for kind, _, _, start, stop in changes
        )


@dataclass
class Tally:
    plain: list[bool] = field(default_factory=list)
    explained: list[bool] = field(default_factory=list)
    unproved_elsewhere: int = 0
    proofs: list[float] = field(default_factory=list)
    searches: list[float] = field(default_factory=list)
    restored: dict[bool, list[bool]] = field(default_factory=lambda: {False: [], True: []})
    """By whether the program has several slips."""
    repairs: list[float] = field(default_factory=list)

    def add_fault(self, case: explain.Case, edited: Edited) -> str | None:
        """Says what was missed."""
        self.plain.append(edited.is_at(first_line(case.report)))
        self.searches.append(cpu_seconds(lambda: explain.add_causes(case)))
        place = first_line(case.report)
        self.explained.append(is_right := edited.is_at(place))
        is_proved = place is not None and "diff" in place
        self.proofs += self.searches[-1:] * is_proved
        self.unproved_elsewhere += bool(place and not is_right and not is_proved)
        named = f"{place['file']}:{place['line']}" if place else "no line"
        return None if is_right else f"{'proves' if is_proved else 'names'} {named}"

    def add_slips(self, case: explain.Case, edited: Edited, score: float) -> str | None:
        self.repairs.append(cpu_seconds(lambda: explain.propose_repair(case)))
        earned = case.report["proposal"]["score"] if "proposal" in case.report else None
        self.restored[edited.edits > 1].append(earned == score)
        return None if earned == score else f"is repaired to {earned}, not {score}"

    def lines(self) -> Iterator[str]:
        for title, marks in (
            ("The first line named is the edited one", self.plain),
            ("The same with --explain", self.explained),
            ("One slip, and the score is restored", self.restored[False]),
            ("Several slips, and the score is restored", self.restored[True]),
        ):
            yield f"{title}: {share(sum(marks), len(marks))}"
        yield f"A cause is proved: {share(len(self.proofs), len(self.plain))}"
        yield f"Another line is named, unproved: {share(self.unproved_elsewhere, len(self.plain))}"
        for title, times in (
            ("A proof", self.proofs),
            ("Any search for causes", self.searches),
            ("A compile repair", self.repairs),
        ):
            if times:
                median, mean = statistics.median(times), statistics.mean(times)
                yield f"{title}: median {median:.2f} s, mean {mean:.2f} s, most {max(times):.1f} s"


def first_line(report: Report) -> Place | None:
    for problem in problems(as_graded(report))[:1]:
        first = problem.criteria[0]
        return first.get("cause") or next((each["location"] for each in first["evidence"]), None)
    return None


def cpu_seconds(work: Callable[[], object]) -> float:
    """With that of the compiler, and of the hosts that have ended."""

    def used() -> float:
        own = psutil.Process()
        return sum(sum(each.cpu_times()[:4]) for each in (own, *own.children(recursive=True)))

    before = used()
    work()
    return used() - before


def listed(faults: Path, bases: Path) -> Iterator[Edited]:
    entries = tomli.loads(faults.read_text(encoding="utf-8")).get("fault", [])
    for entry, sample in zip(entries, edited_samples(faults, bases), strict=True):
        edits = [each for each in entry.get("edits", []) if each["file"].endswith(".java")]
        if len(edits) == 1 or (edits and "builds" in sample.label.failed):
            yield Edited(sample, Sample(entry["base"], files_in(bases / entry["base"])), len(edits))


def generated(count: int, seed: int) -> Iterator[Edited]:
    """Those that happen to be right, or to fail in the other way, are passed over later."""
    chance, programs = random.Random(seed), [e for name in BUILT_IN for e in correct(name)]
    for number in range(count):
        base, slips = chance.choice(programs), (1, 1, 2, 3)[number % 4]
        yield Edited(faulty(base, chance), base)
        yield Edited(slipped(base, slips, chance), base, slips)


def measure(programs: Sequence[Edited], show_misses: bool) -> Tally:
    tally, scores = Tally(), dict[str, float]()
    with Grader(Settings()) as grader:
        for edited in programs:
            case, miss = explain.Case(grader, edited.sample.submission, Guidance()), None
            builds, *rest = case.report["criteria"]
            if builds["faults"] and "builds" in edited.sample.label.failed:
                key = edited.base.submission.digest()
                scores[key] = scores.get(key) or grader.grade(edited.base.submission)["score"]
                miss = tally.add_slips(case, edited, scores[key])
            elif (
                any(each["faults"] for each in rest) and "builds" not in edited.sample.label.failed
            ):
                miss = None if builds["faults"] else tally.add_fault(case, edited)
            if case.search_failed or (miss and show_misses):
                click.echo(f"  {edited.sample.name}: {miss} {' '.join(case.report['notes'])}")
    return tally


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--bases",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="[default: the folder `correct` beside each file]",
)
@click.option("--generate", default=0, metavar="N")
@click.option("--seed", default=0, show_default=True)
@click.option("--misses", is_flag=True, help="List each miss.")
def main(
    files: tuple[Path, ...], bases: Path | None, generate: int, seed: int, misses: bool
) -> None:
    programs = [each for file in files for each in listed(file, bases or file.parent / "correct")]
    for line in measure([*programs, *generated(generate, seed)], misses).lines():
        click.echo(line)


if __name__ == "__main__":
    main()
