import csv
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader.cli import commands
from grader.files import write_atomically
from grader.report.model import Report
from tests.classes import Folder, graded


@dataclass
class Desk:
    """A TA's folder, with results and a download."""

    path: Path
    said: str = ""
    downloads: int = 0

    def grade(self, *reports: Report, **course) -> Folder:
        return graded(self.path / "results", *reports, **course)

    def export(self, lms: str, download: str | bytes | None, *options: str) -> list[dict[str, str]]:
        """With None, the last download is used again."""
        if download is not None:
            self.downloads += 1
            write_atomically(self.path / "download.csv", download)
            os.utime(self.path / "download.csv", (self.downloads, self.downloads))
        arguments = ["export", lms, "download.csv", *options]
        result = CliRunner().invoke(commands, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        self.said = result.output
        with self.written(lms).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def written(self, lms: str) -> Path:
        return self.path / "results" / f"{lms}-import.csv"

    def listed(self, heading: str) -> list[str]:
        """The lines that the last export printed under the heading that starts so."""
        blocks = [block for block in self.said.split("\n\n") if block.startswith(heading)]
        return [line.strip() for block in blocks for line in block.splitlines()[1:]]


@pytest.fixture
def desk(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Desk:
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path)
