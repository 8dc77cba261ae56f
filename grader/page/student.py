"""One student's two files: the feedback, and the script that the review page loads on demand."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from markupsafe import Markup

from grader.page.fingerprints import find_passages
from grader.page.listing import Listing, read_listings
from grader.page.rendering import render
from grader.page.scripts import read_record, stamp_of, write_script
from grader.report.audience import as_graded, for_students
from grader.report.model import Place, Report
from grader.report.problems import problems
from grader.report.replays import replay_words
from grader.results import write_atomically


class StudentFiles:
    def __init__(self, folder: Path, student: str) -> None:
        self.student = student
        self._script = folder / "page" / f"{student}.js"
        self._feedback = folder / "feedback" / f"{student}.html"

    @classmethod
    def found_in(cls, folder: Path) -> Iterator["StudentFiles"]:
        return (cls(folder, script.stem) for script in (folder / "page").glob("*.js"))

    def update(self, report: Report) -> Sequence[int]:
        """Brings the files up to date, and gives the fingerprints of the student's code."""
        stamp, record = stamp_of(report), read_record(self._script)
        if record and record.stamp == stamp and self._feedback.exists():
            return record.fingerprints
        listings = listings_of(report)
        work = render_work(report, listings)
        # The stamp goes first and comes back last, so a run that is killed leaves no false one.
        self._script.unlink(missing_ok=True)
        write_atomically(self._feedback, render_feedback(report, work))
        detail = render("detail.html", report=report, work=work)
        return write_script(self._script, stamp, detail, list(find_passages(listings))).fingerprints

    def fingerprints(self) -> Sequence[int]:
        """As of the last update."""
        record = read_record(self._script)
        return record.fingerprints if record else ()

    def same_as(self, other: "StudentFiles") -> bool:
        return self.student == other.student or self._script.samefile(other._script)

    def remove_if_ours(self) -> None:
        if read_record(self._script):
            self._feedback.unlink(missing_ok=True)
            self._script.unlink()


def listings_of(report: Report) -> list[Listing]:
    files = {**report["sources"], **report.get("documents", {})}
    return read_listings(files, report["provenance"]["language"])


def render_work(report: Report, listings: Sequence[Listing]) -> Markup:
    """What both the student and the TA see."""
    shown = as_graded(for_students(report))
    on_holds = [each["message"] for each in report.get("holds", ())]
    unsaid = [each for each in problems(shown) if each.criteria[0]["message"] not in on_holds]
    helpers = {"code_at": partial(_code_at, report), "replay_words": replay_words}
    return Markup(render("work.html", report=shown, problems=unsaid, listings=listings, **helpers))


def render_feedback(report: Report, work: Markup) -> str:
    return render("feedback.html", report=for_students(report), work=work)


def _code_at(report: Report, place: Place) -> str:
    """A stack trace names a file without its folder."""
    sources, file = report["sources"], place["file"]
    texts = (text for path, text in sources.items() if path.endswith(f"/{file}"))
    lines = (sources.get(file) or next(texts, "")).split("\n")
    return "".join(lines[place["line"] - 1 : place["line"]]).strip()
