"""The report's published JSON Schema. `python -m tests.schema` writes it from the models."""

import ast
import inspect
import json
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec
from jsonschema import Draft202012Validator

from grader.report import decisions, identity, model

PUBLISHED = Path(model.__file__).with_name("report.schema.json")


def validate_report(report: object) -> None:
    """Raises jsonschema's ValidationError."""
    _validator().validate(report)


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(json.loads(PUBLISHED.read_text("utf-8")))


def derived_schema() -> dict:
    records = msgspec.json.schema(model.Report)["$defs"]
    for record in records.values():
        for field, description in _descriptions(record.pop("title")).items():
            record["properties"][field]["description"] = description
    report = records.pop("Report")
    report["properties"]["schema_version"] = {"const": model.SCHEMA_VERSION}
    return {"$schema": Draft202012Validator.META_SCHEMA["$id"], **report, "$defs": records}


@cache
def _classes() -> dict[str, ast.ClassDef]:
    trees = [ast.parse(inspect.getsource(module)) for module in (model, decisions, identity)]
    return {
        node.name: node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)
    }


def _descriptions(name: str) -> dict[str, str]:
    """The docstring under each field, which Python itself does not keep."""
    if name == "TypedDict":
        return {}
    record, found = _classes()[name], {}
    for base in record.bases:
        found |= _descriptions(base.id)
    for field, following in pairwise(record.body):
        if isinstance(field, ast.AnnAssign) and isinstance(following, ast.Expr):
            found[field.target.id] = " ".join(following.value.value.split())
    return found


def _as_text(value: object, indent: str = "", is_field: bool = False) -> str:
    """JSON with one line to a field, so that a change to the models gives a short diff."""
    if is_field or not isinstance(value, dict):
        return json.dumps(value)
    inner = indent + "  "
    has_fields = all(isinstance(item, dict) and "properties" not in item for item in value.values())
    lines = [f'{inner}"{key}": {_as_text(item, inner, has_fields)}' for key, item in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


if __name__ == "__main__":
    PUBLISHED.write_text(_as_text(derived_schema()) + "\n", "utf-8")
