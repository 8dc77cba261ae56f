"""The fields of a kind of decision, as a command or a form asks for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import inspect

from grader.decisions.decision import Decision


@dataclass(frozen=True)
class Input:
    name: str
    title: str
    """Empty for a field that is not typed into a form."""
    type: Any
    is_required: bool
    option: str
    is_list: bool = False
    is_long: bool = False
    choices: Sequence[str] = ()
    least: float = 0


@cache
def inputs_of(kind: type[Decision]) -> dict[str, Input]:
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    return {field.name: _input(field) for field in described.fields}


def _input(field: inspect.Field) -> Input:
    title, option, inner = "", f"--{field.name}", field.type
    while isinstance(inner, inspect.Metadata | inspect.UnionType):
        if isinstance(inner, inspect.UnionType):
            inner = next(each for each in inner.types if not isinstance(each, inspect.NoneType))
        else:
            title = (inner.extra_json_schema or {}).get("title", title)
            option, inner = (inner.extra or {}).get("option", option), inner.type
    return Input(
        field.name,
        title,
        {inspect.FloatType: float, inspect.IntType: int}.get(type(inner), str),
        field.required,
        option,
        is_list=isinstance(inner, inspect.VarTupleType),
        is_long=bool(getattr(inner, "max_length", None)),
        choices=getattr(inner, "values", ()),
        least=getattr(inner, "ge", None) or 0,
    )
