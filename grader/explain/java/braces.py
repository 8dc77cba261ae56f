"""Finds the brace that is missing or spare, by the indentation."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice, pairwise

from grader.explain.edits import Edit, edit
from grader.explain.java.syntax import JavaFile, Token

_PLACES_TRIED = 4
_TAB = 4


@dataclass(frozen=True)
class _Line:
    margin: str
    tokens: list[Token]

    @property
    def indent(self) -> int:
        return len(self.margin.expandtabs(_TAB))


def brace_edits(file: JavaFile, error_at: int) -> Iterator[Edit]:
    texts = [each.text for each in file.tokens]
    excess = texts.count("{") - texts.count("}")
    lines = _lines(file)
    for rank, (opener, at) in enumerate(islice(_mismatches(lines), _PLACES_TRIED)):
        if lines[at].indent > opener.indent:
            yield from _spare_closer(file, lines, at, rank + (1 if excess < 0 else 6))
        else:
            yield _closer(file, lines[at - 1], opener.margin, rank + (1 if excess > 0 else 6))
            yield from _spare_opener(file, opener, rank + (2 if excess > 0 else 7))
    spare = "{" if excess > 0 else "}"
    for one, two in pairwise(file.tokens) if excess else ():
        if one.text == two.text == spare and one.end == two.start:
            yield _removal(file, two, 0.9)
    # Where the indentation tells nothing, the compiler's own place and the file's end remain.
    before = [line for line in lines if line.tokens[-1].end <= file.line_start(error_at)]
    if excess > 0 and lines:
        yield _closer(file, lines[-1], "", 3)
        yield from (_closer(file, line, line.margin, 4) for line in before[-1:])
    closers = [each for each in file.tokens if each.text == "}"] if excess < 0 else []
    for token in [each for each in closers if each.start <= error_at][-2:] + closers[-1:]:
        yield _removal(file, token, 3.4 if token == file.tokens[-1] else 4)


def _lines(file: JavaFile) -> list[_Line]:
    grouped = groupby(file.tokens, key=lambda token: file.line_start(token.start))
    lines = [(start, list(tokens)) for start, tokens in grouped]
    margins = (file.text[start : tokens[0].start] for start, tokens in lines)
    return [
        _Line(margin[: len(margin) - len(margin.lstrip())], tokens)
        for margin, (_, tokens) in zip(margins, lines, strict=True)
    ]


def _mismatches(lines: list[_Line]) -> Iterator[tuple[_Line, int]]:
    """Each line that stands elsewhere than its block asks, with the line that opened the block."""
    openers: list[_Line] = []
    statement = None
    for at, line in enumerate(lines):
        first = line.tokens[0].text
        opener = openers[-1] if openers else _Line("", [])
        if first == "}":
            fits = bool(openers) and line.indent == opener.indent
        else:
            fits = not openers or first in ("case", "default") or line.indent > opener.indent
        if not fits:
            yield opener, at
        # A block belongs to the first line of its statement, which may go on over several.
        statement = statement if statement and first != "{" else line
        for token in line.tokens:
            if token.text == "{":
                openers.append(_Line(statement.margin, line.tokens))
            elif token.text == "}" and openers:
                openers.pop()
        if line.tokens[-1].text in ("{", "}", ";", ":"):
            statement = None


def _closer(file: JavaFile, after: _Line, margin: str, rarity: float) -> Edit:
    end = file.line_end(after.tokens[-1].end)
    reason = "A `}` is missing after line {line}."
    return edit(file.path, end, end, f"\n{margin}}}", rarity, reason)


def _spare_closer(file: JavaFile, lines: list[_Line], at: int, rarity: float) -> Iterator[Edit]:
    """Either the line that it lines up with lacks its `{`, or it is one too many."""
    closer = lines[at]
    header = next((line for line in reversed(lines[:at]) if line.indent <= closer.indent), None)
    if header and header.tokens[-1].text not in ("{", "}", ";"):
        end = header.tokens[-1].end
        yield edit(file.path, end, end, " {", rarity, "A `{` is missing at the end of line {line}.")
    yield _removal(file, closer.tokens[0], rarity + 0.5)


def _spare_opener(file: JavaFile, opener: _Line, rarity: float) -> Iterator[Edit]:
    texts = [each.text for each in opener.tokens]
    if texts.count("{") > 1 or texts == ["{"] or texts[-2:] == [";", "{"]:
        yield _removal(file, [each for each in opener.tokens if each.text == "{"][-1], rarity - 1.5)


def _removal(file: JavaFile, token: Token, rarity: float) -> Edit:
    reason = f"There is a `{token.text}` too many on line {{line}}."
    return edit(file.path, token.start, token.end, "", rarity, reason)
