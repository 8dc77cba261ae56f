"""Parses a submission's files, and decides which of them make up the program."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from grader.runtime.language import BuildError, Diagnostic
from grader.runtime.python.host.imports import Layout
from grader.runtime.python.names import same_name
from grader.runtime.trace import Location

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)

_LONGEST_SOURCE = 300_000
_TEST_FRAMEWORKS = {"unittest", "pytest", "setuptools"}


@dataclass(frozen=True)
class Module:
    file: str
    tree: ast.Module

    @property
    def stem(self) -> str:
        path = PurePosixPath(self.file)
        return (path.parent.name or "main") if path.stem.startswith("__") else path.stem

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def is_script(self) -> bool:
        """It has a main guard, or calls something other than to set up a variable."""
        return any(
            isinstance(node, ast.Call) or (isinstance(node, ast.Name) and node.id == "__name__")
            for statement in self.tree.body
            if not isinstance(statement, DEFINITIONS + ASSIGNMENTS) and not _is_set_up(statement)
            for node in ast.walk(statement)
        )

    def imports(self) -> Iterator[tuple[str, int, list[str], int]]:
        """Each import's dotted name, leading dots, imported names and line."""
        for node in self.nodes:
            if isinstance(node, ast.Import):
                yield from ((alias.name, 0, [], node.lineno) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module or "", node.level, [each.name for each in node.names], node.lineno


def _is_set_up(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(attr="seed" | "setrecursionlimit" | "reconfigure"))):
            return True
        case ast.Expr(ast.Call(ast.Attribute(ast.Attribute(attr="path")))):
            return True
    return False


def select(sources: Mapping[str, str], wanted: Sequence[str]) -> tuple[list[Module], list[str]]:
    """The modules of one version of a program, the shallowest first, and notes on the others."""
    sources = {file: text for file, text in sorted(sources.items()) if file.endswith(".py")}
    if not sources:
        raise BuildError([Diagnostic("There is no Python source file.")])
    parsed = {file: _parse(file, text) for file, text in sources.items()}
    modules = {file: each for file, each in parsed.items() if isinstance(each, Module)}
    broken = {file: each for file, each in parsed.items() if isinstance(each, Diagnostic)}
    layout = Layout(sources)
    imported = {file: _imported(module, layout) for file, module in modules.items()}
    ranked = sorted(sources, key=lambda file: file.count("/"))
    needed = [file for name in wanted if (file := _home_of(name, ranked, sources))]
    for file in needed:
        needed += sorted(imported.get(file, set()) - set(needed))
    tests = [file for file in modules if file not in needed and _is_tooling(modules[file])]
    kept = [modules[file] for file in ranked if file in modules and file not in tests]
    if not any(module.is_script for module in kept):
        needed += broken  # One of them may be the file to start.
    faults = [broken[file] for file in broken if file in needed]
    faults += [fault for module in kept for fault in _missing(module, layout, wanted, needed)]
    if faults:
        raise BuildError(faults)
    notes = [f"{file} was left out: it does not compile and is not needed." for file in broken]
    return kept, notes + [f"{file} was left out: it is not part of the game." for file in tests]


def _parse(file: str, text: str) -> Module | Diagnostic:
    if len(text) > _LONGEST_SOURCE:
        return Diagnostic(f"longer than {_LONGEST_SOURCE:,} characters", Location(file, 1))
    text = text.removeprefix("\ufeff")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Finds what parsing does not, such as a stray `return`, and refuses deep nesting
            # that would crash the conversion to a tree. Nothing is run.
            compile(text, file, "exec", dont_inherit=True)
            return Module(file, ast.parse(text, file))
    except SyntaxError as error:
        return Diagnostic(f"{type(error).__name__}: {error.msg}", Location(file, error.lineno or 1))
    except ValueError as error:
        return Diagnostic(str(error), Location(file, 1))
    except (RecursionError, MemoryError):
        return Diagnostic("the code is nested too deeply", Location(file, 1))


def _home_of(name: str, ranked: list[str], sources: Mapping[str, str]) -> str | None:
    """By text, because the file may not parse."""
    for file in ranked:
        declared = re.findall(r"^class\s+(\w+)", sources[file], re.MULTILINE)
        if any(same_name(name, each) for each in (PurePosixPath(file).stem, *declared)):
            return file
    return None


def _imported(module: Module, layout: Layout) -> set[str]:
    places: list[str | None] = []
    for name, level, names, _ in module.imports():
        if found := layout.resolve(module.file, name, level, names):
            places += [*found, *(layout.child(found[-1], each) for each in names)]
    return {file for place in places if place is not None and (file := layout.file(place))}


def _is_tooling(module: Module) -> bool:
    return any(name.partition(".")[0] in _TEST_FRAMEWORKS for name, *_ in module.imports())


def _missing(
    module: Module, layout: Layout, wanted: Sequence[str], needed: list[str]
) -> Iterator[Diagnostic]:
    """A handout's file that was not handed in. Any other unknown name may be a library."""
    unconditional = {statement.lineno for statement in module.tree.body}
    for name, level, names, line in module.imports():
        if (
            module.file in needed
            and line in unconditional
            and name not in sys.stdlib_module_names
            and any(same_name(name.rpartition(".")[2], each) for each in wanted)
            and not layout.resolve(module.file, name, level, names)
        ):
            yield Diagnostic(f"No module named {name!r}", Location(module.file, line))
