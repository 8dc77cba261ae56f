"""The `[deadline]` table."""

import zoneinfo
from datetime import datetime, tzinfo
from pathlib import Path

from grader.course.keys import misplaced, refuse_unknown
from grader.course.table import Table, suggestion
from grader.dates import through_last_minute
from grader.deadline import Deadline

_PICKS = ("last-before", "nearest")
# These are in the zone database, but ignore the summer time that people mean them to include.
_WITHOUT_SUMMER_TIME = {"EST": "America/New_York", "MST": "America/Denver"}
_LEAST_PERCENT = 0.5
_YEARS = range(1990, 2200)


def read_deadline(table: Table, folder: Path) -> Deadline:
    refuse_unknown(table, "deadline")
    given = table.read(timezone=lambda _: _zone_name(table))
    zone = zoneinfo.ZoneInfo(given["timezone"]) if given else None
    given |= table.read(
        due=lambda key: _due(table, key, zone),
        cutoff=lambda key: _due(table, key, zone),
        pick=lambda key: table.choice(key, _PICKS),
        percent_flat=lambda key: table.percent(key, least=_LEAST_PERCENT),
        percent_per_day=lambda key: table.percent(key, least=_LEAST_PERCENT),
        grace_minutes=lambda key: table.integer(key, 0, 24 * 60),
        free_days=lambda key: table.integer(key, 0, 365),
        balances=lambda key: table.file(key, folder),
        times=lambda key: table.file(key, folder),
    )
    extensions = _extensions(table.table("extensions"), given.get("due"), zone)
    deadline = Deadline(**given, extensions=extensions)
    _refuse_idle_keys(table, deadline)
    return deadline


def _refuse_idle_keys(table: Table, deadline: Deadline) -> None:
    for key in ("cutoff", "grace_minutes", "percent_per_day"):
        has_days = key == "percent_per_day" and deadline.times
        if getattr(deadline, key) and not deadline.due and not has_days:
            raise table.invalid(key, "needs deadline.due, to count from.")
    if deadline.cutoff and deadline.due and deadline.cutoff < deadline.due:
        raise table.invalid("cutoff", "is before deadline.due. Check the date.")
    if deadline.has_free_days and not (deadline.percent_per_day or deadline.percent_flat):
        key = "free_days" if deadline.free_days else "balances"
        raise table.invalid(key, "needs deadline.percent_per_day, for the days that are not free.")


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


def _due(table: Table, key: str, zone: tzinfo | None) -> datetime:
    moment = table.moment(key)
    if moment.year not in _YEARS:
        raise table.invalid(key, f"is in the year {moment.year}. Check the date.")
    moment = through_last_minute(moment)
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
