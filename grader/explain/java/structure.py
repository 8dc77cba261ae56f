"""Code that stands in the wrong place: methods, modifiers, declarations and stray text."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from grader.explain.edits import Edit, Splice, edit
from grader.explain.java.spelling import HOME_OF
from grader.explain.java.syntax import JavaFile, Token, code_children, walk
from grader.runtime.language import Diagnostic

_METHOD_HEAD = re.compile(
    r"\s*(?:(?:public|private|protected|static)\s+)*(?!else|new)[\w.<>\[\]]+\s+\w+\s*"
    r"\([\w\s,.<>\[\]]*\)\s*(?:throws[\w\s,.]+)?\{"
)
_FIELD_MODIFIERS = ("public", "private", "protected", "static")
_PACKAGE = re.compile(r"^\s*package\s+[\w.]+\s*;", re.MULTILINE)


def structure_edits(files: Sequence[JavaFile], file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    for each in files:
        yield from _members_outside(each)
        yield from _void_constructors(each)
        yield from _imports_over_own_classes(files, each)
    yield from _import_edits(file, error.offset)
    if error.syntax:
        yield from _local_modifiers(file, error.offset)
        yield from _nested_method(file, error.offset)
        yield from _comment_edits(file, error.offset)
    else:
        yield from _package_edits(files, file)
    if error.code.endswith("else.without.if"):
        yield from _unbraced_branch(file, error.offset)
    if error.code.endswith(("else.without.if", "meth.body.or.decl.abstract", "ret.outside.meth")):
        yield from _semicolon_before_block(file, error.offset)


def _blocks(file: JavaFile) -> list[tuple[Token, Token]]:
    """Each pair of braces, the inner ones first."""
    opened, pairs = [], []
    for token in file.tokens:
        if token.text == "{":
            opened.append(token)
        elif token.text == "}" and opened:
            pairs.append((opened.pop(), token))
    return pairs


def _members_outside(file: JavaFile) -> Iterator[Edit]:
    strays = ("method_declaration", "local_variable_declaration")
    top = code_children(file.root)
    for at, (owner, first) in enumerate(pairwise(top), 1):
        if owner.type == "class_declaration" and first.type in strays:
            last = [each for each in top[at:] if each.type in strays][-1]
            splices = (
                Splice(first.start_byte, first.start_byte, ""),
                Splice(owner.end_byte - 1, owner.end_byte, ""),
                Splice(last.end_byte, last.end_byte, "\n}"),
            )
            reason = "The code from line {line} on is outside its class, whose `}` comes too early."
            yield Edit(file.path, splices, 1.5, reason)


def _void_constructors(file: JavaFile) -> Iterator[Edit]:
    for name in re.findall(r"\bclass\s+(\w+)", file.text):
        if word := re.search(rf"\b(?:static\s+)?void\s+(?={name}\s*\()", file.text):
            reason = "The constructor on line {line} takes no `void`."
            yield edit(file.path, *word.span(), "", 0.4, reason)


def _imports_over_own_classes(files: Sequence[JavaFile], file: JavaFile) -> Iterator[Edit]:
    for line in re.finditer(r"import\s+javax?\.[\w.]+\.(\w+)\s*;\s*?\n", file.text):
        if any(re.search(rf"\bclass\s+{line[1]}\b", each.text) for each in files):
            reason = f"The import on line {{line}} hides the program's own `{line[1]}`."
            yield edit(file.path, *line.span(), "", 0.4, reason)


def _import_edits(file: JavaFile, offset: int) -> Iterator[Edit]:
    """An import that is not at the top, or that names what is neither there nor used."""
    start, end = file.line_start(offset), file.line_end(offset)
    statement = re.match(r"\s*import\s+(?:static\s+)?(?:\w+\.)*([\w*]+)\s*;", file.text[start:end])
    if statement is None:
        return
    whole = Splice(start, start + statement.end(), "")
    first = next((each for each in file.tokens if each.text == "{"), None)
    if first and first.start < start:
        top = Splice(0, 0, statement[0].strip() + "\n")
        yield Edit(file.path, (whole, top), 0.5, "The import on line {line} belongs at the top.")
    elif home := HOME_OF.get(statement[1]):
        line = f"import {home}.{statement[1]};"
        yield edit(
            file.path, whole.start, whole.end, line, 0.4, f"Line {{line}} should be `{line}`"
        )
    elif [each.text for each in file.tokens].count(statement[1]) == 1 or statement[1] == "*":
        reason = "The import on line {line} names something that Java lacks, and is not needed."
        yield Edit(file.path, (whole,), 1.6 if statement[1] == "*" else 1, reason)


def _local_modifiers(file: JavaFile, offset: int) -> Iterator[Edit]:
    method = file.around(offset, "method_declaration", "constructor_declaration")
    splices = [
        Splice(word.start_byte, word.end_byte + (file.text[word.end_byte] == " "), "")
        for node in (walk(method) if method else ())
        if node.type == "local_variable_declaration"
        for word in node.children[0].children
        if word.type in _FIELD_MODIFIERS
    ]
    if splices:
        word = file.text[splices[0].start : splices[0].end].strip()
        reason = f"The variable on line {{line}} is inside a method, so it cannot be `{word}`."
        yield Edit(file.path, tuple(splices), 1, reason)


def _nested_method(file: JavaFile, offset: int) -> Iterator[Edit]:
    start = file.line_start(offset)
    head, blocks = _METHOD_HEAD.match(file.text, start), _blocks(file)
    if head is None:
        return
    around = [closer for opener, closer in blocks if opener.start < head.end() <= closer.start]
    # Its own block, then at least that of the method around it, and last the class's.
    if len(around) >= 3:
        end, after = around[0].end, around[-2].end
        splices = (Splice(start, end, ""), Splice(after, after, f"\n\n{file.text[start:end]}"))
        yield Edit(file.path, splices, 1.5, "The method on line {line} is inside another method.")


def _comment_edits(file: JavaFile, offset: int) -> Iterator[Edit]:
    start, end = file.line_start(offset), file.line_end(offset)
    line = file.text[start:end]
    for slash in re.finditer(r"(?:^|[;{}])\s*(/|#|\\\\)(?![/*])", line):
        span = (start + slash.start(1), start + slash.end(1))
        yield edit(file.path, *span, "//", 0.8, "The comment on line {line} must start with `//`.")
    is_outside = not any(a.start < start < b.start for a, b in _blocks(file))
    if is_outside and not re.search(r"[{}();]|\b(class|import|package)\b", line):
        reason = "Line {line} is not Java, so it must be a comment."
        yield edit(file.path, start, start, "// ", 1, reason)
    for comment in re.finditer(r"/\*.*(?:\n[ \t]*\*.*)*", file.text):
        if "*/" not in comment[0] and comment.start() <= offset:
            reason = "The comment that ends on line {line} needs a `*/`."
            yield edit(file.path, comment.end(), comment.end(), " */", 1, reason)
    if unopened := re.match(r"\s*(/?)\*", line):
        span = (start + unopened.start(1), start + unopened.end())
        yield edit(file.path, *span, "/*", 1, "The comment on line {line} must start with `/*`.")


def _package_edits(files: Sequence[JavaFile], file: JavaFile) -> Iterator[Edit]:
    declared = {each.path: _PACKAGE.search(each.text) for each in files}
    lines = [match[0].strip() for match in declared.values() if match]
    for each in files:
        own = declared[each.path]
        for line in sorted(set(lines) - {own[0].strip() if own else ""}):
            reason = f"Like the other files, this one must start with `{line}`"
            text = line if own else f"{line}\n"
            rarity = 1.6 + (each is not file) / 10 - lines.count(line) / 100
            yield edit(each.path, *(own.span() if own else (0, 0)), text, rarity, reason)


def _unbraced_branch(file: JavaFile, offset: int) -> Iterator[Edit]:
    """The lines that are indented under an `if` were all meant to belong to it."""
    start = file.line_start(offset)
    margin = re.escape(file.text[start:offset])
    pattern = rf"^{margin}(?:else )?if\b.*\)[ \t]*()\r?\n(?:{margin}[ \t].*\n|\s*\n)+\Z"
    if branch := re.search(pattern, file.text[:start], re.MULTILINE):
        at = branch.start(1)
        reason = "The `if` on line {line} has several statements, so they need `{` and `}`."
        yield Edit(file.path, (Splice(at, at, " {"), Splice(offset, offset, "} ")), 1, reason)


def _semicolon_before_block(file: JavaFile, offset: int) -> Iterator[Edit]:
    tokens = file.tokens
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (before.text, token.text) == (")", ";") and (
            after.text == "{" or re.match(r"[ \t]*if\b", file.text[file.line_start(token.start) :])
        ):
            reason = "The `;` on line {line} cuts off the code that follows it."
            rarity = 0.8 + abs(token.start - offset) / len(file.text)
            yield edit(file.path, token.start, token.end, "", rarity, reason)
