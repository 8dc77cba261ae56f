"""Searches for one change that mends a fault, in steps that each cost more than the last.

1. Many changes are compiled at once, and each runs the failing scenario.
2. The check judges that new trace, among the unchanged program's other traces.
3. The check judges the change in more scenarios.
4. The change is really compiled, and graded by the whole rubric.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from grader.explain.bench import Bench, Budget
from grader.explain.edits import Edit
from grader.explain.java.code import Code
from grader.explain.java.mutations import modifier_edits
from grader.explain.java.switching import build_switched
from grader.explain.java.together import retypings
from grader.explain.screening import Gain, Screen
from grader.explain.suspects import ranked_edits, wanted_types
from grader.explain.target import Target
from grader.report.model import CriterionResult, Place, Report
from grader.runtime.java.language import JavaLanguage
from grader.runtime.program import Program
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Location

_BATCHES = ((100, 7), (250, 1), (300, 0))
"""How many changes each has, and how many of those that fail step 2 or 3 go on all the same.

A change that alters the program's conventions cannot be judged among its old traces.
"""
MOST_RIVALS = 8
_GAINS_COUNTED = 8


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


class Search:
    def __init__(self, bench: Bench, target: Target) -> None:
        self._bench, self._target = bench, target
        self._gains: list[Gain] = []

    def mends(self, before: Report) -> Iterator[Mend]:
        """Changes that clear the target and lose nothing, the likeliest first."""
        bench, target = self._bench, self._target
        for candidate in self._candidates():
            edit = candidate.moved(target.build.sources, bench.sources)
            copies = (
                None if target.is_settled(edit) else bench.compiled(edit.applied(bench.sources))
            )
            if copies and (remaining := target.remains_in(copies[0])):
                self._gains.append(Gain(candidate, len(remaining), remaining.copy))
            elif copies:
                program = copies[1]
                after = bench.report_on(program)
                if not program.doubt and loses_nothing(before, after):
                    yield Mend(edit, after, program)
            if bench.budget.is_spent:
                return

    def gains(self) -> list[Edit]:
        """The changes seen so far that mend some scenarios and spoil none, the best first."""
        bench, target = self._bench, self._target
        failing, best = set(target.all_failing), dict[frozenset[Scenario | None], Edit]()
        likeliest = sorted(self._gains, key=lambda gain: (gain.left, gain.edit.rarity))
        for gain in likeliest[:_GAINS_COUNTED]:
            if (remaining := frozenset(gain.remaining())) < failing and remaining:
                best.setdefault(remaining, gain.edit.moved(target.build.sources, bench.sources))
        return [best[remaining] for remaining in sorted(best, key=len)]

    def _candidates(self) -> Iterator[Edit]:
        bench, target = self._bench, self._target
        code = Code(target.build.sources, bench.sources)
        place = target.result["evidence"][0]["location"]
        if place and not target.failing:
            for file in (each for each in code.files if each.path == place["file"]):
                yield from modifier_edits(file, place["line"])
        if not target.failing:
            return
        edits = ranked_edits(
            code, target.result, target.start, *target.lines_that_ran, target.reference.sources
        )
        edits = [edit for edit in edits if target.allows(edit)]
        for number, (size, trusted) in enumerate(_BATCHES):
            batch, edits = edits[:size], edits[size:]
            if batch and bench.budget.tries > size:
                yield from self._screened(code, batch, trusted)
            for wider in wanted_types(target.result) if number == 0 else ():
                yield from (edit for file in code.files for edit in retypings(file, wider))

    def _screened(self, code: Code, batch: Sequence[Edit], trusted: int) -> Iterator[Edit]:
        java, target = self._bench.host.runtime.language, self._target
        assert isinstance(java, JavaLanguage)
        if built := build_switched(java, code.files, batch):
            screen = Screen(self._bench, target, *built)
            yield from screen.promising()
            self._gains += screen.gains
            # If no change passes, the scenario may not show the fault by itself.
            unseen = [] if any(target.verdicts.values()) else screen.unseen[: trusted // 2]
            doubtful = sorted([*screen.rejected, *unseen], key=lambda edit: edit.rarity)
            yield from doubtful[: trusted // 3 if target.reference.guide else trusted]


def best(found: Iterator[Mend], budget: Budget, tries: int) -> Mend | None:
    """A change that leaves other faults may have a better rival, which gets this many tries."""
    rivals = []
    for mend in islice(found, MOST_RIVALS):
        rivals.append(mend)
        budget.tries = min(budget.tries, tries)
        if mend.is_whole:
            break
    return max(rivals, key=lambda each: each.report["score"], default=None)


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
