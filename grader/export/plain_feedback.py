"""A student's feedback as plain text, for where a web page would not open as one."""

import io
import shlex
from collections.abc import Callable
from dataclasses import replace

from rich.console import Console

from grader.export.score import staff_remarks
from grader.report.audience import for_students
from grader.report.model import CriterionResult, Report
from grader.report.problems import problems
from grader.report.replays import replay_words
from grader.report.terminal import say, show_problem
from grader.report.text import points


def as_text(show: Callable[[Console], None]) -> str:
    text = io.StringIO()
    show(Console(file=text, width=100, color_system=None))
    return "\n".join(line.rstrip() for line in text.getvalue().split("\n")).strip()


def plain_feedback(report: Report) -> str:
    return as_text(lambda console: _show(console, for_students(report))) + "\n"


def _show(console: Console, report: Report) -> None:
    who = report["identity"]["name"] or report["student"]
    say(console, f"Feedback on {report['assignment']} for {who}. This file is not your program.")
    say(console, f"Score: {points(report['score'])} of {points(report['max_score'])}\n")
    remarks = staff_remarks(report)
    if "fix" in report and report["fix"]["applied"]:
        remarks.append(f"Graded with a fix by course staff: {report['fix']['reason']}")
    for each in report["criteria"]:
        if "override" in each:
            remarks.append(f"{each['id']} was set by course staff: {each['override']['reason']}")
    for comment in report.get("comments", []):
        if comment["path"]:
            place = ":".join(map(str, filter(None, (comment["path"], comment["line"]))))
            remarks.append(f"{place}: {comment['text']}")
    for paragraph in (*remarks, *report["notes"]):
        say(console, f"{paragraph}\n")
    replay = shlex.join(replay_words(report, "")[:-1])
    for problem in problems(report):
        shown = [_replayable(report, each) for each in problem.criteria]
        show_problem(console, replace(problem, criteria=shown), replay)
    for each in report["criteria"]:
        earned = f"{points(each['points'])}/{points(each['max_points'])}"
        say(console, f"{earned:>9}  {each['id']}: {each['title']}")
        for remark in each["remarks"]:
            say(console, f"Remark, at no cost: {remark}", 11)


def _replayable(report: Report, criterion: CriterionResult) -> CriterionResult:
    """Names only the scenarios that the student can run."""
    return {
        **criterion,
        "evidence": [
            each if replay_words(report, each["scenario"] or "") else {**each, "scenario": None}
            for each in criterion["evidence"]
        ],
    }
