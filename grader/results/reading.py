"""Reads reports back, and only if they all belong to one finished run."""

import json
from collections.abc import Iterator
from pathlib import Path

from grader.errors import UserError
from grader.report.model import Report
from grader.results.files import sha256
from grader.results.folder import Manifest, ResultsFolder
from grader.results.migration import current_report


def read_reports(folder: Path) -> Iterator[Report]:
    """One report at a time, in the class's order. The whole folder is checked before the first."""
    results = ResultsFolder(folder)
    manifest = results.finished_manifest()
    if manifest.overrides != results.overrides_digest():
        raise UserError(
            f"The files in {results.overrides} have changed since the reports were written. "
            f"Run `grader override apply --out {folder}` first."
        )
    refuse_other_runs(results, manifest)
    for student, digest in manifest.reports.items():
        _checked_bytes(results.report(student), digest)
    return (
        json.loads(current_report(_checked_bytes(results.report(student), digest)))
        for student, digest in manifest.reports.items()
    )


def refuse_other_runs(results: ResultsFolder, manifest: Manifest) -> None:
    for path in sorted(results.reports.glob("*.json")):
        if path.stem not in manifest.reports and _is_report(path):
            raise UserError(
                f"{path} is a report from another run. Move it away, so that runs do not mix."
            )


def _is_report(path: Path) -> bool:
    try:
        contents = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return False
    return isinstance(contents, dict) and {"schema_version", "criteria"} <= contents.keys()


def _checked_bytes(path: Path, digest: str) -> bytes:
    data = path.read_bytes() if path.is_file() else b""
    if sha256(data) != digest:
        raise UserError(
            f"{path} is missing, edited or from another run. Repeat `grader grade` to restore it. "
            "To change a score, use `grader override`."
        )
    return data
