"""Results folders for tests that need no grading."""

from collections.abc import Iterable
from pathlib import Path

from grader.report.model import Report, dumps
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
