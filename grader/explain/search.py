"""Searches for one change that mends a fault, in steps that each cost more than the last.

1. Many changes are compiled at once, and each runs the failing scenario.
2. The check judges that new trace, among the unchanged program's other traces.
3. The check judges the change in more scenarios.
4. The change is really compiled, and graded by the whole rubric.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from grader.explain.bench import Bench, Budget
from grader.explain.edits import Edit
from grader.explain.java.code import Code
from grader.explain.java.mutations import modifier_edits
from grader.explain.java.switching import build_switched
from grader.explain.screening import Screen
from grader.explain.suspects import ranked_edits
from grader.explain.target import Target
from grader.report.model import CriterionResult, Place, Report
from grader.runtime.java.language import JavaLanguage
from grader.runtime.program import Program
from grader.runtime.trace import Location

_BATCHES = ((100, 7), (250, 1), (300, 0))
"""How many changes each has, and how many of those that fail step 2 or 3 go on all the same.

A change that alters the program's conventions cannot be judged among its old traces.
"""
_MOST_RIVALS = 8


@dataclass(frozen=True)
class Mend:
    edit: Edit
    report: Report
    """On the changed copy."""
    program: Program

    @property
    def is_whole(self) -> bool:
        return not any(each["faults"] or each["pending"] for each in self.report["criteria"])

    def still_runs(self, place: Place | None) -> bool:
        """A crash can always be ended by never reaching its line."""
        if place is None:
            return True
        line, program = Location(place["file"], place["line"]), self.program
        own = (each for name, (_, each) in program.named.items() if program.trace_of(name))
        return any(line in program.lines(each).ran() for each in own)


def mends(bench: Bench, target: Target, before: Report) -> Iterator[Mend]:
    """Changes that clear the target and lose nothing, the likeliest first."""
    for candidate in _candidates(bench, target):
        edit = candidate.moved(target.build.sources, bench.sources)
        copies = bench.compiled(edit.applied(bench.sources))
        if copies and not target.remains_in(copies[0]):
            program = copies[1]
            after = bench.report_on(program)
            if not program.doubt and loses_nothing(before, after):
                yield Mend(edit, after, program)
        if bench.budget.is_spent:
            return


def best(found: Iterator[Mend], budget: Budget, tries: int) -> Mend | None:
    """A change that leaves other faults may have a better rival, which gets this many tries."""
    rivals = []
    for mend in islice(found, _MOST_RIVALS):
        rivals.append(mend)
        budget.tries = min(budget.tries, tries)
        if mend.is_whole:
            break
    return max(rivals, key=lambda each: each.report["score"], default=None)


def _candidates(bench: Bench, target: Target) -> Iterator[Edit]:
    code = Code(target.build.sources, bench.sources)
    place = target.result["evidence"][0]["location"]
    if place and not target.failing:
        for file in (each for each in code.files if each.path == place["file"]):
            yield from modifier_edits(file, place["line"])
    if not target.failing:
        return
    edits = ranked_edits(code, target.result, *target.lines_that_ran())
    java = bench.host.runtime.language
    assert isinstance(java, JavaLanguage)
    for size, trusted in _BATCHES:
        batch, edits = edits[:size], edits[size:]
        if not batch or bench.budget.is_spent:
            return
        if built := build_switched(java, code.files, batch):
            screen = Screen(bench, target, built[0])
            yield from screen.promising(built[1])
            # If no change passes, the scenario may not show the fault by itself.
            unseen = [] if any(target.verdicts.values()) else screen.unseen[: trusted // 2]
            yield from sorted([*screen.rejected, *unseen], key=lambda edit: edit.rarity)[:trusted]


def loses_nothing(before: Report, after: Report) -> bool:
    pairs = zip(before["criteria"], after["criteria"], strict=True)
    return all(_is_no_worse(old, new) for old, new in pairs)


def _is_no_worse(old: CriterionResult, new: CriterionResult) -> bool:
    """A part that was hidden before may turn out to have a fault of its own."""
    parts = {each["name"]: each for each in new["parts"]}
    return (
        new["points"] >= old["points"]
        and new["status"] != "error"
        and all(
            (now := parts.get(was["name"])) is not None
            and bool(was["losses"]) >= bool(now["losses"])
            and bool(was["doubts"] or was["losses"]) >= bool(now["doubts"])
            for was in old["parts"]
        )
    )
