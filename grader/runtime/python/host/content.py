"""What an Evaluate step gives, in the form that `grader.runtime.content` describes."""

import re
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from enum import Enum
from itertools import islice
from numbers import Number, Real
from typing import Any

from .dump import fields_of
from .run import Run

_DEEPEST, _DEEPEST_GETTERS = 100, 2
_LARGEST_PLAIN = 2**62
_GETTER = re.compile(r"(get|is)_?[A-Za-z].*|size|to_?list|__len__|__str__|__iter__")


class Content:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._within: set[int] = set()
        self._budget = 100_000
        self._getters = 0

    def of(self, value: Any) -> Any:
        if isinstance(value, Enum):
            return value._name_
        if value is None or isinstance(value, bool | str):
            return value
        if isinstance(value, int):
            return value if abs(value) < _LARGEST_PLAIN else {"int": hex(value)}
        is_own = type(value).__module__ in self._run.module_names
        if isinstance(value, Number) and not is_own and not isinstance(value, complex):
            return (
                {"float": repr(float(value))} if isinstance(value, Real) else {"float": str(value)}
            )
        self._budget -= 1
        if self._budget < 0 or len(self._within) > _DEEPEST or id(value) in self._within:
            return "..."
        self._within.add(id(value))
        is_an_object = is_own and not isinstance(value, tuple)
        content = self._object(value) if is_an_object else self._built_in(value)
        self._within.remove(id(value))
        return content

    def _built_in(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            return {"map": self.of(list(value.items()))}
        if not isinstance(value, Iterable):
            return type(value).__name__ if " at 0x" in repr(value) else str(value)
        items = [self.of(each) for each in islice(value, max(self._budget, 0))]
        return {"set": items} if isinstance(value, Set) else items

    def _object(self, value: Any) -> Any:
        fields = {name: self.of(each) for name, each in fields_of(value).items()}
        if isinstance(value, list | dict):
            fields["items"] = self._built_in(value)
        getters = {}
        own = [each for each in type(value).__mro__ if each.__module__ in self._run.module_names]
        members = {name: each for kind in reversed(own) for name, each in vars(kind).items()}
        asked = self._run.variables.asking
        self._getters += 1
        for name, member in members.items() if self._getters <= _DEEPEST_GETTERS else ():
            self._run.variables.asking = True  # What a getter prints is not the program's.
            with suppress(Exception):
                if isinstance(member, property):
                    fields[name] = self.of(getattr(value, name))
                elif _GETTER.fullmatch(name):
                    getters[name] = self.of(getattr(value, name)())
        self._getters -= 1
        self._run.variables.asking = asked
        return {"object": type(value).__name__, "fields": fields, "getters": getters}
