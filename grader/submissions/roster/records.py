"""The tables that a course names, and what they add to a class as it was downloaded."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from grader.course.dump import changed_settings
from grader.settings import Settings
from grader.submission import Question, Submission
from grader.submissions.intake import Cohort, days_late, load_submission, open_class, starters
from grader.submissions.roster.balances import Accounts, Balances
from grader.submissions.roster.members import with_members
from grader.submissions.roster.people import Person, read_people
from grader.submissions.roster.teams import once_per_team
from grader.submissions.roster.times import Times

_HOW_LATE = Question(
    "late",
    "The download marks this as late, but not how late, which the penalty depends on. "
    "List it in the table that deadline.times names, and grade again.",
)


class Records:
    def __init__(self, settings: Settings) -> None:
        self._settings, deadline = settings, settings.deadline
        self._roster = read_people(Path(settings.roster)) if settings.roster else None
        self._times = Times(Path(deadline.times), deadline) if deadline.times else None
        self._balances = Balances(deadline) if deadline.has_free_days else None

    @contextmanager
    def open_class(self, path: Path, exclude: Path) -> Iterator[Cohort]:
        """The class as it is graded."""
        notices: list[str] = []

        def identify(works: Sequence[Submission]) -> Sequence[Submission]:
            if self._roster:
                works, said = with_members(self._roster, works)
                notices.extend(said)
            if self._times:
                works, said = self._times.applied(works)
                notices.extend(said)
            return works

        with open_class(path, self._settings.deadline, exclude, identify) as cohort:
            entries, said = once_per_team(cohort.entries)
            notices.extend(said)
            handed_out = map(Path, self._settings.similarity.starter)
            starter = starters.digests(load_submission(p, refuse_class=False) for p in handed_out)
            works = [replace(self._asked_how_late(e.header), starter=starter) for e in entries]
            entries = [replace(e, header=work) for e, work in zip(entries, works, strict=True)]
            yield replace(cohort, entries=tuple(entries), notices=(*cohort.notices, *notices))

    def accounts(
        self, works: Sequence[Submission]
    ) -> tuple[Accounts, dict[str, Question], list[str]]:
        """The free late days that these students bring, as `Balances.opened` gives them."""
        enrolled = self._roster.persons if self._roster else ()
        return self._balances.opened(works, enrolled) if self._balances else (Accounts(), {}, [])

    def digest(self, moved: Mapping[str, str] | None = None) -> str:
        """Covers what the course file and its files mean, and no comment or other column.

        `moved` gives the earlier place of each folder that they are in now.
        """

        def who(person: Person) -> object:
            return person.name, person.ids, person.team, person.section

        checks = (each.checks for each in self._settings.rubric.values() if each.checks)
        meant = [
            changed_settings(self._settings),
            [Path(path).read_bytes() for path in checks],
            self._roster and [who(person) for person in self._roster.persons],
            self._times and [(who(p), when.facts) for p, when in self._times.arrivals.items()],
            self._balances and [(who(p), days) for p, days in self._balances.days.items()],
        ]
        text = json.dumps(meant, sort_keys=True, default=str)
        for now, then in (moved or {}).items():
            text = text.replace(json.dumps(now)[:-1], json.dumps(then)[:-1])
        return hashlib.sha256(text.encode()).hexdigest()

    def _asked_how_late(self, work: Submission) -> Submission:
        deadline = self._settings.deadline
        matters = deadline.counts_days or (deadline.grace_minutes and deadline.percent_flat)
        is_known = days_late(deadline, work) is not None
        is_asked = any(question.kind == "late" for question in work.questions)
        if matters and work.late and not is_known and not is_asked:
            return replace(work, questions=(*work.questions, _HOW_LATE))
        return work
