"""Finds the numbers that a solution states, and where a program states each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from grader.probe.answers.lexicon import (
    DEDUCTIONS,
    ERROR,
    FILLERS,
    MEASURES,
    NO_NUMBER,
    NOTHING,
    REFUSAL,
)
from grader.probe.answers.numerals import Numeral, Place, numerals_in
from grader.probe.answers.talks import LETTERS, Miss, Said, Turn

_LEAST_ATTEMPT = 0.3
"""The share of turns in which a number that has the fact's label must be right, to be meant."""
_NEARLY_ALWAYS = 0.9
_LEAST_TURNS = 5
"""Agreement in fewer may be chance."""
_RARE = 20
"""One agreement on so large a number is no chance."""


class Numbers:
    """All the numbers that one program prints, by turn and by place."""

    def __init__(self, said: Said, spelled: bool = False) -> None:
        self.said = said
        everywhere = _lines_of_every_run(said)

        def placed(numeral: Numeral) -> Numeral:
            """A menu's `2. Deposit` shares no place with `Deposited 50`."""
            (label, count), line = numeral.place, numeral.line
            return (
                replace(numeral, place=((*label, line), count)) if line in everywhere else numeral
            )

        self.by_turn = {
            t: list(map(placed, numerals_in(text, spelled))) for t, text in said.items()
        }
        self.by_place: dict[Place, list[tuple[Turn, Numeral]]] = defaultdict(list)
        for turn, found in self.by_turn.items():
            for each in found:
                self.by_place[each.place].append((turn, each))
        self.decimals = {
            place: max(each.decimals for _, each in found) for place, found in self.by_place.items()
        }

    @cached_property
    def inert(self) -> set[Place]:
        """The places that always hold the same number, or always repeat the same input."""
        return {place for place, found in self.by_place.items() if _is_inert(found)}


def _lines_of_every_run(said: Said) -> set[str]:
    by_run: dict[int, set[str]] = defaultdict(set)
    for turn, text in said.items():
        by_run[turn.run].update(text.split("\n") if turn.row is None else ())
    return set.intersection(*by_run.values()) if by_run else set()


def _is_inert(found: Sequence[tuple[Turn, Numeral]]) -> bool:
    echoes: set[int] | None = None
    for turn, numeral in found if len({each.value for _, each in found}) > 1 else ():
        typed = numerals_in("\n".join(turn.typed))
        same = [
            at
            for at, each in enumerate(typed)
            if numeral.equals(each, numeral.decimals, each.decimals)
        ]
        # An input is known by its place from the first line, or from the last.
        positions = {*same, *(at - len(typed) for at in same)}
        if not (echoes := positions if echoes is None else echoes & positions):
            return False
    return True


def _only_counts(found: Sequence[tuple[Turn, Numeral]]) -> bool:
    """As in `Enter number 3:`, or in the number of a row."""
    if all(turn.row is not None for turn, _ in found):
        return len({each.value - (turn.row or 0) for turn, each in found}) == 1
    in_questions = all(
        turn.reply.then and turn.reply.text.rstrip().endswith(each.line.rstrip())
        for turn, each in found
    )
    return in_questions and len({each.value - turn.number for turn, each in found}) == 1


class NumberFacts:
    def __init__(self, turns: Sequence[Turn], rows_have_outcomes: bool) -> None:
        own = Numbers({turn: turn.reply.text for turn in turns})
        live = {place: found for place, found in own.by_place.items() if place not in own.inert}
        counting = {place for place, found in live.items() if _only_counts(found)}
        in_rows = {place for place, found in live.items() if found[0][0].row is not None}
        if in_rows <= counting and not rows_have_outcomes:
            counting -= in_rows  # The list is nothing but a count.
        self.decimals, self.by_place = own.decimals, own.by_place
        self.due = {
            turn: facts
            for turn, found in own.by_turn.items()
            if (facts := [e for e in found if e.place in live and e.place not in counting])
        }
        self.refusals = [
            turn
            for turn in turns
            if turn.row is None and not turn.reply.then and turn not in self.due
            if turn.number and REFUSAL.search(turn.reply.text)
        ]
        """Where the solution ends by saying that there is no answer."""

    def misses(self, said: Said) -> list[Miss]:
        """Unusual spellings are tried only for a program that seems wrong without them."""
        if not (plain := list(_Matching(self, Numbers(said)).misses())):
            return []
        return min(plain, list(_Matching(self, Numbers(said, spelled=True)).misses()), key=len)


@dataclass
class _Record:
    """The turns in which one of the program's places has one of the solution's facts, or not."""

    right: set[Turn]
    seen: set[Turn]

    @property
    def share(self) -> float:
        return len(self.right) / len(self.seen)


class _Matching:
    def __init__(self, facts: NumberFacts, own: Numbers) -> None:
        self._facts, self._own = facts, own
        self._hard_to_read: dict[Place, bool] = {}
        self._records: dict[tuple[Place, Place], _Record] = defaultdict(
            lambda: _Record(set(), set())
        )
        for turn, due in facts.due.items():
            for fact in due:
                for each in own.by_turn.get(turn, ()):
                    record = self._records[fact.place, each.place]
                    record.seen.add(turn)
                    if self._equal(each, fact):
                        record.right.add(turn)

    def misses(self) -> Iterator[Miss]:
        for turn, due in self._facts.due.items():
            answers = {fact: self._answer(turn, fact, due) for fact in due}
            for fact, answer in answers.items():
                if miss := self._miss(turn, fact, answer, answers):
                    yield miss
        yield from filter(None, map(self._answers_anyway, self._facts.refusals))

    def _answers_anyway(self, turn: Turn) -> Miss | None:
        """A person decides on a whole answer that comes beside the refusal."""
        text, due = self._own.said.get(turn, ""), turn.reply.text.strip()
        printed = {each.place for each in self._own.by_turn.get(turn, ())} - self._own.inert
        stated = {
            fact
            for (fact, own), record in self._records.items()
            if own in printed and record.share >= _NEARLY_ALWAYS and len(record.seen) > 1
        }
        is_whole = any(
            {each.place for each in facts} <= stated for facts in self._facts.due.values()
        )
        if not REFUSAL.search(text):
            is_answered = is_whole or (NO_NUMBER.search(text) and not NO_NUMBER.search(due))
            return Miss(turn, "wrong-outcome", due, text) if is_answered else None
        return Miss(turn, "unsure", due, text) if is_whole else None

    def _miss(
        self,
        turn: Turn,
        fact: Numeral,
        answer: Numeral | None,
        answers: Mapping[Numeral, Numeral | None],
    ) -> Miss | None:
        due = fact.line.strip()
        own_label = _label(fact).difference(*(_label(e) for e in answers if e.place != fact.place))
        if answer is None or not self._is_right(answer, fact):
            is_meant = answer and (self._share(fact, answer) >= 1 / 2 or own_label & _label(answer))
            text = self._own.said.get(turn, "")
            is_in_words = not is_meant and self._says_it_in_words(turn, fact)
            is_told = text.strip() and (len(answers) > 1 or NOTHING.search(text) or is_in_words)
            if fact.value == 0 and is_told and not is_meant:
                return None  # `0 dimes` may go without saying, and `no vowels` says it.
            if is_in_words or self._is_hard_to_read(fact):
                return Miss(turn, "unsure", due, text)
            if answer is None:
                return Miss(turn, "missing", due)
            return Miss(turn, "wrong-number", due, answer.line)
        twins = [each for each in self._own.by_turn[turn] if each.place == answer.place]
        if not all(any(self._equal(twin, each) for each in answers) for twin in twins):
            found = self._own.by_place[answer.place]
            if len(found) < 2 * len({turn for turn, _ in found}):  # Otherwise it is a habit.
                return Miss(turn, "two-answers", due, "\n".join(each.line for each in twins))
        measures, own = _label(fact) & MEASURES, _label(answer) & MEASURES
        for each in self._own.by_turn[turn] if own and own.isdisjoint(measures) else ():
            is_live = each.place not in self._own.inert
            if is_live and measures & _label(each) and not self._equal(each, fact):
                return Miss(turn, "exchanged", due, each.line)  # As a median under `largest`.
        for other, theirs in answers.items():
            if theirs and other.value != fact.value and _are_exchanged(fact, answer, other, theirs):
                return Miss(turn, "exchanged", due, theirs.line)
        return None

    def _answer(self, turn: Turn, fact: Numeral, due: Sequence[Numeral]) -> Numeral | None:
        """The number that is meant for this fact: by its label, or by its agreement with it."""
        rivals = [each for each in due if each.place != fact.place]
        label = _label(fact).difference(*map(_label, rivals))
        others = set().union(*map(_label, rivals)) - _label(fact)

        def may_be_meant(each: Numeral) -> bool:
            if each.place in self._own.inert:
                return self._share(fact, each) == 1 or (is_alone and self._equal(each, fact))
            is_a_rival_s = any(self._fits_better(each, rival, fact) for rival in rivals)
            return not is_a_rival_s or bool(label & _label(each) and not others & _label(each))

        def likeness(each: Numeral) -> tuple[bool, bool, float, bool]:
            share = self._share(fact, each)
            is_sure = share == 1 and each.place not in self._own.inert and is_proved(each)
            is_labelled = bool(label & _label(each)) and (share >= _LEAST_ATTEMPT or best < 1 / 2)
            return is_sure, is_labelled, share, self._equal(each, fact)

        def is_proved(each: Numeral) -> bool:
            is_rare = abs(fact.value) >= _RARE or fact.value % 1 != 0
            return is_rare or len(self._records[fact.place, each.place].seen) >= _LEAST_TURNS

        found = self._own.by_turn.get(turn, ())
        # A program that always gives one input as its answer is right where that is the answer.
        is_alone = len(found) == 1 and bool(label & _label(found[0]))
        meant = list(filter(may_be_meant, found))
        best = max((self._share(fact, each) for each in meant), default=0)
        return max(meant, key=likeness, default=None)

    def _turns_with(self, fact: Numeral) -> list[tuple[Turn, Numeral]]:
        """Those that the program gets to, each with what is due there."""
        return [pair for pair in self._facts.by_place[fact.place] if pair[0] in self._own.said]

    def _says_it_in_words(self, turn: Turn, fact: Numeral) -> bool:
        """It has a word, such as `free`, that it keeps for the turns in which this value is due."""
        said = self._own.said
        others = [said[t] for t, due in self._turns_with(fact) if due.value != fact.value]
        usual = set(LETTERS.findall(" ".join([*others, *turn.typed])))
        text = said.get(turn, "")
        return bool(others and set(LETTERS.findall(text)) - usual) and not ERROR.search(text)

    def _is_hard_to_read(self, fact: Numeral) -> bool:
        """No one place has it, and yet it is nearly always somewhere in the reply."""
        if fact.place not in self._hard_to_read:
            turns = [pair for pair in self._turns_with(fact) if not _is_typed(*pair)]
            shares = (
                record.share
                for (due, own), record in self._records.items()
                if due == fact.place and own not in self._own.inert and len(record.seen) > 1
            )
            somewhere = sum(
                any(self._equal(each, due) for each in self._own.by_turn[turn])
                for turn, due in turns
            )
            self._hard_to_read[fact.place] = (
                len({due.value for _, due in turns}) >= _LEAST_TURNS
                and somewhere >= _NEARLY_ALWAYS * len(turns)
                and max(shares, default=0) < _NEARLY_ALWAYS
                and turns[0][0].row is None
            )
        return self._hard_to_read[fact.place]

    def _fits_better(self, numeral: Numeral, rival: Numeral, fact: Numeral) -> bool:
        theirs, ours = (self._records[each.place, numeral.place] for each in (rival, fact))
        both = theirs.seen & ours.seen
        return len(theirs.right & both) > len(ours.right & both)

    def _share(self, fact: Numeral, numeral: Numeral) -> float:
        return self._records[fact.place, numeral.place].share

    def _equal(self, numeral: Numeral, fact: Numeral) -> bool:
        decimals = self._own.decimals[numeral.place], self._facts.decimals[fact.place]
        if numeral.value < 0 < fact.value and DEDUCTIONS & _label(fact):
            numeral = replace(numeral, value=-numeral.value)
        return numeral.equals(fact, *decimals)

    def _is_right(self, numeral: Numeral, fact: Numeral) -> bool:
        """3 for 3.5 is rounding only in a program that rounds. Otherwise it divides integers."""
        is_cut_off = not self._own.decimals[numeral.place] and abs(numeral.value) < abs(fact.value)
        if not is_cut_off:
            return self._equal(numeral, fact)
        own = dict(self._own.by_place[numeral.place])
        pairs = [(own[turn], due) for turn, due in self._turns_with(fact) if turn in own]
        rounds_up = any(abs(each.value) > abs(due.value) for each, due in pairs)
        return self._equal(numeral, fact) and self._share(fact, numeral) == 1 and rounds_up


def _is_typed(turn: Turn, fact: Numeral) -> bool:
    return any(each.value == fact.value for each in numerals_in("\n".join(turn.typed)))


def _label(numeral: Numeral) -> set[str]:
    return set(numeral.place[0]) - FILLERS


def _are_exchanged(fact: Numeral, answer: Numeral, other: Numeral, theirs: Numeral) -> bool:
    """Each has the other's label, and not its own."""
    first, second = _label(fact) - _label(other), _label(other) - _label(fact)
    has_own = first & _label(answer) or second & _label(theirs)
    return bool(second & _label(answer) and first & _label(theirs)) and not has_own
