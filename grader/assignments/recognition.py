"""Tells from a program's text which built-in assignment it answers."""

import re
from collections.abc import Iterable
from typing import Any

from grader.assignments.loading import BUILT_IN, load_assignment
from grader.rubric.assignment import Assignment

_CLEAR_WORDS = 3
"""A program may use one or two of an assignment's words by chance."""


class Wording:
    """The text of some file names and sources."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._text = re.sub(r"[_ ]", "", "\n".join(texts).lower())

    def matches(self, assignment: Assignment[Any]) -> int:
        """How many of its words, or failing those its class names, the text has."""
        words = assignment.words or assignment.classes
        return sum(word.replace("_", "").lower() in self._text for word in words)

    def is_clearly(self, assignment: Assignment[Any]) -> bool:
        return self.matches(assignment) >= _CLEAR_WORDS

    def likeliest(self) -> Assignment[Any] | None:
        best = max(map(load_assignment, BUILT_IN), key=self.matches)
        return best if self.matches(best) else None

    def clear_answer(self) -> str | None:
        """The built-in assignment whose words the text uses most, if that is no chance."""
        best, second = sorted(map(load_assignment, BUILT_IN), key=self.matches, reverse=True)[:2]
        is_clear = self.is_clearly(best) and self.matches(best) > self.matches(second)
        return best.name if is_clear else None
