"""Proves the cause of a fault, by a few changes that mend it, lose nothing, and hold elsewhere."""

from dataclasses import dataclass

from grader.explain.bench import Bench, Budget, open_host
from grader.explain.case import Case
from grader.explain.edits import Edit, Sources, diff
from grader.explain.search import MOST_RIVALS, Mend, Search
from grader.explain.spots import spots_of
from grader.explain.symptoms import may_hide_a_symptom
from grader.explain.target import Target
from grader.report.audience import as_graded
from grader.report.model import Cause, CriterionResult, Report
from grader.report.problems import problems

_TRIES = (3_400, 1_000, 1_000)
"""For the first problems in turn. The others are not searched."""
_STEPS_BUILT_ON = (2, 1)
"""Of the changes that only gain: as the first in a row, and as the second."""
_TRIES_AFTER_A_STEP = 1_400
"""Without a guide, scenarios cost more and tell less: one step is built on, with half as many."""
_TRIES_FOR_BETTER = 350
"""After a change that leaves other faults, or adds code."""
_TRIES_AFTER_A_SYMPTOM = 1_000
_TRIES_FOR_RIVAL = 100
"""After any other, for a second place that mends it as well."""


@dataclass(frozen=True)
class Proof:
    edits: tuple[Edit, ...]
    """Each is to the sources that the one before it left."""
    report: Report
    may_hide: bool

    @property
    def merit(self) -> tuple[float, bool, bool]:
        """Of two that are otherwise as good, the one at a single place claims less."""
        return self.report["score"], not self.may_hide, not self.edits[-1].kind

    @property
    def rank(self) -> tuple[tuple[float, bool, bool], bool]:
        """An added statement may only undo what a wrong one did."""
        return self.merit, not self.edits[-1].adds


def prove_causes(case: Case, most: int | None) -> None:
    before = as_graded(case.report)
    checked = {each.id for each in case.assignment.checks}
    firsts = [problem.criteria[0] for problem in problems(before)]
    faulty = [each for each in firsts if each["faults"] and each["id"] in checked][:most]
    faulty = [each for each in faulty if not each.get("unwritten")]
    if not faulty:
        return
    results = {each["id"]: each for each in case.report["criteria"]}
    runtime = case.grader.runtime
    references = {each["id"]: case.assignment.reference(runtime, each["id"]) for each in faulty}
    with open_host(case) as host:
        bench, tries, guides = Bench(case, host, case.sources), list(_TRIES), []
        for result in faulty:
            if "cause" in results[result["id"]] or not tries:
                continue
            bench.budget = Budget(tries[0])
            target = Target(bench, result, references[result["id"]])
            if (guide := target.reference.guide) and guide in guides:
                continue  # It would be the same search again.
            guides.append(guide)
            del tries[0]
            if proofs := _proofs(bench, target, before):
                best = max(proofs, key=lambda proof: proof.rank)
                cause = _cause(case.sources, best, proofs)
                for id in _mended(before, best.report):
                    own = references.get(id) or case.assignment.reference(runtime, id)
                    # Only the fresh scenarios that the search has used can bear it out.
                    is_confirmed = own.confirms and own.fresh == target.reference.fresh
                    claim: Cause = cause if is_confirmed else {**cause, "unconfirmed": True}
                    results[id].setdefault("cause", claim)


def _proofs(
    bench: Bench, target: Target, before: Report, steps: tuple[Edit, ...] = ()
) -> list[Proof]:
    """By one more change if that is enough, and otherwise by building on one that gains."""
    search, proofs = Search(bench, target), []
    for mend in search.mends(before):
        if _mends_it(target.result, before, mend) and target.holds_on_fresh_scenarios(mend.program):
            may_hide = may_hide_a_symptom(mend, bench.sources, target)
            proofs.append(Proof((*steps, mend.edit), mend.report, may_hide))
            is_sound = mend.is_whole and not may_hide
            if is_sound:
                target.settle(mend.edit)
            tries = _TRIES_FOR_RIVAL if is_sound and not mend.edit.adds else _TRIES_FOR_BETTER
            tries = _TRIES_AFTER_A_SYMPTOM if may_hide else tries
            bench.budget.tries = min(bench.budget.tries, tries)
            if len(proofs) == MOST_RIVALS or (
                is_sound and not mend.edit.adds and (steps or proofs[1:])
            ):
                break
    if proofs or len(steps) == len(_STEPS_BUILT_ON):
        return proofs
    width, tries = _STEPS_BUILT_ON[len(steps)], _TRIES_AFTER_A_STEP
    if not target.reference.guide:
        width, tries = 1, tries // 2
    for step in search.gains()[:width]:
        if later := bench.after(step, Budget(tries)):
            rest = Target(later, target.result, target.reference, is_changed=True)
            if proofs := _proofs(later, rest, before, (*steps, step)):
                break
    return proofs


def _mends_it(result: CriterionResult, before: Report, mend: Mend) -> bool:
    """Code that is added or moved to get round a fault in what the criterion needs is no mend."""
    faulty = {each["id"] for each in mend.report["criteria"] if each["faults"]}
    is_placed = any(
        splice.start == splice.end and ";" in splice.text for splice in mend.edit.splices
    )
    gets_round = is_placed and not faulty.isdisjoint(result.get("needs", ()))
    return result["id"] in _mended(before, mend.report) and not gets_round


def _mended(before: Report, after: Report) -> list[str]:
    pairs = zip(before["criteria"], after["criteria"], strict=True)
    return [old["id"] for old, new in pairs if old["faults"] and new["status"] == "passed"]


def _cause(sources: Sources, best: Proof, proofs: list[Proof]) -> Cause:
    changed = sources
    for edit in best.edits:
        changed = edit.applied(changed)
    first, *others = spots_of(best.edits, sources)
    cause: Cause = {"file": first["file"], "line": first["line"], "diff": diff(sources, changed)}
    if first.get("missing"):
        cause["missing"] = True
    if others:
        cause["together_with"] = others
    if any(edit.is_borrowed for edit in best.edits):
        cause["from_solution"] = True
    for rival in (proof for proof in proofs if proof.merit == best.merit):
        [spot, *more] = spots_of(rival.edits, sources)
        is_elsewhere = not rival.edits[-1].is_near(best.edits[-1], sources)
        if is_elsewhere and not more and not best.edits[1:]:
            cause.setdefault("rival", spot)
    return cause
