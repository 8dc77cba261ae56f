"""Turns a program's value into JSON without running any of the program's code."""

import math
from collections import deque
from enum import Enum
from types import MemberDescriptorType
from typing import Any

_LONGEST_TEXT = 10_000
_LARGEST_NUMBER = 2**63


def fields_of(value: object) -> dict[str, object]:
    """An object's own attributes, or a class's, under the names that the source gives them."""
    kind = value if isinstance(value, type) else type(value)
    try:
        found = dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        found = {}
    if kind is not value:
        if isinstance(value, tuple):
            found.update(zip(getattr(kind, "_fields", ()), value, strict=False))
        for base in kind.__mro__[:-1]:
            for name, slot in vars(base).items():
                if type(slot) is MemberDescriptorType:
                    try:
                        found[name] = slot.__get__(value)
                    except AttributeError:
                        continue
    mangled = f"_{kind.__name__.lstrip('_')}__"
    return {
        f"__{name.removeprefix(mangled)}" if name.startswith(mangled) else name: each
        for name, each in found.items()
        if not name.endswith("__") and not callable(each) and not hasattr(type(each), "__get__")
    }


class Dump:
    def __init__(self, module_names: set[str]) -> None:
        self._module_names = module_names
        self._budget = 5_000

    def of(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if value is None or kind is bool or (kind is int and abs(value) < _LARGEST_NUMBER):
            return value
        if kind is float and math.isfinite(value):
            return value
        if kind in (str, float):
            return str(value)[:_LONGEST_TEXT]
        if isinstance(value, Enum):
            return value._name_
        if depth == 0 or self._budget < 0:
            return "..."
        if kind.__module__ in self._module_names:
            fields = {**fields_of(kind), **fields_of(value)}
            self._budget -= len(fields)
            return {name: self.of(each, depth - 1) for name, each in fields.items()}
        if isinstance(value, dict):
            value = value.items()
        elif not isinstance(value, list | tuple | set | frozenset | deque):
            return kind.__name__
        items = []
        for each in value:
            self._budget -= 1
            if self._budget < 0:
                break
            items.append(self.of(each, depth - 1))
        return items
