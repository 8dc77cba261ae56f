"""A student's feedback as plain text, for where a web page would not open as one."""

import io
import shlex
from collections.abc import Callable
from functools import partial

from rich.console import Console

from grader.report.feedback import Feedback, earned, mark_words, staff_words
from grader.report.model import Report
from grader.report.replays import replay_words
from grader.report.terminal import say, show_note, show_problem


def as_text(show: Callable[[Console], None]) -> str:
    text = io.StringIO()
    show(Console(file=text, width=100, color_system=None))
    return "\n".join(line.rstrip() for line in text.getvalue().split("\n")).strip()


def plain_feedback(report: Report) -> str:
    return as_text(partial(_show, Feedback(report))) + "\n"


def show_whole_work(feedback: Feedback, console: Console) -> None:
    """The score, and all that is about no one criterion."""
    say(console, f"Score: {feedback.sum_in_words.rpartition(' = ')[2]}")
    if feedback.sum[1:]:
        say(console, feedback.sum_in_words)
    console.print()
    for text in (*feedback.holds, *feedback.report["notes"]):
        say(console, f"{text}\n")
    for note in filter(None, (*feedback.adjustments, feedback.repair, *feedback.comments)):
        show_note(console, note)
        console.print()


def show_terms(feedback: Feedback, console: Console) -> None:
    say(console, "\nWhat the words mean:")
    for term, meaning in feedback.terms.items():
        say(console, f"{term}: {meaning}", 2)


def _show(feedback: Feedback, console: Console) -> None:
    report = feedback.report
    who = report["identity"]["name"] or report["student"]
    say(console, f"Feedback on {report['assignment']} for {who}. This file is not your program.")
    show_whole_work(feedback, console)
    for problem in feedback.problems:
        show_problem(console, problem, lambda name: shlex.join(replay_words(report, name)))
    for each in report["criteria"]:
        say(console, f"{earned(each):>9}  {each['id']}: {each['title']}")
        remarks = [f"Remark, at no cost: {remark}" for remark in each["remarks"]]
        for words in filter(None, (staff_words(each), *remarks)):
            say(console, words, 11)
    for mark in report.get("marks", ()):
        say(console, f"{earned(mark):>9}  {mark['id']}: {mark['title']}")
        for words in mark_words(mark):
            say(console, words, 11)
    show_terms(feedback, console)
