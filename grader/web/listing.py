"""Reads a student's files into tokens, once, for both highlighting and similarity."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache

import pygments
from markupsafe import Markup
from pygments.formatters.html import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, _TokenType, is_token_subtype
from pygments.util import ClassNotFound

from grader.report.decisions import Comment
from grader.report.text import printable
from grader.web.rendering import prose

# Pygments takes quadratic time on some text, so one student's share of it is capped.
MAX_LEXED_CHARS = 40_000
MAX_SHOWN_LINES = 3_000

_COLOURED = (Token.Comment, Token.Keyword, Token.String, Token.Number, Token.Name.Function)
_FORMATTER = HtmlFormatter(nowrap=True)


@dataclass(frozen=True)
class Listing:
    name: str
    tokens: list[tuple[_TokenType, str]]
    omitted_lines: int

    def html(self, comments: Iterable[Comment] = (), marked: Container[int] = ()) -> Markup:
        """One list item per line, each with the comments on it."""
        coarse = [(_colour(kind), text) for kind, text in self.tokens]
        # Pygments escapes the text, and closes its spans at the end of each line.
        lines = pygments.format(coarse, _FORMATTER).split("\n")[:-1]
        for each in comments:
            if each["line"] and each["line"] <= len(lines):
                lines[each["line"] - 1] += f'<p class="comment">{prose(each["text"])}</p>'
        tags = ('<li class="marked">' if n in marked else "<li>" for n in range(1, len(lines) + 1))
        return Markup("".join(tag + line for tag, line in zip(tags, lines, strict=True)))


def read_listings(sources: Mapping[str, str], language: str) -> list[Listing]:
    """Code comes first. Any other file, such as a README, is a single plain token."""
    lexer = _lexer(language)
    allowance = MAX_LEXED_CHARS
    code, others = [], []
    for name, source in sources.items():
        lines = source.removesuffix("\n").split("\n")
        text = printable("\n".join(lines[:MAX_SHOWN_LINES])) + "\n"
        omitted = max(0, len(lines) - MAX_SHOWN_LINES)
        if lexer and len(text) <= allowance and any(fnmatch(name, x) for x in lexer.filenames):
            allowance -= len(text)
            tokens = [(kind, value) for _, kind, value in lexer.get_tokens_unprocessed(text)]
            code.append(Listing(name, tokens, omitted))
        else:
            others.append(Listing(name, [(Token.Text, text)], omitted))
    return code + others


@cache
def _lexer(language: str) -> Lexer | None:
    try:
        return get_lexer_by_name(language)
    except ClassNotFound:
        return None


@cache
def _colour(kind: _TokenType) -> _TokenType:
    return next((family for family in _COLOURED if is_token_subtype(kind, family)), Token.Text)
