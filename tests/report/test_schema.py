import json
import typing
from importlib.resources import files

import pytest
from jsonschema import ValidationError

from grader.report.model import Report
from tests.rubric.making import report_of
from tests.schema import validate_report

SCHEMA = json.loads(files("grader.report").joinpath("report.schema.json").read_text("utf-8"))


def records(kind):
    if typing.is_typeddict(kind):
        yield kind
    inner = typing.get_type_hints(kind).values() if typing.is_typeddict(kind) else ()
    for each in (*inner, *typing.get_args(kind)):
        yield from records(each)


def test_the_schema_has_the_fields_of_the_model():
    published = {
        (frozenset(each["properties"]), frozenset(each["required"]))
        for each in (SCHEMA, *SCHEMA["$defs"].values())
    }
    typed = {(frozenset(each.__annotations__), each.__required_keys__) for each in records(Report)}
    assert published == typed


def test_the_schema_rejects_an_unknown_status():
    report = report_of(win=[])
    validate_report(report)
    report["criteria"][0]["status"] = "skipped"
    with pytest.raises(ValidationError, match="skipped"):
        validate_report(report)
