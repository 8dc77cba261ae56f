"""Answers that are made of signs and follow a label, such as Morse code or a bar of stars."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from grader.toolkit.probe.answers.talks import Kind, Miss, Said, Turn, has_in_order

_TAIL = re.compile(r"^.*[^\W_][:|=]?\s+(?:[:|=] )?([^\w\n]+)$", re.M)
_FEWEST_GROUPS = 4
_MOST_SIGNS = 3
"""Dots, dashes, and one that parts the words."""


class SignalFacts:
    def __init__(self, turns: Sequence[Turn]) -> None:
        answering = (turn for turn in turns if turn.typed)
        found = {turn: " ".join(_TAIL.findall(turn.reply.text)).split() for turn in answering}
        groups = {group for own in found.values() for group in own}
        signs = Counter("".join(groups))
        is_a_code = len(groups) >= _FEWEST_GROUPS and len(signs) <= _MOST_SIGNS
        # A sign that only ever stands alone parts the others.
        self._signs = {sign for sign, count in signs.items() if count > 1} if is_a_code else set()
        due = {turn: self._groups_in(" ".join(own)) for turn, own in found.items()}
        self.due = {turn: own for turn, own in due.items() if own}

    def misses(self, said: Said) -> Iterator[Miss]:
        own = {turn: self._groups_in(said.get(turn, "")) for turn in self.due}
        # What it prints of these signs as a rule, such as a full stop, is wording.
        surplus = {
            turn: len(own[turn]) - len(due)
            for turn, due in self.due.items()
            if has_in_order(own[turn], due)
        }
        usual = min(surplus.values(), default=None)
        for turn, due in self.due.items():
            reply = said.get(turn, "").strip()
            if turn not in surplus or surplus[turn] != usual:
                is_there = "".join(due) in "".join(own[turn]) or turn in surplus
                is_wrong = 4 * len(surplus) > len(self.due) and not is_there
                kind: Kind = "missing" if not reply else "wrong-text" if is_wrong else "unsure"
                yield Miss(turn, kind, turn.reply.text.strip(), reply)

    def _groups_in(self, text: str) -> list[str]:
        return "".join(sign if sign in self._signs else " " for sign in text).split()
