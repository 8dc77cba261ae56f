from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from grader.deadline import Deadline
from grader.errors import UserError
from grader.results.lateness import assess, check_times
from grader.submission import Submission

DUE = datetime(2026, 10, 31, 23, 59, tzinfo=ZoneInfo("America/New_York"))
FLAT = Deadline(due=DUE, timezone="America/New_York", percent_flat=5)
BOTH = replace(FLAT, percent_per_day=10)


def handed_in(student="student-01", **overdue):
    return Submission(student, {}, lms_id="17", submitted_at=DUE + timedelta(**overdue))


def percents(deadline, *students):
    lates = {who.student: assess(deadline, who) for who in students}
    return {who: late["percent"] for who, late in lates.items() if late}


@pytest.mark.parametrize(
    ("overdue", "percent"),
    [
        ({"days": -3}, None),
        ({"seconds": 0}, None),
        ({"seconds": 1}, 15),
        ({"hours": 24}, 15),  # The clocks go back that night, so this is 25 hours.
        ({"hours": 24, "seconds": 1}, 25),
        ({"days": 40}, 100),
    ],
)
def test_each_started_day_counts(overdue, percent):
    assert percents(BOTH, handed_in(**overdue)).get("student-01") == percent


def test_days_are_counted_from_an_extension():
    extended = replace(BOTH, extensions={"17": DUE + timedelta(days=3)})
    assert percents(extended, handed_in(days=2)) == {}
    assert percents(extended, handed_in(days=3, hours=1)) == {"student-01": 15}


def test_nothing_is_charged_unless_the_course_asks():
    assert percents(Deadline(due=DUE), handed_in(days=2)) == {}


def test_a_late_mark_alone_costs_the_flat_penalty():
    on_time, late = Submission("on-time", {}), Submission("late", {}, late=True)
    assert percents(FLAT, on_time, late) == {"late": 5}
    assert "nobody pays" in check_times(FLAT, [on_time])[0]


def test_a_penalty_per_day_needs_times():
    untimed = Submission("untimed", {})
    with pytest.raises(UserError, match="carry no times"):
        check_times(BOTH, [untimed])
    notices = check_times(BOTH, [untimed, handed_in()])
    assert notices == ["No time and no late mark, so taken as on time: untimed."]
