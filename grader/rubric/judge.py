"""Turns a criterion's findings into its status and points."""

from collections.abc import Collection, Iterable
from typing import Any

from grader.report.model import CriterionResult, Proof, Status
from grader.rubric.assignment import Criterion
from grader.rubric.findings import Blocked, Evidence, Failed, Finding, Passed, Remark, Review

_OUTPUT_LINES = 40
_LINE_CHARS = 240


def result(
    criterion: Criterion[Any],
    status: Status,
    message: str = "",
    *,
    share: float = 0,
    pending: float = 0,
    blocked_by: str | None = None,
) -> CriterionResult:
    """`share` and `pending` are fractions of the criterion's points."""
    return {
        "id": criterion.id,
        "title": criterion.title,
        "status": status,
        "points": rounded(criterion.points * share),
        "max_points": criterion.points,
        "pending": rounded(criterion.points * pending),
        "message": message,
        "hint": "",
        "blocked_by": blocked_by,
        "evidence": [],
        "remarks": [],
    }


def rounded(points: float) -> float:
    points = round(points, 2)
    return int(points) if points == int(points) else points


def judge(
    criterion: Criterion[Any], findings: Iterable[Finding], strict: Collection[str] = ()
) -> CriterionResult:
    """The points are split equally between the parts that were seen."""
    found = [
        Failed(each.part, each.message, each.evidence)
        if isinstance(each, Remark) and each.reading in strict
        else each
        for each in findings
    ]
    parts = {each.part for each in found if isinstance(each, Passed | Failed | Review)}
    if not parts:
        by = next((each.by for each in found if isinstance(each, Blocked)), None)
        if by is None:
            return result(criterion, "review", "Nothing could be observed.", pending=1)
        return result(criterion, "blocked", f"Cannot be checked until `{by}` works.", blocked_by=by)

    failed: dict[str, Failed] = {}
    for each in found:
        if isinstance(each, Failed) and (
            each.part not in failed or each.credit < failed[each.part].credit
        ):
            failed[each.part] = each
    doubted = {e.part: e for e in reversed(found) if isinstance(e, Review) and e.part not in failed}
    lost = sum(1 - each.credit for each in failed.values())
    shown: list[Failed | Review] = [*doubted.values(), *failed.values()]
    verdict = result(
        criterion,
        "review" if doubted else "failed" if failed else "passed",
        " ".join(dict.fromkeys(each.message for each in shown)),
        share=(len(parts) - lost - len(doubted)) / len(parts),
        pending=len(doubted) / len(parts),
    )
    verdict["hint"] = next((each.hint for each in failed.values() if each.hint), "")
    first_of = {each.message: each for each in reversed(shown)}
    verdict["evidence"] = [
        proof(each.part, each.message, each.evidence)
        for each in shown
        if first_of[each.message] is each
    ]
    verdict["remarks"] = list(dict.fromkeys(e.message for e in found if isinstance(e, Remark)))
    return verdict


def proof(part: str, summary: str, evidence: Evidence) -> Proof:
    where = evidence.location
    return {
        "part": part,
        "summary": summary,
        "setup": list(evidence.setup),
        "expected": excerpt(evidence.expected),
        "observed": excerpt(evidence.observed),
        "output": excerpt(evidence.output),
        "location": {"file": where.file, "line": where.line} if where else None,
        "scenario": evidence.scenario,
        "picture": evidence.picture() if evidence.picture else None,
    }


def excerpt(text: str) -> str:
    """The end of a long output, where the fault is."""
    lines = text.strip("\n").split("\n")
    kept = [
        line if len(line) <= _LINE_CHARS else f"{line[:_LINE_CHARS]} ..."
        for line in lines[-_OUTPUT_LINES:]
    ]
    if len(lines) > _OUTPUT_LINES:
        kept.insert(0, f"... {len(lines) - _OUTPUT_LINES} earlier lines; the replay shows them")
    return "\n".join(kept)
