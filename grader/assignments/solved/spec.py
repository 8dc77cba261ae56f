"""Reads `assignment.toml`."""

import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import reduce
from itertools import starmap
from pathlib import Path
from typing import Annotated, Any

import msgspec
import tomli

from grader.errors import UserError
from grader.toml_text import PLAIN_SPACES, read_toml_text

SPEC_FILE = "assignment.toml"
MOST_CASES = 5_000
_LONGEST_LINE = 100
_PLAIN = {
    **{"$.": "", "Object missing required field": "it needs", "Object contains": "it has the"},
    **{"field": "key", "`str`": "text in quotes", "`float`": "a number", "`array`": "a [list]"},
}
"""msgspec's words, and an instructor's."""
_KINDS = ("inputs", "calls", "junit")


class Case(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """All that one run is given."""

    typed: str = ""
    args: tuple[str, ...] = ()
    files: Mapping[str, str] = {}

    @property
    def lines(self) -> tuple[str, ...]:
        """An empty text is one empty line, unless the run has arguments or files instead."""
        is_absent = not self.typed and (self.args or self.files)
        return () if is_absent else tuple(self.typed.removesuffix("\n").split("\n"))

    @property
    def size(self) -> int:
        return len(f"{self.typed}{self.args}{self.files}")


class CriterionSpec(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    title: str
    points: Annotated[float, msgspec.Meta(ge=0, le=1_000_000)]
    inputs: tuple[str | int | Case, ...] = ()
    calls: tuple[str, ...] = ()
    junit: tuple[str, ...] = ()
    exact: bool = False
    hidden: bool = False

    @property
    def cases(self) -> list[Case]:
        return [each if isinstance(each, Case) else Case(str(each)) for each in self.inputs]

    def changed(self, **fields: Any) -> "CriterionSpec":
        return msgspec.structs.replace(self, **fields)

    def selected(self, tests: Sequence[str]) -> list[str]:
        return [test for test in tests if any(_selects(each, test) for each in self.junit)]

    def idle_patterns(self, tests: Sequence[str]) -> list[str]:
        return [each for each in self.junit if not any(_selects(each, test) for test in tests)]


def _selects(pattern: str, test: str) -> bool:
    """A class stands for those nested in it too, and may be named with its package."""
    owner, _, method = re.sub(r"^([a-z]\w*\.)+|\(.*", "", pattern.strip()).partition("#")
    nesting, _, name = test.partition("#")
    is_in_it = fnmatchcase(f".{nesting}.", f"*.{owner.replace('$', '.') or '*'}.*")
    return is_in_it and fnmatchcase(name, method or "*")


def read_spec(folder: Path) -> list[CriterionSpec]:
    path = folder / SPEC_FILE
    text = read_toml_text(path).translate(PLAIN_SPACES)
    table = tomli.loads(text)
    entries = table.pop("criterion", None)
    if table:
        raise UserError(f"{path}: `{next(iter(table))}` is unknown. It holds [[criterion]] tables.")
    if not entries or not isinstance(entries, list):
        raise UserError(f"{path} needs a [[criterion]] table, with two brackets on each side.")
    headers = [n for n, line in enumerate(text.split("\n"), 1) if re.match(r"\s*\[\[", line)]
    found: dict[str, CriterionSpec] = {}
    for number, entry in enumerate(entries):
        place = f"line {headers[number]}" if number < len(headers) else f"no. {number + 1}"
        try:
            criterion = _criterion(entry, found)
        except (msgspec.ValidationError, ValueError) as problem:
            cause = reduce(lambda text, pair: text.replace(*pair), _PLAIN.items(), str(problem))
            raise UserError(f"{path}, the criterion at {place}: {cause}.") from None
        found[criterion.id] = criterion
    if sum(len(each.inputs + each.calls) for each in found.values()) > MOST_CASES:
        raise UserError(f"{path} has more than {MOST_CASES:,} cases.")
    return list(found.values())


def spec_text(criteria: Sequence[CriterionSpec]) -> str:
    import tomlkit

    def written(value: Any) -> str:
        if isinstance(value, dict):
            pairs = (f"{tomlkit.key(key).as_string()} = {written(v)}" for key, v in value.items())
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
            return f"'{value}'"
        if not isinstance(value, tuple | list):
            is_whole = isinstance(value, float) and value.is_integer()
            return str(tomlkit.item(int(value) if is_whole else value).as_string())
        return f"[{', '.join(map(written, value))}]"

    def line(key: str, value: Any) -> str:
        if len(text := f"{key} = {written(value)}\n") <= _LONGEST_LINE or key not in _KINDS:
            return text
        return "".join([f"{key} = [\n", *(f"    {written(each)},\n" for each in value), "]\n"])

    tables = (msgspec.to_builtins(each).items() for each in criteria)
    return "\n".join("".join(["[[criterion]]\n", *starmap(line, each)]) for each in tables)


def _criterion(entry: Any, earlier: Mapping[str, CriterionSpec]) -> CriterionSpec:
    criterion = msgspec.convert(entry, CriterionSpec)
    if not re.fullmatch(r"[\w-]+", criterion.id):
        raise ValueError(f"the id `{criterion.id}` may have only letters, digits and hyphens")
    if not criterion.title.strip():
        raise ValueError("its title is empty")
    if criterion.id in (*earlier, "builds"):
        raise ValueError(f"the id `{criterion.id}` is taken")
    if not any(getattr(criterion, kind) for kind in _KINDS):
        raise ValueError("it needs `inputs`, `calls` or `junit`, with at least one case")
    for case in criterion.cases:
        if "\\n" in case.typed and "\n" not in case.typed:
            raise ValueError(f'{case.typed} has no line end. Write "double quotes" around it')
        if odd := [name for name in case.files if not re.fullmatch(r"\w[\w .-]*", name)]:
            raise ValueError(f"give a file's name without its folder, and not `{odd[0]}`")
    return criterion
