"""Makes one fault of logic in a correct Java program, as a beginner might."""

import random
import re
from collections.abc import Callable, Iterator

from tree_sitter import Node

from grader.explain.java.syntax import JavaFile, code_children, enclosing, walk
from grader.grading.labels import Sample

_OPERATORS = {
    "<": "<= >", "<=": "<", ">": ">= <", ">=": "> ==", "==": "!= >= >", "!=": "== >",
    "&&": "||", "||": "&&", "+": "-", "-": "+", "*": "+", "%": "/", "+=": "= -=", "=": "+=",
}  # fmt: skip

Maker = Callable[[JavaFile, Node], Iterator[str]]


def _deleted(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type in ("expression_statement", "break_statement", "continue_statement"):
        yield ""


def _deleted_branch(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type == "if_statement" and file.source(node).count("\n") < 4:
        yield ""


def _operator(file: JavaFile, node: Node) -> Iterator[str]:
    if sign := node.child_by_field_name("operator"):
        left, right = (
            file.text[node.start_byte : sign.start_byte],
            file.text[sign.end_byte : node.end_byte],
        )
        yield from (left + each + right for each in _OPERATORS.get(file.source(sign), "").split())


def _constant(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type == "decimal_integer_literal" and (text := file.source(node)).isdigit():
        yield from map(str, (int(text) + 1, abs(int(text) - 1), int(text) // 2))
    if node.type in ("true", "false"):
        yield "true" if node.type == "false" else "false"


def _variable(file: JavaFile, node: Node) -> Iterator[str]:
    method = enclosing(node, "method_declaration", "constructor_declaration")
    if node.type == "identifier" and method:
        yield from sorted({file.source(e) for e in walk(method) if e.type == "identifier"})


def _method(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type == "method_invocation":
        name, text = file.field(node, "name"), file.source(node)
        called = {file.field(each, "name") for each in file.nodes if each.type == node.type}
        yield from (text.replace(name, each, 1) for each in sorted(called) if each[:3] == name[:3])


def _string(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type in ("string_literal", "character_literal"):
        yield from (file.source(each) for each in file.nodes if each.type == node.type)


def _offset(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type == "identifier":
        yield from (f"{file.source(node)} {each}" for each in ("+ 1", "- 1"))


def _half(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type == "binary_expression":
        yield from map(file.source, code_children(node))


def _swapped(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type in ("array_access", "argument_list"):
        yield re.sub(r"([\w.]+)(\]\[|, )([\w.]+)", r"\3\2\1", file.source(node), count=1)


def _guarded(file: JavaFile, node: Node) -> Iterator[str]:
    method = enclosing(node, "method_declaration")
    if node.type == "expression_statement" and method:
        tests = [file.field(e, "condition") for e in walk(method) if e.type == "if_statement"]
        yield from (f"if {test} {file.source(node)}" for test in tests)


def _extra(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type == "expression_statement":
        text = file.source(node)
        yield from (f"{text} {each}" for each in (text, "break;", "System.exit(0);"))


def _no_else(file: JavaFile, node: Node) -> Iterator[str]:
    if node.type == "if_statement":
        yield file.source(node).replace("else if", "if", 1)


_KINDS: dict[Maker, int] = {
    _deleted: 5, _deleted_branch: 1, _operator: 5, _constant: 3, _variable: 12, _method: 2,
    _string: 3, _offset: 5, _half: 3, _swapped: 1, _guarded: 1, _extra: 1, _no_else: 1,
}  # fmt: skip
"""With how often each is tried. Many wrong variables and offsets do not compile."""


def faulty(program: Sample, chance: random.Random) -> Sample:
    """It may fail to compile, or happen to be right all the same."""
    files = [JavaFile(p, data.decode()) for p, data in program.files.items() if p.endswith(".java")]
    while True:
        [kind] = chance.choices(list(_KINDS), list(_KINDS.values()))
        places = [
            (file, node, texts)
            for file in files
            for node in file.nodes
            if (texts := [each for each in kind(file, node) if each != file.source(node)])
        ]
        if places:
            file, node, texts = chance.choice(places)
            text = file.text[: node.start_byte] + chance.choice(texts) + file.text[node.end_byte :]
            name = f"{program.name}: {kind.__name__[1:]} at {file.path}:{node.start_point.row + 1}"
            return Sample(name, {**program.files, file.path: text.encode()})
