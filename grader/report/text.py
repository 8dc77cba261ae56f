"""Keeps students' text as text."""

import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Spell out whatever a terminal would obey, or that would reorder or break a page."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def points(value: float) -> str:
    return f"{round(value, 2):g}"
