"""Answers that are made of signs and follow a label, such as Morse code or a bar of stars."""

import re
from collections.abc import Iterator, Sequence

from grader.toolkit.probe.answers.talks import PIECE, Kind, Miss, Said, Turn, has_in_order

_TAIL = re.compile(r"^(.*[^\W_])[:|=)]*[ \t]+(?:[:|=] )?([^\w\n]*)$", re.M)
_FEWEST_GROUPS = 3
_MOST_SIGNS = 3
"""Dots, dashes, and one that parts the words."""


class SignalFacts:
    def __init__(self, turns: Sequence[Turn]) -> None:
        self._tails = {turn: dict(_TAIL.findall(turn.reply.text)) for turn in turns if turn.typed}
        groups = {g for own in self._tails.values() for g in " ".join(own.values()).split()}
        # A sign that only ever stands alone parts the others.
        self._signs = set("".join(group for group in groups if group[1:]))
        is_a_code = len(groups) >= _FEWEST_GROUPS and len(self._signs) <= _MOST_SIGNS
        due = {turn: self._groups_in(" ".join(own.values())) for turn, own in self._tails.items()}
        self.due = {turn: own for turn, own in due.items() if own and is_a_code}
        self._is_a_chart = len(self._signs) == 1 and any(len(own) > 1 for own in self.due.values())

    def misses(self, said: Said) -> Iterator[Miss]:
        return self._of_a_chart(said) if self._is_a_chart else self._of_a_code(said)

    def _of_a_chart(self, said: Said) -> Iterator[Miss]:
        """Each bar stands in a line that has its label."""
        is_read = False
        found = []
        for turn in self.due:
            reply = said.get(turn, "")
            for label, bar in self._tails[turn].items():
                words = PIECE.findall(label)
                lines = [e for e in reply.split("\n") if has_in_order(PIECE.findall(e), words)]
                if self._length(bar) in map(self._length, lines):
                    is_read |= self._length(bar) > 0
                else:
                    found.append((turn, f"{label} {bar}".strip(), lines, reply))
        for turn, due, lines, reply in found:
            kind: Kind = "wrong-text" if is_read and len(lines) == 1 else "unsure"
            yield Miss(turn, kind if reply.strip() else "missing", due, "\n".join(lines) or reply)

    def _of_a_code(self, said: Said) -> Iterator[Miss]:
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
                kind: Kind = "wrong-text" if is_wrong else "unsure"
                yield Miss(turn, kind if reply else "missing", turn.reply.text.strip(), reply)

    def _groups_in(self, text: str) -> list[str]:
        return "".join(sign if sign in self._signs else " " for sign in text).split()

    def _length(self, bar: str) -> int:
        return sum(sign in self._signs for sign in bar)
