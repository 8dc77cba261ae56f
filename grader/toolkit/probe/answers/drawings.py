"""Finds what a solution draws with signs, such as a triangle of stars, and compares it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from grader.toolkit.probe.answers.talks import Miss, Said, Turn


def drawings_in(turns: Sequence[Turn]) -> dict[Turn, list[str]]:
    drawn = {turn: _drawing(turn.reply.text) for turn in turns if turn.number or turn.typed}
    varies = len({tuple(lines) for lines in drawn.values() if lines}) > 2
    return {turn: lines for turn, lines in drawn.items() if lines and varies}


def drawing_misses(due: Mapping[Turn, list[str]], said: Said) -> Iterator[Miss]:
    for turn, lines in due.items():
        text, signs = said.get(turn, ""), "".join(set("".join(lines)) - {" "})
        drawn = [line for line in _drawing(text.expandtabs()) if not line.strip(f"{signs} ")]
        if _without_indent(drawn) == _without_indent(lines):
            continue
        is_in_other_signs = _drawing(text) and not drawn
        own, wanted = _outline(text.split("\n"), signs), _outline(lines, signs)
        is_alike = own in (wanted, [(2 * indent, count) for indent, count in wanted])
        is_spaced_out = any(re.search(r"\S \S", line) for line in drawn)
        is_in_doubt = is_in_other_signs or (is_alike and (is_spaced_out or not drawn))
        yield Miss(turn, "unsure" if is_in_doubt else "wrong-text", "\n".join(lines), text)


def _drawing(text: str) -> list[str]:
    """The lines without a letter or a digit."""
    lines = text.split("\n")
    return [line.rstrip() for line in lines if line.strip() and not any(map(str.isalnum, line))]


def _without_indent(lines: list[str]) -> list[str]:
    indent = min((len(line) - len(line.lstrip()) for line in lines), default=0)
    return [line[indent:] for line in lines]


def _outline(lines: Sequence[str], signs: str) -> list[tuple[int, int]]:
    """Each row's indent and number of signs, whatever else stands in it."""
    rows = [[at for at, sign in enumerate(line) if sign in signs] for line in lines]
    margin = min((row[0] for row in rows if row), default=0)
    return [(row[0] - margin, len(row)) for row in rows if row]
