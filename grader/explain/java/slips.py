"""Slips of the keyboard: a sign that is missing, spare or wrong, or a mistyped keyword."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from grader.explain.edits import Edit, Splice, edit
from grader.explain.java.spelling import KEYWORDS, near
from grader.explain.java.syntax import JavaFile, Token

_TYPOGRAPHY = {
    "\u201c\u201d\u201e": ('"', "The quotes on line {line} came from a word processor."),
    "\u2018\u2019": ("'", "The quotes on line {line} came from a word processor."),
    "\u2013\u2014\u2212": ("-", "The dash on line {line} came from a word processor."),
    "\xa0\u202f\u3000": (" ", "Line {line} has a kind of space that Java does not accept."),
    "\u200b\ufeff`": ("", "Line {line} has characters that were pasted in with the code."),
}
_MISSING = {";": 1, ")": 1.2, "(": 1.4, "]": 1.4, "[": 1.6, ",": 2, "+": 2, ".": 2, "=": 1.8}
_MISSING |= {"{": 3, "}": 3, ":": 3, "()": 3, "&&": 3.5, "==": 3.5, "<": 3.6, ">": 3.6}
_MEANT = {
    ";": (",", ":", ")", "."),
    ",": (";", ".", "+", "&&"),
    ":": (";",),
    ".": (",", ";"),
    "=": ("==",),
    "==": ("=",),
    "(": ("[", "{"),
    ")": ("]", "}"),
    "[": ("(", "{"),
    "]": (")", "}"),
    "{": ("(", "["),
    "}": (")", "]"),
    "+": ("=",),
    "-": ("=",),
    "&": ("&&", "+"),
    "|": ("||",),
    "->": (".",),
    "extends": ("implements",),
    "implements": ("extends",),
}
_FOREIGN = {"and": "&&", "or": "||", "not": "!", "mod": "%", "elif": "else if", "elseif": "else if"}
_FOREIGN |= {"const": "final", "let": "var", "foreach": "for"}
_FOREIGN |= {
    "def": "public void",
    "function": "void",
    "include": "import",
    "using": "import",
    "self": "this",
}
_FOREIGN |= {"\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\u00d7": "*", "\u00f7": "/"}
_MEANT_TOGETHER = {"=<": "<=", "=>": ">=", "=!": "!=", "===": "==", "()": "[]", "<>": "!="}
_MEANT_TOGETHER |= {sign: sign for sign in ("==", "<=", ">=", "!=", "++", "+=", "&&", "||")}
_MISSING_WORDS = {"return": 2, "new": 2, "class": 2, "if": 2.2, "import": 2.2, "void": 2.4}
_MISSING_WORDS |= {
    "int": 2.5,
    "String": 2.5,
    "boolean": 2.7,
    "double": 2.6,
    "throws": 3,
    "case": 3,
    "char": 3,
}
_STRAYS = {"public", "private", "protected", "static", "int", "double", "String", "void"}
_STRAYS |= {"then", "do", "new", "case"}
_TOKENS_EACH_WAY = 60
_OPERATORS = ("+", "=", "&&", "==", "<", ">", "{")
"""They get a space before them."""


def typography_edits(file: JavaFile) -> Iterator[Edit]:
    """All such characters outside the strings and comments that are sound, in one edit."""
    for signs, (plain, reason) in _TYPOGRAPHY.items():
        strays = [t for t in file.tokens if t.text in signs]
        splices = [Splice(token.start, token.end, plain) for token in strays]
        if plain == " ":  # They count as white space, so they are no tokens.
            spans = [(a.end, b.start) for a, b in pairwise([Token("", 0, 0), *file.tokens])]
            found = (at for span in spans for at in range(*span) if file.text[at] in signs)
            splices = [Splice(at, at + 1, plain) for at in found]
        if splices:
            yield Edit(file.path, tuple(splices), 0, reason)


def quote_edits(file: JavaFile, error_at: int) -> Iterator[Edit]:
    start = file.line_start(error_at)
    line = file.text[start : file.line_end(error_at)]
    on_line = [each for each in file.tokens if start <= each.start < start + len(line)]
    for quote in {each.text for each in on_line} & {'"', "'"}:
        reason = f"A `{quote}` is missing on line {{line}}."
        # A string ends before a + or a bracket, and begins after one.
        for match in re.finditer(
            r"(?= \+ ?\w)|(?=\+ ?\w)|(?=[),;:}]| [:?])|(?<=[(,=+?:] )|(?<=[(+{])", line
        ):
            at = start + match.start()
            joins = line[match.start() :].lstrip().startswith("+")
            yield edit(file.path, at, at, quote, 0.8 if joins else 1, reason)
        for match in re.finditer("[\"'\u201c\u201d\u2018\u2019]", line):
            span = (start + match.start(), start + match.end())
            if match[0] == quote:
                yield edit(
                    file.path, *span, "", 1.5, f"There is a `{quote}` too many on line {{line}}."
                )
            else:
                yield edit(file.path, *span, quote, 0.5, "The quotes on line {line} do not match.")
    for token in on_line:
        if token.text[0] in "\"'" and len(token.text) > 1:
            yield from _literal_edits(file, token)


def _literal_edits(file: JavaFile, token: Token) -> Iterator[Edit]:
    inner = token.text[1:-1]
    if token.text[0] == "'" and file.text[: token.start].rstrip().endswith(("==", "!=")):
        return  # Double quotes would compile, and then compare two strings by `==`.
    if token.text[0] == "'":
        reason = "Text needs double quotes on line {line}."
        yield edit(file.path, token.start, token.end, f'"{inner}"', 1 + (len(inner) == 1), reason)
    elif len(inner) == 1:
        reason = "A `char` needs single quotes on line {line}."
        yield edit(file.path, token.start, token.end, f"'{inner}'", 2, reason)
    escaped = re.sub(r"\\\\|\\(?![btnfrs\"'0-7])", r"\\\\", token.text)
    if escaped != token.text:
        reason = "A backslash in a string must be doubled, on line {line}."
        yield edit(file.path, token.start, token.end, escaped, 1, reason)


def token_edits(file: JavaFile, error_at: int, names: frozenset[str]) -> Iterator[Edit]:
    """On the error's line, and the line before it. The nearest to the error count as likeliest."""
    tokens = file.tokens
    here = next((at for at, each in enumerate(tokens) if each.end > error_at), len(tokens) - 1)
    first = file.line_start(max(0, _previous_code(file, error_at)))
    nearby = tokens[max(0, here - _TOKENS_EACH_WAY) : here + _TOKENS_EACH_WAY]
    nearby = [each for each in nearby if first <= each.start <= file.line_end(error_at)]
    for token, following in pairwise([*nearby, None]):
        assert token
        distance = abs(token.end - error_at) / 400
        for found in _edits_at(file, token, following, names):
            yield replace(found, rarity=found.rarity + distance)


def _previous_code(file: JavaFile, offset: int) -> int:
    start = file.line_start(offset)
    return max((each.start for each in file.tokens if each.start < start), default=0)


def _edits_at(
    file: JavaFile, token: Token, following: Token | None, names: frozenset[str]
) -> Iterator[Edit]:
    def replaced(text: str, rarity: float, end: int = token.end) -> Edit:
        was = file.text[token.start : end]
        reason = f"`{was}` on line {{line}} should be `{text}`."
        return edit(file.path, token.start, end, text, rarity, reason)

    ends_line = following is None or "\n" in file.text[token.end : following.start]
    line = file.text[file.line_start(token.start) : token.end]
    after = following.text if following else ""
    for sign, rarity in _MISSING.items():
        if sign == "=" and token.text in "+-*/%<>":
            continue  # It would become another operator.
        if sign == ":" and not re.search(r"\b(case|default|for)\b|\?", line):
            continue  # It would make a label.
        reason = f"A `{sign}` is missing on line {{line}}."
        is_odd = (sign == ";") != ends_line and sign not in ("{", "}", ")")
        text = f" {sign}" if sign in _OPERATORS else sign
        found = edit(file.path, token.end, token.end, text, rarity + is_odd / 2, reason)
        yield replace(found, is_guess=sign + after in (";)", ";{"))
    if token.text not in KEYWORDS - {"String", "int", "char", "boolean"} and (
        token.is_word or (token.text in "([-!" and not file.text[token.start - 1].isalnum())
    ):
        for word, rarity in _MISSING_WORDS.items():
            reason = f"`{word}` is missing on line {{line}}."
            yield edit(file.path, token.start, token.start, f"{word} ", rarity, reason)
    for text in _MEANT.get(token.text, ()):
        yield replace(replaced(text, 1.3), is_guess=token.text + text in ("+=", "-=", ",&&"))
    if meant := _FOREIGN.get(token.text.lower()):
        yield replaced(meant, 0.7)
    is_doubled = after == token.text and not ends_line
    is_stray = token.text in _STRAYS or (token.text not in names and len(token.text) < 3)
    joins_words = re.fullmatch(r"\w\W+\w", file.text[token.start - 1 : token.end + 1])
    if not joins_words and (is_doubled or is_stray or not (token.is_word or len(token.text) > 2)):
        reason = f"The `{token.text}` on line {{line}} does not belong there."
        # Taking out a `!` or a number would change what the program does.
        rarity = 1.1 if is_doubled else 1.8 if token.text not in "!0123456789" else 5
        is_guess = not is_doubled and token.text not in (*_STRAYS, *";,.()[]")
        yield replace(
            edit(file.path, token.start, token.end, "", rarity, reason), is_guess=is_guess
        )
    if following and not ends_line:
        joined = token.text + following.text
        if joined in _MEANT_TOGETHER or joined in names or joined in KEYWORDS:
            yield replaced(_MEANT_TOGETHER.get(joined, joined), 1.2, following.end)
    if token.is_word and token.text not in KEYWORDS and token.text not in names:
        for head, tail in _halves(token.text, names | KEYWORDS | file.words):
            yield from (replaced(head + sign + tail, 0.7) for sign in " .([,=")
    if token.is_word and token.text not in KEYWORDS:
        rarity = 1.5 if token.text in names else 0.9
        words = (word for word in near(token.text, KEYWORDS) if len(token.text) > 1)
        yield from (replaced(word, rarity) for word in words)


def _halves(word: str, known: frozenset[str]) -> Iterator[tuple[str, str]]:
    """The two words that may have run together, where the sign between them was missed."""
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        if head in known and (tail in known or tail.isdigit()):
            yield head, tail
