"""Reports and results folders for tests that need no grading."""

from collections.abc import Iterable
from pathlib import Path

from grader.report.decisions import Status
from grader.report.model import CriterionResult, Report, dumps
from grader.results.files import sha256, write_atomically
from grader.results.folder import Manifest, ResultsFolder


def write_results(folder: Path, reports: Iterable[Report]) -> Path:
    """Stores the reports as a finished run that `read_reports` accepts."""
    results = ResultsFolder(folder)
    manifest = Manifest(finished=True)
    for report in reports:
        data = dumps(report).encode()
        write_atomically(results.report(report["student"]), data)
        manifest.reports[report["student"]] = sha256(data)
    results.save(manifest)
    return folder


def criterion(
    id: str, status: Status, points: float, most: float, message: str = ""
) -> CriterionResult:
    return {
        "id": id,
        "title": id,
        "status": status,
        "points": points,
        "max_points": most,
        "pending": most - points if status in ("review", "error", "blocked") else 0,
        "message": message,
        "hint": "",
        "blocked_by": "builds" if status == "blocked" else None,
        "evidence": [],
        "remarks": [],
        "faults": [],
        "parts": [],
    }


def report(student: str, *criteria: CriterionResult) -> Report:
    return {
        "schema_version": 2,
        "step": 0.5,
        "student": student,
        "assignment": "chutes",
        "score": sum(each["points"] for each in criteria),
        "max_score": sum(each["max_points"] for each in criteria),
        "pending": sum(each["pending"] for each in criteria),
        "criteria": list(criteria),
        "learned": [],
        "notes": [],
        "identity": {
            "name": None,
            "lms_id": None,
            "submitted_at": None,
            "late": False,
            "version": None,
        },
        "provenance": {
            "grader": "0",
            "runtime": "none",
            "language": "java",
            "seed": 1,
            "confinement": "none",
            "sources_sha256": "",
            "settings_sha256": "",
        },
        "sources": {},
    }
