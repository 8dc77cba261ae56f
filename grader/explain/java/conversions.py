"""Repairs of a value that is not of the type that its place needs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from grader.explain.edits import Edit, edit
from grader.explain.java.code import Code
from grader.explain.java.syntax import JavaFile, code_children, enclosing
from grader.explain.java.variables import first_values
from grader.runtime.language import Diagnostic

_MISMATCH = re.compile(r"(\S+) cannot be converted to (\S+?)\)?$|from (\w+) to (\w+)", re.MULTILINE)
_PACKAGE = re.compile(r"\b(?:[a-z]\w*\.)+")
_FROM_TEXT = {
    "int": "Integer.parseInt({})",
    "long": "Long.parseLong({})",
    "double": "Double.parseDouble({})",
    "boolean": "Boolean.parseBoolean({})",
    "char": "{}.charAt(0)",
}
_READERS = {"int": ("nextInt",), "double": ("nextDouble",), "String": ("next", "nextLine")}
_HOLDERS = (
    *("variable_declarator", "assignment_expression", "return_statement", "argument_list"),
    *("dimensions_expr", "array_initializer", "switch_label"),
)
_BOXES = {"int": "Integer", "char": "Character"}
_COMMON_TYPES = ("void", "int", "String", "boolean", "double", "char")


def mismatch_edits(code: Code, file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    """Either the value is converted, or the declaration gets the value's type."""
    match = _MISMATCH.search(_PACKAGE.sub("", error.message))
    value = _value_at(file, error.offset)
    if not (match and value and value.parent):
        return
    found, wanted = filter(None, match.groups())
    reason = f"The `{found}` on line {{line}} must be converted to `{wanted}`."
    is_in_call = "cant.apply" in error.code and value.child_by_field_name("arguments")
    for each in code_children(value.child_by_field_name("arguments")) if is_in_call else [value]:
        if text := _converted(file.source(each), each.type, found, wanted):
            yield edit(file.path, each.start_byte, each.end_byte, text, 1, reason)
    if value.parent.type == "argument_list" and len(given := code_children(value.parent)) == 2:
        exchanged = ", ".join(map(file.source, reversed(given)))
        reason = "The values of the call on line {line} are in the wrong order."
        yield edit(file.path, given[0].start_byte, given[1].end_byte, exchanged, 0.9, reason)
    if value.type == "method_invocation":
        yield from _retyped(code, file.field(value, "name"), found, wanted, 1.3)
        called = value.child_by_field_name("name") or value
        for reader in _READERS.get(wanted, ()) if file.source(called).startswith("next") else ():
            reason = f"Line {{line}} must read its `{wanted}` with `{reader}`."
            yield edit(file.path, called.start_byte, called.end_byte, reader, 1.05, reason)
    if value.parent.type == "return_statement":
        name = file.field(enclosing(value, "method_declaration") or value, "name")
    elif value.parent.type == "argument_list":
        name = _parameter_for(code, file, value)
    elif value.parent.type == "array_initializer":
        name = file.field(enclosing(value, "variable_declarator") or value, "name")
        wanted, found = f"{wanted}[]", f"{found}[]"
    else:  # What is assigned to, or else the value itself, as with an index.
        is_index = value.parent.type == "array_access"
        name = file.source(value if is_index else value.parent.named_children[0]).split(".")[-1]
        wanted, found = (found, wanted) if is_index else (wanted, found)
    if found != "void":
        yield from _retyped(code, name, wanted, found, 1.1)


def _parameter_for(code: Code, file: JavaFile, value: Node) -> str:
    call = enclosing(value.parent, "method_invocation") or value
    index = code_children(value.parent).index(value)
    for home, kind in code.types_declared_for(file.field(call, "name")):
        parameters = code_children((kind.parent or kind).child_by_field_name("parameters"))
        return home.field(parameters[index], "name") if parameters[index:] else ""
    return ""


def array_type_edits(code: Code, file: JavaFile, offset: int) -> Iterator[Edit]:
    """A variable that is used as an array lacks its `[]`."""
    node = file.around(offset, "array_access", "variable_declarator", "field_access")
    name = re.split(r"[=\[]|\.length\b", file.source(node))[0].strip()
    for home, kind in code.types_declared_for(name):
        reason = f"`{name}` on line {{line}} is an array, so its type needs `[]`."
        yield edit(home.path, kind.end_byte, kind.end_byte, "[]", 0.9, reason)


def _value_at(file: JavaFile, offset: int) -> Node | None:
    node = file.root.descendant_for_byte_range(offset, offset + 1)
    while node and (outer := node.parent):
        is_index = outer.child_by_field_name("index") == node
        if outer.type.endswith("statement") and node.type == "parenthesized_expression":
            return code_children(node)[0]
        if node.is_named and (is_index or outer.type in _HOLDERS or outer.type == "for_statement"):
            break
        node = outer
    return node


def _converted(text: str, form: str, found: str, wanted: str) -> str | None:
    whole = f"({text})" if form in ("binary_expression", "ternary_expression") else text
    if form == "string_literal":
        return f"'{text[1:-1]}'" if wanted == "char" else text[1:-1]
    if form.endswith("literal") and wanted == "String":
        return '"' + text.strip("'") + '"'
    if found == "String":
        return _FROM_TEXT.get(wanted, "").format(whole)
    if wanted == "String":
        return f"String.valueOf({text})" if found in _FROM_TEXT else None
    if wanted == "boolean":
        tested = f"{text} != {0 if found == 'int' else 'null'}"
        return None if "=" in text else {"0": "false", "1": "true"}.get(text, tested)
    if text == "null":
        return next(first_values(wanted))[0]
    return f"({wanted}) {whole}" if wanted in ("int", "long", "float", "char") else None


def _retyped(code: Code, name: str, old: str, new: str, rarity: float) -> Iterator[Edit]:
    for file, kind in code.types_declared_for(name):
        if file.source(kind) == old:
            reason = f"`{name}` on line {{line}} must be of type `{new}`, and not `{old}`."
            yield edit(file.path, kind.start_byte, kind.end_byte, new, rarity, reason)


def boxing_edits(file: JavaFile, offset: int) -> Iterator[Edit]:
    if kind := file.around(offset, "integral_type", "floating_point_type", "boolean_type"):
        name = file.source(kind)
        box = _BOXES.get(name, name.title())
        reason = f"Between `<` and `>`, `{name}` is written `{box}`, on line {{line}}."
        yield edit(file.path, kind.start_byte, kind.end_byte, box, 0.5, reason)


def result_type_edits(code: Code, file: JavaFile, offset: int) -> Iterator[Edit]:
    """For a method with no type, or a `void` one that returns a value."""
    method = file.around(offset, "method_declaration", "constructor_declaration")
    if not (method and (name := method.child_by_field_name("name"))):
        return
    start = (method.child_by_field_name("type") or name).start_byte
    returned = [
        code.type_of(file, value, code.scope(file, node, node.start_byte))
        for node in file.nodes
        if node.type == "return_statement" and enclosing(node, method.type) == method
        for value in code_children(node)
    ]
    is_main = file.source(name) == "main"
    for kind in ["void"] if is_main else filter(None, [*returned, *_COMMON_TYPES]):
        reason = f"The method on line {{line}} needs the return type `{kind}`."
        yield edit(file.path, start, name.start_byte, f"{kind} ", 1, reason)
    if statement := file.around(offset, "return_statement"):
        reason = "The method is `void`, so line {line} cannot return a value."
        found = edit(file.path, statement.start_byte, statement.end_byte, "return;", 1.2, reason)
        yield replace(found, is_guess=not is_main)


def _is_result_used(code: Code, method: str) -> bool:
    return any(
        call.parent and call.parent.type != "expression_statement"
        for file in code.files
        for call in file.nodes
        if call.type == "method_invocation" and file.field(call, "name") == method
    )


def missing_return_edits(code: Code, file: JavaFile, offset: int) -> Iterator[Edit]:
    method = file.around(offset, "method_declaration")
    body = method.child_by_field_name("body") if method else None
    if not (method and body and code_children(body)):
        return
    kind, last = file.field(method, "type"), code_children(body)[-1]
    never_returns = "return" not in file.source(body)
    if never_returns and not _is_result_used(code, file.field(method, "name")):
        yield from _retyped(code, file.field(method, "name"), kind, "void", 0.8)
    scope = code.scope(file, body, offset)
    variables = [(name, 0.0) for name in reversed(scope) if scope[name] == kind]
    # What the method works out and then never uses can only be its result.
    worked_out = [name for name, _ in variables if name in code.first_values and code.writes[name]]
    idle = list(filter(code.is_unread, worked_out))
    sure = ("true", "false", *(idle if never_returns and len(idle) == 1 else ()))
    reason = "The method that ends on line {line} can end without a `return`."
    for value, rarity in [*variables[:3], *first_values(kind)]:
        at = file.line_end(last.end_byte) if "\n" in file.text[last.end_byte : offset] else offset
        line = f"\n{file.margin(last.start_byte)}return {value};"
        closer = edit(file.path, offset, offset, "", 1 + rarity, reason)
        splices = (*closer.splices, *edit(file.path, at, at, line).splices)
        yield replace(closer, splices=splices, is_guess=value not in sure)
