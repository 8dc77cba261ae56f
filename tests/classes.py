"""Results folders from made-up automatic reports, so that no JDK is needed."""

import json
import shlex
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
from click.testing import CliRunner

from grader.api import Fault, Passed
from grader.cli import commands
from grader.deadline import Deadline
from grader.files import sha256, short
from grader.results.folder import ResultsFolder
from grader.results.hand_ins import with_download
from grader.results.importer import open_results
from grader.results.manifest import Manifest, StoredHandIn, write_record
from grader.results.notices import notices
from grader.results.overview import Overview
from grader.results.privacy import restrict
from grader.results.rows import rows_of
from grader.results.store import Store, StoredResult, key_for
from grader.settings import HumanCriterion
from grader.submission import Submission
from grader.web.publishing import publish
from tests.rubric.making import report_of
from tests.schema import validate_report

STYLE = {"style": HumanCriterion(10, "Names are clear.", {"unclear names": -1})}
FINE = [Passed("player"), Passed("computer")]
LATE = [Fault("player", "late", hint="Look at the loop."), Passed("computer")]
BOTH = [Fault("player", "late"), Fault("computer", "mute")]


def work(student, lms_id=None, source="class Game {\n  int a;\n}\n", points=None, **findings):
    """Each criterion is worth 10, unless `points` differ. `source` is the whole submission."""
    report = report_of(points=points, **(findings or {"win": FINE}))
    report["student"], report["identity"]["lms_id"] = student, lms_id
    report["sources"] = {"project3/Game.java": source}
    report["provenance"].update(language="java", sources_sha256=sha256(source.encode()))
    return report


def member(name, id, own_id=None):
    return {"name": name, "ids": {"ID": id}, "section": None, "own_id": own_id, "attachments": []}


def graded(path, *reports, human=None, late=None, workers=1):
    """As `grader grade` leaves the folder, also after an earlier run."""
    folder = ResultsFolder(path)
    restrict(folder, None)
    earlier = open_results(path).manifest if folder.manifest.exists() else Manifest()
    download = []
    for each in reports:
        student, key = each["student"], key_for(each["student"], each)
        Store(folder).put(key, StoredResult(each))
        known = {name: value for name, value in each["identity"].items() if "_version" not in name}
        who = msgspec.convert({"student": student, "files": {}, **known}, Submission)
        id = short(each["provenance"]["sources_sha256"])
        download.append(StoredHandIn(id, who, key, (late or {}).get(student)))
    manifest = with_download(earlier, download, Deadline())
    write_record(folder.manifest, replace(manifest, human=human or {}, course="no file"))
    publish(open_results(path), workers)
    return Folder(path)


@dataclass
class Folder:
    """A results folder, and the `grader override` commands on it, run in this process."""

    path: Path

    def run(self, line, *more, by="ta-1"):
        words = [*shlex.split(line), *map(str, more), "--out", str(self.path)]
        done = CliRunner().invoke(
            commands, ["override", *words], catch_exceptions=False, env={"GRADER_TA": by}
        )
        assert done.exit_code == 0, done.output
        return done.output

    def decide(self, line, by="ta-1", reason="Seen."):
        return self.run(line, "--reason", reason, by=by)

    def typed(self, text, name="typed.toml"):
        (self.path / "overrides").mkdir(exist_ok=True)
        (self.path / "overrides" / name).write_text(text, encoding="utf-8")
        return self.run("apply")

    @property
    def results(self):
        return open_results(self.path)

    @property
    def overview(self):
        return Overview(rows_of(self.results))

    @property
    def notices(self):
        return list(notices(self.results))

    @property
    def to_review(self):
        return [row.student for row in self.overview.to_review]

    @property
    def scores(self):
        """Each as its points and what is pending. Every view must agree on them."""
        results, found = self.results, []
        for student, written in zip(results.students, read_reports(self.path), strict=True):
            report, brief = results.report(student), results.brief(student)
            validate_report(report)
            found.append((report["score"], report["pending"]))
            assert (brief["score"], brief["pending"]) == found[-1]
            assert written == report
        return found

    def report(self, student):
        return self.results.report(student)

    def criterion(self, student, id="win"):
        return next(each for each in self.report(student)["criteria"] if each["id"] == id)

    def feedback(self, name):
        return (self.path / "feedback" / f"{name}.html").read_text("utf-8")


def read_reports(path):
    files = sorted((path / "reports").glob("*.json"), key=lambda file: file.stem)
    return [json.loads(file.read_bytes()) for file in files]
