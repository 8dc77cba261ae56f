"""The repair that is proposed for a program that does not compile, or whose crash hides points."""

from collections.abc import Sequence
from itertools import islice
from pathlib import PurePosixPath

from grader.explain.bench import Bench, open_host
from grader.explain.case import Case
from grader.explain.edits import Sources, diff
from grader.explain.java.plain_words import in_plain_words
from grader.explain.repairs import repairs
from grader.explain.search import Search, best
from grader.explain.target import Target
from grader.report.audience import as_graded
from grader.report.model import Report, has_error
from grader.report.own_lines import in_own_lines
from grader.runtime.language import BuildError, Diagnostic
from grader.toolkit.rubric.assignment import Reference

_MOST_RIVALS = 8
"""How many repairs that compile are graded."""
_MOST_CRASHES = 3
_TRIES_FOR_RIVALS = 1_200


def repair_compile_errors(case: Case) -> Report | None:
    def errors_in(sources: Sources) -> Sequence[Diagnostic]:
        try:
            case.grader.runtime.language.build(sources, case.assignment.classes)
        except BuildError as failure:
            return failure.diagnostics
        return ()

    rivals = []
    for found in islice(repairs(case.sources, errors_in), _MOST_RIVALS):
        report = case.regraded(found.sources)
        if has_error(report) or report["criteria"][0]["status"] != "passed":
            continue
        is_whole = all(e["status"] == "passed" or e.get("extra_credit") for e in report["criteria"])
        if is_whole or not found.is_guess:
            rivals.append(((-report["score"], len(found.mistakes), found.rarity), found, report))
        if is_whole:
            break
    if not rivals:
        meanings = filter(None, map(in_plain_words, errors_in(case.sources)))
        builds = case.report["criteria"][0]
        builds["hint"] = " ".join([*islice(meanings, 1), builds["hint"]])
        return None
    _, found, report = min(rivals, key=lambda rival: rival[0])
    _propose(case, found.sources, found.mistakes, report)
    return in_own_lines(report, case.sources)


def repair_crashes(case: Case) -> None:
    """One after another, for as long as a crash hides points."""
    report, sources, summary = as_graded(case.report), case.sources, list[str]()
    if not _hides_points(report):
        return
    with open_host(case) as host:
        while _hides_points(report) and len(summary) < _MOST_CRASHES:
            crash, bench = report["crashes"][0], Bench(case, host, sources)
            result = next(each for each in report["criteria"] if each["id"] == crash["part"])
            # Students may see a repair, so it takes nothing from the solution.
            target = Target(bench, result, Reference(), crash_only=True)
            found = Search(bench, target).mends(report)
            better = (each for each in found if each.report["score"] > report["score"])
            sound = (e for e in better if e.is_whole or e.still_runs(crash["location"]))
            mend = best(sound, bench.budget, _TRIES_FOR_RIVALS)
            if mend is None:
                break
            name, line = (
                PurePosixPath(mend.edit.file).name,
                mend.edit.own_line(case.sources, sources),
            )
            summary.append(f"{name}: {crash['summary']} A change to line {line} mends that.")
            report, sources = mend.report, mend.edit.applied(sources)
    if summary and not has_error(report := case.regraded(sources)):
        _propose(case, sources, summary, report)


def _hides_points(report: Report) -> bool:
    return "crashes" in report and any(
        each["status"] == "blocked" and each["pending"] for each in report["criteria"]
    )


def _propose(case: Case, sources: Sources, summary: Sequence[str], report: Report) -> None:
    case.report["proposal"] = {
        "score": report["score"],
        "diff": diff(case.sources, sources),
        "summary": list(summary),
        "files": case.changed_files(sources),
    }
