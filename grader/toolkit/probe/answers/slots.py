"""Judges a program's numbers: which slot of its output holds each fact, and is it right there."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from grader.toolkit.probe.answers.lexicon import (
    DEDUCTIONS,
    ERROR,
    MEASURES,
    NO_NUMBER,
    NOTHING,
    REFUSAL,
    shared,
    stem,
)
from grader.toolkit.probe.answers.numbers import NumberFacts, Numbers
from grader.toolkit.probe.answers.numerals import Numeral, Place, numerals_in
from grader.toolkit.probe.answers.spellings import SPELLINGS
from grader.toolkit.probe.answers.talks import LETTERS, Kind, Miss, Said, Turn

_LEAST_ATTEMPT = 0.3
"""The share of turns in which a number that has the fact's label must be right, to be meant."""
_NEARLY_ALWAYS = 0.9
_LEAST_TURNS = 5
"""Agreement in fewer may be chance."""
_RARE = 20
"""One agreement on so large a number is no chance."""
_PADDED_TIME, _UNPADDED_TIME = re.compile(r"\d:0\d"), re.compile(r"\d:\d(?![\d.])")

_Answers = Mapping[Numeral, Numeral | None]
"""For each fact of a turn, the program's number that is meant for it."""
_Found = tuple[Kind, str] | None
"""A kind of miss, with what the program says."""


def number_misses(facts: NumberFacts, said: Said, vocabulary: frozenset[str]) -> list[Miss]:
    """Unusual spellings are tried only for a program that seems wrong without them."""
    best = list(_Slots(facts, Numbers(said, vocabulary)).misses())
    lines = {line for text in said.values() for line in text.split("\n")}
    for spelling in SPELLINGS:
        if best and any(spelling(line) != line for line in lines):
            spelled = Numbers(said, vocabulary, spelling)
            best = min(best, list(_Slots(facts, spelled).misses()), key=len)
    return best


@dataclass
class _Record:
    """The turns in which one of the program's slots has one of the solution's facts, or not."""

    right: set[Turn] = field(default_factory=set)
    seen: set[Turn] = field(default_factory=set)

    @property
    def share(self) -> float:
        return len(self.right) / len(self.seen)


class _Slots:
    def __init__(self, facts: NumberFacts, own: Numbers) -> None:
        self._facts, self._own = facts, own
        self._records: dict[tuple[Place, Hashable], _Record] = defaultdict(_Record)
        for turn, due in facts.due.items():
            for numeral in own.by_turn.get(turn, ()):
                for fact in due:
                    is_equal = self._equal(numeral, fact)
                    for slot in (numeral.place, numeral.spot):
                        record = self._records[fact.place, slot]
                        record.seen.add(turn)
                        record.right.update([turn] * is_equal)
        self._answers = {
            turn: {fact: self._answer(turn, fact, due) for fact in due}
            for turn, due in facts.due.items()
        }
        self._read = {
            (turn, fact)
            for turn, answers in self._answers.items()
            for fact, answer in answers.items()
            if answer and self._is_right(answer, fact)
        }
        self._is_hard_to_read = cache(self._is_elsewhere)

    def misses(self) -> Iterator[Miss]:
        for turn, answers in self._answers.items():
            for fact, answer in answers.items():
                if answer and (turn, fact) in self._read:
                    found = self._contradiction(turn, fact, answer, answers)
                else:
                    found = self._lack(turn, fact, answer, answers)
                if found:
                    yield Miss(turn, found[0], fact.line.strip(), found[1])
        yield from filter(None, map(self._answers_anyway, self._facts.without))

    def _lack(self, turn: Turn, fact: Numeral, answer: Numeral | None, answers: _Answers) -> _Found:
        """A number is wrong only in a slot that is known to be the fact's."""
        if not (text := self._own.said.get(turn, "")).strip() and not turn.reply.then:
            return "missing", ""
        label = _own_label(fact, answers)
        is_its_slot = answer and self._share(fact, answer) >= 1 / 2
        is_denied = fact.value == 0 and NOTHING.search(text)
        is_labelled = answer and (
            shared(label, answer.label) or _are_the_amount(fact, answer, answers)
        )
        is_meant = is_its_slot or (is_labelled and not is_denied)
        is_tried = answer and len(self._records[fact.place, answer.place].right) > 1
        is_in_words = not is_meant and self._says_it_in_words(turn, fact)
        is_told = text.strip() and (len(answers) > 1 or NOTHING.search(text) or is_in_words)
        is_filled = is_meant or (is_tried and not is_denied and not is_in_words)
        if fact.value == 0 and is_told and not (is_filled or ERROR.search(text)):
            return None  # `0 dimes` may go without saying, and `no vowels` says it.
        if exchange := answer and self._exchange(fact, answer, answers):
            return exchange
        unread = (due.place for due in answers if (turn, due) not in self._read)
        if (
            is_in_words
            or self._is_beside(turn, fact, answer)
            or any(map(self._is_hard_to_read, unread))
        ):
            return "unsure", text
        if answer and is_meant:
            return "wrong-number", answer.line
        alike = [pair for pair in self._reached(fact.place) if pair[0].step == turn.step]
        is_known = sum(pair in self._read for pair in alike) >= _LEAST_ATTEMPT * len(alike)
        if is_known or is_tried or ERROR.search(text) or turn not in self._own.said:
            return ("wrong-number", answer.line) if answer else ("missing", "")
        return "unstated", answer.line if answer else ""

    def _contradiction(
        self, turn: Turn, fact: Numeral, answer: Numeral, answers: _Answers
    ) -> _Found:
        """The right number is there. Does the reply say otherwise too?"""
        found = self._own.by_turn[turn]
        is_shared = sum(other is answer for other in answers.values()) > 1
        if is_shared and NO_NUMBER.search(answer.line):
            return "wrong-number", answer.line
        if _PADDED_TIME.search(fact.line) and _UNPADDED_TIME.search(answer.line):
            return "unsure", answer.line
        twins = [other for other in found if other.spot == answer.spot]
        if not all(any(self._equal(twin, due) for due in answers) for twin in twins):
            counts = [
                sum(other.spot == answer.spot for other in numerals)
                for numerals in self._own.by_turn.values()
            ]
            if sum(counts) < 2 * sum(map(bool, counts)):  # Otherwise it is a habit.
                return "two-answers", "\n".join(twin.line for twin in twins)
        if exchange := self._exchange(fact, answer, answers):
            return exchange
        for other in found if fact.is_money and not answer.is_money else ():
            is_spare = not any(due.is_money and self._equal(other, due) for due in answers)
            is_live = other.place not in self._own.inert
            if other.is_money and other.line == answer.line and is_spare and is_live:
                return "unsure", other.line  # As `Car 4: $1` for `Car 1: $4`.
        for later in () if shared(fact.label, answer.label) else found[found.index(answer) + 1 :]:
            usual, own_slot = (self._records[fact.place, each.place] for each in (later, answer))
            is_usual = usual.share >= 1 / 2 and len(usual.seen) > len(own_slot.seen)
            if is_usual and not any(self._equal(later, due) for due in answers):
                return "unsure", later.line  # As a total that ignores the cap just announced.
        measures, own = fact.label & MEASURES, answer.label & MEASURES
        for other in found if own and own.isdisjoint(measures) else ():
            is_live = other.place not in self._own.inert
            if is_live and measures & other.label and not self._equal(other, fact):
                return "exchanged", other.line  # As a median under `largest`.
        return None

    def _exchange(self, fact: Numeral, answer: Numeral, answers: _Answers) -> _Found:
        """Two answers, of which each has the label of one fact and the value of the other."""
        for other, theirs in answers.items():
            if not theirs or theirs is answer or other.value == fact.value:
                continue
            if _is_named_after(answer, fact) or _is_named_after(theirs, other):
                continue
            first, second = fact.label - other.label, other.label - fact.label
            by_label = [
                shared(label, one.label) - shared(label, two.label)
                for label, one, two in ((first, answer, theirs), (second, theirs, answer))
            ]
            are_right = self._equal(answer, fact) and self._equal(theirs, other)
            are_crossed = self._equal(answer, other) and self._equal(theirs, fact)
            if (are_right and max(by_label) < 0) or (are_crossed and min(by_label) > 0):
                return "exchanged", theirs.line
        return None

    def _answers_anyway(self, turn: Turn) -> Miss | None:
        """Where the solution ends by saying that there is no answer."""
        text, due = self._own.said.get(turn, ""), turn.reply.text.strip()
        if turn.reply.then or not REFUSAL.search(due):
            return None
        refusal = REFUSAL.search(text)
        if not refusal and NO_NUMBER.search(text) and not NO_NUMBER.search(due):
            return Miss(turn, "wrong-outcome", due, text)
        after = text[refusal.end() :].partition("\n")[2] if refusal else text
        if not (answer := self._whole_answer(turn, after)):
            return None
        if ERROR.search(due) and not refusal:
            return Miss(turn, "wrong-outcome", due, text)
        is_proved = ERROR.search(due) and any(numeral.value for numeral in answer)
        return Miss(turn, "two-answers" if is_proved else "unsure", due, text)

    def _whole_answer(self, turn: Turn, text: str) -> list[Numeral]:
        """The numbers of this text that fill the slots of all the facts of some turn."""
        printed = {
            numeral.spot: numeral
            for numeral in self._own.by_turn.get(turn, ())
            if numeral.line in text.split("\n") and numeral.place not in self._own.inert
        }
        for other, answers in self._answers.items():
            spots = [a.spot for fact, a in answers.items() if a and (other, fact) in self._read]
            if len(spots) == len(answers) and printed.keys() >= set(spots):
                return [printed[spot] for spot in spots]
        return []

    def _answer(self, turn: Turn, fact: Numeral, due: Sequence[Numeral]) -> Numeral | None:
        """The number that is meant for this fact: by its agreement with it, or by its label."""
        rivals = [other for other in due if other.place != fact.place]
        label = _own_label(fact, due)
        others = frozenset[str]().union(*(rival.label for rival in rivals)) - fact.label

        def may_be_meant(numeral: Numeral) -> bool:
            if numeral.place in self._own.inert:
                # One that always answers with an input, or with 1, is right where that is due.
                values = {printed.value for _, printed in self._own.by_place[numeral.place]}
                is_its_answer = 1 in (len(found), len(values)) and label & numeral.label
                is_by_luck = bool(is_its_answer) and self._equal(numeral, fact)
                return is_by_luck or self._share(fact, numeral) == 1
            if not any(self._fits_better(numeral, rival, fact) for rival in rivals):
                return True
            is_claimed = label & numeral.label or self._is_faithful(numeral, fact)
            return bool(is_claimed) and not others & numeral.label

        def likeness(numeral: Numeral) -> tuple[bool, bool, float, bool, int]:
            share = self._share(fact, numeral)
            is_labelled = bool(label & numeral.label) and (share >= _LEAST_ATTEMPT or best < 1 / 2)
            is_equal = self._equal(numeral, fact)
            # In `12 gallons costing $42`, the 42 has both labels, and is the other fact.
            is_labelled &= is_equal or not any(
                self._equal(numeral, rival) and shared(rival.label - fact.label, numeral.label)
                for rival in rivals
            )
            is_sure = is_equal and self._is_faithful(numeral, fact)
            twins = sum(other.spot == numeral.spot for other in found)
            return is_sure, is_labelled, share, is_equal, -twins

        found = self._own.by_turn.get(turn, ())
        meant = list(filter(may_be_meant, found))
        best = max((self._share(fact, numeral) for numeral in meant), default=0)
        return max(meant, key=likeness, default=None)

    def _is_faithful(self, numeral: Numeral, fact: Numeral) -> bool:
        """Its slot, known by its label or by its line, is never wrong, and not by chance."""
        is_rare = abs(fact.value) >= _RARE or fact.value % 1 != 0
        records = (self._records[fact.place, slot] for slot in (numeral.place, numeral.spot))
        return numeral.place not in self._own.inert and any(
            record.share == 1 and (is_rare or len(record.seen) >= _LEAST_TURNS)
            for record in records
        )

    def _reached(self, place: Place) -> list[tuple[Turn, Numeral]]:
        """The turns of a fact that the program gets to, each with what is due there."""
        return [pair for pair in self._facts.by_place[place] if pair[0] in self._own.said]

    def _says_it_in_words(self, turn: Turn, fact: Numeral) -> bool:
        """It has a word, such as `free`, that it keeps for the turns in which this value is due."""
        said = self._own.said
        others = [said[t] for t, due in self._reached(fact.place) if due.value != fact.value]
        usual = set(LETTERS.findall(" ".join([*others, *turn.typed])))
        text = said.get(turn, "")
        return bool(others and set(LETTERS.findall(text)) - usual) and not ERROR.search(text)

    def _is_beside(self, turn: Turn, fact: Numeral, answer: Numeral | None) -> bool:
        """The line has it where it usually stands, after more numbers than usual."""

        def last_of_line(turn: Turn, answer: Numeral) -> Numeral:
            return [own for own in self._own.by_turn[turn] if own.line == answer.line][-1]

        read = [
            (t, self._answers[t][due])
            for t, due in self._reached(fact.place)
            if (t, due) in self._read
        ]
        is_last = all(own and own is last_of_line(t, own) for t, own in read)
        last = last_of_line(turn, answer) if answer and read and is_last else None
        return bool(last and last is not answer and self._equal(last, fact))

    def _is_elsewhere(self, place: Place) -> bool:
        """Nearly wherever it seems to be missed, the reply has it all the same, or nearly.

        That may be chance for a few values, unless the same goes for the program's other facts.
        """
        places = [own for own in self._facts.places if self._is_mostly_there(own)]
        missed = {fact.value for own in places for _, fact in self._missed(own)}
        return place in places and len(missed) > 2

    def _missed(self, place: Place) -> list[tuple[Turn, Numeral]]:
        unread = (pair for pair in self._reached(place) if pair not in self._read)
        return [(turn, fact) for turn, fact in unread if fact.value and not _is_typed(turn, fact)]

    def _is_mostly_there(self, place: Place) -> bool:
        def is_there(turn: Turn, fact: Numeral) -> bool:
            return any(
                _is_akin(own, fact)
                or (self._equal(own, fact) and own is not self._answers[turn][fact])
                for own in self._own.by_turn[turn]
            )

        there = [is_there(turn, fact) for turn, fact in self._missed(place) if turn.row is None]
        return sum(there) >= _NEARLY_ALWAYS * len(there) > 0

    def _fits_better(self, numeral: Numeral, rival: Numeral, fact: Numeral) -> bool:
        theirs, ours = (self._records[due.place, numeral.place] for due in (rival, fact))
        both = theirs.seen & ours.seen
        return len(theirs.right & both) > len(ours.right & both)

    def _share(self, fact: Numeral, numeral: Numeral) -> float:
        return self._records[fact.place, numeral.place].share

    def _equal(self, numeral: Numeral, fact: Numeral) -> bool:
        decimals = self._own.decimals[numeral.place], self._facts.decimals[fact.place]
        if numeral.value < 0 < fact.value and DEDUCTIONS & fact.label:
            numeral = replace(numeral, value=-numeral.value)
        return numeral.equals(fact, *decimals)

    def _is_right(self, numeral: Numeral, fact: Numeral) -> bool:
        """3 for 3.5 is rounding only in a program that rounds. Otherwise it divides integers."""
        is_cut_off = not self._own.decimals[numeral.place] and abs(numeral.value) < abs(fact.value)
        if not is_cut_off:
            return self._equal(numeral, fact)
        own = dict(self._own.by_place[numeral.place])
        pairs = [(own[turn], due) for turn, due in self._reached(fact.place) if turn in own]
        rounds_up = any(abs(printed.value) > abs(due.value) for printed, due in pairs)
        return self._equal(numeral, fact) and self._share(fact, numeral) == 1 and rounds_up


def _is_akin(numeral: Numeral, fact: Numeral) -> bool:
    """`down 5` for -5, or 2.8 where the solution rounds it to 3."""
    is_unrounded = not fact.decimals and 0 < abs(numeral.value - fact.value) <= 1 / 2
    return is_unrounded or numeral.value == -fact.value > 0


def _are_the_amount(fact: Numeral, answer: Numeral, due: Iterable[Numeral]) -> bool:
    """A currency sign labels the only sum of money."""
    return answer.is_money and [other for other in due if other.is_money] == [fact]


def _is_named_after(numeral: Numeral, fact: Numeral) -> bool:
    """As the 3 is in `Average of 3 readings: 9`."""
    following = re.findall(rf"(?<![\d.]){numeral.value:g} ([^\W\d]+)", numeral.line)
    return numeral.value == fact.value and any(stem(word) in fact.label for word in following)


def _is_typed(turn: Turn, fact: Numeral) -> bool:
    return any(typed.value == fact.value for typed in numerals_in("\n".join(turn.typed)))


def _own_label(fact: Numeral, due: Iterable[Numeral]) -> frozenset[str]:
    """The words that the other facts of its turn do not have."""
    return fact.label.difference(*(other.label for other in due if other.place != fact.place))
