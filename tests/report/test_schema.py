import json

import pytest
from jsonschema import Draft202012Validator, ValidationError

from tests.rubric.making import report_of
from tests.schema import PUBLISHED, derived_schema, validate_report


def test_the_published_schema_is_that_of_the_models():
    published = json.loads(PUBLISHED.read_text("utf-8"))
    Draft202012Validator.check_schema(published)
    assert published == derived_schema(), "Run `python -m tests.schema`."


def test_a_field_is_described_by_its_docstring_also_where_it_is_inherited():
    stale = derived_schema()["$defs"]["Bonus"]["properties"]["stale"]
    assert stale["description"].startswith("It was decided for another hand-in")


@pytest.mark.parametrize(("field", "value"), [("status", "skipped"), ("pending", -1), ("id", None)])
def test_the_schema_rejects_a_wrong_value(field, value):
    report = report_of(win=[])
    validate_report(report)
    report["criteria"][0][field] = value
    with pytest.raises(ValidationError, match=str(value)):
        validate_report(report)
