"""Repairs of a use of the program's own methods and fields that does not fit their declarations."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from grader.explain.edits import Edit, edit
from grader.explain.java.code import CALLABLES, Code, owner_of
from grader.explain.java.spelling import is_plain_slip
from grader.explain.java.syntax import JavaFile, code_children, enclosing
from grader.explain.java.variables import first_values

_CALLS = ("method_invocation", "object_creation_expression")
_MOST_GUESSES = 3


def argument_edits(code: Code, file: JavaFile, offset: int) -> Iterator[Edit]:
    """For a call with one value too few or too many. Which one that is, is a guess."""
    call = file.around(offset, *_CALLS)
    if not (call and (listed := call.child_by_field_name("arguments"))):
        return
    name, given = _callee(file, call), list(map(file.source, code_children(listed)))
    scope = code.scope(file, call, offset)

    def with_values(values: list[str], rarity: float, reason: str) -> Edit:
        text = f"({', '.join(values)})"
        found = edit(file.path, listed.start_byte, listed.end_byte, text, rarity, reason)
        return replace(found, is_guess=True)

    for parameters in _parameters_of(code, name):
        names = [parameter for parameter, _ in parameters]
        if len(names) == len(given) - 1:
            reason = f"Line {{line}} gives `{name}` a value too many."
            for at in _spare_places(given, names):
                yield with_values(given[:at] + given[at + 1 :], 1, reason)
        for at in _spare_places(names, given) if len(names) == len(given) + 1 else ():
            parameter, kind = parameters[at]
            reason = f"Line {{line}} gives `{name}` no value for `{parameter}`."
            fitting = [each for each in reversed(scope) if scope[each] == kind]
            fitting.sort(key=lambda variable: (variable in given, variable != parameter))
            for rank, value in enumerate([*fitting[:_MOST_GUESSES], next(first_values(kind))[0]]):
                yield with_values([*given[:at], value, *given[at:]], 1 + rank / 10, reason)


def _spare_places(longer: list[str], shorter: list[str]) -> list[int]:
    """Of the items that may have no partner, the last first. Names that are alike stay paired."""

    def pairs_without(at: int) -> int:
        rest = map(str.lower, longer[:at] + longer[at + 1 :])
        pairs = zip(rest, map(str.lower, shorter), strict=True)
        return sum(is_plain_slip(one, two) for one, two in pairs)

    most = max(map(pairs_without, range(len(longer))))
    return [at for at in reversed(range(len(longer))) if pairs_without(at) == most]


def parameters_given(code: Code, file: JavaFile, use: Node) -> set[str]:
    """The parameters of the method around this name to which its callers pass that very name."""
    method = enclosing(use, *CALLABLES)
    if method is None:
        return set()
    return {
        parameter
        for home in code.files
        for call in home.nodes
        if call.type in _CALLS and _callee(home, call) == file.field(method, "name")
        for (parameter, _), value in zip(
            _parameters(file, method),
            code_children(call.child_by_field_name("arguments")),
            strict=False,
        )
        if home.source(value) == file.source(use)
    }


def members_like(code: Code, file: JavaFile, use: Node) -> list[str]:
    """Of the class that lacks this member, those that could take its place. The idle ones first."""
    whole = use.parent or use
    holder, listed = map(whole.child_by_field_name, ("object", "arguments"))
    if holder == use or not (holder or listed):
        return []
    is_own = holder is None or holder.type == "this"
    scope = code.scope(file, use, use.start_byte)
    owner = owner_of(file, use) if is_own else code.type_of(file, holder, scope)
    caller = file.field(enclosing(use, *CALLABLES) or use, "name")
    count = len(code_children(listed)) if listed else None
    names = [
        member.name
        for member in code.members
        if member.owner == (owner or file.source(holder)) and member.name not in ("main", caller)
        if count == (None if member.parameters is None else len(member.parameters))
    ]
    names.sort(key=lambda name: not (code.is_unread(name) or code.is_unset(name)))
    return names[:_MOST_GUESSES]


def getter_edits(code: Code, file: JavaFile, offset: int) -> Iterator[Edit]:
    """A private field is read from outside, where its class has a method that only returns it."""
    access = file.around(offset, "field_access")
    if not (access and (field := access.child_by_field_name("field"))):
        return
    name = file.source(field)
    getter = re.compile(rf"(\w+)\s*\(\s*\)\s*\{{\s*return\s+(?:this\.)?{re.escape(name)}\s*;")
    for method in (found[1] for home in code.files for found in getter.finditer(home.text)):
        reason = f"`{name}` is private, so line {{line}} must call `{method}()`."
        if not re.match(r"\s*(?:[-+*/%]?=(?!=)|\+\+|--)", file.text[field.end_byte :]):
            yield edit(file.path, field.start_byte, field.end_byte, f"{method}()", 0.8, reason)


def inner_class_edits(file: JavaFile, offset: int) -> Iterator[Edit]:
    """A static method makes an object of a class that stands inside its own."""
    made = file.around(offset, "object_creation_expression")
    name = _callee(file, made) if made else ""
    for node in file.nodes:
        if node.type == "class_declaration" and file.field(node, "name") == name:
            at = next(word.start_byte for word in node.children if word.type == "class")
            reason = f"`{name}` on line {{line}} must be `static`, as a static method uses it."
            yield edit(file.path, at, at, "static ", 0.8, reason)


def _callee(file: JavaFile, call: Node) -> str:
    return file.field(call, "name") or file.field(call, "type")


def _parameters_of(code: Code, name: str) -> Iterator[list[tuple[str, str]]]:
    for file in code.files:
        for node in file.nodes:
            if node.type in CALLABLES and file.field(node, "name") == name:
                yield _parameters(file, node)


def _parameters(file: JavaFile, method: Node) -> list[tuple[str, str]]:
    """Each one's name and type."""
    listed = code_children(method.child_by_field_name("parameters"))
    return [
        (file.field(each, "name"), "".join(file.field(each, "type").split())) for each in listed
    ]
