"""Finds mistyped parts, faults and needs in an assignment before it grades anyone."""

import ast
import difflib
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from grader.toolkit.rubric.assignment import Assignment
from grader.toolkit.rubric.criterion import Criterion

# For each finding, the arguments that must be declared: their positions, keywords and kinds.
_PART = (0, "part", "part")
_DECLARED_ARGUMENTS = {
    **dict.fromkeys(("Passed", "Failed", "Crashed", "Review", "require"), (_PART,)),
    "Fault": (_PART, (1, "id", "fault")),
    "expect": (_PART, (2, "fault", "fault")),
    "Blocked": ((0, "by", "criterion"),),
    "Remark": ((1, "reading", "reading"), (2, "part", "part")),
}


def misspellings(assignment: Assignment[Any]) -> Iterator[str]:
    """Reads the names that are spelled out in each check. Others are caught as they come."""
    ids = Counter(each.id for each in assignment.criteria)
    yield from (f"There are two criteria `{id}`." for id, count in ids.items() if count > 1)
    for criterion in (*assignment.file_checks, *assignment.checks):
        known: dict[str, Collection[str]] = {"criterion": ids, "fault": criterion.faults}
        if criterion.parts:
            known |= {"part": criterion.parts, "reading": assignment.readings}
        named = [*(("criterion", id) for id in criterion.needs), *_literals(criterion)]
        for kind, name in dict.fromkeys(named):
            if kind in known and name and name not in known[kind]:
                near = difflib.get_close_matches(name, known[kind], n=1)
                advice = f" Did you mean `{near[0]}`?" if near else ""
                yield f"`{criterion.id}` names the {kind} `{name}`, which is not declared.{advice}"


def _literals(criterion: Criterion[Any]) -> Iterator[tuple[str, str]]:
    code = getattr(criterion.check, "__code__", None)
    function = code and _functions(code.co_filename).get(code.co_firstlineno)
    for call in ast.walk(function) if function else ():
        if not isinstance(call, ast.Call):
            continue
        called = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        keywords = {each.arg: each.value for each in call.keywords}
        for position, keyword, kind in _DECLARED_ARGUMENTS.get(called, ()):
            value = call.args[position] if position < len(call.args) else keywords.get(keyword)
            if isinstance(value, ast.Constant) and isinstance(value.value, str):
                yield kind, value.value


@cache
def _functions(file: str) -> dict[int, ast.FunctionDef]:
    """The file's own functions, by the line of their first decorator."""
    path = Path(file)
    body = ast.parse(path.read_bytes()).body if path.is_file() else []
    return {
        (each.decorator_list[0] if each.decorator_list else each).lineno: each
        for each in body
        if isinstance(each, ast.FunctionDef)
    }
