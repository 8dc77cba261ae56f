"""The parts of Python through which a program could reach the host, and forge its trace."""

import ast
from collections.abc import Sequence

from grader.runtime.python.sources import Module
from grader.runtime.trace import Location

_MODULES = {
    **dict.fromkeys(("ctypes", "_ctypes", "cffi"), "native code"),
    **dict.fromkeys(("gc", "inspect", "importlib", "runpy", "marshal", "pdb", "bdb"), "reflection"),
    "graderhost": "the grader's own package",
}
_RESOURCES = "importlib.resources"
_FUNCTIONS = ("eval", "exec", "compile", "globals", "__import__")
_BY_NAME = ("getattr", "setattr", "attrgetter")
_INNER_NAMES = {
    *("_getframe", "_current_frames", "settrace", "setprofile", "walk_stack", "walk_tb"),
    *("tb_frame", "gi_frame", "cr_frame", "f_back", "f_globals", "f_locals", "f_builtins"),
    *("__globals__", "__builtins__", "__closure__", "__code__", "__self__", "__subclasses__"),
    *("__getattribute__", "__loader__", "sys.modules"),
}


def find_tampering(modules: Sequence[Module]) -> tuple[tuple[str, Location], ...]:
    rebinds_input = any(_may_feed_input(node) for module in modules for node in module.nodes)
    found = {
        (what, Location(module.file, vars(node)["lineno"]))
        for module in modules
        for node in module.nodes
        if (what := _tampering_by(node, rebinds_input))
    }
    return tuple(sorted(found, key=lambda each: (each[1].file, each[1].line, each[0])))


def _may_feed_input(node: ast.AST) -> bool:
    """It could make `input` give a text of the program's own."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        return False
    names = [value for _, value in ast.iter_fields(node) if isinstance(value, str)]
    return not {"input", "stdin"}.isdisjoint(names)


def _tampering_by(node: ast.AST, rebinds_input: bool) -> str | None:
    match node:
        case ast.Import(names=names):
            return _by_import([each.name for each in names])
        case ast.ImportFrom(module=str(module), names=names, level=0):
            return _by_import([f"{module}.{each.name}" for each in names])
    return "reflection" if _reflects(node, rebinds_input) else None


def _by_import(names: list[str]) -> str | None:
    for name in names:
        if name in _INNER_NAMES or _is_inner(name.rpartition(".")[2]):
            return "reflection"
        if not name.startswith(_RESOURCES) and (what := _MODULES.get(name.partition(".")[0])):
            return what
    return None


def _reflects(node: ast.AST, rebinds_input: bool) -> bool:
    match node:
        case ast.Call(func=ast.Name(id=name), args=args) if name in _BY_NAME:
            return not any(isinstance(each, ast.Constant) for each in args[:2])
        case ast.Call(func=ast.Name(id="vars"), args=[of]) | ast.Attribute(of, "__dict__"):
            return not (isinstance(of, ast.Name) and of.id == "self")
        case ast.Call(func=ast.Name(id="eval"), args=[ast.Call(func=ast.Name(id="input"))]):
            return rebinds_input  # Some textbooks read numbers so, and it runs only what we type.
        case ast.Call(func=ast.Name(id=name)):
            return name in _FUNCTIONS
        case ast.Attribute(ast.Name(id="sys"), "modules"):
            return True
        case ast.Attribute(attr=name) | ast.Name(id=name) | ast.Constant(value=str(name)):
            return _is_inner(name)
    return False


def _is_inner(name: str) -> bool:
    return name in _INNER_NAMES or name.startswith("_grader")
