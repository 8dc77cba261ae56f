"""Chooses the repairs for an error that javac finds once a file parses, by the error's code."""

import re
from collections.abc import Iterator

from grader.explain.edits import Edit, Splice, edit
from grader.explain.java import calls, conversions, names, variables
from grader.explain.java.code import CALLABLES, Code
from grader.explain.java.spelling import near
from grader.explain.java.syntax import JavaFile, code_children
from grader.runtime.language import Diagnostic

_MISSING_NAME = re.compile(r"symbol: +\w+ ([\w$]+)|package ([\w$.]+) does not exist")


def symbol_edits(code: Code, file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    kind, at = error.code.removeprefix("compiler.err."), error.offset
    if missing := _MISSING_NAME.search(error.message):
        words = (missing[1] or missing[2]).split(".")
        start, end = file.line_start(at), file.line_end(at)
        on_line = [t for t in file.tokens if start <= t.start < end and t.text in words]
        for token in sorted(on_line, key=lambda t: abs(t.start - at))[: len(words)]:
            yield from names.unknown_name_edits(code, file, token)
    elif kind.startswith("unreported.exception"):
        yield from _throws(file, error)
    elif kind in ("except.never.thrown.in.try", "except.already.caught"):
        yield from _needless_catch(file, at)
    elif kind == "invalid.meth.decl.ret.type.req" or "unexpected return value" in error.message:
        yield from _misnamed_constructor(file, at)
        yield from conversions.result_type_edits(code, file, at)
    elif kind == "missing.ret.stmt":
        yield from conversions.missing_return_edits(code, file, at)
    elif kind in ("array.req.but.found", "illegal.initializer.for.type") or (
        kind == "cant.deref" and re.match(r"\.length\b(?!\()", file.text[at:])
    ):
        yield from conversions.array_type_edits(code, file, at)
    elif kind == "type.found.req":
        yield from conversions.boxing_edits(file, at)
    elif kind == "already.defined":
        yield from variables.duplicate_edits(file, at)
    elif kind.endswith("initialized") and (use := file.around(at, "identifier")):
        yield from variables.first_value_edits(code, file, use)
    elif kind == "unreachable.stmt":
        yield from _unreachable(file, at)
    elif error.syntax:
        yield from names.illegal_name_edits(file, at)
    else:
        if kind == "non-static.cant.be.ref":
            yield from names.class_for_object_edits(code, file, at)
            yield from calls.inner_class_edits(file, at)
        elif kind == "report.access":
            yield from calls.getter_edits(code, file, at)
        elif kind.startswith("cant.apply"):
            yield from calls.argument_edits(code, file, at)
        yield from conversions.mismatch_edits(code, file, error)
        yield from _modifier_edits(code, kind, error.message)


def _unreachable(file: JavaFile, offset: int) -> Iterator[Edit]:
    simple = ("break_statement", "return_statement", "expression_statement")
    if (statement := file.around(offset, *simple)) and (jump := statement.prev_named_sibling):
        reason = "The statement on line {line} can never be reached."
        removal, does_work = file.removal(statement), statement.type == "expression_statement"
        if does_work:
            earlier = (removal, file.line_above(jump, file.source(statement)))
            yield Edit(file.path, earlier, 1, f"{reason} It belongs earlier.", is_guess=True)
        yield Edit(file.path, (removal,), 1.1, reason, is_guess=does_work)


def _throws(file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    method = file.around(error.offset, *CALLABLES)
    thrown = re.search(r"unreported exception ([\w.$]+)", error.message)
    if method and thrown and (parameters := method.child_by_field_name("parameters")):
        clause = next((each for each in method.children if each.type == "throws"), None)
        at, text = (clause or parameters).end_byte, ", " if clause else " throws "
        package, _, name = thrown[1].rpartition(".")
        is_known = package == "java.lang" or any(
            f"import {package}.{imported};" in file.text for imported in (name, "*")
        )
        reason = f"A `{name}` must be caught, or declared with `throws`."
        yield edit(file.path, at, at, text + (name if is_known else thrown[1]), 0.5, reason)


def _needless_catch(file: JavaFile, offset: int) -> Iterator[Edit]:
    """It can never run, so it goes. Or else it was meant for some other exception."""
    clause = file.around(offset, "catch_clause")
    if not (clause and (whole := clause.parent) and (before := clause.prev_sibling)):
        return
    reason = "The `catch` on line {line} is for an exception that never gets there."
    splices = [Splice(before.end_byte, clause.end_byte, "")]
    if len(code_children(whole)) == 2:
        body = file.source(whole.child_by_field_name("body"))[1:-1]
        inner = re.search(r"\n[ \t]*(?=\S)", body)
        margin = "\n" + file.margin(whole.start_byte)
        text = (body.replace(inner[0], margin) if inner else body).strip()
        splices.append(Splice(whole.start_byte, before.end_byte, text))
    yield Edit(file.path, tuple(splices), 1, reason)
    if caught := re.compile(r"[\w.]*Exception").search(file.text, offset, clause.end_byte):
        yield Edit(file.path, (Splice(*caught.span(), "Exception"),), 1.1, reason, is_guess=True)


def _misnamed_constructor(file: JavaFile, offset: int) -> Iterator[Edit]:
    token = next(each for each in file.tokens if each.end > offset)
    owner = file.around(offset, "class_declaration")
    if owner and file.around(offset, "constructor_declaration"):
        name = file.field(owner, "name")
        reason = f"The constructor on line {{line}} must be called `{name}`."
        rarity = 0.5 if near(token.text, [name]) else 1.2
        yield edit(file.path, token.start, token.end, name, rarity, reason)


def _modifier_edits(code: Code, kind: str, message: str) -> Iterator[Edit]:
    """Where the error is at a use, and the repair at the declaration."""
    named = re.search(r"(?:variable|method) ([\w$]+)|^([\w$]+)(?:\(.*\))? has private", message)
    name = (named[1] or named[2]) if named else ""
    word = "private" if kind == "report.access" else "final" if "cant.assign" in kind else None
    for file, declared in code.types_declared_for(name):
        start, end = (declared.parent or declared).start_byte, declared.start_byte
        if kind == "non-static.cant.be.ref":
            reason = f"`{name}` on line {{line}} must be `static`, as a static method uses it."
            yield edit(file.path, end, end, "static ", 1, reason)
        if word and (at := file.text.find(f"{word} ", start, end)) >= 0:
            reason = f"`{name}` on line {{line}} cannot be `{word}`, the way it is used."
            yield edit(file.path, at, at + len(word) + 1, "", 1, reason)
