"""What a trace shows of a program's variables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from grader.runtime.trace import Changed, Result, Trace

Table = list[list[Any]]


@dataclass(frozen=True)
class Variable:
    """Where an observed variable lives. `Changed` says how a trace names it."""

    owner: str
    identifier: str
    """As the source spells it."""
    is_local: bool
    is_numbered: bool
    """It belongs to the first or the second object of its class."""


def variable(name: str) -> Variable:
    owner = name.partition(".")[0]
    identifier = re.split("[.:]", name)[-1].partition("[")[0].removesuffix("()")
    return Variable(owner.partition("#")[0], identifier, ":" in name, "#" in owner)


def states_at_results(trace: Trace) -> list[dict[str, Any]]:
    """The observed variables after each `New` or `Call` step."""
    state: dict[str, Any] = {}
    states = []
    for event in trace.events:
        if isinstance(event, Changed):
            state.update(event.values)
        elif isinstance(event, Result):
            states.append(dict(state))
    return states


def histories(trace: Trace) -> dict[str, list[int]]:
    """The values that each integer variable took, in order."""
    found: dict[str, list[int]] = {}
    for event in trace.all(Changed):
        for name, value in event.values.items():
            if isinstance(value, int):
                found.setdefault(name, []).append(value)
    return found


def tables_in(values: Mapping[str, Any]) -> dict[str, Table]:
    """The rectangular arrays of at least three by three."""
    return {
        name: value
        for name, value in values.items()
        if isinstance(value, list)
        and len(value) > 2
        and all(isinstance(row, list) and len(row) == len(value[0]) > 2 for row in value)
    }
