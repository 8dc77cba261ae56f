"""The one matcher of students: for rosters, times, marks, decisions and gradebooks.

It never chooses between two. Where ids and names point to different people, it gives them all.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from grader.submission import Member, Submission
from grader.submissions.sheets import fold, plain_id
from grader.submissions.sheets.names import may_be_one_person, squashed, words

OWN, REPORT, _USERNAME = "own id", "report", "username"
"""Kinds of id, beside the titles of a roster's columns."""

Link = tuple[str, str]
"""A kind of id that students have, and the column in which it is looked up."""


class Listed(Protocol):
    """Someone in a table or in the class."""

    @property
    def name(self) -> str | None: ...

    @property
    def ids(self) -> Mapping[str, str]:
        """By column."""

    @property
    def team(self) -> str | None: ...


Who = TypeVar("Who", bound=Listed)


@dataclass(frozen=True, eq=False)
class Sought:
    name: str | None
    ids: Mapping[str, str]
    """By kind, in the form of `plain_id`."""
    in_moodle: bool = False

    @classmethod
    def of(cls, work: Submission, member: Member | None = None) -> "Sought":
        """Whoever handed in the work, or one of those whom the roster gives it to."""
        ids = {} if member is None else dict(member.ids)
        if member is None or member.own_id:
            own = member.own_id if member else work.lms_id
            ids |= {OWN: plain_id(own or ""), REPORT: plain_id(work.student)}
        name = (member and member.name) or work.name or (None if work.lms else work.student)
        return cls(name, {kind: id for kind, id in ids.items() if id}, work.lms == "moodle")


class Directory(Generic[Who]):
    def __init__(self, persons: Sequence[Who]) -> None:
        self._persons = persons
        self._by_id: dict[str, list[tuple[str, Who]]] = defaultdict(list)
        self._by_team: dict[object, list[Who]] = defaultdict(list)
        for person in persons:
            for column, id in person.ids.items():
                if id:
                    self._by_id[plain_id(id)].append((column, person))
            if person.team:
                self._by_team[_team_key(person.team)].append(person)

    @cached_property
    def _by_name(self) -> dict[str, dict[Who, None]]:
        index: dict[str, dict[Who, None]] = defaultdict(dict)
        for person in self._persons:
            parts = words(person.name or "")
            for turn in range(len(parts)):  # The family name may come first or last.
                index["".join(parts[turn:] + parts[:turn])][person] = None
        return index

    @property
    def teams(self) -> Sequence[Sequence[Who]]:
        return list(self._by_team.values())

    def team(self, name: str | None) -> Sequence[Who]:
        return self._by_team.get(_team_key(name), ()) if name else ()

    def with_id(self, id: str, column: str | None = None) -> list[Who]:
        hits = self._by_id.get(plain_id(id), ())
        return list({person: None for title, person in hits if column in (None, title)})

    def with_name(self, name: str | None) -> list[Who]:
        return list(self._by_name.get(squashed(name or ""), ()))

    def best_link(self, everyone: Sequence[Sought]) -> Link | None:
        """The one that finds most of them. Among equals, the one whose two titles agree."""
        counts = Counter(link for each in everyone for link in dict(self._hits(each)))
        return max(counts, key=lambda it: (counts[it], fold(it[0]) == fold(it[1])), default=None)

    def with_namesakes(self, found: Sequence[Who], sought: Sought) -> list[Who]:
        """Adds whom the name points to, if that is none of those whom a number points to."""
        named = self._named(sought)
        return [*found, *named] if named.keys().isdisjoint(found) else list(found)

    def find(self, everyone: Sequence[Sought]) -> list[list[Who]]:
        """For each, the rows that may be theirs. The whole class shows which column holds what."""
        everyone = self._with_usernames(everyone)
        hits = [list(self._hits(each)) for each in everyone]
        trusted = _best(Counter(link for own in hits for link in dict(own)))
        by_id = [
            {
                person: each.ids[link[0]].isdigit()
                for link, person in own
                # One student's number can be another's in another column.
                if link in trusted or not each.ids[link[0]].isdigit()
            }
            for each, own in zip(everyone, hits, strict=True)
        ]
        holders = {p: each for each, found in zip(everyone, by_id, strict=True) for p in found}

        def may_be_theirs(sought: Sought, person: Who) -> bool:
            """A row that bears their name, where no row has their id."""
            if holder := holders.get(person):  # Its id is another's. So may its name be.
                return person not in self._named(holder)
            return _fits(sought, person, trusted)

        results = []
        for each, found in zip(everyone, by_id, strict=True):
            if not found:
                results.append([p for p in self._named(each) if may_be_theirs(each, p)])
            elif all(found.values()):
                results.append(self.with_namesakes(list(found), each))
            else:
                results.append(list(found))
        return results

    def _named(self, sought: Sought) -> dict[Who, None]:
        spellings = (sought.name, sought.ids.get(REPORT), sought.ids.get(_USERNAME))
        return {person: None for each in spellings for person in self.with_name(each)}

    def _hits(self, sought: Sought) -> Iterator[tuple[Link, Who]]:
        for kind, id in sought.ids.items():
            may_be_a_groups = sought.in_moodle and kind == OWN
            for column, person in self._by_id.get(id, ()):
                if not may_be_a_groups or may_be_one_person(sought.name, person.name):
                    yield (kind, column), person

    def _with_usernames(self, everyone: Sequence[Sought]) -> list[Sought]:
        """GitHub Classroom names each folder `<assignment>-<username>`."""
        folders = [each.ids.get(REPORT, "") for each in everyone]
        prefixes = Counter(
            folder[: at + 1]
            for folder in folders
            for at, sign in enumerate(folder)
            if sign == "-" and folder not in self._by_id and self._is_username(folder[at + 1 :])
        )
        prefix = max(prefixes, key=lambda each: (prefixes[each], -len(each)), default=None)
        return [
            Sought(each.name, {**each.ids, _USERNAME: folder.removeprefix(prefix)})
            if prefix and folder.startswith(prefix)
            else each
            for each, folder in zip(everyone, folders, strict=True)
        ]

    def _is_username(self, text: str) -> bool:
        columns = (fold(column) for column, _ in self._by_id.get(text, ()))
        return any("github" in column or not text.isdigit() for column in columns)


def _team_key(name: str) -> object:
    """`Team 1` is `team1`, but `Team 1-1` is not `Team 11`."""
    return squashed(name) or name, *re.findall(r"\d+", name)


def _best(counts: Counter[Link]) -> set[Link]:
    """The links that no other beats, for their kind of id or for their column."""
    return {
        link
        for link, count in counts.items()
        if all(
            count >= n for other, n in counts.items() if other[0] == link[0] or other[1] == link[1]
        )
    }


def _fits(sought: Sought, person: Listed, trusted: set[Link]) -> bool:
    """A row with another number is a namesake's."""
    return not any(
        sought.ids.get(kind, "").isdigit() and column in person.ids for kind, column in trusted
    )
