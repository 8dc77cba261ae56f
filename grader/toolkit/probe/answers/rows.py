"""Cuts a reply that is a list into its rows, so that each can be judged as a reply of its own."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import filterfalse
from typing import TypeVar

from grader.toolkit.probe.answers.numerals import NUMBER, numerals_in
from grader.toolkit.probe.answers.talks import LETTERS, Miss, Said

Key = TypeVar("Key")
Cutter = Callable[[str], list[str]]

_FEWEST_LENGTHS = 3
_SHORTEST_LIST = 4
"""The longest reply has this many rows more than the shortest, and so is no choice of sentences."""
_NEARLY_ALL = 0.8


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if any(map(str.isalnum, line))]


def _between_commas(text: str) -> list[str]:
    return _lines(re.sub(r"[,;|:\t\[\]]|\band\b|->|\s-\s", "\n", text))


def _words(text: str) -> list[str]:
    return _lines(re.sub(r"[\s,;|:\[\]]", "\n", text))


def _fixed_frames(texts: Mapping[Key, str]) -> set[str]:
    """The worded lines that nearly every text has once, such as a total's, with # for numbers."""
    lines = (Counter(NUMBER.sub("#", text).split("\n")) for text in texts.values())
    frames = Counter(frame for own in lines for frame, count in own.items() if count == 1)
    usual = (frame for frame, count in frames.items() if count >= _NEARLY_ALL * len(texts))
    return set(filter(LETTERS.search, usual))


def _sentences_beside(texts: Mapping[Key, str]) -> set[str]:
    """Where every text has as many lines, and one of them is a list of numbers: the others."""
    frames = [_lines(NUMBER.sub("0", text)) for text in texts.values()]
    if len(set(map(len, frames))) != 1:
        return set()
    columns = [set(column) for column in zip(*frames, strict=True)]
    lists = [own for own in columns if len({e.count("0") for e in own}) >= _FEWEST_LENGTHS]
    others = (frame for own in columns if len(lists) == 1 and own != lists[0] for frame in own)
    return {frame.replace("0", "#") for frame in others if LETTERS.search(frame)}


def _bare_numbers(texts: Mapping[Key, str]) -> dict[Key, tuple[list[str], str]]:
    """Those of `30 = 2 x 3 x 5`, or of `The factors of 30 are 2*3*5`, without a total's line."""
    totals = _fixed_frames(texts)
    found = {}
    for key, text in texts.items():
        rows: list[str] = []
        rest: list[str] = []
        for line in text.split("\n"):
            *heading, items = re.split(r"=|:|\bare\b|\bis\b", line, maxsplit=1)
            is_fixed = NUMBER.sub("#", line) in totals or not NUMBER.search(line)
            rest += [line] if is_fixed else heading
            rows += [] if is_fixed else [match[0] for match in NUMBER.finditer(items)]
        found[key] = rows, "\n".join(rest)
    return found


CUTTERS: tuple[Cutter, ...] = (_lines, _between_commas, _words)


def shape(piece: str) -> str:
    masked = re.sub(r"0(st|nd|rd|th)\b", "0", NUMBER.sub("0", piece).lower())
    return re.sub("0+", "0", re.sub(r"[\W_]+", "", masked))


def cut(texts: Mapping[Key, str], cutter: Cutter) -> dict[Key, tuple[list[str], str]]:
    """Each text's rows, and the rest: the headings and totals that nearly every text has."""
    sentences = _sentences_beside(texts)
    totals = _fixed_frames(texts) | sentences
    pieces = {
        key: [
            piece
            for line in text.split("\n")
            for piece in ([line] if NUMBER.sub("#", line) in totals else cutter(line))
        ]
        for key, text in texts.items()
    }
    counts = [Counter(map(shape, each)) for each in pieces.values() if each]
    repeated = {
        each
        for each in set().union(*counts)
        if Counter(count[each] for count in counts).most_common(1)[0][1] < _NEARLY_ALL * len(counts)
        and any(count[each] > 1 for count in counts)
    }
    fixed = {
        each
        for each in set().union(*counts) - repeated
        if sum(each in count for count in counts) >= _NEARLY_ALL * len(counts)
    }
    fixed |= {shape(frame.replace("#", "0")) for frame in sentences}
    found = {}
    for key, own in pieces.items():
        is_row = [shape(each) not in fixed for each in own]
        rows = [each for each, wanted in zip(own, is_row, strict=True) if wanted]
        rest = [each for each, wanted in zip(own, is_row, strict=True) if not wanted]
        found[key] = rows, "\n".join(rest)
    return found


def as_list(texts: Mapping[Key, str]) -> dict[Key, tuple[list[str], str]] | None:
    """For a solution's replies to one question, if they are lists of different lengths."""
    for cutter in CUTTERS:
        found = cut(texts, cutter)
        lengths = {len(rows) for rows, _ in found.values()}
        longest = max((rows for rows, _ in found.values()), key=len)
        is_repetitive = 2 * len(set(map(shape, longest))) <= len(longest)
        is_long = max(lengths) - min(lengths) >= _SHORTEST_LIST
        is_usual = 2 * sum(bool(rows) for rows, _ in found.values()) >= len(found)
        if len(lengths) >= _FEWEST_LENGTHS and is_long and is_repetitive and is_usual:
            return _without_sentences(found) if all(map(numerals_in, longest)) else found
    return None


def _without_sentences(found: dict[Key, tuple[list[str], str]]) -> dict[Key, tuple[list[str], str]]:
    """`There are none` is no list of numbers."""
    return {key: own for key, own in found.items() if not own[0] or any(map(numerals_in, own[0]))}


def like(
    texts: Mapping[Key, str], due: Mapping[Key, Sequence[str]]
) -> dict[Key, tuple[list[str], str]]:
    """A program's replies, cut in the way that most often gives the rows that are due."""

    def fit(found: Mapping[Key, tuple[list[str], str]]) -> tuple[int, int, int]:
        gaps = [abs(len(rows) - len(due[key])) for key, (rows, _) in found.items()]
        return max(2 * gaps.count(0), gaps.count(1)), gaps.count(0), -sum(gaps)

    tried = [cut(texts, cutter) for cutter in CUTTERS]
    tried.append(_without_remarks(tried[0]))
    if len({shape(row) for rows in due.values() for row in rows}) == 1:
        tried.append(_bare_numbers(texts))
    return max(tried, key=fit)


def _without_remarks(found: dict[Key, tuple[list[str], str]]) -> dict[Key, tuple[list[str], str]]:
    """Where rows are alike, a sentence with more or fewer numbers than they have is a remark."""
    counts = [Counter(map(shape, rows)) for rows, _ in found.values()]
    repeated = {each for own in counts for each, count in own.items() if count > 1}
    widths = {
        len(numerals_in(row))
        for rows, _ in found.values()
        for row in rows
        if shape(row) in repeated
    }

    def is_a_remark(row: str) -> bool:
        return len(numerals_in(row)) not in widths and len(LETTERS.findall(row)) > 2

    return {
        key: (list(filterfalse(is_a_remark, rows)), "\n".join([*filter(is_a_remark, rows), rest]))
        for key, (rows, rest) in found.items()
    }


def without_starts(
    found: dict[Key, tuple[list[str], str]],
    due: Mapping[Key, Sequence[str]],
    typed: Mapping[Key, str],
) -> dict[Key, tuple[list[str], str]]:
    """A table may have a first row more, such as year 0, that only gives what was typed."""
    if all(
        len(rows) > len(due[key]) and numerals_in(rows[0]) and _has_all(typed[key], rows[:1])
        for key, (rows, _) in found.items()
    ):
        return {key: (rows[1:], rest) for key, (rows, rest) in found.items()}
    return found


def laid_out_otherwise(
    texts: Mapping[Key, str],
    due: Mapping[Key, Sequence[str]],
    found: Mapping[Key, tuple[list[str], str]],
) -> list[Key]:
    """Those that seem wrong, and yet have every item, in its order."""
    shapes = {shape(row) for rows, _ in found.values() for row in rows[1:-1]}

    def has_every_item(key: Key) -> bool:
        """Among more rows than are due, a total may stand elsewhere than in the solution."""
        has_more = len(found[key][0]) > len(due[key])
        parts = [due[key][:-1], due[key][-1:]] if has_more else [due[key]]
        return all(_has_all(texts[key], part) for part in parts)

    def has_one_more(key: Key) -> bool:
        """As a loop that runs once too often has. A first row of 0 may only show the start."""
        rows = found[key][0]
        ends = [(rows[:-1], rows[-1]), (rows[1:], rows[0])] if rows else []
        ends = ends[:1] if rows and _has_all("0", rows[:1]) else ends
        return any(fits(rest, due[key]) and shape(extra) in shapes for rest, extra in ends)

    if not any(numerals_in(row) for rows in due.values() for row in rows):
        return []
    missed = [key for key in found if due[key] and not fits(found[key][0], due[key])]
    there = [key for key in missed if has_every_item(key) and not has_one_more(key)]
    return list(found) if 2 * len(there) > len(found) else there


def overfull(said: Said) -> Iterator[Miss]:
    """In a triangle of bare numbers, a row that has more of them than is due."""
    bare = [t for t in said if t.row is not None and not LETTERS.search(t.reply.text + said[t])]
    due = {turn: len(numerals_in(turn.reply.text)) for turn in bare}
    for turn in bare if len(set(due.values())) >= _FEWEST_LENGTHS else ():
        if len(numerals_in(said[turn])) > due[turn]:
            yield Miss(turn, "unsure", turn.reply.text.strip(), said[turn])


def fits(rows: Sequence[str], due: Sequence[str]) -> bool:
    return len(rows) == len(due) and all(map(_has_all, rows, ([row] for row in due)))


def _has_all(text: str, rows: Sequence[str]) -> bool:
    """The last number of each row, in their order."""
    own = iter(numerals_in(text))
    return all(
        any(numeral.equals(wanted, numeral.decimals, wanted.decimals) for numeral in own)
        for row in rows
        for wanted in numerals_in(row)[-1:]
    )
