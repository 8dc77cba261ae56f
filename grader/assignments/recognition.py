"""Tells from a submission's sources which assignment it answers."""

import re
from collections.abc import Iterable
from typing import Any

from grader.assignments.loading import BUILT_IN, load_assignment
from grader.rubric.assignment import Assignment


def recognise(texts: Iterable[str]) -> Assignment[Any] | None:
    """The built-in assignment whose words these file names and sources use most."""
    text = re.sub(r"[_ ]", "", "\n".join(texts).lower())

    def matches(assignment: Assignment[Any]) -> int:
        return sum(word.lower() in text for word in assignment.words)

    best = max(map(load_assignment, BUILT_IN), key=matches)
    return best if matches(best) else None
