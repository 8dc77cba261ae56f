"""Checks a report against the published JSON Schema."""

import json
from functools import cache
from importlib.resources import files

from jsonschema import Draft202012Validator


@cache
def _validator() -> Draft202012Validator:
    schema = files("grader.report").joinpath("report.schema.json").read_text(encoding="utf-8")
    return Draft202012Validator(json.loads(schema))


def validate_report(report: object) -> None:
    """Raises jsonschema's ValidationError."""
    _validator().validate(report)
