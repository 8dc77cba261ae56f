"""Finds the rows of a table that are about a given student. It never chooses between two."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grader.roster.people import Person
from grader.sheets import fold, plain_id
from grader.sheets.names import may_be_one_person, squashed, words
from grader.submission import Member, Submission

_OWN, _REPORT, _USERNAME = "own id", "report", "username"

_Link = tuple[str, str]
"""A kind of id that students have, and the column in which it is looked up."""


@dataclass(frozen=True, eq=False)
class Sought:
    name: str | None
    ids: Mapping[str, str]
    """By kind."""
    in_moodle: bool = False

    @classmethod
    def of(cls, work: Submission, member: Member | None = None) -> "Sought":
        """Whoever handed in the work, or one of those whom the roster gives it to."""
        ids = {} if member is None else dict(member.ids)
        if member is None or member.own_id:
            own = member.own_id if member else work.lms_id
            ids |= {_OWN: plain_id(own or ""), _REPORT: plain_id(work.student)}
        name = (member and member.name) or work.name or (None if work.lms else work.student)
        return cls(name, {kind: id for kind, id in ids.items() if id}, work.lms == "moodle")


class Directory:
    def __init__(self, persons: Sequence[Person]) -> None:
        self._by_id: dict[str, list[tuple[str, Person]]] = defaultdict(list)
        self._by_name: dict[str, dict[Person, None]] = defaultdict(dict)
        self._by_team: dict[str, list[Person]] = defaultdict(list)
        for person in persons:
            for column, id in person.ids.items():
                self._by_id[id].append((column, person))
            parts = words(person.name or "")
            for turn in range(len(parts)):  # The family name may come first or last.
                self._by_name["".join(parts[turn:] + parts[:turn])][person] = None
            if person.team:
                self._by_team[_team_key(person.team)].append(person)

    def team(self, name: str | None) -> Sequence[Person]:
        return self._by_team.get(_team_key(name), ()) if name else ()

    def find(self, everyone: Sequence[Sought]) -> list[list[Person]]:
        """For each, the rows that may be theirs. The whole class shows which column holds what."""
        everyone = self._with_usernames(everyone)
        hits = [list(self._hits(each)) for each in everyone]
        trusted = _best(Counter(link for own in hits for link in {link for link, _ in own}))
        by_id = [
            {
                person: each.ids[link[0]].isdigit()
                for link, person in own
                # One student's number can be another's in another column.
                if link in trusted or not each.ids[link[0]].isdigit()
            }
            for each, own in zip(everyone, hits, strict=True)
        ]
        taken = {person for found in by_id for person in found}
        results = []
        for each, found in zip(everyone, by_id, strict=True):
            named = self._named(each)
            if not found:
                results.append([p for p in named if p not in taken and _fits(each, p, trusted)])
            elif all(found.values()) and named and named.keys().isdisjoint(found):
                results.append([*found, *named])  # The number says one, and the name another.
            else:
                results.append(list(found))
        return results

    def _named(self, sought: Sought) -> dict[Person, None]:
        spellings = (sought.name, sought.ids.get(_REPORT), sought.ids.get(_USERNAME))
        return {p: None for each in spellings for p in self._by_name.get(squashed(each or ""), ())}

    def _hits(self, sought: Sought) -> Iterator[tuple[_Link, Person]]:
        for kind, id in sought.ids.items():
            may_be_a_groups = sought.in_moodle and kind == _OWN
            for column, person in self._by_id.get(id, ()):
                if not may_be_a_groups or may_be_one_person(sought.name, person.name):
                    yield (kind, column), person

    def _with_usernames(self, everyone: Sequence[Sought]) -> list[Sought]:
        """GitHub Classroom names each folder `<assignment>-<username>`."""
        folders = [each.ids.get(_REPORT, "") for each in everyone]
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


def _team_key(name: str) -> str:
    return squashed(name) or name


def _best(counts: Counter[_Link]) -> set[_Link]:
    """The links that no other beats, for their kind of id or for their column."""
    return {
        link
        for link, count in counts.items()
        if all(
            count >= n for other, n in counts.items() if other[0] == link[0] or other[1] == link[1]
        )
    }


def _fits(sought: Sought, person: Person, trusted: set[_Link]) -> bool:
    """A row with another number is a namesake's."""
    return not any(
        sought.ids.get(kind, "").isdigit() and column in person.ids for kind, column in trusted
    )
