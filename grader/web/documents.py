"""The two pages that stand alone as files: one student's feedback, and the class's summary."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.report.feedback import Feedback
from grader.report.model import Report, files_of
from grader.results.overview import AssignmentOverview, Overview, SharedFault
from grader.results.standing import Results
from grader.sheets.names import words
from grader.web.listing import Listing, read_listings
from grader.web.rendering import render

_LESSONS = 8
_SHORTEST_NAME = 3


def listings_of(report: Report) -> list[Listing]:
    return read_listings(files_of(report), report["provenance"]["language"])


def feedback_page(report: Report, listings: Sequence[Listing] | None = None) -> str:
    shown = listings_of(report) if listings is None else listings
    return render("feedback.html", feedback=Feedback(report), listings=shown)


@dataclass(frozen=True)
class Lesson:
    """A common fault, with one example that does not show whose it is."""

    students: int
    rule: str
    summary: str
    hint: str
    example: dict[str, str]


def summary_page(results: Results, overview: Overview) -> str:
    lessons = {name: _lessons(results, overview, each) for name, each in overview.cohorts.items()}
    return render("summary.html", overview=overview, lessons=lessons)


def _lessons(results: Results, overview: Overview, cohort: AssignmentOverview) -> list[Lesson]:
    own = (each for each in overview.faults if each.assignment == cohort.assignment)
    faults = [each for each in own if not each.sighting.is_doubt][:_LESSONS]
    return list(filter(None, (_lesson(results, fault) for fault in faults)))


def _lesson(results: Results, fault: SharedFault) -> Lesson | None:
    report = results.automatic(fault.example, whole=True).report
    criterion = next(each for each in report["criteria"] if each["id"] == fault.sighting.criterion)
    proofs = [each for each in criterion["evidence"] if each.get("fault") == fault.id]
    if not proofs:  # A person's ruling made it.
        return None
    names = _names_in(results, fault.example)
    summary = criterion["message"] if criterion["id"] == "builds" else proofs[0]["summary"]
    hint = criterion["hint"] if proofs[0] is criterion["evidence"][0] else ""
    texts = ("\n".join(proofs[0]["setup"]), proofs[0]["expected"], proofs[0]["observed"])
    labelled = zip(("Given", "Expected", "Observed"), texts, strict=True)
    example = {label: names.sub("…", text) for label, text in labelled if text}
    summary, hint = names.sub("…", summary), names.sub("…", hint)
    return Lesson(len(fault.members), criterion["title"], summary, hint, example)


def _names_in(results: Results, student: str) -> re.Pattern[str]:
    """Students put their names in what they print, and in their files' names."""
    work = results.manifest.students[student].work
    whole = {student, work.lms_id or "", *(id for each in work.members for id in each.ids.values())}
    names = [work.name or "", *(each.name or "" for each in work.members)]
    pieces = {piece for name in names for piece in (*name.replace(",", " ").split(), *words(name))}
    longest_first = sorted(whole | pieces, key=len, reverse=True)
    patterns = [re.escape(each) for each in longest_first if len(each) >= _SHORTEST_NAME]
    return re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)
