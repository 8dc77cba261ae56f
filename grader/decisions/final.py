"""The only place where a score is worked out, for `grade`, the page and every export alike."""

from collections.abc import Callable, Iterable, Sequence

from grader.decisions import verdicts
from grader.decisions.decision import Decision, OnStudent, Subject
from grader.decisions.draft import Automatic, Course, Draft
from grader.decisions.kinds import KINDS
from grader.decisions.marking import course_items
from grader.decisions.regrading import Guided
from grader.decisions.scores import SettleHold
from grader.report.decisions import Mark
from grader.report.holds import hold, release
from grader.report.model import Report
from grader.report.scoring import deduct, total
from grader.settings import HumanCriterion

_NOT_REGRADED = "It has yet to be graded with the keys, fix or version that course staff chose."
_ORDER = {kind: number for number, kind in enumerate(KINDS.values())}


def final_report(
    automatic: Automatic,
    decisions: Sequence[Decision],
    course: Course,
    file_of: Callable[[Decision], str] = lambda _: "",
) -> Report:
    """`decisions` are those in force on this student, their faults and the items. Changes none."""
    draft = _draft(automatic, course)
    subjects = [_subject(each, automatic, file_of) for each in by_topic(decisions)]
    regrading = (each for each in decisions if each.regrades)
    if void := [each for each in subjects if _voids_the_rest(each)]:
        draft.holds.clear()
        subjects = void + [each for each in subjects if not each.decisions[0].has_words]
    elif Guided.by(agreed(regrading)).digest != automatic.guided_by:
        draft.hold("regrade", _NOT_REGRADED)
    for subject in sorted(subjects, key=lambda each: _ORDER[type(each.decisions[0])]):
        if subject.is_disputed and any(each.regrades for each in subject.decisions):
            draft.hold_unless_settled(subject)
        else:
            subject.decisions[0].apply(draft, subject)
    verdicts.settle(draft)
    _add_up(draft)
    report = draft.report
    if any(report.get(key) != automatic.report.get(key) for key in _SCORE) or "fix" in report:
        before = report["fix"]["score_before"] if "fix" in report else automatic.report["score"]
        report["automatic_score"] = before
    return report


_SCORE = ("score", "max_score", "pending", "criteria", "guidance")


def by_topic(decisions: Iterable[Decision]) -> list[list[Decision]]:
    """For one student. What was decided for one teammate goes before the team's."""
    topics: dict[tuple[str, str], list[Decision]] = {}
    for each in decisions:
        target = "" if isinstance(each, OnStudent) else each.target
        topics.setdefault((target, each.topic), []).append(each)
    return [(rivals[1:] and _personal(rivals)) or rivals for rivals in topics.values()]


def _personal(rivals: Sequence[Decision]) -> list[Decision]:
    return [each for each in rivals if isinstance(each, OnStudent) and each.member]


def disagree(rivals: Sequence[Decision]) -> bool:
    return len(rivals) > 1 and any(each.effect() != rivals[0].effect() for each in rivals[1:])


def agreed(decisions: Iterable[Decision]) -> list[Decision]:
    """One for each topic that nobody disputes."""
    return [rivals[0] for rivals in by_topic(decisions) if not disagree(rivals)]


def _subject(
    rivals: Sequence[Decision], automatic: Automatic, file_of: Callable[[Decision], str]
) -> Subject:
    """Two TAs who agree count once, and it is enough that one of them has seen this hand-in."""
    ordered = sorted(rivals, key=lambda each: each.is_stale(automatic)) if rivals[1:] else rivals
    return Subject(ordered, ordered[0].is_stale(automatic), disagree(rivals), file_of(ordered[0]))


def _voids_the_rest(subject: Subject) -> bool:
    first = subject.decisions[0]
    return subject.counts and isinstance(first, SettleHold) and first.voids_the_rest


def _draft(automatic: Automatic, course: Course) -> Draft:
    report: Report = {**automatic.report}
    report["criteria"] = [each.copy() for each in report["criteria"]]
    holds = list(report.get("holds", ()))
    release(report)
    if course.human:
        report["marks"] = [_unmarked(*each) for each in course.human.items()]
        total(report)
    items = {id: course_items(each) for id, each in course.human.items()}
    return Draft(automatic, course, report, holds, items)


def _unmarked(id: str, criterion: HumanCriterion) -> Mark:
    return {
        "id": id,
        "title": criterion.title,
        "points": 0,
        "max_points": criterion.points,
        "pending": criterion.points,
        "items": [],
        "decision": None,
    }


def _add_up(draft: Draft) -> None:
    report = draft.report
    for each in draft.holds:
        hold(report, each["kind"], each["message"])
    if draft.holds:
        return
    total(report)
    if "fix" in report and report["fix"]["applied"]:
        deduct(report, "fix", draft.fix_penalty, report["fix"]["reason"])
    if late := draft.course.late:
        share = report["max_score"] * late["percent"] / 100
        deduct(report, "late", report["score"] if late.get("cut_off") else share, late["reason"])
