"""Dates and times as people spell them, whatever the machine's language."""

import re
from datetime import datetime, time, timedelta, timezone, tzinfo

from dateutil import parser

END_OF_DAY = time(23, 59, 59)

_YEAR = re.compile(r"(?<![\d:+])(19|2[01])\d\d(\d{4})?(?!\d)")
# dateutil reads the first as a fraction of an hour or a minute, and turns the second's sign round.
_DOTTED_CLOCK = re.compile(r"(?<=\s)(\d\d?)\.(\d\d)(?![\d.])")
_NAMED_OFFSET = re.compile(r"(?i)\b(?:utc|gmt)\s*(?=[+-])")
_LONGEST = 100
# What a text leaves out is taken from a default, so it shows as a difference between two of them.
_DEFAULTS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1))


def parse_moment(
    text: str, *, day_first: bool | None = None, otherwise: time | None = END_OF_DAY
) -> datetime:
    """A date alone gets the time `otherwise`. The ValueError for a doubtful one says why."""
    text = _NAMED_OFFSET.sub("", _DOTTED_CLOCK.sub(r"\1:\2", " ".join(text.split())))
    try:
        if len(text) > _LONGEST or not _YEAR.search(text):
            raise ValueError("it is not a date with a four-digit year and an optional time")
        orders = [False, True] if day_first is None else [day_first]
        first, *others = (_read(text, order, otherwise) for order in orders)
        if any(other != first for other in others):
            raise ValueError("either number could be the month")
    except ValueError as error:
        raise ValueError(f"{error}. Write it like 2025-09-20 23:59") from None
    return first


def _read(text: str, day_first: bool, otherwise: time | None) -> datetime:
    day_first = day_first and not re.match(r"\D*\d{4}", text)
    try:
        one, other = (
            parser.parse(text, default=default, dayfirst=day_first, tzinfos=_zone)
            for default in _DEFAULTS
        )
    except (parser.ParserError, ArithmeticError):
        raise ValueError("it is not a date") from None
    if one.date() != other.date():
        raise ValueError("it lacks the day or the month")
    if one == other:
        return one
    if otherwise is None:
        raise ValueError("it has no time of day")
    return datetime.combine(one, otherwise)


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if name and offset is None:
        raise ValueError(f"{name} can mean several time zones")
    return None if offset is None else timezone(timedelta(seconds=offset))


def through_last_minute(due: datetime) -> datetime:
    """A deadline of 11:59 pm includes that minute."""
    is_last_minute = (due.hour, due.minute, due.second) == (23, 59, 0)
    return due.replace(second=END_OF_DAY.second) if is_last_minute else due
