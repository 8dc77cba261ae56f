"""What of a report a student may see."""

from copy import deepcopy

from grader.report.model import Report


def for_students(report: Report) -> Report:
    """A copy without the changes that would do their work for them, unless the course allows."""
    shown = deepcopy(report)
    if shown.get("students_see_diffs"):
        return shown
    for each in shown["criteria"]:
        if "cause" in each:
            each["cause"].pop("diff", None)
    mends_a_compile_error = "builds.compile-error" in shown["criteria"][0]["faults"]
    if "proposal" in shown and not mends_a_compile_error:
        shown["proposal"].update({"diff": "", "files": {}, "summary": []})
    return shown
