"""Learns which slot of a program's output holds each of the solution's numbers."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from grader.toolkit.probe.answers.lexicon import (
    DEDUCTIONS,
    shared,
)
from grader.toolkit.probe.answers.numbers import NumberFacts, Numbers
from grader.toolkit.probe.answers.numerals import Numeral, Place
from grader.toolkit.probe.answers.talks import Turn

_LEAST_TURNS = 5
"""Agreement in fewer may be chance."""
LEAST_ATTEMPT = 0.3
"""The share of turns in which a number that has the fact's label must be right, to be meant."""
RARE = 20
"""One agreement on so large a number is no chance."""


@dataclass
class _Record:
    """The turns in which one of the program's slots has one of the solution's facts, or not."""

    right: set[Turn] = field(default_factory=set)
    seen: set[Turn] = field(default_factory=set)

    @property
    def share(self) -> float:
        return len(self.right) / len(self.seen)


class Slots:
    def __init__(self, facts: NumberFacts, own: Numbers) -> None:
        self._facts, self._own = facts, own
        self._unrounded = _unrounded_places(facts, own)
        self.records: dict[tuple[Place, Hashable], _Record] = defaultdict(_Record)
        for turn, due in facts.due.items():
            for numeral in own.by_turn.get(turn, ()):
                for fact in due:
                    is_equal = self.equal(numeral, fact)
                    for slot in (numeral.place, numeral.spot):
                        record = self.records[fact.place, slot]
                        record.seen.add(turn)
                        record.right.update([turn] * is_equal)
        self.answers = {
            turn: {fact: self._answer(turn, fact, due) for fact in due}
            for turn, due in facts.due.items()
        }
        """For each fact of each turn, the program's number that is meant for it."""
        self.read = {
            (turn, fact)
            for turn, answers in self.answers.items()
            for fact, answer in answers.items()
            if answer and self._is_right(answer, fact)
        }
        """Those that are right."""

    def _answer(self, turn: Turn, fact: Numeral, due: Sequence[Numeral]) -> Numeral | None:
        """The number that is meant for this fact: by its agreement with it, or by its label."""
        rivals = [other for other in due if other.place != fact.place]
        label = own_label(fact, due)
        others = frozenset[str]().union(*(rival.label for rival in rivals)) - fact.label

        def may_be_meant(numeral: Numeral) -> bool:
            if numeral.place in self._own.inert:
                # One that always answers with an input, or with 1, is right where that is due.
                values = {printed.value for _, printed in self._own.by_place[numeral.place]}
                is_its_answer = 1 in (len(found), len(values)) and label & numeral.label
                is_by_luck = bool(is_its_answer) and self.equal(numeral, fact)
                # So does `Lowest: 0`, where the search for the lowest starts at 0.
                words = numeral.label - {numeral.line}
                is_stuck = len(values) == 1 and label & words and words <= fact.label
                return bool(is_by_luck or is_stuck) or self.share(fact, numeral) == 1
            if not any(self._fits_better(numeral, rival, fact) for rival in rivals):
                return True
            is_claimed = label & numeral.label or self._is_faithful(numeral, fact)
            return bool(is_claimed) and not others & numeral.label

        def likeness(numeral: Numeral) -> tuple[bool, bool, float, bool, int]:
            share = self.share(fact, numeral)
            is_labelled = bool(label & numeral.label) and (share >= LEAST_ATTEMPT or best < 1 / 2)
            is_equal = self.equal(numeral, fact)
            # In `12 gallons costing $42`, the 42 has both labels, and is the other fact.
            is_labelled &= is_equal or not any(
                self.equal(numeral, rival) and shared(rival.label - fact.label, numeral.label)
                for rival in rivals
            )
            is_sure = is_equal and self._is_faithful(numeral, fact)
            twins = sum(other.spot == numeral.spot for other in found)
            return is_sure, is_labelled, share, is_equal, -twins

        found = self._own.by_turn.get(turn, ())
        meant = list(filter(may_be_meant, found))
        best = max((self.share(fact, numeral) for numeral in meant), default=0)
        return max(meant, key=likeness, default=None)

    def _is_faithful(self, numeral: Numeral, fact: Numeral) -> bool:
        """Its slot, known by its label or by its line, is never wrong, and not by chance."""
        is_rare = abs(fact.value) >= RARE or fact.value % 1 != 0
        records = (self.records[fact.place, slot] for slot in (numeral.place, numeral.spot))
        return numeral.place not in self._own.inert and any(
            record.share == 1 and (is_rare or len(record.seen) >= _LEAST_TURNS)
            for record in records
        )

    def reached(self, place: Place) -> list[tuple[Turn, Numeral]]:
        """The turns of a fact that the program gets to, each with what is due there."""
        return [pair for pair in self._facts.by_place[place] if pair[0] in self._own.said]

    def _fits_better(self, numeral: Numeral, rival: Numeral, fact: Numeral) -> bool:
        theirs, ours = (self.records[due.place, numeral.place] for due in (rival, fact))
        both = theirs.seen & ours.seen
        return len(theirs.right & both) > len(ours.right & both)

    def share(self, fact: Numeral, numeral: Numeral) -> float:
        return self.records[fact.place, numeral.place].share

    def equal(self, numeral: Numeral, fact: Numeral) -> bool:
        decimals = self._own.decimals[numeral.place], self._facts.decimals[fact.place]
        if numeral.value < 0 < fact.value and DEDUCTIONS & fact.label:
            numeral = replace(numeral, value=-numeral.value)
        if (fact.place, numeral.place) in self._unrounded:
            return abs(numeral.value - fact.value) <= 1 / 2
        return numeral.equals(fact, *decimals)

    def _is_right(self, numeral: Numeral, fact: Numeral) -> bool:
        """3 for 3.5 is rounding only in a program that rounds. Otherwise it divides integers."""
        is_cut_off = not self._own.decimals[numeral.place] and abs(numeral.value) < abs(fact.value)
        if not is_cut_off:
            return self.equal(numeral, fact)
        own = dict(self._own.by_place[numeral.place])
        pairs = [(own[turn], due) for turn, due in self.reached(fact.place) if turn in own]
        rounds_up = any(abs(printed.value) > abs(due.value) for printed, due in pairs)
        return self.equal(numeral, fact) and self.share(fact, numeral) == 1 and rounds_up


def _unrounded_places(facts: NumberFacts, own: Numbers) -> set[tuple[Place, Place]]:
    """Pairs in which the solution always rounds, now up and now down, what the program shows.

    One that only cuts off or only rounds up works something out, such as whole tins of paint.
    """
    gaps: dict[tuple[Place, Place], list[float]] = defaultdict(list)
    for turn, due in facts.due.items():
        for fact, numeral in product(due, own.by_turn.get(turn, ())):
            if own.decimals[numeral.place] and not facts.decimals[fact.place]:
                gaps[fact.place, numeral.place].append(numeral.value - fact.value)
    return {pair for pair, found in gaps.items() if -1 / 2 <= min(found) < 0 < max(found) <= 1 / 2}


def own_label(fact: Numeral, due: Iterable[Numeral]) -> frozenset[str]:
    """The words that the other facts of its turn do not have."""
    return fact.label.difference(*(other.label for other in due if other.place != fact.place))
