"""Dates and times as people spell them, whatever the machine's language."""

import re
from datetime import datetime, time, timedelta, timezone

END_OF_DAY = time(23, 59, 59)

_MONTHS = "january february march april may june july august september october november december"
_CLOCK = re.compile(
    r"(?:t|[\s,]+(?:at\s+)?)(?P<hour>\d\d?)"
    r"(?:[:.](?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?|(?=\s*[ap]\.?m))"
    r"\s*(?:(?P<half>[ap])\.?m\.?)?"
    r"\s*(?P<zone>z|utc|gmt|(?P<sign>[+-])(?P<hours>\d\d):?(?P<minutes>\d\d)?)?$"
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+")
_EXAMPLE = "Write it like 2025-09-20 23:59"


def month_number(name: str) -> int:
    for number, month in enumerate(_MONTHS.split(), 1):
        if len(name) >= 3 and month.startswith(name.lower()):
            return number
    raise ValueError(f"{name} is not a month")


def twenty_four_hour(hour: int, half: str) -> int:
    if not 1 <= hour <= 12:
        raise ValueError(f"there is no hour {hour} with am or pm")
    return hour % 12 + (12 if half[0] in "Pp" else 0)


def parse_moment(text: str) -> datetime:
    """A date alone means the end of that day. The ValueError for a doubtful one says why."""
    spelled = _WEEKDAY.sub("", text.strip().lower())
    clock = _CLOCK.search(spelled)
    try:
        day = _day(spelled[: clock.start()] if clock else spelled)
        return datetime.combine(day, _time(clock) if clock else END_OF_DAY)
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{error}. {_EXAMPLE}") from None


def _day(text: str) -> datetime:
    match re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)):
        case [digits] if len(digits) == 8 and digits.isdigit():
            year, month, day = digits[:4], digits[4:6], digits[6:]
        case [year, month, day] if len(year) == 4 and year.isdigit():
            pass
        case [first, second, year] if len(year) == 4:
            month, day = _month_and_day(first, second)
        case _:
            raise ValueError("it is not a date with a four-digit year and an optional time")
    if not (year + day).isdigit():
        raise ValueError("it is not a date")
    return datetime(int(year), int(month) if month.isdigit() else month_number(month), int(day))


def _month_and_day(first: str, second: str) -> tuple[str, str]:
    if not (first + second).isdigit():
        return (second, first) if first.isdigit() else (first, second)
    if int(first) != int(second) and max(int(first), int(second)) <= 12:
        raise ValueError("either number could be the month")
    return (second, first) if int(first) > 12 else (first, second)


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if clock["half"]:
        hour = twenty_four_hour(hour, clock["half"])
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    zone = timezone(-offset if clock["sign"] == "-" else offset) if clock["zone"] else None
    return time(hour, int(clock["minute"] or 0), int(clock["second"] or 0), tzinfo=zone)
