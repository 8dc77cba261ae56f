"""The similarity check on a class, and two of its programs side by side."""

from array import array
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grader.errors import UserError
from grader.files import signature
from grader.results.comparisons import STARTER, comparisons
from grader.results.folder import ResultsFolder
from grader.web.documents import listings_of
from grader.web.fingerprints import find_passages
from grader.web.listing import Listing, read_listings
from grader.web.live import Live, Snapshot
from grader.web.publishing import fingerprints_file
from grader.web.similarity import Similarity, compare


@dataclass(frozen=True)
class Side:
    name: str
    listings: Sequence[Listing]
    shared: Sequence[Collection[int]]
    """For each listing, the lines that the other program has too."""


def in_class(live: Live, moment: Snapshot) -> dict[str, Similarity]:
    """By assignment."""
    live.publish()
    folder, found = moment.results.folder, {}
    for name, cohort in moment.overview.cohorts.items():
        programs = tuple(
            (row.student, row.report["identity"].get("team"), signature(path))
            for row in cohort.rows
            if (path := fingerprints_file(folder, row.student)).is_file()
        )
        language = cohort.rows[0].report["provenance"]["language"]
        found[name] = _compared(folder, language, programs, signature(folder.manifest))
    return found


@lru_cache(maxsize=4)
def _compared(
    folder: ResultsFolder,
    language: str,
    programs: Sequence[tuple[str, str | None, object]],
    _: object,
) -> Similarity:
    own = {
        name: array("I", fingerprints_file(folder, name).read_bytes()) for name, _, _ in programs
    }
    outside = {
        name: {each.fingerprint for each in find_passages(read_listings(sources, language))}
        for name, sources in comparisons(folder).items()
    }
    teams = {name: team for name, team, _ in programs if team}
    return compare(own, outside.pop(STARTER, ()), outside, teams)


def side_by_side(live: Live, moment: Snapshot, names: Sequence[str]) -> list[Side]:
    results, outside = moment.results, comparisons(moment.results.folder)
    reports = {name: results.report(results.student(name)) for name in names if name not in outside}
    if len(set(names)) != 2 or not reports:
        raise UserError("Name two programs, one of them from this class.")
    first = next(iter(reports.values()))
    language = first["provenance"]["language"]
    listings = [
        listings_of(reports[name]) if name in reports else read_listings(outside[name], language)
        for name in names
    ]
    passages = [list(find_passages(each)) for each in listings]
    left, right = ({each.fingerprint for each in own} for own in passages)
    telling = (left & right) - set(in_class(live, moment)[first["assignment"]].ignored)
    sides = []
    for name, files, own in zip(names, listings, passages, strict=True):
        shared: list[set[int]] = [set() for _ in files]
        for each in own:
            if each.fingerprint in telling:
                shared[each.listing].update(range(each.first_line, each.last_line + 1))
        sides.append(Side(name, files, shared))
    return sides
