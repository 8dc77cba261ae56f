"""Pairs grades with gradebook rows: a person by id and never by name, a Moodle team by its name."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from grader.errors import UserError
from grader.export.gradebook import Entry, Gradebook
from grader.export.notices import Notice, Notices
from grader.export.score import Score
from grader.report.identity import member_name
from grader.sheets import fold, plain_id
from grader.sheets.names import may_be_one_person, squashed, words

_OWN = ""
"""The kind of id that a submission has by itself: its folder's name, or its id in the download."""


@dataclass(frozen=True)
class Matching:
    columns: list[str]
    pairs: dict[Entry, Score]


@dataclass(frozen=True)
class _Recipient:
    """Somebody who is owed a grade."""

    score: Score
    label: str
    name: str | None
    ids: Mapping[str, str]
    """By kind, which is `_OWN` or the title of a roster's column."""


def match(book: Gradebook, scores: Sequence[Score], notices: Notices) -> Matching:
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
        claims = list(matcher.claims.get(entry, ()))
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
        self._by_id: dict[str, dict[str, list[Entry]]] = defaultdict(dict)
        self._by_team: dict[str, list[Entry]] = {}
        for entry in book.entries:
            for column, id in entry.ids.items():
                if id:
                    self._by_id[column].setdefault(plain_id(id), []).append(entry)
            for team in filter(None, map(squashed, entry.teams)):
                self._by_team.setdefault(team, []).append(entry)
        self._own_column = next(iter(self._by_id), "")
        self.claims: dict[Entry, dict[Score, None]] = defaultdict(dict)
        self.columns: dict[str, None] = {}

    def by_download(self, score: Score) -> Iterator[_Recipient]:
        """Matches those whom this LMS's own download identifies, and gives the others."""
        identity = score.identity
        is_native = identity.get("lms") == self._book.lms
        team = self._by_team.get(squashed(identity["name"] or ""))
        if team and identity.get("lms", "moodle") == "moodle":  # Version 1 does not name the LMS.
            self._claim_team(score, team)
            return
        # Canvas's anonymous ids are not in its gradebook, and no LMS knows another's numbers.
        is_known = is_native and not (identity.get("anonymous") and self._book.lms == "canvas")
        is_foreign = not is_known and identity.get("lms") in ("canvas", "moodle")
        for each in _people(score):
            if is_known and _OWN in each.ids:
                self._claim(each, _OWN, self._own_column)
            elif is_foreign:
                yield replace(each, ids={kind: id for kind, id in each.ids.items() if kind != _OWN})
            else:
                yield each

    def by_best_column(self, recipients: Sequence[_Recipient]) -> None:
        """One column serves them all, as one student's id can be another's in another column."""

        def fit(link: tuple[str, str]) -> tuple[int, bool]:
            kind, column = link
            index = self._by_id[column]
            found = sum(plain_id(each.ids.get(kind, "")) in index for each in recipients)
            return found, fold(kind) == fold(column)

        kinds = dict.fromkeys(kind for each in recipients for kind in each.ids)
        links = [(kind, column) for kind in kinds for column in self._by_id]
        kind, column = max(links, key=fit, default=(_OWN, self._own_column))
        for each in recipients:
            self._claim(each, kind, column)

    def _claim_team(self, score: Score, members: Sequence[Entry]) -> None:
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
        for entry in members:
            self.claims[entry][score] = None

    def _claim(self, recipient: _Recipient, kind: str, column: str) -> None:
        id = plain_id(recipient.ids.get(kind, ""))
        found = self._by_id[column].get(id)
        if not found:
            self._notices.add(Notice.NO_ROW, recipient.label)
        elif len(found) > 1:
            raise self._book.sheet.problem(
                found[0].row, f"line {found[1].row.line} has the same {column}, {id}. Keep one."
            )
        elif (
            kind == _OWN and column == self._own_column and self._may_be_a_team(recipient, found[0])
        ):
            detail = f"its number may be a group's; in the worksheet it is {found[0].label}"
            self._notices.add(Notice.UNSURE, recipient.label, detail)
        else:
            self.columns[column] = None
            self.claims[found[0]][recipient.score] = None

    def _may_be_a_team(self, recipient: _Recipient, entry: Entry) -> bool:
        if self._book.lms != "moodle":
            return False
        name, identity = recipient.name, recipient.score.identity
        if self._book.of_teams and identity["lms_id"]:
            return not (name and entry.name and set(words(entry.name)) <= set(words(name)))
        return bool(identity["lms_id"]) and not may_be_one_person(name, entry.name)


def _people(score: Score) -> Iterator[_Recipient]:
    """With the submission's own id as it stands, whichever system it is from."""
    identity, members = score.identity, score.identity.get("members", [])
    for each in members:
        label = f"{member_name(each)}, of {score.student}"
        own = {_OWN: each["own_id"]} if each["own_id"] else {}
        label = label if len(members) > 1 else score.student
        yield _Recipient(score, label, each["name"], own | each["ids"])
    # A Canvas group's download has a member's id, even where the roster has no such ids.
    is_unclaimed = not any(each["own_id"] for each in members)
    if not members or (is_unclaimed and identity.get("lms") == "canvas"):
        own = {_OWN: identity["lms_id"] or score.student}
        yield _Recipient(score, score.student, identity["name"], own)
