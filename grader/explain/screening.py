"""Tries many changes cheaply, behind a switch. It only chooses those worth a real compile."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from grader.explain.bench import Bench
from grader.explain.edits import Edit
from grader.explain.target import Target, words_of
from grader.runtime.language import Build
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Trace

_RUN_TOGETHER = 20
_MOST_JUDGED = 45
_MOST_ALIKE = 5
"""Of the changes to one line that give the failing scenario the same passing trace."""
_MOST_REWORDED = 2
_SPOILT_TRIED = 5
_ROUNDS = 3
_MORE_PER_ROUND = 4
# What a change does to the failing scenario makes it count as rarer, or as commoner.
_ALL_OUTPUT = 4
_ADDED = 0.3
_OTHER_GAME = 0.5
_WANTED = 1.5
_STILL_BROKEN = 2


@dataclass(frozen=True)
class Gain:
    """A change that mends the failing scenario, but not all the others."""

    edit: Edit
    left: int
    """How many fail, as far as they were run."""
    remaining: Callable[[], list[Scenario | None]]
    """Runs them all."""


class Screen:
    def __init__(
        self, bench: Bench, target: Target, switched: Build, variants: Mapping[int, Edit]
    ) -> None:
        self._variants = variants
        self._bench, self._target, self._switched = bench, target, switched
        self._known = bench.memory_of(target.build).traces
        self.unseen: list[Edit] = []
        """Those that leave the failing scenario's trace as it was."""
        self.rejected: list[Edit] = []
        """One for each new trace of the failing scenario that the check did not accept."""
        self.gains: list[Gain] = []
        self._spoilt: dict[Scenario, list[Trace]] = {}
        """By a scenario that passed, the traces with which changes made it fail."""

    def promising(self) -> Iterator[Edit]:
        probe, variants = self._target.probe, self._variants
        before, verdicts = self._known[probe], self._target.verdicts
        traces = dict(self._traces(list(variants)))
        changed = [n for n, trace in traces.items() if _is_progress(before, trace)]
        changed.sort(key=lambda n: variants[n].rarity + self._upheaval(before, traces[n]))
        tried = Counter[tuple[str, int, int]]()
        self.unseen = [variants[n] for n, trace in traces.items() if trace == before]
        most, is_guided = len(verdicts) + _MOST_JUDGED, bool(self._target.reference.guide)
        for variant in changed:
            trace = traces[variant]
            if self._bench.budget.is_spent or len(verdicts) >= most:
                return
            edit = variants[variant]
            if self._target.is_settled(edit):
                continue
            if (key := repr(trace)) not in verdicts:
                remaining = self._remaining(variant, {probe: trace}, ())
                verdicts[key] = None not in remaining and probe not in remaining
                self.rejected.append(edit)
            alike = key, edit.line_in(self._target.build.sources), len(edit.splices)
            tried[alike] += 1
            if verdicts[key] and (is_guided or tried[alike] <= _MOST_ALIKE):
                sample = self._target.sample
            elif is_guided and self._rewords(edit, trace) and tried[alike] <= _MOST_REWORDED:
                sample = self._target.all_failing + self._target.passing
            else:
                continue
            if self._clears(variant, edit, {probe: trace}, sample):
                self.rejected = [each for each in self.rejected if each is not edit]
                yield edit

    def _rewords(self, edit: Edit, trace: Trace) -> bool:
        """What a message means is told from all the runs, so one changed run may be misjudged."""
        target = self._target
        is_habit = 2 * len(target.failing) > len(target.everything)
        has_text = any('"' in splice.text for splice in edit.splices)
        return (is_habit or has_text) and words_of(trace) != words_of(self._known[target.probe])

    def _clears(
        self, variant: int, edit: Edit, traces: dict[Scenario, Trace], sample: Sequence[Scenario]
    ) -> bool:
        """In a sample of the scenarios. One that only gains is noted."""
        target = self._target
        # Most of these changes spoil what an earlier one did, and in the same way.
        for scenario in list(self._spoilt)[-_SPOILT_TRIED:]:
            [traces[scenario]] = self._run([replace(scenario, variant=variant)])
            if traces[scenario] in self._spoilt[scenario]:
                return False
        remaining = self._remaining(variant, traces, sample)
        if target.reference.guide and not any(each in traces for each in remaining):
            remaining = self._remaining(variant, traces, target.everything)
        failing = target.all_failing
        spoilt = [each for each in remaining if each in traces and each and each not in failing]
        for scenario in spoilt[:1]:
            self._spoilt[scenario] = [*self._spoilt.pop(scenario, ()), traces[scenario]]
        is_clear = not any(each is None or each in traces for each in remaining)
        if not (is_clear or spoilt or None in remaining):
            in_all = partial(self._remaining, variant, traces, target.everything)
            self.gains.append(Gain(edit, len(remaining), in_all))
        return is_clear

    def _upheaval(self, before: Trace, after: Trace) -> float:
        """A true mend changes little but the fault, and often prints the number that is wanted."""
        if before.ending.broke:
            return _STILL_BROKEN * after.ending.broke
        old, new = (Counter(each.transcript.split("\n")) for each in (before, after))
        share = ((old - new).total() + _ADDED * (new - old).total()) / (old + new).total()
        is_other_game = (before.draw_count, before.ending) != (after.draw_count, after.ending)
        gained, lost = (set(re.findall(r"\d+", " ".join(each))) for each in (new - old, old - new))
        is_wanted = bool((gained - lost).intersection(self._target.wanted))
        return _ALL_OUTPUT * share + _OTHER_GAME * is_other_game - _WANTED * is_wanted

    def _traces(self, variants: Sequence[int]) -> Iterator[tuple[int, Trace]]:
        for start in range(0, len(variants), _RUN_TOGETHER):
            if self._bench.budget.is_spent:
                return
            some = variants[start : start + _RUN_TOGETHER]
            traces = self._run([replace(self._target.probe, variant=each) for each in some])
            yield from zip(some, traces, strict=True)

    def _run(self, scenarios: Sequence[Scenario]) -> list[Trace]:
        return self._bench.run(self._switched, scenarios)

    def _remaining(
        self, variant: int, traces: dict[Scenario, Trace], also: Collection[Scenario]
    ) -> list[Scenario | None]:
        """Asks the check. The unchanged program's other traces are kept until they fail."""
        is_own = self._target.build is self._bench.memory.build
        edit = self._variants[variant] if is_own else None
        changing: set[Scenario | None] = set(also)

        def stand(build: Build, wanted: Sequence[Scenario]) -> Mapping[Scenario, Trace]:
            if build is not self._target.build:
                return {}
            fresh = [each for each in wanted if each in changing or each not in self._known]
            fresh = [each for each in fresh if each not in traces]
            runs = self._run([replace(each, variant=variant) for each in fresh])
            traces.update(zip(fresh, runs, strict=True))
            return {each: traces[each] for each in wanted if each in traces}

        for _ in range(_ROUNDS if also else 1):
            remaining = self._target.remains_in(self._bench.remembered(stand, edit))
            if not remaining or any(each is None or each in traces for each in remaining):
                break
            changing.update(remaining[:_MORE_PER_ROUND])
        return remaining


def _is_progress(before: Trace, after: Trace) -> bool:
    if after.ending.broke:
        return before.ending.broke and after.ending != before.ending
    return after != before
