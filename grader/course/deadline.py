"""The `[deadline]` table."""

import zoneinfo
from datetime import datetime, tzinfo
from typing import Any

from grader.course.keys import misplaced, refuse_unknown
from grader.course.table import Table, suggestion
from grader.dates import END_OF_DAY
from grader.deadline import Deadline

_PICKS = ("last-before", "nearest")
# These are in the zone database, but ignore the summer time that people mean them to include.
_WITHOUT_SUMMER_TIME = {"EST": "America/New_York", "MST": "America/Denver"}
_YEARS = range(1990, 2200)


def read_deadline(table: Table) -> Deadline:
    refuse_unknown(table, "deadline")
    given: dict[str, Any] = {}
    zone = None
    if "timezone" in table.values:
        given["timezone"] = _zone_name(table)
        zone = zoneinfo.ZoneInfo(given["timezone"])
    if "due" in table.values:
        given["due"] = _due(table, "due", zone)
    if "pick" in table.values:
        given["pick"] = table.choice("pick", _PICKS)
    for key in ("percent_flat", "percent_per_day"):
        if key in table.values:
            given[key] = _percent(table, key)
    if given.get("percent_per_day") and "due" not in given:
        raise table.invalid("percent_per_day", "needs deadline.due, to count the days from.")
    extensions = _extensions(table.table("extensions"), given.get("due"), zone)
    return Deadline(**given, extensions=extensions)


def _zone_name(table: Table) -> str:
    name = table.text("timezone").replace(" ", "_")
    if region := _WITHOUT_SUMMER_TIME.get(name.upper()):
        raise table.invalid("timezone", f'"{name}" has no summer time. Use a place: "{region}".')
    known = {zone.casefold(): zone for zone in sorted(zoneinfo.available_timezones())}
    if name.casefold() in known:
        return known[name.casefold()]
    places = [zone for zone in known.values() if "/" in zone]
    advice = suggestion(name, places, 'Name a region and a city, like "America/Los_Angeles".')
    raise table.invalid("timezone", f'cannot be "{name}". {advice}')


def _percent(table: Table, key: str) -> float:
    percent = table.number(key, 0, 100)
    if 0 < percent < 0.5:
        raise table.invalid(key, f"is in percent: for {percent:.0%}, write {percent * 100:g}.")
    return percent


def _due(table: Table, key: str, zone: tzinfo | None) -> datetime:
    moment = table.moment(key)
    if moment.year not in _YEARS:
        raise table.invalid(key, f"is in the year {moment.year}. Check the date.")
    if (moment.hour, moment.minute, moment.second) == (23, 59, 0):
        moment = moment.replace(second=END_OF_DAY.second)  # "By 11:59 pm" includes that minute.
    if moment.tzinfo:
        return moment
    if zone is None:
        raise table.invalid(
            key, 'has no time zone. Under [deadline], add one like timezone = "America/New_York".'
        )
    return moment.replace(tzinfo=zone)


def _extensions(table: Table, due: datetime | None, zone: tzinfo | None) -> dict[str, datetime]:
    granted = {}
    for student, value in table.values.items():
        if advice := misplaced(student):
            raise table.invalid(student, f"is not a student. {advice}")
        if isinstance(value, dict):
            raise table.invalid(student, 'is not a date. Put "quotes" around a name with a dot.')
        granted[student.strip()] = moment = _due(table, student, zone)
        if due and moment < due:
            raise table.invalid(student, "is before deadline.due. Check the date.")
    return granted
