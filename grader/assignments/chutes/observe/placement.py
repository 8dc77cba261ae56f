"""Decides whether markers stand on the right squares, in any layout.

Many readings of a layout are tried. A print is wrong only if none of them explains it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise, product
from operator import methodcaller

from grader.assignments.chutes.observe.markers import PrintedBoard

_NUMBER = re.compile(r"[0-9]{1,9}")
_PLACES = ("replaced", "before", "after", "above", "below")
_FAIR_OFFSETS = (0, 1)
_WRONG_OFFSETS = (-2, -1, 2, 3)
_LABELS_IN_A_ROW = 3


@dataclass(frozen=True, eq=False)
class Sighting:
    board: PrintedBoard
    piece: str
    row: int
    column: int
    behind_other: bool

    @property
    def square(self) -> int:
        return self.board.squares[self.piece]

    @property
    def lead(self) -> str:
        return self.board.lines[self.row][: self.column]

    @cached_property
    def labels(self) -> dict[str, int]:
        """The number that would label this cell, for each place that a label can have."""
        line, found = self.board.lines[self.row], {}
        if before := _NUMBER.findall(self.lead):
            found["before"] = int(before[-1])
        if after := _NUMBER.search(line, self.column):
            found["after"] = int(after[0])
        for place, row in (("above", self.row - 1), ("below", self.row + 1)):
            if not found.keys() & {"before", "after"} and 0 <= row < len(self.board.lines):
                numbers = list(_NUMBER.finditer(self.board.lines[row]))
                if len(numbers) >= _LABELS_IN_A_ROW:
                    nearest = min(
                        numbers, key=lambda n: abs(n.start() + n.end() - 1 - 2 * self.column)
                    )
                    found[place] = int(nearest[0])
        return found

    @cached_property
    def numbers(self) -> frozenset[int]:
        return frozenset(map(int, _NUMBER.findall(self.board.lines[self.row])))

    @cached_property
    def numbers_of_all_rows(self) -> frozenset[int]:
        """A board that is numbered by columns has a square's neighbours in other rows."""
        rows = [
            row for row in map(_NUMBER.findall, self.board.lines) if len(row) >= _LABELS_IN_A_ROW
        ]
        return frozenset(int(label) for row in rows for label in row)

    @cached_property
    def _is_in_columns(self) -> bool:
        """Its row has labels, and no three of them in succession."""
        has_run = any({number + 1, number + 2} <= self.numbers for number in self.numbers)
        return len(self.numbers) >= _LABELS_IN_A_ROW and not has_run

    def fits(self, place: str, offset: int) -> bool:
        label = self.square + offset
        if place == "replaced":
            beside = {label - 2, label - 1, label + 1, label + 2}
            known = self.numbers_of_all_rows if self._is_in_columns else self.numbers
            return label not in known and bool(beside & known)
        return self.labels.get(place) == label


def label_offset(sightings: Sequence[Sighting]) -> tuple[float, str, int]:
    """The share of sightings that the best fair reading of the labels explains, and which."""
    return _best(sightings, _FAIR_OFFSETS)


def _best(sightings: Sequence[Sighting], offsets: Sequence[int]) -> tuple[float, str, int]:
    best = (0.0, "", 0)
    seen = {place for each in sightings for place in each.labels}
    for place in filter({"replaced", *seen}.__contains__, _PLACES):
        for offset in offsets:
            share = sum(each.fits(place, offset) for each in sightings) / len(sightings)
            if share == 1:
                return share, place, offset
            best = max(best, (share, place, offset), key=lambda reading: reading[0])
    return best


def misplaced(sightings: Sequence[Sighting]) -> Sighting | None:
    share, place, offset = label_offset(sightings)
    if share == 1:
        return None
    misfit = next(each for each in sightings if not each.fits(place, offset))
    wrong_share = _best(sightings, _WRONG_OFFSETS)[0]
    if wrong_share > max(share, 0.9) and not (place == "replaced" and share > 0.7):
        return misfit
    if place in ("before", "after") and (odd := _beside_another_label(sightings, place, offset)):
        return odd
    by_piece = defaultdict(list)
    for each in sightings:
        by_piece[each.piece].append(each)
    rows = [{each.row for each in own} for own in by_piece.values()]
    # Some layouts give each piece a line of its own under the labels.
    groups = [sightings] if set.intersection(*rows) else list(by_piece.values())
    for group in groups:
        if odd := _out_of_order(group):
            return misfit if share > 0.6 else odd
    return None


def _beside_another_label(
    sightings: Sequence[Sighting], place: str, offset: int
) -> Sighting | None:
    """Some rows confirm where the labels stand, and in another the markers are beside others."""
    rows: dict[tuple[bool, int], dict[int, Sighting]] = defaultdict(dict)
    for each in sightings:
        is_plain = not any(each.square in jump for jump in each.board.play.case.jumps)
        if is_plain and each.square + offset in each.numbers:
            rows[each.fits(place, offset), each.row][each.square] = each
    telling = {fits: own for (fits, _), own in rows.items() if len(own) >= _LABELS_IN_A_ROW}
    return next(iter(telling[False].values())) if len(telling) == 2 else None


def _measures(sightings: Sequence[Sighting]) -> Iterator[tuple[Callable[[Sighting], int], int]]:
    """Ways to say how far along its row a marker is, each with the slack that it needs."""
    for slack in (0, 1, 2):
        yield (lambda each: each.column), slack
    signs = Counter(sightings[0].board.lines[sightings[0].row]).most_common(6)
    counts: list[Callable[[str], int]] = [
        len,
        lambda lead: len(lead.split()),
        lambda lead: len(_NUMBER.findall(lead)),
        *(methodcaller("count", sign) for sign, _ in signs),
    ]
    # The other piece's marker may add to what is counted, or stand in place of it.
    for count, other_counts in product(counts, (0, 1, -1)):
        yield partial(_along, count, other_counts), 0


def _along(count: Callable[[str], int], other_counts: int, sighting: Sighting) -> int:
    return count(sighting.lead) + other_counts * sighting.behind_other


def _out_of_order(sightings: Sequence[Sighting]) -> Sighting | None:
    """Each row holds one stretch of squares, in order from one end or the other, unless
    the squares run along the columns."""
    ordered = sorted(sightings, key=lambda each: each.square)
    rows: dict[int, list[Sighting]] = defaultdict(list)
    in_columns = _runs_in_columns(sightings)
    for previous, each in pairwise([ordered[0], *ordered]):
        comes_back = each.row in rows and not in_columns
        if each.row != previous.row and (comes_back or each.square == previous.square):
            return max(previous, each, key=_jumped)
        rows[each.row].append(each)
    fewest: list[Sighting] | None = None
    for measure, slack in _measures(sightings):
        odd = [each for row in rows.values() for each in _disorder(row, measure, slack)]
        if not odd:
            return None
        fewest = odd if fewest is None or len(odd) < len(fewest) else fewest
    return max(fewest or [], key=_jumped)


def _runs_in_columns(sightings: Sequence[Sighting]) -> bool:
    """The rows repeat after two columns, whether or not the squares snake."""
    period = 2 * len({each.row for each in sightings})
    places = {(each.square % period, each.row) for each in sightings}
    is_repeated = len({each.square for each in sightings}) > period
    return is_repeated and len(places) == len(dict(places))


def _jumped(sighting: Sighting) -> bool:
    """Of two prints that disagree, the one after a jump is the likelier fault."""
    return any(sighting.square == end for _, end in sighting.board.play.case.jumps)


def _disorder(
    row: list[Sighting], measure: Callable[[Sighting], int], slack: int
) -> list[Sighting]:
    direction = 1 if measure(row[-1]) >= measure(row[0]) else -1
    odd = []
    for one, two in pairwise(row):
        gap = direction * (measure(two) - measure(one))
        if abs(gap) > slack if one.square == two.square else gap <= slack:
            odd += [two, one]
    return odd
