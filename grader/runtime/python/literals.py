"""Collects a program's literals, among which are the keys that it expects."""

import ast
from collections.abc import Iterator, Sequence

from grader.runtime.python.names import last_name
from grader.runtime.python.owners import walk
from grader.runtime.python.sources import Module

_COMPARING_CALLS = ("startswith", "endswith", "match", "fullmatch", "index", "find")


def find_literals(modules: Sequence[Module]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those that something is compared with or looked up in, and the others."""
    nodes = [node for module in modules for node in walk(module.tree.body)]
    named = {
        last_name(target): node.value
        for node in reversed(nodes)
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
        if last_name(target)
    }
    compared = dict.fromkeys(
        text for node in nodes for operand in _compared(node) for text in _spelled(operand, named)
    )
    compared.pop("__main__", None)
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    others = dict.fromkeys(
        text
        for node in nodes
        if isinstance(node, ast.Constant) and id(node) not in docstrings
        for text in _spelled(node, {})
        if text not in compared and text != "__main__"
    )
    return tuple(compared), tuple(others)


def _compared(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Compare(ops=[ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn() | ast.Is(), *_]):
            return [node.left, *node.comparators]
        case ast.MatchValue():
            return [node.value]
        case ast.Dict():
            return [key for key in node.keys if key]
        case ast.Call() if last_name(node.func) in _COMPARING_CALLS:
            return node.args
    return []


def _spelled(node: ast.expr, named: dict[str, ast.expr]) -> Iterator[str]:
    if isinstance(node, ast.Constant):
        if type(node.value) is str or (type(node.value) is int and abs(node.value) < 2**63):
            yield str(node.value)
    elif isinstance(node, ast.Tuple | ast.List | ast.Set):
        for item in node.elts:
            yield from _spelled(item, named)
    elif (name := last_name(node)) in named:
        yield from _spelled(named[name], {key: named[key] for key in named if key != name})
