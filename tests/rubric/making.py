"""Reports from findings, with no program."""

from grader.api import Criterion, Evidence
from grader.grading.judging import crashes
from grader.report.identity import identity_of
from grader.report.scoring import total
from grader.runtime.trace import Ending, Location
from grader.submission import Submission
from grader.toolkit.rubric.blocking import settle_blocked
from grader.toolkit.rubric.judge import Rules, judge

FAULTS = {"late": "The {part} stops late.", "mute": "It says nothing."}
CRASH = Evidence(ending=Ending("crash", 1, "NullPointerException", Location("Board.java", 7)))


def verdict_on(findings, id="win", points=10, rules=None, **declared):
    criterion = Criterion(id, id, points, list, faults=FAULTS, **declared)
    return judge(criterion, findings, rules or Rules())


def report_of(needs=None, points=None, **findings):
    """Each criterion is worth 10, unless `points` says otherwise."""
    verdicts = [
        verdict_on(found, id, (points or {}).get(id, 10), needs=(needs or {}).get(id, ()))
        for id, found in findings.items()
    ]
    settle_blocked(verdicts)
    report = {
        "schema_version": 3,
        "student": "student-01",
        "assignment": "game",
        "step": 0.5,
        "criteria": [each.result for each in verdicts],
        "crashes": crashes(verdicts),
        "learned": [],
        "notes": [],
        "identity": identity_of(Submission("student-01", {})),
        "provenance": {
            **dict.fromkeys(("grader", "runtime", "language", "confinement"), ""),
            **{"seed": 0, "sources_sha256": "", "settings_sha256": ""},
        },
        "sources": {},
    }
    total(report)
    return report


def results(report):
    return {each["id"]: each for each in report["criteria"]}
