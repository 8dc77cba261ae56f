"""Finds the parts of a course's Java code: its members, its tests, and a call's last expression."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

import tree_sitter_java
from tree_sitter import Language, Node, Parser

from grader.runtime.scenario import CALLS_CLASS, Evaluate

_PARSER = Parser(Language(tree_sitter_java.language()))
_HOLDERS = ("program", "class_body", "interface_body", "enum_body_declarations")
_CALLABLES = ("method_declaration", "constructor_declaration")
_TEST = re.compile(r"@[\w.]*Test(Factory)?\b|public\s+void\s+test")
_IMPORTED = ("util", "util.function", "util.stream", "io", "math", "time")

Span = tuple[int, int]


@dataclass(frozen=True)
class Member:
    name: str
    span: Span
    is_a_body: bool = False
    is_a_test: bool = False


@lru_cache(maxsize=8)
def _tree(text: str) -> Node:
    """With one byte for each character, so that offsets agree."""
    return _PARSER.parse(re.sub(r"[^\x00-\x7f]", "_", text).encode()).root_node


def _name(member: Node) -> str:
    named = (member.child_by_field_name("declarator") or member).child_by_field_name("name")
    return (named.text or b"").decode() if named else ""


def member_at(text: str, offset: int) -> Member | None:
    """The least that must go for an error here to go: a method's body, or a whole declaration."""
    found, node = None, _tree(text).descendant_for_byte_range(offset, offset + 1)
    while node and node.parent:
        body = node.child_by_field_name("body")
        if node.type in _CALLABLES and body and body.start_byte <= offset:
            found = Member(_name(node), body.byte_range, is_a_body=True)
        elif node.parent.type in _HOLDERS and (not found or node.type == "field_declaration"):
            found = Member(_name(node), node.byte_range)
        node = node.parent
    return found


def members_in(text: str) -> Iterator[Member]:
    """Each method and field, with the comments above it."""
    waiting = [_tree(text)]
    while waiting:
        node = first = waiting.pop()
        if node.type not in ("method_declaration", "field_declaration"):
            waiting += node.children
            continue
        while first.prev_sibling and first.prev_sibling.type.endswith("comment"):
            first = first.prev_sibling
        name = node.child_by_field_name("name") or node
        is_a_test = _TEST.search(text[node.start_byte : name.end_byte])
        yield Member(_name(node), (first.start_byte, node.end_byte), is_a_test=bool(is_a_test))


def blanked(text: str, changes: Mapping[Span, str]) -> str:
    """Every line keeps its number. A span inside another is left to that one."""
    pieces, done = [], 0
    for start, end in sorted(changes, key=lambda span: (span[0], -span[1])):
        if start >= done:
            pieces += [text[done:start], changes[start, end], "\n" * text.count("\n", start, end)]
            done = end
    return "".join(pieces) + text[done:]


def calls_class(calls: Mapping[str, bool]) -> str:
    """A method for each call. `calls` say whether each gives a value."""
    lines = [" ".join(f"import java.{each}.*;" for each in _IMPORTED), f"class {CALLS_CLASS} {{"]
    for call, gives_a_value in calls.items():
        text = call.strip().removesuffix(";")
        start = _last_statement(text)
        body = f"{text[:start]}return {text[start:]}" if gives_a_value else text
        kind = "Object" if gives_a_value else "void"
        lines.append(f"static {kind} {Evaluate(call).name}() throws Throwable {{\n{body};\n}}")
    return "\n".join([*lines, "}"])


def _last_statement(text: str) -> int:
    statements = [each for each in _tree(f"{text};").named_children if "comment" not in each.type]
    return statements[-1].start_byte if statements else 0
