"""Follows a program's integers and tables, and says which of them changed."""

from collections.abc import Iterator
from types import FrameType
from typing import Any

from .dump import Dump, fields_of
from .program import Function, Program

_SHORT_ARRAY = 4
_LARGEST_TABLE = 40
_LARGEST_NUMBER = 2**63
_FOLLOWED = (int, list, tuple, dict)


class Variables:
    def __init__(self, program: Program, observe: list[str], module_names: set[str]) -> None:
        self.wanted = {name.partition("[")[0] for name in observe}
        self.asking = False
        """A getter runs for the grader, so nothing that it does is the program's doing."""
        self._program = program
        self._module_names = module_names
        self._known: dict[str, object] = {}
        self._globals: dict[str, dict[str, Any]] = {}
        self._objects: dict[str, object] = {}
        """By the prefix of their fields' names: `Board` ran last, `Board#1` came first."""
        self._running: dict[FrameType, str] = {}
        self._locals: dict[str, object] = {}

    def add_module(self, file: str, names: dict[str, Any]) -> None:
        self._globals[file] = names

    def enter(self, function: Function, frame: FrameType) -> None:
        self._running[frame] = function.id
        if function.receiver:
            made = self._objects[function.owner] = frame.f_locals[function.receiver]
            self._number(function.owner, made)

    def leave(self, frame: FrameType) -> None:
        if frame in self._running:
            self._note_locals(frame, self._running.pop(frame))

    def release(self) -> None:
        """Lets go of the program's data, after it has used up the memory."""
        for names in self._globals.values():
            names.clear()
        self._objects.clear()
        self._running.clear()
        self._locals.clear()

    def changes(self, tables: bool) -> dict[str, object]:
        values = self.values(tables)
        changes = {name: value for name, value in values.items() if self._known.get(name) != value}
        self._known.update(changes)
        return changes

    def holder(self, name: str) -> int:
        """Tells apart the objects that one name, such as `Piece.square`, stands for in turn."""
        return id(self._objects.get(name.partition(".")[0]))

    def values(self, tables: bool) -> dict[str, object]:
        if not self.wanted or self.asking:
            return {}
        everything = "*" in self.wanted
        values: dict[str, object] = {}
        for name, value in self._variables():
            if type(value) in _FOLLOWED and (everything or name in self.wanted):
                values.update(self._shown(name, value, tables))
        return values

    def _number(self, owner: str, made: object) -> None:
        if self._objects.setdefault(f"{owner}#1", made) is not made:
            self._objects.setdefault(f"{owner}#2", made)

    def _discover(self, value: Any) -> None:
        """A dataclass runs none of the program's code, so it is found through what holds it."""
        held = [value]
        if type(value) in (list, tuple, dict) and len(value) <= _SHORT_ARRAY:
            held = list(value.values() if type(value) is dict else value)
        for each in held:
            kind = type(each)
            if kind.__name__ in self._program.owners and kind.__module__ in self._module_names:
                self._number(kind.__name__, each)

    def _note_locals(self, frame: FrameType, function: str) -> None:
        for name, value in frame.f_locals.items():
            if type(value) in _FOLLOWED:
                self._locals[f"{function}:{name}"] = value

    def _variables(self) -> Iterator[tuple[str, object]]:
        # Copies throughout, since the program's own threads may be running.
        for frame, function in list(self._running.items()):
            self._note_locals(frame, function)
        yield from list(self._locals.items())
        for prefix, owner in self._program.owners.items():
            names = self._globals.get(owner.file, {})
            statics = dict(names) if owner.holds_module else {}
            if len(owner.path) == 1 and isinstance(kind := names.get(owner.path[0]), type):
                statics.update(fields_of(kind))
            for name, value in statics.items():
                if not name.endswith("__"):
                    yield f"{prefix}.{name}", value
        for made in list(self._objects.values()):
            for value in fields_of(made).values():
                self._discover(value)
        for prefix, made in list(self._objects.items()):
            for name, value in fields_of(made).items():
                yield f"{prefix}.{name}", value
        yield from [(name, self._ask(name)) for name in sorted(self.wanted) if name.endswith("()")]

    def _ask(self, getter: str) -> object:
        owner, _, method = getter.removesuffix("()").rpartition(".")
        self.asking = True
        try:
            return getattr(self._objects[owner], method)()
        except Exception:  # The object is not ready yet.
            return None
        finally:
            self.asking = False

    def _shown(self, name: str, value: Any, tables: bool) -> dict[str, object]:
        if type(value) is int:
            return {name: value} if abs(value) < _LARGEST_NUMBER else {}
        if not 0 < len(value) <= _LARGEST_TABLE:
            return {}
        items = list(value.values() if type(value) is dict else value)
        if len(items) <= _SHORT_ARRAY and all(
            type(item) is int and abs(item) < _LARGEST_NUMBER for item in items
        ):
            return {f"{name}[{index}]": item for index, item in enumerate(items)}
        if tables and type(items[0]) in (list, tuple) and 0 < len(items[0]) <= _LARGEST_TABLE:
            # A list of pairs is a path or a list of jumps, and a dict's values are no rows.
            is_table = type(value) is not dict and (type(items[0]) is list or len(items[0]) > 2)
            return {name: Dump(self._module_names).of(value, 3)} if is_table else {}
        return {}
