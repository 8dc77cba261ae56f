"""Tells from a program's text which built-in assignment it answers."""

from collections.abc import Iterable, Sequence
from typing import Any

from grader.toolkit.rubric.assignment import Assignment

_CLEAR_WORDS = 3
"""A program may use one or two of an assignment's words by chance."""


class Wording:
    """The text of some file names and sources."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._text = _squashed("\n".join(texts))

    def matches(self, assignment: Assignment[Any]) -> int:
        """How many of its words, or failing those its class names, the text has.

        What a course has renamed counts by its new name too.
        """
        words = (*(assignment.words or assignment.classes), *assignment.handout.renamed.values())
        return sum(word in self._text for word in set(map(_squashed, words)))

    def is_clearly(self, assignment: Assignment[Any]) -> bool:
        return self.matches(assignment) >= _CLEAR_WORDS

    def likeliest(self, among: Sequence[Assignment[Any]]) -> Assignment[Any] | None:
        best = max(among, key=self.matches)
        return best if self.matches(best) else None

    def clear_answer(self, among: Sequence[Assignment[Any]]) -> str | None:
        """The assignment whose words the text uses most, if that is no chance."""
        best, second = sorted(among, key=self.matches, reverse=True)[:2]
        is_clear = self.is_clearly(best) and self.matches(best) > self.matches(second)
        return best.name if is_clear else None


def _squashed(text: str) -> str:
    return text.lower().replace("_", "").replace(" ", "")
