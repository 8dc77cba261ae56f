"""Finds the numbers that a solution states, as against its wording and its echoes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from grader.toolkit.probe.answers.numerals import Numeral, Place, numerals_in
from grader.toolkit.probe.answers.spellings import Spelling, as_it_is
from grader.toolkit.probe.answers.talks import LETTERS, Said, Turn, is_own

_CODE = re.compile(r"\w*\d[^\W\d]+\d\w*")
_MIXED = re.compile(r"(?<![\w.])(?=\w*\d)(?=\w*[^\W\d])(?!\w*[^\W\d]{2})\w+")
"""Digits and single letters in one word, unlike `5kg`."""
_OVER_ONE = re.compile(r"(?<=\d)/1(?![\d./])")
"""The fraction `2/1` may be given as 2."""


class Numbers:
    """All the numbers that one program prints, by turn and by place."""

    def __init__(
        self, said: Said, vocabulary: frozenset[str] | None = None, spelling: Spelling = as_it_is
    ) -> None:
        self.said = said
        everywhere = _lines_of_every_run(said)

        def placed(numeral: Numeral) -> Numeral:
            """A menu's `2. Deposit` shares no place with `Deposited 50`."""
            (label, count), line = numeral.place, numeral.line
            return (
                replace(numeral, place=((*label, line), count)) if line in everywhere else numeral
            )

        self.by_turn = {
            t: list(map(placed, numerals_in(text, spelling, vocabulary)))
            for t, text in said.items()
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
    by_turn: dict[Turn, list[float]] = defaultdict(list)
    for turn, numeral in found:
        by_turn[turn].append(numeral.value)
    if len(set(map(tuple, by_turn.values()))) == 1 < len(by_turn):
        return True  # As in `Band 1` and `Band 2`.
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
    def __init__(
        self, turns: Sequence[Turn], vocabulary: frozenset[str], rows_have_outcomes: bool
    ) -> None:
        """The digits in computed text, such as `a3b2`, are judged with that text."""
        codes = (code for turn in turns for code in _CODE.findall(turn.reply.text))
        has_codes = any(not is_own(w, vocabulary) for code in codes for w in LETTERS.findall(code))
        said = {t: _MIXED.sub("", t.reply.text) if has_codes else t.reply.text for t in turns}
        own = Numbers({turn: _OVER_ONE.sub("", text) for turn, text in said.items()}, vocabulary)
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
        self.places = live.keys() - counting
        self.without = [
            turn for turn in turns if turn.number and turn.row is None and turn not in self.due
        ]
