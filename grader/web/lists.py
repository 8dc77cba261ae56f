"""The list of students that a TA works through. Its order holds until they ask for a new one."""

from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import lru_cache
from typing import Any

from grader.files import sha256, short
from grader.report.scoring import rounded
from grader.results.rows import Row
from grader.sheets.names import words
from grader.web.live import Snapshot

_LISTS_KEPT = 200
_ORDERS: dict[str, Callable[[Row], Any]] = {
    "student": lambda row: words(row.report["identity"]["name"] or row.student),
    "section": lambda row: row.report["identity"].get("section", ""),
    "score": lambda row: row.score.points,
    "pending": lambda row: row.pending,
}


@dataclass(frozen=True)
class Query:
    """As an address has it."""

    search: str = ""
    show: str = ""
    share: str = ""
    section: str = ""
    sort: str = ""
    list: str = ""
    """Names the order that the TA started with."""

    @classmethod
    def of(cls, arguments: Mapping[str, str]) -> "Query":
        return cls(*(arguments.get(each.name, "") for each in fields(cls)))

    def arguments(self, **changed: str) -> dict[str, str]:
        return {name: value for name, value in (asdict(self) | changed).items() if value}

    @property
    def is_everyone(self) -> bool:
        return not (self.search or self.show or self.share or self.section)


class Lists:
    def __init__(self) -> None:
        self._orders: OrderedDict[str, Sequence[str]] = OrderedDict()

    def fixed(self, moment: Snapshot, query: Query) -> tuple[Query, list[str]]:
        """The students, and the query under which they keep that order."""
        if query.list not in self._orders:
            order = selected(moment, query)
            query = replace(query, list=short(sha256(ascii(order).encode())))
            self._orders[query.list] = order
            if len(self._orders) > _LISTS_KEPT:
                self._orders.popitem(last=False)
        self._orders.move_to_end(query.list)
        return query, [each for each in self._orders[query.list] if each in moment.overview.rows]


def selected(moment: Snapshot, query: Query) -> list[str]:
    wanted = words(query.search)
    rows = [
        row
        for row in moment.overview.rows.values()
        if (not query.show or query.show in _tags(row))
        and query.share in ("", row.share)
        and query.section in ("", row.report["identity"].get("section"))
        and (not wanted or all(map(_searched_text(moment, row).__contains__, wanted)))
    ]
    if order := _ORDERS.get(query.sort.lstrip("-")):
        rows.sort(key=order, reverse=query.sort.startswith("-"))
    return [row.student for row in rows]


def _tags(row: Row) -> list[str]:
    """The values of the list's filter that select this student."""
    is_full = rounded(row.score.points + row.marks.unmarked) >= row.score.maximum
    return [
        "full" if is_full else "short",
        *row.flags,
        *["unreviewed"] * ("reviewed" not in row.flags),
        *["review"] * bool(row.reasons),
        *(f"{row.assignment}:{criterion}" for criterion in ("", *row.failed)),
        *(f"fault:{row.assignment}:{each.id}" for each in row.sightings),
    ]


def _searched_text(moment: Snapshot, row: Row) -> str:
    work = moment.results.manifest.students[row.student].work
    people = (text for each in work.members for text in (each.name, *each.ids.values()))
    known_as = (row.student, work.name, work.lms_id, work.section, *people, *row.failed)
    return _plain(" ".join(filter(None, known_as)))


@lru_cache(maxsize=10_000)
def _plain(text: str) -> str:
    return " ".join(words(text))


def neighbours(
    moment: Snapshot, query: Query, order: Sequence[str], student: str, ta: str
) -> tuple[Sequence[str], Sequence[str]]:
    """Those before the student and those after. In the whole class, a TA stays in their share."""
    rows = moment.overview.rows
    if query.is_everyone and student in rows and rows[student].share == ta:
        order = [each for each in order if rows[each].share == ta]
    at = order.index(student) if student in order else -1
    return order[: max(at, 0)], order[at + 1 :]


def next_unmarked(
    moment: Snapshot, query: Query, order: Sequence[str], student: str, ta: str
) -> str | None:
    """Round the list once, and never into a colleague's share unless the list is theirs."""
    rows, has_share = moment.overview.rows, ta in moment.overview.shares
    before, after = neighbours(moment, query, order, student, ta)
    own = (
        each for each in (*after, *before) if query.share or not has_share or rows[each].share == ta
    )
    return next((each for each in own if "unmarked" in rows[each].flags), None)
