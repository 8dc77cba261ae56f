"""With NOTHING_SKIPPED set, as in CI, a test that skips fails, unless its reason is listed here."""

import os

import pytest

EXPECTED_SKIPS = (
    # The case does not exist in that kind of sandbox.
    "between users, the file's own permissions decide",
    # An interpreter under root's home.
    "other users cannot reach this interpreter",
    # Most containers. A stand-in covers the same ground.
    "no file system can be mounted here",
)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("NOTHING_SKIPPED"):
        reason = report.longrepr[2]
        if not reason.endswith(EXPECTED_SKIPS):
            report.outcome, report.longrepr = "failed", f"Skipped unexpectedly: {reason}"
    return report
