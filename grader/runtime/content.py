"""Compares and shows the values that calls give, by their content.

Content is JSON. Texts, whole numbers, booleans and null stand for themselves, and a list for any
array or sequence. The other forms are:

    {"float": "2.5"}  {"int": "123456789012345678901"}  {"set": [...]}  {"map": [[key, value]]}
    {"object": "Tank", "fields": {...}, "getters": {...}}
    {"thrown": ["NumberFormatException", "IllegalArgumentException", ...]}
"""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

Content = Any
Agreement = bool | None
"""None where two objects have nothing that can be compared."""

_RELATIVE, _ABSOLUTE = 1e-6, 1e-9
"""A Java `float` keeps about seven digits."""
_TEXTS = ("tostring", "str")
_LONGEST_SHOWN = 300


def form(value: Content) -> str:
    """`thrown`, `object` and so on. It is empty for what stands for itself."""
    if not isinstance(value, dict):
        return "list" if isinstance(value, list) else ""
    return "object" if "object" in value else str(next(iter(value)))


def agree(due: Content, own: Content) -> Agreement:
    numbers = _number(due), _number(own)
    if numbers[0] is not None and numbers[1] is not None:
        return _are_close(numbers[0], numbers[1])
    if (kind := form(due)) != form(own):
        return False
    match kind:
        case "list":
            return len(due) == len(own) and _all(map(agree, due, own))
        case "set" | "map":
            return _agree_in_any_order(due[kind], own[kind])
        case "thrown":
            return due[kind][0] in own[kind]
        case "object":
            return _objects_agree(due, own)
    return bool(due == own)


def _number(value: Content) -> float | None:
    match value:
        case {"float": text}:
            return float(text)
        case {"int": text}:
            return int(text, 0)
    return value if isinstance(value, int) else None


def _are_close(due: float, own: float) -> bool:
    if due == own or (isinstance(due, int) and isinstance(own, int)):
        return due == own
    try:
        are_nan = math.isnan(due) and math.isnan(own)
        return are_nan or math.isclose(due, own, rel_tol=_RELATIVE, abs_tol=_ABSOLUTE)
    except OverflowError:
        return False


def _all(agreements: Iterable[Agreement]) -> Agreement:
    found = set(agreements)
    return False if False in found else None if None in found else True


def _agree_in_any_order(due: Sequence[Content], own: Sequence[Content]) -> Agreement:
    if len(due) != len(own):
        return False
    left, agreements = sorted(own, key=repr), []
    for item in sorted(due, key=repr):
        at = next((at for at, each in enumerate(left) if agree(item, each) is not False), None)
        if at is None:
            return False
        agreements.append(agree(item, left.pop(at)))
    return _all(agreements)


def _objects_agree(due: Content, own: Content) -> Agreement:
    """A handout fixes a class's methods, and leaves its private fields to the student."""
    if due["object"] != own["object"]:
        return False
    fields, own_fields = _plainly_named(due["fields"]), _plainly_named(own["fields"])
    getters, own_getters = _plainly_named(due["getters"]), _plainly_named(own["getters"])
    shared = getters.keys() & own_getters.keys()
    has_the_fields = fields.keys() <= own_fields.keys()
    if has_the_fields and _all(agree(fields[name], own_fields[name]) for name in fields):
        return True
    telling = shared.difference(_TEXTS)
    by_getters = _all(agree(getters[name], own_getters[name]) for name in telling)
    told = list(_leaves([getters[name] for name in telling]))
    state, own_state = (list(_leaves(list(each.values()))) for each in (fields, own_fields))
    # A `size` that agrees says little of a list.
    is_told_whole = all(each in told or each == 0 for each in state)
    is_plain = not any(form(each) in ("list", "set", "map", "object") for each in fields.values())
    if by_getters is False or (telling and (is_told_whole or is_plain)):
        return by_getters
    if any(getters[name] == own_getters[name] for name in shared - telling):
        return True
    if agree(state, own_state):
        return True
    return False if shared - telling or (has_the_fields and is_plain) else None


def _leaves(value: Content) -> Iterator[Content]:
    """The numbers and texts in it, in order."""
    if form(value) == "object":
        value = value["fields"]
    if isinstance(value, list) or (isinstance(value, dict) and _number(value) is None):
        for each in value if isinstance(value, list) else value.values():
            yield from _leaves(each)
    elif value is not None:
        yield value


def _plainly_named(values: Mapping[str, Content]) -> dict[str, Content]:
    return {name.replace("_", "").lower(): value for name, value in values.items()}


def shown(value: Content, language: str) -> str:
    text = _written(value, language)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]} ..."


def _written(value: Content, language: str) -> str:
    def listed(items: Iterable[Content]) -> str:
        return ", ".join(_written(each, language) for each in items)

    match value:
        case list():
            return f"[{listed(value)}]"
        case {"set": items}:
            return f"{{{listed(items)}}}"
        case {"map": list() as pairs}:
            return f"{{{', '.join(': '.join(listed([e]) for e in pair) for pair in pairs)}}}"
        case {"object": name, "fields": fields, "getters": getters}:
            told = {f"{key}()": each for key, each in getters.items()} or fields
            return f"{name}({', '.join(f'{key} = {listed([e])}' for key, e in told.items())})"
        case {"float": text} | {"int": text}:
            return str(text)
        case None | bool() if language == "python":
            return str(value)
    return json.dumps(value, ensure_ascii=False)
