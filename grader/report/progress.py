"""What got better or worse between two reports on one program."""

from dataclasses import dataclass

from grader.report.model import CriterionResult, Report
from grader.report.text import points


@dataclass(frozen=True)
class Progress:
    better: list[str]
    worse: list[str]


def progress(before: Report, now: Report) -> Progress:
    """What could not be checked this time has got neither better nor worse."""
    earlier = {each["id"]: each for each in before["criteria"]}
    found = Progress([], [])
    for each in now["criteria"]:
        old = earlier.get(each["id"], each)
        if each["points"] > old["points"]:
            found.better.append(_change(old, each))
        elif each["points"] < old["points"] and each["status"] == "failed":
            found.worse.append(_change(old, each))
    return found


def _change(old: CriterionResult, new: CriterionResult) -> str:
    return f"{new['id']} ({points(old['points'])} to {points(new['points'])})"
