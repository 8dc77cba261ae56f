"""The next thing to do on the way from a graded class to posted grades."""

from dataclasses import dataclass

from grader.export.history import History, digest_of_grades
from grader.web.live import Snapshot


@dataclass(frozen=True)
class Step:
    words: str
    view: str = ""


def next_step(moment: Snapshot, ta: str) -> Step:
    results, overview = moment.results, moment.overview
    progress, own = overview.progress, overview.shares.get(ta)
    if results.folder.unfinished.exists():
        return Step("Wait for `grader grade` to finish, or run it again if it was stopped.")
    if wordings := sum(bool(each.undecided) for each in overview.wordings):
        return Step(
            f"Read the {wordings} wording(s) that the grader is unsure of.", "views.wordings"
        )
    if progress.need_a_person:
        return Step(f"Settle what needs a person ({progress.need_a_person}).", "views.overview")
    if own and (unmarked := own.students - own.marked):
        return Step(f"Mark the {unmarked} left in your share.", "views.unmarked")
    if unmarked := progress.students - progress.marked:
        words = (
            f"Your share is done. {unmarked} are still unmarked."
            if own
            else f"Mark the {unmarked} left."
        )
        return Step(words, "views.team" if own else "views.unmarked")
    if (exported := History.load(results.folder).grades) == digest_of_grades(results):
        return Step("Import the file into the gradebook, and return the feedback.", "posting.post")
    return Step(
        "Post the grades that have changed." if exported else "Post the grades.", "posting.post"
    )
