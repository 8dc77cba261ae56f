"""Mends for the errors that javac finds once a file parses: names, imports and declarations."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from grader.explain.edits import Edit, Splice, edit
from grader.explain.java.code import CALLABLES
from grader.explain.java.spelling import HOME_OF, KEYWORDS, LIBRARY_WORDS, near
from grader.explain.java.syntax import JavaFile, Token, walk
from grader.runtime.language import Diagnostic

DEFAULTS = {"int": "0", "long": "0", "double": "0", "char": "' '", "boolean": "false"}
_MISSING_NAME = re.compile(r"symbol: +\w+ ([\w$]+)|package ([\w$.]+) does not exist")


def symbol_edits(files: Sequence[JavaFile], file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    code = error.code.removeprefix("compiler.err.")
    yield from _import_edits(file, error.offset)
    if missing := _MISSING_NAME.search(error.message):
        names = (missing[1] or missing[2]).split(".")
        start, end = file.line_start(error.offset), file.line_end(error.offset)
        on_line = [t for t in file.tokens if start <= t.start < end and t.text in names]
        for token in sorted(on_line, key=lambda t: abs(t.start - error.offset))[: len(names)]:
            yield from _unknown_name(files, file, token)
    elif code.startswith("unreported.exception"):
        yield from _throws(file, error)
    elif code == "invalid.meth.decl.ret.type.req":
        yield from _untyped_method(file, error.offset)
    elif code == "missing.ret.stmt":
        yield from _missing_return(file, error.offset)
    elif code == "already.defined":
        yield from _declared_twice(file, error.offset)
    elif code == "unreachable.stmt":
        yield from _unreachable(file, error.offset)
    elif "lossy conversion" in error.message:
        yield from _cast(file, error)
    else:
        yield from _class_for_object(file, error)
        yield from _declaration_edits(files, code, error.message)


def _unknown_name(files: Sequence[JavaFile], file: JavaFile, token: Token) -> Iterator[Edit]:
    name = token.text
    if name in HOME_OF:
        at = next((t.end + 1 for t in file.tokens if t.text == ";"), 0)
        at = at if file.tokens[0].text == "package" else 0
        line = f"import {HOME_OF[name]}.{name};"
        yield edit(file.path, at, at, f"{line}\n", 0.5, f"`{name}` needs an import: `{line}`")
    uses = Counter(each.text for one in files for each in one.tokens if each.is_word)
    for rank, word in enumerate(near(name, {*uses, *KEYWORDS, *LIBRARY_WORDS})):
        reason = f"`{name}` on line {{line}} should be `{word}`."
        yield edit(file.path, token.start, token.end, word, 0.8 + rank / 2, reason)
        if len(same := [each for each in file.tokens if each.text == name]) > 1:
            splices = tuple(Splice(each.start, each.end, word) for each in same)
            reason = f"`{name}` should be `{word}`, on line {{line}} and further on."
            yield Edit(file.path, splices, 0.78 + rank / 2, reason)
        # The slip may be in the declaration, and every use right.
        for one in files if uses[word] == 1 else ():
            for other in (each for each in one.tokens if each.text == word):
                reason = f"`{word}` on line {{line}} should be `{name}`."
                yield edit(
                    one.path, other.start, other.end, name, 0.7 if uses[name] > 1 else 0.9, reason
                )
    yield from _out_of_scope(file, token)
    after = file.text[token.end :]
    if after.startswith("()"):
        reason = f"`{name}` on line {{line}} is no method, so it takes no `()`."
        yield edit(file.path, token.end, token.end + 2, "", 0.9, reason)
    elif re.match(r"\s*=[^=]", after):
        reason = f"`{name}` on line {{line}} is never declared."
        yield edit(file.path, token.start, token.start, "var ", 1.5, reason)
    elif not after.startswith("("):
        reason = f"`{name}` on line {{line}} is a method, so it needs `()`."
        yield edit(file.path, token.end, token.end, "()", 0.9, reason)
    if name[0].isupper() and after.startswith(("(", "[")):
        yield edit(
            file.path, token.start, token.start, "new ", 0.9, "`new` is missing on line {line}."
        )


def _out_of_scope(file: JavaFile, token: Token) -> Iterator[Edit]:
    """It is declared in an inner block, and used after that has ended."""
    method = file.around(token.start, *CALLABLES)
    for node in walk(method) if method else ():
        declarator = node.child_by_field_name("declarator")
        if node.type != "local_variable_declaration" or not declarator:
            continue
        if file.field(declarator, "name") == token.text and node.end_byte < token.start:
            outer = node
            while outer.parent and not (
                outer.parent.type == "block" and outer.parent.end_byte > token.start
            ):
                outer = outer.parent
            kind = file.field(node, "type")
            hoisted = f"{kind} {token.text} = {DEFAULTS.get(kind, 'null')}; "
            splices = (
                Splice(node.start_byte, declarator.start_byte, ""),
                Splice(outer.start_byte, outer.start_byte, hoisted),
            )
            reason = f"`{token.text}` exists only inside the block of line {{line}}."
            yield Edit(file.path, splices, 0.75, f"{reason} Declare it before that block.")


def _unreachable(file: JavaFile, offset: int) -> Iterator[Edit]:
    simple = ("break_statement", "return_statement", "expression_statement")
    if statement := file.around(offset, *simple):
        reason = "The statement on line {line} can never be reached."
        yield edit(file.path, statement.start_byte, statement.end_byte, "", 3, reason)


def _import_edits(file: JavaFile, offset: int) -> Iterator[Edit]:
    """An import that is not at the top, or that names what is neither there nor used."""
    start, end = file.line_start(offset), file.line_end(offset)
    statement = re.match(r"\s*import\s+(?:static\s+)?[\w.]+\.([\w*]+)\s*;", file.text[start:end])
    if statement is None:
        return
    whole = Splice(start, start + statement.end(), "")
    first = next((each for each in file.tokens if each.text == "{"), None)
    if first and first.start < start:
        top = Splice(0, 0, statement[0].strip() + "\n")
        yield Edit(file.path, (whole, top), 0.5, "The import on line {line} belongs at the top.")
    elif [each.text for each in file.tokens].count(statement[1]) == 1 or statement[1] == "*":
        reason = "The import on line {line} names something that Java lacks, and is not needed."
        yield Edit(file.path, (whole,), 1.6 if statement[1] == "*" else 1, reason)


def _throws(file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    method = file.around(error.offset, *CALLABLES)
    thrown = re.search(r"unreported exception ([\w.$]+)", error.message)
    if method and thrown and (parameters := method.child_by_field_name("parameters")):
        clause = next((each for each in method.children if each.type == "throws"), None)
        at, text = (clause or parameters).end_byte, ", " if clause else " throws "
        name = thrown[1].rpartition(".")[2]
        reason = f"A `{name}` must be caught, or declared with `throws`."
        yield edit(file.path, at, at, text + thrown[1], 0.5, reason)


def _class_for_object(file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    """`Board.move()`, where `board` was meant."""
    owner = next((each for each in file.tokens if each.end == error.offset), None)
    if owner and "non-static" in error.code:
        for word in sorted({t.text for t in file.tokens if t.text.lower() == owner.text.lower()}):
            reason = f"`{owner.text}` on line {{line}} should be `{word}`."
            yield edit(file.path, owner.start, owner.end, word, 0.5, reason)


def _untyped_method(file: JavaFile, offset: int) -> Iterator[Edit]:
    token = next(each for each in file.tokens if each.end > offset)
    owner = file.around(offset, "class_declaration")
    for name in near(token.text, [file.field(owner, "name")] if owner else []):
        reason = f"The constructor on line {{line}} must be called `{name}`."
        yield edit(file.path, token.start, token.end, name, 0.5, reason)
    for kind in ("void", "int", "String", "boolean"):
        reason = f"The method on line {{line}} needs a return type, such as `{kind}`."
        yield edit(file.path, token.start, token.start, f"{kind} ", 1, reason)


def _missing_return(file: JavaFile, offset: int) -> Iterator[Edit]:
    if method := file.around(offset, "method_declaration"):
        value = DEFAULTS.get(file.field(method, "type"), "null")
        reason = "The method that ends on line {line} can end without a `return`."
        yield edit(file.path, offset, offset, f"return {value}; ", 1, reason)


def _declared_twice(file: JavaFile, offset: int) -> Iterator[Edit]:
    declaration = file.around(offset, "local_variable_declaration")
    if declaration and "=" in file.source(declaration):
        reason = "The variable on line {line} is declared already, so leave out its type."
        yield edit(file.path, declaration.start_byte, offset, "", 0.8, reason)


def _cast(file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    owner = file.around(
        error.offset, "variable_declarator", "assignment_expression", "return_statement"
    )
    value = owner.named_children[-1] if owner else None
    if value and (kind := re.search(r" to (\w+)", error.message)):
        reason = f"The value on line {{line}} needs a cast to `{kind[1]}`."
        text = f"({kind[1]}) ({file.source(value)})"
        yield edit(file.path, value.start_byte, value.end_byte, text, 1, reason)


def _declaration_edits(files: Sequence[JavaFile], code: str, message: str) -> Iterator[Edit]:
    """Where the error is at a use, and the mend at the declaration."""
    named = re.search(r"(?:variable|method) ([\w$]+)|^([\w$]+)(?:\(.*\))? has private", message)
    for file in files if named else ():
        for declarator in walk(file.root):
            is_declarator = declarator.type in ("variable_declarator", "method_declaration")
            if named and is_declarator and file.field(declarator, "name") == (named[1] or named[2]):
                yield from _mended_declaration(file, declarator, code)


def _mended_declaration(file: JavaFile, declarator: Node, code: str) -> Iterator[Edit]:
    whole = declarator if declarator.type == "method_declaration" else declarator.parent
    kind = whole.child_by_field_name("type") if whole else None
    if whole is None or kind is None:
        return
    name = file.field(declarator, "name")
    if code == "non-static.cant.be.ref":
        reason = f"`{name}` on line {{line}} must be `static`, as a static method uses it."
        yield edit(file.path, kind.start_byte, kind.start_byte, "static ", 1, reason)
    elif code.startswith("var.") and "initialized" in code and "=" not in file.source(declarator):
        value = DEFAULTS.get(file.source(kind), "null")
        reason = f"`{name}` on line {{line}} needs a value to start with."
        yield edit(file.path, declarator.end_byte, declarator.end_byte, f" = {value}", 1, reason)
    word = "private" if code == "report.access" else "final" if "cant.assign" in code else None
    if word and (at := file.text.find(f"{word} ", whole.start_byte, kind.start_byte)) >= 0:
        reason = f"`{name}` on line {{line}} cannot be `{word}`, the way it is used."
        yield edit(file.path, at, at + len(word) + 1, "", 1, reason)
