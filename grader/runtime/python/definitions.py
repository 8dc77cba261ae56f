"""Tells a module's definitions from the part of it that plays, tests or asks."""

import ast

from grader.runtime.python.sources import ASSIGNMENTS, DEFINITIONS

_INTERACTIVE = {"input", "stdin", "exit", "quit", "__name__"}
_IMPORTS = (ast.Import, ast.ImportFrom)


def needed_by_definitions(body: list[ast.stmt]) -> list[ast.stmt]:
    """Its functions, classes, imports and constants, and whatever sets up the globals they use."""
    definitions = [each for each in body if isinstance(each, DEFINITIONS)]
    wanted = {name for each in definitions for name in _globals_of(each)}
    callables = {each.name for each in definitions}
    kept: list[ast.stmt] = []
    for statement in reversed(body):
        nodes = list(ast.walk(statement))
        names = _names(statement, ast.Load) | {
            n.attr for n in nodes if isinstance(n, ast.Attribute)
        }
        is_a_lambda = isinstance(getattr(statement, "value", None), ast.Lambda)
        calls = not is_a_lambda and any(isinstance(node, ast.Call) for node in nodes)
        if isinstance(statement, DEFINITIONS + _IMPORTS):
            kept.append(statement)
        elif names & _INTERACTIVE or isinstance(statement, ast.While):
            continue
        elif (
            any(isinstance(node, DEFINITIONS + _IMPORTS) for node in nodes)
            or (isinstance(statement, ASSIGNMENTS) and (not calls or _changed(statement) & wanted))
            or (not names & callables and _changed(statement) & wanted)
        ):
            kept.append(statement)
            wanted |= names
    return kept[::-1]


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def _globals_of(definition: ast.AST) -> set[str]:
    found: set[str] = set()
    for child in definition.body if isinstance(definition, ast.ClassDef) else [definition]:
        nodes = list(ast.walk(child))
        local = _names(child, ast.Store) | {node.arg for node in nodes if isinstance(node, ast.arg)}
        found |= _names(child, ast.Load) - local
        found |= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return found


def _changed(statement: ast.stmt) -> set[str]:
    """The names that it assigns to, or whose items it sets or methods it calls."""
    parts = (n.value for n in ast.walk(statement) if isinstance(n, ast.Attribute | ast.Subscript))
    return _names(statement, ast.Store) | {each.id for each in parts if isinstance(each, ast.Name)}
