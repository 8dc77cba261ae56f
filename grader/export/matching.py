"""Pairs grades with gradebook rows: a person by id and never by name, a Moodle team by its name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.errors import UserError
from grader.export.gradebook import Gradebook, GradebookRow
from grader.export.notices import Notice, Notices
from grader.export.score import ExportedScore
from grader.roster.class_list import member_key
from grader.roster.linking import OWN, Directory, Link, Sought
from grader.sheets import plain_id
from grader.sheets.names import may_be_one_person, squashed, words


@dataclass(frozen=True)
class Matching:
    columns: list[str]
    pairs: dict[GradebookRow, ExportedScore]


@dataclass(frozen=True)
class _Recipient:
    """Somebody who is owed a grade."""

    score: ExportedScore
    label: str
    sought: Sought


def match(book: Gradebook, scores: Sequence[ExportedScore], notices: Notices) -> Matching:
    matcher = _Matcher(book, notices)
    matcher.by_best_column([each for score in scores for each in matcher.by_download(score)])
    if not matcher.claims:
        raise UserError(
            f"No graded student is in {book.sheet.path}. Check that it is this assignment's. "
            "Grade the LMS's own download, or folders named by the students' ids, or link the "
            "work to those ids with `grader grade --roster FILE`."
        )
    pairs = {}
    for entry in book.entries:
        claims = list(matcher.claims.get(entry, {}).values())
        claims = [each for each in claims if each.is_present] or claims
        if len(claims) == 1:
            pairs[entry] = claims[0]
        elif claims:
            notices.add(Notice.UNSURE, entry.label, " or ".join(each.student for each in claims))
        else:
            notices.add(Notice.NO_REPORT, entry.label)
    return Matching(list(matcher.columns), pairs)


class _Matcher:
    def __init__(self, book: Gradebook, notices: Notices) -> None:
        self._book, self._notices = book, notices
        self._directory = Directory(book.entries)
        self._by_team: dict[str, list[GradebookRow]] = {}
        for entry in book.entries:
            for team in filter(None, map(squashed, entry.teams)):
                self._by_team.setdefault(team, []).append(entry)
        self._own_link = OWN, next((title for each in book.entries for title in each.ids), "")
        self.claims: dict[GradebookRow, dict[str, ExportedScore]] = defaultdict(dict)
        self.columns: dict[str, None] = {}

    def by_download(self, score: ExportedScore) -> Iterator[_Recipient]:
        """Matches those whom this LMS's own download identifies, and gives the others."""
        work = score.work
        team = self._by_team.get(squashed(work.name or ""))
        if team and work.lms in ("moodle", None):  # Version 1 does not name the LMS.
            self._claim_team(score, team)
            return
        # Canvas's anonymous ids are not in its gradebook, and no LMS knows another's numbers.
        is_known = work.lms == self._book.lms and not (work.anonymous and work.lms == "canvas")
        is_foreign = not is_known and work.lms in ("canvas", "moodle")
        for each in _recipients(score):
            if is_known and OWN in each.sought.ids:
                self._claim(each, self._own_link)
            elif is_foreign:
                ids = {kind: id for kind, id in each.sought.ids.items() if kind != OWN}
                yield replace(each, sought=replace(each.sought, ids=ids))
            else:
                yield each

    def by_best_column(self, recipients: Sequence[_Recipient]) -> None:
        """One column serves them all, as one student's id can be another's in another column."""
        link = self._directory.best_link([each.sought for each in recipients])
        for each in recipients:
            self._claim(each, link or self._own_link)

    def _claim_team(self, score: ExportedScore, members: Sequence[GradebookRow]) -> None:
        spellings = {
            team
            for each in members
            for team in each.teams
            if self._by_team.get(squashed(team)) is members
        }
        if len(spellings) > 1:
            self._notices.add(Notice.UNSURE, score.student, " or ".join(sorted(spellings)))
            return
        self.columns["the team's name"] = None
        own = [each for each in _recipients(score) if each.score is not score]
        rows = Directory(members).find([each.sought for each in own])
        if any(len(found) != 1 for found in rows):
            self._notices.add(Notice.UNSURE, score.student, "a member has a grade of their own")
            return
        theirs = {found[0]: each.score for each, found in zip(own, rows, strict=True)}
        for entry in members:
            self.claims[entry][score.student] = theirs.get(entry, score)

    def _claim(self, recipient: _Recipient, link: Link) -> None:
        kind, column = link
        id = recipient.sought.ids.get(kind, "")
        found = self._directory.with_id(id, column)
        if not found:
            self._notices.add(Notice.NO_ROW, recipient.label)
        elif len(found) > 1:
            raise self._book.sheet.problem(
                found[0].row, f"line {found[1].row.line} has the same {column}, {id}. Keep one."
            )
        elif link == self._own_link and self._may_be_a_team(recipient, found[0]):
            detail = f"its number may be a group's; in the worksheet it is {found[0].label}"
            self._notices.add(Notice.UNSURE, recipient.label, detail)
        elif namesakes := self._directory.with_namesakes(found, recipient.sought)[1:]:
            detail = (
                f"the id is that of {found[0].label}, and the name that of {namesakes[0].label}"
            )
            self._notices.add(Notice.UNSURE, recipient.label, detail)
        else:
            self.columns[column] = None
            self.claims[found[0]].setdefault(recipient.score.student, recipient.score)

    def _may_be_a_team(self, recipient: _Recipient, entry: GradebookRow) -> bool:
        name, lms_id = recipient.sought.name, recipient.score.work.lms_id
        if self._book.lms != "moodle" or not lms_id:
            return False
        if self._book.of_teams:
            return not (name and entry.name and set(words(entry.name)) <= set(words(name)))
        return not may_be_one_person(name, entry.name)


def _recipients(score: ExportedScore) -> Iterator[_Recipient]:
    """With the submission's own id as it stands, whichever system it is from."""
    work = score.work
    for each in work.members:
        label = f"{each.name or member_key(each)}, of {work.student}"
        own = {OWN: plain_id(each.own_id)} if each.own_id else {}
        theirs = score.of_members.get(member_key(each), score)
        sought = Sought(each.name, own | dict(each.ids))
        yield _Recipient(theirs, label if work.members[1:] else work.student, sought)
    # A Canvas group's download has a member's id, even where the roster has no such ids.
    is_unclaimed = not any(each.own_id for each in work.members)
    if not work.members or (is_unclaimed and work.lms == "canvas" and not score.of_members):
        yield _Recipient(
            score, work.student, Sought(work.name, {OWN: plain_id(work.lms_id or work.student)})
        )
