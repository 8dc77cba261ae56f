"""Repairs of a name that Java does not know, or does not allow."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from grader.explain.edits import Edit, Splice, edit
from grader.explain.java.calls import members_like, parameters_given
from grader.explain.java.code import Code, Scope
from grader.explain.java.spelling import (
    HOME_OF,
    KEYWORDS,
    LIBRARY_WORDS,
    MEANT,
    is_plain_slip,
    near,
)
from grader.explain.java.syntax import JavaFile, Token
from grader.explain.java.variables import undeclared_edits

_DECLARED = re.compile(
    r"\b(?:int|long|double|float|char|boolean|void|[A-Z]\w*)(?:\[\])* +(\w+(?:[ -]\w+)?) *[=;,()]"
)
_BEFORE_TEXT = re.compile(r"(?:=|equals\w*\(|case|return)\s*$")
_AFTER_A_NAME = re.compile(r"\s*(?:[-+*/%<>=!&|?;,.)\]]|\[\s*[^]\s])")


def unknown_name_edits(code: Code, file: JavaFile, token: Token) -> Iterator[Edit]:
    name, after = token.text, file.text[token.end :]

    def changed(text: str, rarity: float, words: str, end: int = token.end) -> Edit:
        reason = f"`{name}` on line {{line}} {words}"
        return edit(file.path, token.start, end, text, rarity, reason)

    if name in HOME_OF:
        at = next((t.end + 1 for t in file.tokens if t.text == ";"), 0)
        at = at if file.tokens[0].text == "package" else 0
        line = f"import {HOME_OF[name]}.{name};"
        yield edit(file.path, at, at, f"{line}\n", 0.5, f"`{name}` needs an import: `{line}`")
    if after.startswith("()"):
        yield changed(name, 0.5, "is no method, so it takes no `()`.", token.end + 2)
    elif not after.startswith("("):
        yield changed(f"{name}()", 0.5, "is a method, so it needs `()`.")
    if name[0].isupper() and after.startswith(("(", "[")):
        yield changed(f"new {name}", 0.6, "needs `new` before it.")
    for meant in MEANT.get(name, ()):
        end = token.end + 2 * (after.startswith("()") and meant.endswith(")"))
        yield changed(meant, 0.6, f"should be `{meant}`.", end)
    yield from _misspelt(code, file, token)
    use = file.around(token.start, "identifier")
    if use and file.text[token.start - 1] != ".":
        scope = code.scope(file, use, token.start)
        for holder in (each for each in scope if scope[each] in code.owners_of(name)):
            yield changed(f"{holder}.{name}", 0.9, f"should be `{holder}.{name}`.")
        if not after.startswith("("):
            for parameter in sorted(parameters_given(code, file, use)):
                yield _renamed(file, [token], parameter, 0.6, is_guess=False)
            yield from undeclared_edits(code, file, use)
            for other in _stand_ins(code, scope, after):
                yield _renamed(file, [token], other, 0.85, is_guess=True)
            for quote in "\"'" if _BEFORE_TEXT.search(file.text[: token.start][-20:]) else "":
                yield replace(changed(quote + name + quote, 1.4, "needs quotes."), is_guess=True)
    for rank, other in enumerate(members_like(code, file, use) if use else ()):
        yield _renamed(file, [token], other, 1.45 + rank / 10, is_guess=True)
    for member in code.members:
        if name.lower() in member.name.lower() or member.name.lower() in name.lower():
            end = token.end + 2 * (after.startswith("()") and member.parameters is None)
            found = changed(member.name, 1.4, f"should be `{member.name}`.", end)
            yield replace(found, is_guess=True)


def _stand_ins(code: Code, scope: Scope, after: str) -> list[str]:
    """The variables that may be the same thing: those never read, or with the member it uses."""
    member = re.match(r"\.(\w+)", after)
    owners = code.owners_of(member[1]) if member else []
    unread = [each for each in scope if code.is_unread(each) and each != "args"]
    return [each for each in scope if scope[each] in owners] or unread


def _misspelt(code: Code, file: JavaFile, token: Token) -> Iterator[Edit]:
    name, uses = token.text, code.mentions
    known = {*KEYWORDS, *LIBRARY_WORDS}.union(*(each.words for each in code.files))
    for rank, word in enumerate(near(name, known)):
        is_guess = not is_plain_slip(name, word)
        rarity = 0.8 + rank / 4 + is_guess / 2
        yield _renamed(file, [token], word, rarity, is_guess)
        yield _renamed(file, _all(file, name), word, rarity - 0.02, is_guess)
        # The slip may be in the declaration, and every use right.
        for one in code.files:
            classes = [b for a, b in pairwise(one.tokens) if (a.text, b.text) == ("class", word)]
            if declared := _all(one, word) if uses[word] == 1 else classes * word.islower():
                sooner = 0.1 if uses[name] > 1 else -0.1
                yield _renamed(one, declared, name, rarity - sooner, is_guess)


def _all(file: JavaFile, name: str) -> list[Token]:
    return [each for each in file.tokens if each.text == name]


def _renamed(file: JavaFile, tokens: list[Token], new: str, rarity: float, is_guess: bool) -> Edit:
    old = tokens[0].text
    reason = f"`{old}` on line {{line}} should be `{new}`."
    if tokens[1:]:
        reason = f"`{old}` should be `{new}`, on line {{line}} and further on."
    splices = tuple(Splice(each.start, each.end, new) for each in tokens)
    return Edit(file.path, splices, rarity, reason, is_guess=is_guess)


def class_for_object_edits(code: Code, file: JavaFile, offset: int) -> Iterator[Edit]:
    """`Board.move()`, where `board` was meant."""
    owner = next((each for each in file.tokens if each.end == offset), None)
    if owner and (use := file.around(owner.start, "identifier")):
        scope = code.scope(file, use, offset)
        holders = [name for name in reversed(scope) if scope[name].split("<")[0] == owner.text]
        yield from (_renamed(file, [owner], name, 0.5, len(holders) > 1) for name in holders)
        if not holders:
            yield _renamed(file, [owner], f"new {owner.text}()", 0.9, is_guess=True)


def illegal_name_edits(file: JavaFile, offset: int) -> Iterator[Edit]:
    """A keyword, two words, or a word that starts with a digit, wherever it is used as a name."""
    line = file.text[file.line_start(offset) : file.line_end(offset)]
    for declared in _DECLARED.finditer(file.text):
        old = declared[1]
        if old not in line or file.is_quoted(declared.start()):
            continue
        words = re.split("[ -]", old)
        if words[1:] and KEYWORDS.isdisjoint(words):
            new = words[0] + words[1][0].upper() + words[1][1:]
        elif old in KEYWORDS or old[0].isdigit():
            new = f"my{old[0].upper()}{old[1:]}"
        else:
            continue
        splices = tuple(Splice(*span, new) for span in _as_name(file, old, declared.end(1)))
        reason = f"Java does not allow the name `{old}` on line {{line}}. `{new}` would do."
        if splices:
            yield Edit(file.path, splices, 1.1 if words[1:] else 0.7, reason)


def _as_name(file: JavaFile, name: str, declared_until: int) -> Iterable[tuple[int, int]]:
    is_method = file.text[declared_until] == "("
    for use in re.finditer(rf"\b{re.escape(name)}\b", file.text):
        line = file.text[file.line_start(use.start()) : file.line_end(use.end())].strip()
        before, after = file.text[use.start() - 1], file.text[use.end() : use.end() + 20]
        is_cast = before == "(" and re.match(r"\) *[\w(]", after)
        is_keyword = is_cast or line == f"{name};" or not _AFTER_A_NAME.match(after)
        is_name = name not in KEYWORDS or not is_keyword or (is_method and after.startswith("("))
        if is_name and not file.is_quoted(use.start()):
            yield use.span()
