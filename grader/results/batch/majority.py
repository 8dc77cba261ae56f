"""Finds the assignment that most of a class did."""

from collections import Counter
from dataclasses import replace

from grader.errors import UserError
from grader.grading.contents import Contents
from grader.settings import Settings
from grader.submissions.intake import Cohort, Entry

_DECISIVE_LEAD = 12
_MOST_READ = 100


def with_assignment(cohort: Cohort, settings: Settings) -> list[Entry]:
    """Tells each submission what its class did. An LMS download is for that assignment alone."""
    if settings.assignment:
        return list(cohort.entries)
    (first, most), (second, fewer) = _two_commonest(cohort, settings)
    if cohort.is_download and 0 < most == fewer:
        raise UserError(
            f"A download is for one assignment, but this has as much work for {first} as for "
            f"{second}. Say which it is with --assignment."
        )
    assigned = first if most > fewer else None
    return [
        replace(entry, header=replace(entry.header, assigned=assigned, required=cohort.is_download))
        for entry in cohort.entries
    ]


def _two_commonest(cohort: Cohort, settings: Settings) -> list[tuple[str, int]]:
    votes: Counter[str] = Counter()
    leaders = [("", 0), ("", 0)]
    for entry in cohort.entries[:_MOST_READ]:
        answers = Contents(entry.load(), settings).answers
        votes.update(answers if len(answers) == 1 else ())
        leaders = [*votes.most_common(2), ("", 0), ("", 0)][:2]
        if leaders[0][1] - leaders[1][1] >= _DECISIVE_LEAD:
            break
    return leaders
