"""Results folders from made-up automatic reports, so that no JDK is needed."""

from dataclasses import asdict, replace

from grader.api import Fault, Passed
from grader.batch.desk import Desk
from grader.batch.publishing import finish_run, start_run
from grader.overrides.help import Help
from grader.report.model import dumps
from grader.results.files import sha256
from grader.results.folder import ResultsFolder
from grader.results.store import Result, Stamp, Store
from grader.settings import HumanCriterion
from tests.rubric.making import report_of
from tests.schema import validate_report

STYLE = {"style": HumanCriterion(10, "Names are clear.", {"unclear names": -1})}
FINE = [Passed("player"), Passed("computer")]
LATE = [Fault("player", "late", hint="Look at the loop."), Passed("computer")]
BOTH = [Fault("player", "late"), Fault("computer", "mute")]


def work(student, lms_id=None, source="class Game {\n  int a;\n}\n", **findings):
    """Each criterion is worth 10. `source` stands for the whole submission."""
    report = report_of(**(findings or {"win": FINE}))
    report["student"], report["identity"]["lms_id"] = student, lms_id
    report["sources"] = {"project3/Game.java": source}
    report["provenance"].update(language="java", sources_sha256=sha256(f"{source}".encode()))
    return report


def graded(folder, *reports, human=None, late=None, workers=1):
    """As `grader grade` leaves the folder."""
    results = ResultsFolder(folder)
    lms_ids = {each["student"]: each["identity"]["lms_id"] for each in reports}
    earlier, _ = start_run(results, "class", lms_ids)
    for each in reports:
        stamp = Stamp("key", each["provenance"]["sources_sha256"], Help().digest)
        Store(results).put(each["student"], Result(stamp, dumps(each).encode()))
    human = {id: asdict(each) for id, each in (human or {}).items()}
    planned = replace(earlier, students=list(lms_ids), human=human, late=late or {})
    finish_run(results, planned, workers)
    return Desk(folder)


def decide(desk, change, by="ta-1", reason="Seen."):
    return desk.apply(change.explained(reason) if not change.undoes else change, by)


def typed(desk, text, name="typed"):
    desk.results.overrides.mkdir(exist_ok=True)
    (desk.results.overrides / f"{name}.toml").write_text(text, encoding="utf-8")
    desk.refresh()


def scores(desk):
    """Each as its points and what is pending. The quick reports must agree with the whole ones."""
    found = []
    for student in desk.students:
        report, outline = desk.report(student), desk.outline(student)
        validate_report(report)
        assert (report["score"], report["pending"]) == (outline["score"], outline["pending"])
        found.append((report["score"], report["pending"]))
    return found


def criterion(desk, student, id="win"):
    return next(each for each in desk.report(student)["criteria"] if each["id"] == id)
