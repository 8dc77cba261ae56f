"""Adds the host's hooks to a program's trees. Every line keeps its number."""

import ast
import base64
import marshal
import warnings
from collections.abc import Sequence
from itertools import compress
from typing import Any, TypeVar

from grader.runtime.outline import CONSTRUCTOR
from grader.runtime.python.definitions import needed_by_definitions
from grader.runtime.python.host.run import CAUGHT, CHECK, ENTER, LEAVE, STEP
from grader.runtime.python.names import last_name
from grader.runtime.python.owners import Function, Owner, parameters, receiver
from grader.runtime.python.sources import Module

Node = TypeVar("Node", bound=ast.AST)


def instrument(modules: Sequence[Module], owners: Sequence[Owner]) -> dict[str, Any]:
    """The payload for `host.program.Program`. The trees are used up."""
    payload: dict[str, Any] = {
        "owners": {
            each.name: [each.module.file, each.path, each.holds_module, each.is_script]
            for each in owners
        },
        "functions": [],
        "code": {},
        "definitions": {},
    }
    for module in modules:
        needed = set(needed_by_definitions(module.tree.body))
        is_needed = [each in needed for each in module.tree.body]
        _hook(module, [each for each in owners if each.module is module], payload["functions"])
        _spare_unused_imports(module.tree)
        payload["code"][module.file] = _compiled(module.tree.body, module.file)
        if not all(is_needed):
            rest = list(compress(module.tree.body, is_needed))
            payload["definitions"][module.file] = _compiled(rest, module.file)
    return payload


def _spare_unused_imports(tree: ast.Module) -> None:
    """An editor may have added one of a package that only the student's machine has."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} | {"*"}
    for at, statement in enumerate(tree.body):
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            continue
        names = {(each.asname or each.name).partition(".")[0] for each in statement.names}
        if names.isdisjoint(used) and getattr(statement, "module", "") != "__future__":
            missing = ast.ExceptHandler(
                ast.Name("ModuleNotFoundError", ast.Load()), None, [ast.Pass()]
            )
            spared = ast.copy_location(ast.Try([statement], [missing], [], []), statement)
            tree.body[at] = ast.fix_missing_locations(spared)


def _compiled(body: list[ast.stmt], file: str) -> str:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        code = compile(ast.Module(body, []), file, "exec", dont_inherit=True, optimize=0)
    return base64.b64encode(marshal.dumps(code)).decode()


def _hook(module: Module, owners: list[Owner], functions: list[list[Any]]) -> None:
    classes = {each.node: each.name for each in owners if each.node}
    top = next(each.name for each in owners if each.holds_module)
    pending: list[tuple[ast.AST, str, bool]] = [(module.tree, top, False)]
    while pending:
        node, owner, in_class = pending.pop()
        if isinstance(node, ast.ClassDef):
            owner = classes[node]
        is_class = isinstance(node, ast.ClassDef)
        pending += [(child, owner, is_class) for child in ast.iter_child_nodes(node)]
        if isinstance(node, Function):
            _hook_function(node, len(functions))
            functions.append(_describe(node, owner, in_class))
        else:
            _hook_control(node)


def _describe(function: Function, owner: str, in_class: bool) -> list[Any]:
    listed, required = parameters(function, in_class)
    constructs = in_class and function.name == "__init__"
    return [
        f"{owner}.{CONSTRUCTOR if constructs else function.name}",
        owner,
        receiver(function) if in_class else None,
        [each.arg for each in (listed if constructs else listed[:required])],
    ]


def _hook_function(function: Function, number: int) -> None:
    docstring = function.body[:1] if ast.get_docstring(function, clean=False) else []
    body = function.body[len(docstring) :] or [_at(ast.Pass(), function)]
    guarded = ast.Try(body, [], [], [_statement(LEAVE, function, number)])
    function.body = [*docstring, _statement(ENTER, function, number), _at(guarded, function)]


def _hook_control(node: ast.AST) -> None:
    match node:
        case ast.For(iter=ast.Call(func=name), body=[ast.Pass()]) if last_name(name) == "range":
            # A counting loop that only lets time pass is a sleep, not an endless program.
            node.body = [_at(ast.Break(), node)] if not node.orelse else node.body
        case ast.For() | ast.AsyncFor() | ast.While():
            node.body.insert(0, _statement(STEP, node))
        case ast.comprehension():
            node.ifs.insert(0, _call(STEP, node.iter))
        case ast.Lambda():
            node.body = _at(ast.BoolOp(ast.And(), [_call(STEP, node), node.body]), node)
        case ast.ExceptHandler():
            node.body.insert(0, _statement(CAUGHT, node))
    if final := getattr(node, "finalbody", None):
        final.insert(0, _statement(CHECK, final[0]))


def _at(node: Node, place: ast.AST) -> Node:
    """On the first line of `place`, where a crash or a stop inside a hook is then reported."""
    line = vars(place)["lineno"]
    vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return node


def _call(hook: str, place: ast.AST, *numbers: int) -> ast.expr:
    args: list[ast.expr] = [_at(ast.Constant(number), place) for number in numbers]
    return _at(ast.Call(_at(ast.Name(hook, ast.Load()), place), args, []), place)


def _statement(hook: str, place: ast.AST, *numbers: int) -> ast.stmt:
    return _at(ast.Expr(_call(hook, place, *numbers)), place)
