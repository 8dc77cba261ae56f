"""Turns one criterion's findings into its status and points."""

import hashlib
import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from grader.report.decisions import Status
from grader.report.model import CriterionResult, Part, Proof
from grader.report.scoring import rounded, score_parts
from grader.toolkit.rubric.criterion import Criterion
from grader.toolkit.rubric.findings import (
    Blocked,
    Crashed,
    Evidence,
    Failed,
    Fault,
    Finding,
    Passed,
    Remark,
    Review,
)
from grader.toolkit.rubric.handout import Handout
from grader.toolkit.rubric.proofs import proof

_UNWRITTEN = "This part is not written yet."
_BREAKDOWN_IDS = {"crash": "crash", "flood": "endless-output"}


class Undeclared(Exception):
    """A check names a part or a fault that its criterion does not declare."""


@dataclass(frozen=True)
class Rules:
    """What a course says about judging."""

    step: float = 0.5
    strict: Collection[str] = ()
    handout: Handout = field(default_factory=Handout)


@dataclass(frozen=True)
class Verdict:
    result: CriterionResult
    suspects: tuple[str, ...] = ()
    """If no part was seen: the criteria that may be hiding this one, the likeliest first."""
    breakdowns: tuple[Evidence, ...] = ()
    """The evidence of its faults, where that has an `ending`."""
    is_a_breakdown: bool = False
    """One of its faults is the crash itself, and not what led to one, such as a missing test."""


@dataclass(frozen=True)
class _Loss:
    """Any kind of fault, in words."""

    id: str
    failed: Failed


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
    made: CriterionResult = {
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
        "faults": [],
        "parts": [],
    }
    if criterion.extra_credit:
        made["extra_credit"] = True
    if criterion.hidden:
        made["hidden"] = True
    return made


def judge(criterion: Criterion[Any], findings: Iterable[Finding], rules: Rules) -> Verdict:
    """The points are split equally between the parts that were seen."""
    found = list(findings)
    losses = [loss for each in found if (loss := _loss(criterion, each, rules))]
    reviews = [each for each in found if isinstance(each, Review)]
    seen = [each.part for each in found if isinstance(each, Passed | Review)]
    parts = _parts(criterion, [*seen, *(loss.failed.part for loss in losses)])
    made = result(criterion, "blocked")
    made["remarks"] = [
        rules.handout.fill(message)
        for message in dict.fromkeys(
            each.message
            for each in found
            if isinstance(each, Remark) and each.reading not in rules.strict
        )
    ]
    if not parts:
        named = [each.by for each in found if isinstance(each, Blocked)]
        return Verdict(made, (*named, *criterion.needs))

    for loss in losses:
        costs = parts[loss.failed.part]["losses"]
        costs[loss.id] = max(costs.get(loss.id, 0), 1 - loss.failed.credit)
    for review in reviews:
        doubts = parts[review.part]["doubts"]
        doubts += [] if _doubt_id(review) in doubts else [_doubt_id(review)]
    made["parts"] = list(parts.values())
    if losses and criterion.needs:
        made["needs"] = list(criterion.needs)
    score_parts(made, rules.step)

    # A crash is named before the things that it kept from happening.
    losses.sort(key=lambda loss: loss.failed.evidence.ending is None)
    open_reviews = [each for each in reviews if not parts[each.part]["losses"]]
    made["evidence"] = _proofs(losses, open_reviews)
    made["message"] = " ".join(dict.fromkeys(each["summary"] for each in made["evidence"]))
    is_unwritten = all(each.unwritten for each in found if isinstance(each, Fault))
    if is_unwritten and losses and all(isinstance(each, Fault | Blocked) for each in found):
        made["unwritten"], made["message"] = True, f"{_UNWRITTEN} {made['message']}"
    made["hint"] = rules.handout.fill(losses[0].failed.hint) if losses else ""
    evidence = [loss.failed.evidence for loss in losses]
    breakdowns = tuple(each for each in evidence if each.ending)
    return Verdict(made, (), breakdowns, any(isinstance(each, Crashed) for each in found))


def _parts(criterion: Criterion[Any], seen: list[str]) -> dict[str, Part]:
    for name in seen:
        if criterion.parts and name not in criterion.parts:
            raise Undeclared(f"`{criterion.id}` declares no part `{name}`")
    names = [name for name in criterion.parts or seen if name in seen]
    return {name: {"name": name, "losses": {}, "doubts": []} for name in names}


def _loss(criterion: Criterion[Any], finding: Finding, rules: Rules) -> _Loss | None:
    match finding:
        case Fault(part, id, evidence, hint, credit):
            if id not in criterion.faults:
                raise Undeclared(f"`{criterion.id}` declares no fault `{id}`")
            failed = Failed(part, criterion.wording(finding, rules.handout), evidence, hint, credit)
        case Crashed(part, evidence, _, hint):
            if evidence.ending is None:
                raise Undeclared(f"`{criterion.id}` gives a crash without its ending")
            id = _BREAKDOWN_IDS.get(evidence.ending.kind, "hang")
            located = replace(evidence, location=evidence.ending.location or evidence.location)
            if located.observed == f"The program {evidence.ending}.":
                located = replace(located, observed="")  # The message has just said so.
            failed = Failed(part, criterion.wording(finding, rules.handout), located, hint)
        case Remark(message, reading, part, evidence) if reading in rules.strict:
            id, failed = reading, Failed(part, rules.handout.fill(message), evidence)
        case Failed():
            id, failed = _slug(finding.message), finding
        case _:
            return None
    return _Loss(f"{criterion.id}.{id}", failed)


def _proofs(losses: list[_Loss], reviews: list[Review]) -> list[Proof]:
    """One for each way of wording a fault or a doubt, and for each line that crashes."""
    proofs: dict[tuple[str, str], Proof] = {}
    problems: list[tuple[str, Failed | Review]] = [(loss.id, loss.failed) for loss in losses]
    problems += [(_doubt_id(review), review) for review in reviews]
    for id, each in problems:
        ending = each.evidence.ending if id.endswith(".crash") else None
        key = (id, str(ending.location) if ending and ending.location else each.message)
        if key not in proofs:
            shown = proofs[key] = proof(each.part, each.message, each.evidence)
            shown["fault"] = id
            if isinstance(each, Review) and each.wording:
                shown["wording"] = dict(each.wording)
    return list(proofs.values())


def _slug(message: str) -> str:
    words = "-".join(re.findall(r"\w+", message.lower()))
    return words if len(words) <= 48 else f"{words[:40].rstrip('-')}-{_digest(message)}"


def _doubt_id(review: Review) -> str:
    """The same on every criterion, so that one doubt is settled once."""
    if review.wording:
        return f"wording.{_digest(json.dumps(sorted(review.wording.items())))}"
    return f"unsure.{_digest(review.message)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
