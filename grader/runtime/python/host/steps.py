"""Carries out a scenario's Main, New and Call steps, and says how they ended."""

import ast
import errno
import re
import sys
import threading
import traceback
from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Any

from .content import Content
from .dump import Dump
from .modules import Modules
from .run import Run, Stop, describe, is_of_the_machine, stack_of

_RESULT_DEPTH = 6
_COLLECTIONS: dict[str, Any] = {"tuple": tuple, "set": set, "dict": dict}


class _Missing(Exception):
    """The step asks for something that the program does not have."""


def perform(run: Run, modules: Modules, steps: list[list[Any]]) -> None:
    performer = _Performer(run, modules)
    with suppress(Stop):
        try:
            for kind, owner, method, sent, *call in steps:
                args = [performer.argument(each) for each in sent]
                if kind == "main":
                    performer.main(owner, args)
                    continue
                if kind == "evaluate":
                    performer.evaluate(*call)
                    continue
                new = kind == "new"
                result = performer.new(owner, args) if new else performer.call(owner, method, args)
                run.observe()
                run.record("result", Dump(run.module_names).of(result, _RESULT_DEPTH))
            _await_threads(run)
            run.end("returned")
        except SystemExit as raised:
            run.exit(raised.code)
        except BaseException as problem:
            run.check()
            _crash(run, problem)


def _await_threads(run: Run) -> None:
    """As in real Python, the program is over when its last non-daemon thread is."""
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            while thread.is_alive() and not run.ending:
                thread.join(0.01)


def _crash(run: Run, problem: BaseException) -> None:
    stack = stack_of(problem)
    if isinstance(problem, MemoryError):
        run.damaged = True
        run.variables.release()
        traceback.clear_frames(problem.__traceback__)
    if isinstance(problem, RecursionError):
        # The line that calls again, and not whichever happened to be the last straw.
        stack = [max(stack, key=Counter(stack).__getitem__)]
    needs_more = isinstance(problem, _Missing | ModuleNotFoundError) or (
        isinstance(problem, OSError)
        and (problem.errno == errno.EPERM or stack[0][0].endswith("subprocess.py"))
    )
    kind = "machine" if is_of_the_machine(problem) else "unsupported" if needs_more else "crash"
    run.end(kind, 1, describe(problem), stack)


class _Performer:
    def __init__(self, run: Run, modules: Modules) -> None:
        self._run = run
        self._modules = modules
        self._made: dict[str, object] = {}

    def main(self, name: str, args: list[str]) -> None:
        owner = self._run.program.owners[name]
        sys.argv = [owner.file, *args]
        main = f"{name}.main"
        functions = [each for each in self._run.program.functions if each.id == main]
        if not owner.script:
            function = self._find(name, "main")
            function(*[args for each in functions if each.parameters][:1])
            return
        # A script's top level is its `main`, unless a function has that name.
        watched = main in self._run.watch and not functions
        if watched:
            self._run.record("enter", main, [args])
        self._modules.start(owner.file)
        if watched:
            self._run.observe()
            self._run.record("leave", main)

    def evaluate(self, call: str) -> None:
        *statements, last = ast.parse(call).body
        value = last.value if isinstance(last, ast.Expr) else None
        body = ast.Module(statements if value else [*statements, last], [])
        try:
            names = self._modules.offered(re.findall(r"\w+", call))
            self._run.forget_output()  # What a module prints as it loads is no answer.
            exec(compile(body, "<call>", "exec"), names)
            result = value and eval(compile(ast.Expression(value), "<call>", "eval"), names)
            content = Content(self._run).of(result)
        except Exception as problem:
            self._run.record("result", {"thrown": [e.__name__ for e in type(problem).__mro__[:-1]]})
            raise
        self._run.record("result", content)

    def argument(self, sent: Any) -> Any:
        """From the tagged forms of `protocol`."""
        match sent:
            case {"int": text}:
                return int(text)
            case {"float": text}:
                return float(text)
            case {"new": owner, "items": items}:
                return self.new(owner, list(map(self.argument, items)))
            case {"kind": kind, "items": items}:
                return _COLLECTIONS.get(kind, list)(map(self.argument, items))
        return sent

    def new(self, name: str, args: list[Any]) -> object:
        self._made[name] = self._holder(name)(*args)
        return self._made[name]

    def call(self, name: str, method: str, args: list[Any]) -> object:
        return self._find(name, method)(*args)

    def _holder(self, name: str) -> Any:
        owner = self._run.program.owners[name]
        holder = self._modules.definitions(owner.file)
        for inner in owner.path:
            if inner not in vars(holder):
                raise _Missing(f"no class {name} outside a function")
            holder = vars(holder)[inner]
        return holder

    def _find(self, name: str, method: str) -> Any:
        holder = self._holder(name)
        for kind in getattr(holder, "__mro__", ()):
            for spelling in (method, f"_{kind.__name__.lstrip('_')}{method}"):
                if (member := vars(kind).get(spelling)) is None:
                    continue
                if isinstance(member, staticmethod | classmethod):
                    return getattr(holder, spelling)
                code = getattr(member, "__code__", None)
                if code and not code.co_argcount:
                    return member  # Written without `self`, and called on the class.
                made = self._made[name] if name in self._made else self.new(name, [])
                if isinstance(member, property):
                    return partial(getattr, made, spelling)
                return getattr(made, spelling)
        module = self._modules.definitions(self._run.program.owners[name].file)
        if method not in vars(module):
            raise _Missing(f"no method {method}")
        return vars(module)[method]
