"""Judges a program's numbers, once it is known which of them is meant for each fact."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from grader.toolkit.probe.answers.lexicon import (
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
from grader.toolkit.probe.answers.slots import LEAST_ATTEMPT, RARE, Slots, own_label
from grader.toolkit.probe.answers.spellings import SPELLINGS
from grader.toolkit.probe.answers.talks import LETTERS, Kind, Miss, Said, Turn

_NEARLY_ALWAYS = 0.9
_PADDED_TIME, _UNPADDED_TIME = re.compile(r"\d:0\d"), re.compile(r"\d:\d(?![\d.])")
_PADDED_CODE = re.compile(r"(?<![\d.,])0\d{4,}")
"""As a telephone number, whose first digit is lost if it is kept as a number."""

_Answers = Mapping[Numeral, Numeral | None]
"""For each fact of a turn, the program's number that is meant for it."""
_Found = tuple[Kind, str] | None
"""A kind of miss, with what the program says."""


def number_misses(facts: NumberFacts, said: Said, vocabulary: frozenset[str]) -> list[Miss]:
    """Unusual spellings are tried only for a program that seems wrong without them."""
    best = list(_Judge(facts, Numbers(said, vocabulary)).misses())
    lines = {line for text in said.values() for line in text.split("\n")}
    for spelling in SPELLINGS:
        if best and any(spelling(line) != line for line in lines):
            spelled = Numbers(said, vocabulary, spelling)
            best = min(best, list(_Judge(facts, spelled).misses()), key=len)
    return best


class _Judge:
    def __init__(self, facts: NumberFacts, own: Numbers) -> None:
        self._facts, self._own, self._slots = facts, own, Slots(facts, own)
        self._is_hard_to_read = cache(self._is_elsewhere)

    def misses(self) -> Iterator[Miss]:
        for turn, answers in self._slots.answers.items():
            for fact, answer in answers.items():
                if answer and (turn, fact) in self._slots.read:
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
        label = own_label(fact, answers)
        is_its_slot = answer and self._slots.share(fact, answer) >= 1 / 2
        is_denied = fact.value == 0 and NOTHING.search(text)
        is_labelled = answer and (
            shared(label, answer.label) or _are_the_amount(fact, answer, answers)
        )
        is_meant = is_its_slot or (is_labelled and not is_denied)
        is_tried = answer and len(self._slots.records[fact.place, answer.place].right) > 1
        is_in_words = not is_meant and self._says_it_in_words(turn, fact)
        is_told = text.strip() and (len(answers) > 1 or NOTHING.search(text) or is_in_words)
        is_filled = is_meant or (is_tried and not is_denied and not is_in_words)
        if fact.value == 0 and is_told and not (is_filled or ERROR.search(text)):
            # `No vowels` says it. Only the handout tells whether `0 dimes` may go without saying.
            return None if NOTHING.search(text) or is_in_words else ("optional", "")
        if exchange := answer and self._exchange(fact, answer, answers):
            return exchange
        unread = (due.place for due in answers if (turn, due) not in self._slots.read)
        if (
            is_in_words
            or (answer and self._is_beside(turn, fact, answer))
            or any(map(self._is_hard_to_read, unread))
        ):
            return "unsure", text
        if answer and is_meant:
            return "wrong-number", answer.line
        alike = [pair for pair in self._slots.reached(fact.place) if pair[0].step == turn.step]
        is_known = sum(pair in self._slots.read for pair in alike) >= LEAST_ATTEMPT * len(alike)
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
        if any(code not in answer.line for code in _PADDED_CODE.findall(fact.line)):
            return "unsure", answer.line
        twins = [other for other in found if other.spot == answer.spot]
        if not all(any(self._slots.equal(twin, due) for due in answers) for twin in twins):
            counts = [
                sum(other.spot == answer.spot for other in numerals)
                for numerals in self._own.by_turn.values()
            ]
            if sum(counts) < 2 * sum(map(bool, counts)):  # Otherwise it is a habit.
                return "two-answers", "\n".join(twin.line for twin in twins)
            if answer.spot == fact.spot and sum(due.spot == fact.spot for due in answers) == 1:
                return "unsure", "\n".join(twin.line for twin in twins)  # In the solution's words.
        if exchange := self._exchange(fact, answer, answers):
            return exchange
        for other in found if fact.is_money and not answer.is_money else ():
            is_spare = not any(due.is_money and self._slots.equal(other, due) for due in answers)
            is_live = other.place not in self._own.inert
            if other.is_money and other.line == answer.line and is_spare and is_live:
                return "unsure", other.line  # As `Car 4: $1` for `Car 1: $4`.
        for later in () if shared(fact.label, answer.label) else found[found.index(answer) + 1 :]:
            usual, own_slot = (
                self._slots.records[fact.place, each.place] for each in (later, answer)
            )
            is_usual = usual.share >= 1 / 2 and len(usual.seen) > len(own_slot.seen)
            # Where neither is always right, the later sum of money may be the one that is meant.
            is_live = later.place not in self._own.inert
            is_usual |= own_slot.share < 1 and is_live and _are_the_amount(fact, later, answers)
            if is_usual and not any(self._slots.equal(later, due) for due in answers):
                return "unsure", later.line  # As a total that ignores the cap just announced.
        measures, own = fact.label & MEASURES, answer.label & MEASURES
        for other in found if own and own.isdisjoint(measures) else ():
            is_live = other.place not in self._own.inert
            if is_live and measures & other.label and not self._slots.equal(other, fact):
                return "exchanged", other.line  # As a median under `largest`.
        return None

    def _exchange(self, fact: Numeral, answer: Numeral, answers: _Answers) -> _Found:
        """Two answers, of which each has the label of one fact and the value of the other."""
        for other, theirs in answers.items():
            if not theirs or theirs is answer or other.value == fact.value:
                continue
            first, second = fact.label - other.label, other.label - fact.label
            if _is_named_after(answer, fact, first) or _is_named_after(theirs, other, second):
                continue
            by_label = [
                shared(label, one.label) - shared(label, two.label)
                for label, one, two in ((first, answer, theirs), (second, theirs, answer))
            ]
            are_right = self._slots.equal(answer, fact) and self._slots.equal(theirs, other)
            are_crossed = self._slots.equal(answer, other) and self._slots.equal(theirs, fact)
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
            # No slot is known of a program whose numbers are never right.
            is_never_right = self._facts.due and not self._slots.read
            may_answer = is_never_right and not refusal and self._own.by_turn.get(turn)
            return Miss(turn, "unsure", due, text) if may_answer else None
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
        for other, answers in self._slots.answers.items():
            spots = [
                a.spot for fact, a in answers.items() if a and (other, fact) in self._slots.read
            ]
            if len(spots) == len(answers) and printed.keys() >= set(spots):
                return [printed[spot] for spot in spots]
        return []

    def _says_it_in_words(self, turn: Turn, fact: Numeral) -> bool:
        """It has a word, such as `free`, that it keeps for the turns in which this value is due."""
        said = self._own.said
        others = [said[t] for t, due in self._slots.reached(fact.place) if due.value != fact.value]
        on_the_way = (text for t, text in said.items() if t.step != turn.step and t.reply.then)
        usual = set(LETTERS.findall(" ".join([*others, *on_the_way, *turn.typed])))
        text = said.get(turn, "")
        return bool(others and set(LETTERS.findall(text)) - usual) and not ERROR.search(text)

    def _is_beside(self, turn: Turn, fact: Numeral, answer: Numeral) -> bool:
        """The line has it in another place: beyond chance, or last, as it usually is.

        Or another line ends in it, in a form that is rare and never wrong.
        """

        def line_of(turn: Turn, answer: Numeral) -> list[Numeral]:
            return [own for own in self._own.by_turn[turn] if own.line == answer.line]

        taken, line = self._slots.answers[turn].values(), line_of(turn, answer)
        spare = [own for own in line if self._slots.equal(own, fact) and own not in taken]
        if spare and abs(fact.value) >= RARE and not _is_typed(turn, fact):
            return True
        lasts = {own.line: own for own in self._own.by_turn[turn] if own.line != answer.line}
        forms = (
            self._slots.records[fact.place, own.spot] for own in lasts.values() if own not in taken
        )
        if any(form.share == 1 and len(form.seen) > 1 for form in forms):
            return True
        read = [pair for pair in self._slots.reached(fact.place) if pair in self._slots.read]
        usual = ((other, self._slots.answers[other][due]) for other, due in read)
        is_last = all(own and own is line_of(other, own)[-1] for other, own in usual)
        return bool(read) and is_last and line[-1] in spare

    def _is_elsewhere(self, place: Place) -> bool:
        """Nearly wherever it seems to be missed, the reply has it all the same, or nearly.

        That may be chance for a few values, unless the same goes for the program's other facts.
        """
        places = [own for own in self._facts.places if self._is_mostly_there(own)]
        missed = {fact.value for own in places for _, fact in self._missed(own)}
        return place in places and len(missed) > 2

    def _missed(self, place: Place) -> list[tuple[Turn, Numeral]]:
        unread = (pair for pair in self._slots.reached(place) if pair not in self._slots.read)
        return [(turn, fact) for turn, fact in unread if fact.value and not _is_typed(turn, fact)]

    def _is_mostly_there(self, place: Place) -> bool:
        def is_there(turn: Turn, fact: Numeral) -> bool:
            return any(
                _is_akin(own, fact)
                or (self._slots.equal(own, fact) and own is not self._slots.answers[turn][fact])
                for own in self._own.by_turn[turn]
            )

        there = [is_there(turn, fact) for turn, fact in self._missed(place)]
        return sum(there) >= _NEARLY_ALWAYS * len(there) > 0


def _is_akin(numeral: Numeral, fact: Numeral) -> bool:
    """`down 5` for -5, -5 for a loss of 5, or 2.8 where the solution rounds it to 3."""
    is_unrounded = not fact.decimals and 0 < abs(numeral.value - fact.value) <= 1 / 2
    return is_unrounded or numeral.value == -fact.value != 0


def _are_the_amount(fact: Numeral, answer: Numeral, due: Iterable[Numeral]) -> bool:
    """A currency sign labels the only sum of money."""
    return answer.is_money and [other for other in due if other.is_money] == [fact]


def _is_named_after(numeral: Numeral, fact: Numeral, label: frozenset[str]) -> bool:
    """As the 3 is in `Average of 3 readings: 9`. A unit that two facts share names neither."""
    following = re.findall(rf"(?<![\d.]){numeral.value:g} ([^\W\d]+)", numeral.line)
    return numeral.value == fact.value and any(stem(word) in label for word in following)


def _is_typed(turn: Turn, fact: Numeral) -> bool:
    return any(typed.value == fact.value for typed in numerals_in("\n".join(turn.typed)))
