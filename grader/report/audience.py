"""What of a report a student is shown. Each function leaves its argument as it was."""

from collections.abc import Mapping
from typing import Any

from grader.report.holds import release
from grader.report.model import Report

_Allowed = Mapping[str, "_Allowed | None"]
"""By field: which of its own fields are allowed, or None for all that it holds."""


def _fields(names: str, **inner: _Allowed) -> _Allowed:
    return {**dict.fromkeys(names.split()), **inner}


_PROOF = _fields(
    "part summary setup expected observed output location line_does scenario picture fault lines "
    "wording"
)
_CRITERION = _fields(
    "id title status points max_points pending message hint blocked_by remarks faults parts "
    "extra_credit needs hidden unwritten held",
    evidence=_PROOF,
    cause=_fields("file line missing together_with rival unconfirmed diff"),
    override=_fields("reason stale automatic_points settled group"),
)
_ALLOWED = _fields(
    "schema_version student assignment score max_score pending step learned notes sources "
    "documents automatic_score students_see_diffs",
    criteria=_CRITERION,
    crashes=_PROOF,
    identity=_fields(
        "name lms_id submitted_at late version section graded_version other_versions",
        members=_fields("name"),
    ),
    provenance=_fields(
        "grader runtime language seed confinement sources_sha256 settings_sha256 course assignment"
    ),
    holds=_fields("kind message"),
    cap=_fields("most reason"),
    proposal=_fields("score diff summary files"),
    penalties=_fields("kind points reason"),
    guidance=_fields("entry keys"),
    fix=_fields("reason applied diff score_before summary"),
    marks=_fields("id title points max_points pending items", decision=_fields("reason")),
    bonuses=_fields("reason points pending"),
    comments=_fields("text path line earlier code"),
    settled_holds=_fields("reason outcome"),
)
"""A field that is not listed here is for staff. No view that a student gets can reach it."""

_ABOUT_OTHERS = {
    "identity": "It is not yet certain whose work this is.",
    "conflict": "A decision about it is still open.",
    "late": "It is not yet certain when this was handed in.",
    "hand-in": "It is not yet certain which hand-in counts.",
}
"""In place of the messages that can name other students, or that are written for staff."""


def for_students(report: Report) -> Report:
    """Without the changes that would do their work for them, unless the course allows those."""
    shown: Report = _only(_ALLOWED, report)
    for hold in shown.get("holds", ()):
        hold["message"] = _ABOUT_OTHERS.get(hold["kind"], hold["message"])
    for whole, own in zip(report["criteria"], shown["criteria"], strict=True):
        cause = whole.get("cause")
        if cause and (cause.get("from_solution") or not shown.get("students_see_diffs")):
            own["cause"].pop("diff", None)
    if shown.get("students_see_diffs"):
        return shown
    mends_a_compile_error = "builds.compile-error" in shown["criteria"][0]["faults"]
    if (proposal := shown.get("proposal")) and not mends_a_compile_error:
        shown["proposal"] = {**proposal, "diff": "", "files": {}, "summary": []}
    return shown


def _only(allowed: _Allowed | None, value: Any) -> Any:
    if allowed is None or value is None:
        return value
    if isinstance(value, list):
        return [_only(allowed, each) for each in value]
    return {name: _only(allowed[name], each) for name, each in value.items() if name in allowed}


def as_graded(report: Report) -> Report:
    """With its verdicts, where a hold keeps them from counting."""
    shown: Report = {**report, "criteria": [each.copy() for each in report["criteria"]]}
    release(shown)
    return shown
