"""The command with which a student replays a proof in their own folder."""

from grader.report.model import Report
from grader.settings import Settings

SEEDED = "seeded/"
"""Starts the name of each scenario that the course's seed chooses."""


def replay_words(report: Report, scenario: str) -> list[str]:
    """Empty where the command would need a secret seed, or a fix that the student does not have."""
    origin, usual = report["provenance"], Settings()
    is_secret = origin["seed"] != usual.seed and SEEDED in scenario
    if is_secret or ("fix" in report and report["fix"]["applied"]):
        return []
    words = ["grader", "replay"]
    if course := origin.get("course"):
        words += ["--course", course]
    if assignment := origin.get("assignment"):
        words += ["--assignment", assignment]
    if origin["language"] != usual.language:
        words += ["--language", origin["language"]]
    if guidance := report.get("guidance"):
        words += ["--entry", guidance["entry"]] if guidance["entry"] else []
        words += [f"--key={name}={text}" for name, text in guidance["keys"].items()]
    return [*words, ".", scenario]
