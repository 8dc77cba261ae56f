"""The automatic results without their long texts, so that a whole class fits in memory."""

from dataclasses import dataclass

from grader.overrides.faults import ids_in
from grader.report.model import CriterionResult, Proof, Report
from grader.results.store import Result, Stamp


@dataclass(frozen=True)
class Outline:
    stamp: Stamp
    report: Report
    faults: frozenset[str]
    """The ids of its faults and doubts, in lower case."""


class Outliner:
    """Most criteria are the same for many students, and are kept once."""

    def __init__(self) -> None:
        self._criteria: dict[str, CriterionResult] = {}

    def outline(self, result: Result) -> Outline:
        report = result.parsed()
        report["sources"], report["learned"] = {}, []
        report.pop("documents", None)
        if "proposal" in report:
            report["proposal"]["diff"], report["proposal"]["files"] = "", {}
        for criterion in report["criteria"]:
            for proof in criterion["evidence"]:
                _shorten(proof)
        report["criteria"] = [self._criteria.setdefault(repr(c), c) for c in report["criteria"]]
        ids = (id.casefold() for each in report["criteria"] for id in ids_in(each))
        return Outline(result.stamp, report, frozenset(ids))


def _shorten(proof: Proof) -> None:
    proof["expected"] = proof["observed"] = proof["output"] = ""
    proof["setup"], proof["picture"] = [], None
    proof.pop("lines", None)
