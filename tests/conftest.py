"""Marks the quick tests.

With NOTHING_SKIPPED set, as in CI, a test that skips fails, unless its reason is listed here.
"""

import os
from pathlib import Path

import pytest

QUICK = (
    "assignments/test_api_values.py",
    "assignments/test_fixtures.py",
    "cli/test_help.py",
    "cli/test_sample_class.py",
    "decisions/test_events.py",
    "decisions/test_import.py",
    "decisions/test_marking.py",
    "decisions/test_message_groups.py",
    "decisions/test_points.py",
    "explain/test_java_reading.py",
    "export/test_canvas.py",
    "export/test_feedback.py",
    "export/test_moodle.py",
    "grading/",
    "intake/test_class.py",
    "intake/test_lms.py",
    "intake/test_sections.py",
    "intake/test_submission.py",
    "observe/",
    "probe/",
    "report/",
    "results/",
    "roster/",
    "rubric/",
    "sheets/",
    "test_course.py",
    "test_toml_text.py",
    "web/test_documents.py",
    "web/test_editor.py",
    "web/test_similarity.py",
)
"""What `pytest -m quick` runs. Together they must stay under a minute on one core."""

EXPECTED_SKIPS = (
    # The case does not exist in that kind of sandbox.
    "between users, the file's own permissions decide",
    # An interpreter under root's home.
    "other users cannot reach this interpreter",
    # Most containers. A stand-in covers the same ground.
    "no file system can be mounted here",
)


def pytest_itemcollected(item):
    if item.path.relative_to(Path(__file__).parent).as_posix().startswith(QUICK):
        item.add_marker(pytest.mark.quick)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("NOTHING_SKIPPED"):
        reason = report.longrepr[2]
        if not reason.endswith(EXPECTED_SKIPS):
            report.outcome, report.longrepr = "failed", f"Skipped unexpectedly: {reason}"
    return report
