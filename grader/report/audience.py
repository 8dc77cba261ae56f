"""What of a report a student is shown. Each function leaves its argument as it was."""

from grader.report.holds import release
from grader.report.model import Report

_ABOUT_OTHERS = {
    "identity": "It is not yet certain whose work this is.",
    "conflict": "A decision about it is still open.",
}
"""In place of the messages that can name other students, or what staff said to each other."""


def for_students(report: Report) -> Report:
    """Without the changes that would do their work for them, unless the course allows those."""
    shown = _copy(report)
    if "holds" in shown:
        shown["holds"] = [
            {**each, "message": _ABOUT_OTHERS.get(each["kind"], each["message"])}
            for each in shown["holds"]
        ]
    if shown.get("students_see_diffs"):
        return shown
    for each in shown["criteria"]:
        if cause := each.get("cause"):
            each["cause"] = {"file": cause["file"], "line": cause["line"]}
    mends_a_compile_error = "builds.compile-error" in shown["criteria"][0]["faults"]
    if (proposal := shown.get("proposal")) and not mends_a_compile_error:
        shown["proposal"] = {**proposal, "diff": "", "files": {}, "summary": []}
    return shown


def as_graded(report: Report) -> Report:
    """With its verdicts, where a hold keeps them from counting."""
    shown = _copy(report)
    release(shown)
    return shown


def _copy(report: Report) -> Report:
    return {**report, "criteria": [each.copy() for each in report["criteria"]]}
