"""The little of a final report that goes into a gradebook."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from grader.report.feedback import Feedback, mark_words
from grader.report.model import Report
from grader.report.text import points, printable
from grader.results.standing import Results
from grader.submission import Submission


@dataclass(frozen=True, eq=False)
class ExportedScore:
    work: Submission
    """Whose it is today."""
    report: Report
    is_present: bool = True
    """The work was in the last download."""
    of_members: Mapping[str, "ExportedScore"] = field(default_factory=dict)
    """Those of the teammates who have their own."""

    @property
    def student(self) -> str:
        return self.work.student

    @property
    def earned(self) -> float | None:
        """None while points are pending."""
        return None if self.report["pending"] else self.report["score"]

    @property
    def pays_for_lateness(self) -> bool:
        return any(e["kind"] == "late" and e["points"] for e in self.report.get("penalties", ()))

    @property
    def comment(self) -> str:
        return printable(" ".join(" ".join(_sentences(Feedback(self.report))).split()))


def scores_of(results: Results) -> list[ExportedScore]:
    scores = []
    for student, record in results.manifest.students.items():
        score = ExportedScore(record.work, results.brief(student), record.is_present)
        members = (each["member"] for each in score.report.get("member_grades", ()))
        own = {who: replace(score, report=results.report(student, who, False)) for who in members}
        scores.append(replace(score, of_members=own))
    return scores


def _sentences(feedback: Feedback) -> Iterator[str]:
    report = feedback.report
    yield f"{points(report['score'])} of {points(report['max_score'])} points."
    for each in report["criteria"]:
        if each.get("extra_credit"):
            yield f"{each['id']} (+{points(each['points'])})." if each["points"] else ""
        elif lost := each["max_points"] - each["points"]:
            reason = each["override"]["reason"] if "override" in each else each["message"]
            if "override" in each and each["override"]["group"] and each["faults"]:
                reason = f"{each['message']} {reason}"  # Forgiving one fault explains no other.
            yield f"{each['id']} (-{points(lost)}): {reason}"
    for mark in report.get("marks", ()):
        given = f"{mark['id']} ({points(mark['points'])} of {points(mark['max_points'])})"
        yield f"{given}: {'; '.join(mark_words(mark))}".rstrip(":. ") + "."
    yield from (f"{note.title} {note.text}" for note in feedback.adjustments)
    comments = (each for each in report.get("comments", ()) if "code" not in each)
    yield from (each["text"] for each in comments if not each["path"])
