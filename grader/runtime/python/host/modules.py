"""One scenario's own copies of the program's modules."""

import builtins
import os
import posixpath
import sys
from collections.abc import Callable, Collection, Sequence
from types import CodeType, ModuleType
from typing import Any

from . import deadlock
from .run import Run

_NOT_GIVEN = ("tkinter", "turtle", "curses", "termios", "tty", "atexit")
"""They need a window, a real terminal, or a process that really ends."""
_KEEP_SETTINGS = ("logging", "decimal", "locale", "fileinput", "calendar")
"""What a program sets in these would outlast its scenario, so the next gets a new process."""


class Modules:
    def __init__(self, run: Run, answer: Callable[[Run], None]) -> None:
        self._answer = answer
        self._watched = self._only_definitions = False
        self._run = run
        self._program = run.program
        self._loaded: dict[str, ModuleType] = {}
        self._files: dict[int, str] = {}
        """By the id of a module's globals."""
        self._displaced: dict[str, ModuleType | None] = {}
        self._builtins = {**vars(builtins), **run.hooks(), "__import__": self._import}

    def start(self, file: str) -> None:
        """As `python file` would."""
        self._execute(self._create("__main__"), file, self._program.code[file])

    def definitions(self, file: str) -> ModuleType:
        place = file.removesuffix(".py").removesuffix("__init__").rstrip("/")
        return self._load(place, self._program.definitions.get(file))

    def offered(self, used: Collection[str]) -> dict[str, object]:
        """The solution's names that a call uses, from whichever of the modules has them."""
        program, self._only_definitions = self._program, True
        wanted = set(program.offered).intersection(used)
        found: dict[str, object] = {}
        modules: dict[str, ModuleType] = {}
        for file in sorted(
            program.code, key=lambda f: posixpath.basename(f) not in program.offered
        ):
            if (wanted - found.keys()).intersection(program.code[file].co_names):
                names = vars(modules.setdefault(posixpath.basename(file), self.definitions(file)))
                found = {name: names[name] for name in wanted & names.keys()} | found
        for name in used if modules else ():
            if f"{name}.py" in program.offered:  # A student's file may have another name.
                found.setdefault(name, modules.get(f"{name}.py", next(iter(modules.values()))))
        return found

    def unload(self) -> None:
        for name, module in self._displaced.items():
            if module is None:
                sys.modules.pop(name, None)
            else:
                sys.modules[name] = module

    def _create(self, name: str) -> ModuleType:
        # dataclasses, enum and pickle look a class's module up by name.
        self._displaced.setdefault(name, sys.modules.get(name))
        module = sys.modules[name] = ModuleType(name)
        self._run.module_names.add(name)
        return module

    def _execute(self, module: ModuleType, file: str, code: CodeType) -> None:
        names = vars(module)
        # In the working folder, which exists, since programs change to it or read beside it.
        names["__file__"] = self._run.folder.path + os.sep + posixpath.basename(file)
        names["__builtins__"] = self._builtins
        self._files[id(names)] = file
        self._run.variables.add_module(file, names)
        exec(code, names)

    def _load(self, place: str, code: CodeType | None = None) -> ModuleType:
        if place not in self._loaded:
            name = posixpath.basename(place) or "submission"
            taken = name in sys.modules or name in sys.stdlib_module_names
            module = self._loaded[place] = self._create(f"{name}_" if taken else name)
            if file := self._program.layout.file(place):
                if self._only_definitions:
                    code = self._program.definitions.get(file)
                self._execute(module, file, code or self._program.code[file])
        return self._loaded[place]

    def _import(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        layout = self._program.layout
        wanted = fromlist or ()
        places = layout.resolve(self._files.get(id(globals), ""), name, level, wanted)
        if not places:
            package = name.partition(".")[0]
            self._run.damaged |= package in _KEEP_SETTINGS
            if package in _NOT_GIVEN:
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)
            if package in deadlock.MODULES and not self._watched:
                self._watched = True
                deadlock.watch(self._run, self._answer)
            return builtins.__import__(name, globals, None, wanted, level)
        chain = [self._load(places[0])]
        for place in places[1:]:
            chain.append(self._load(place))
            vars(chain[-2]).setdefault(posixpath.basename(place), chain[-1])
        for each in wanted:
            if not hasattr(chain[-1], each) and (child := layout.child(places[-1], each)):
                setattr(chain[-1], each, self._load(child))
        return chain[-1] if wanted else chain[0]
