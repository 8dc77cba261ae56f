"""One function for each decision. Each checks it against the class, and saves nothing.

The commands and the review page both use these, and hand the result to a `Desk`.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from grader.errors import UserError
from grader.intake.names import fold
from grader.overrides import rulings
from grader.overrides.change import Change
from grader.overrides.copies import refuse_classmates_code
from grader.overrides.faults import ids_in, is_unchecked
from grader.overrides.files import author
from grader.overrides.fixes import file_changes
from grader.overrides.ledger import Ledger
from grader.overrides.marks import item_id
from grader.report.model import CriterionResult
from grader.report.text import points as in_words
from grader.results.files import short
from grader.settings import Guidance
from grader.submission import Submission

_LONGEST_COMMENT = 10_000
_DISPUTES = ("conflict", "regrade")
"""Holds that end when their cause is mended."""


def set_points(ledger: Ledger, student: str, criterion: str, points: float) -> Change:
    criteria = {fold(each["id"]): each for each in ledger.outline(student)["criteria"]}
    if fold(criterion) not in criteria:
        if fold(criterion) in ledger.criteria:
            return mark(ledger, student, criterion, (), points)
        known = ", ".join((*criteria, *ledger.criteria))
        raise UserError(f"{student} has no criterion {criterion}, only {known}.")
    found = criteria[fold(criterion)]
    _check_range(found["id"], points, found["max_points"])
    return _one(rulings.SetPoints(criterion=found["id"], points=points, **_on(ledger, student)))


def forgive(ledger: Ledger, fault: str, points: float | None = None) -> Change:
    """With `points`, the criterion gives that many to someone who has no other fault in it."""
    criteria = _criteria_with(ledger, fault)
    if points is not None:
        most = max(criteria, key=lambda each: each["max_points"])
        _check_range(most["id"], points, most["max_points"])
    return _one(rulings.Forgive(target=fold(fault), points=points))


def settle_wording(ledger: Ledger, id: str, sense: Literal["right", "swapped"]) -> Change:
    id = f"wording.{fold(id).removeprefix('wording.')}"
    _criteria_with(ledger, id)
    return _one(rulings.SettleWording(target=id, sense=sense))


def accept(ledger: Ledger, students: Iterable[str]) -> Change:
    made = []
    for student in dict.fromkeys(students):
        if holds := ledger.outline(student).get("holds"):
            raise UserError(
                f"{student} is held. {holds[0]['message']} See `grader override hold --help`."
            )
        final = {each["id"]: each for each in ledger.outline(student)["criteria"]}
        if not any(
            each["blocked_by"] and (final[each["id"]]["pending"] or _is_hidden(each))
            for each in ledger.outlines[student].report["criteria"]
        ):
            raise UserError(
                f"{student} has no points that wait behind a compile error, a crash or a forgiven "
                "fault. To settle a criterion, use `grader override points`."
            )
        made.append(rulings.Accept(**_on(ledger, student)))
    return Change(tuple(made))


def acceptable(ledger: Ledger) -> list[str]:
    """Those with points behind a compile error or a crash, unless they are held or have a fix."""
    chosen = []
    for student, outline in ledger.outlines.items():
        final, docket = ledger.outline(student), ledger.terms.rulebook.on("student", student)
        if "holds" in final or docket.find(rulings.AttachFix):
            continue
        for was, now in zip(outline.report["criteria"], final["criteria"], strict=True):
            is_stale = "override" in now and now["override"]["stale"]
            if _is_hidden(was) and (
                is_unchecked(now) or (is_stale and docket.find(rulings.Accept))
            ):
                chosen.append(student)
                break
    return chosen


def settle_hold(
    ledger: Ledger, student: str, outcome: Literal["release", "zero"], kind: str | None = None
) -> Change:
    holds = ledger.outlines[student].report.get("holds", ())
    kinds = [e for e in dict.fromkeys(each["kind"] for each in holds) if kind in (None, e)]
    if not kinds:
        if any(each["kind"] in _DISPUTES for each in ledger.outline(student).get("holds", ())):
            raise UserError(
                f"{student} is held by overrides. `grader override apply` says what to do."
            )
        raise UserError(f"{student} has no {f'{kind} ' if kind else ''}hold.")
    who = _on(ledger, student)
    return Change(tuple(rulings.SettleHold(hold=each, outcome=outcome, **who) for each in kinds))


def choose_version(ledger: Ledger, student: str, label: str) -> Change:
    """Has this one graded, of the versions that a submission holds."""
    return _one(rulings.ChooseVersion(version=label, **_on(ledger, student)))


def give_keys(ledger: Ledger, student: str, guidance: Guidance) -> Change:
    if not (guidance.keys or guidance.entry):
        raise UserError("Give a key or an entry point.")
    return _one(rulings.GiveKeys(guidance=guidance, **_on(ledger, student)))


def fix(
    ledger: Ledger, submission: Submission, texts: Mapping[str, str | None], penalty: float
) -> Change:
    """`texts` are whole files, by their path in the submission. None removes one."""
    _check_range("the penalty", penalty, ledger.outline(submission.student)["max_score"])
    changes = file_changes(submission, texts)
    refuse_classmates_code(ledger, submission, changes)
    who = _on(ledger, submission.student)
    return _one(rulings.AttachFix(penalty=penalty, changes=changes, **who))


def repair(ledger: Ledger, students: Iterable[str], penalty: float) -> Change:
    """Makes each student's proposed repair a fix."""
    proposals = {}
    for student in students:
        if _has_fix(ledger, student):
            raise UserError(f"{student} has a fix already. Remove it first.")
        if not (proposal := ledger.automatic(student).get("proposal")):
            raise UserError(f"No repair is proposed for {student}. Use `grader override fix`.")
        proposals[student] = proposal["files"]
    if not proposals:
        return Change()
    submissions = ledger.submissions(proposals)
    return sum((fix(ledger, e, proposals[e.student], penalty) for e in submissions), Change())


def repairable(ledger: Ledger) -> list[str]:
    """Those with a proposed repair, unless they are held, accepted or have a fix."""
    return [
        student
        for student, outline in ledger.outlines.items()
        if "proposal" in outline.report
        and "holds" not in ledger.outline(student)
        and not _has_fix(ledger, student)
        and not ledger.terms.rulebook.on("student", student).find(rulings.Accept)
    ]


def mark(
    ledger: Ledger,
    student: str,
    criterion: str,
    items: Iterable[str] = (),
    points: float | None = None,
) -> Change:
    """The items, each by its id or label, are added to `points`, or else to the maximum."""
    criterion = _human(ledger, criterion)
    if points is not None:
        _check_range(criterion, points, ledger.criteria[criterion].points)
    ids = tuple(sorted({find_item(ledger, criterion, each) for each in items}))
    who = _on(ledger, student)
    return _one(rulings.SetMark(criterion=criterion, items=ids, points=points, **who))


def toggle_item(ledger: Ledger, student: str, criterion: str, item: str) -> Change:
    criterion = _human(ledger, criterion)
    old = _mark_of(ledger, student, criterion)
    items = set(old.items if old else ()) ^ {find_item(ledger, criterion, item)}
    known = items & ledger.terms.items[criterion].keys()
    change = mark(ledger, student, criterion, known, old.points if old else None)
    return change.explained(old.reason, old.note) if old else change


def find_item(ledger: Ledger, criterion: str, wanted: str) -> str:
    items = ledger.terms.items[_human(ledger, criterion)]
    if id := wanted if wanted in items else _labelled(ledger, criterion, wanted):
        return id
    known = ", ".join(item["label"] for item in items.values()) or "none yet"
    raise UserError(f"{criterion} has no item {wanted!r}. Its items are: {known}.")


def set_item(
    ledger: Ledger, criterion: str, label: str, points: float, id: str | None = None
) -> Change:
    """Adds an item, or changes the one with this id or label for everyone who has it."""
    criterion, label = _human(ledger, criterion), label.strip()
    most, namesake = ledger.criteria[criterion].points, _labelled(ledger, criterion, label)
    _check_range("an item", points, most, -most)
    if not label:
        raise UserError("Give the item a label.")
    if id and namesake not in (None, id := find_item(ledger, criterion, id)):
        raise UserError(f"{criterion} has another item called {label!r}.")
    if not (id := id or namesake):
        id = item_id(label)
        while id in ledger.terms.items[criterion]:
            id += "+"
    return _one(rulings.SetItem(target=criterion, item=id, label=label, points=points))


def remove_item(ledger: Ledger, criterion: str, id: str) -> Change:
    """Also takes it from everyone who has it."""
    criterion = _human(ledger, criterion)
    id = find_item(ledger, criterion, id)
    if id in map(item_id, ledger.criteria[criterion].items):
        raise UserError("This item is in the course file. Remove it there, or make it worth 0.")
    docket = ledger.terms.rulebook.on("criterion", criterion)
    marks = (_mark_of(ledger, student, criterion) for student in ledger.students)
    made = [
        replace(old, items=tuple(each for each in old.items if each != id), file="")
        for old in marks
        if old and id in old.items
    ]
    return Change(tuple(made), tuple(each for each in docket.rulings if each.topic == id))


def comment(
    ledger: Ledger, student: str, text: str, path: str | None = None, line: int | None = None
) -> Change:
    """On a line, on a file, or on the whole submission."""
    text, code = text.replace("\r\n", "\n").strip(), None
    if not 0 < len(text) <= _LONGEST_COMMENT:
        raise UserError(f"A comment must have from 1 to {_LONGEST_COMMENT:,} characters.")
    if path:
        report = ledger.automatic(student)
        files = {**report["sources"], **report.get("documents", {})}
        matches = [path] if path in files else [e for e in files if e.endswith(f"/{path}")]
        if len(matches) != 1:
            raise UserError(f"Name one of {student}'s files: {', '.join(matches or files)}.")
        path, lines = matches[0], files[matches[0]].removesuffix("\n").split("\n")
        if line is not None and not 1 <= line <= len(lines):
            raise UserError(f"{path} has lines 1 to {len(lines)}.")
        code = lines[line - 1].strip() if line else None
    elif line is not None:
        raise UserError("Name the file that the line is in.")
    who = _on(ledger, student)
    return _one(rulings.AddComment(text=text, path=path or None, line=line, code=code, **who))


def earlier_comments(ledger: Ledger) -> list[str]:
    """The commonest first."""
    texts = Counter(each.text for each in ledger.rulings() if isinstance(each, rulings.AddComment))
    return [text for text, _ in texts.most_common()]


def bonus(ledger: Ledger, student: str, points: float) -> Change:
    """Below 0 it is a deduction. It replaces one with the same reason, and adds to the others."""
    most = ledger.outline(student)["max_score"]
    _check_range("a bonus", points, most, -most)
    return _one(rulings.AddBonus(points=points, **_on(ledger, student)))


def share(ledger: Ledger, ta: str, students: Iterable[str]) -> Change:
    whose = [{**_on(ledger, student), "submissions": {}} for student in dict.fromkeys(students)]
    return Change(tuple(rulings.Share(ta=author(ta), **who) for who in whose))


def split(ledger: Ledger, tas: Sequence[str]) -> Change:
    """Gives each TA an equal run of the class."""
    if not tas:
        raise UserError("Name the TAs.")
    students = ledger.students
    ends = [math.ceil(len(students) * number / len(tas)) for number in range(len(tas) + 1)]
    shares = (share(ledger, ta, students[ends[at] : ends[at + 1]]) for at, ta in enumerate(tas))
    return sum(shares, Change())


def mark_reviewed(ledger: Ledger, student: str) -> Change:
    return _one(rulings.Reviewed(**_on(ledger, student)))


def withdraw(ledger: Ledger, ids: Collection[str]) -> Change:
    found = {each.id: each for each in ledger.rulings() if each.id in ids}
    if found.keys() != set(ids):
        raise UserError("That decision has been changed or taken back since.")
    return Change(withdrawn=tuple(found.values()))


def undo(ledger: Ledger, by: str | None = None, event: str | None = None) -> Change:
    """Reverses the event with this id, or else the TA's latest that still stands."""
    history = ledger.history()
    undone = {each.undoes for each in history}
    standing = [each for each in history if each.id not in undone]
    if event:
        chosen = [each for each in standing if each.id == event]
    else:
        chosen = [each for each in standing if each.by == author(by) and not each.undoes]
    if not chosen:
        raise UserError("There is nothing to undo. See `grader override history`.")
    last = chosen[-1]
    return Change(tuple(last.withdrawn), tuple(last.made), undoes=last.id)


def _one(ruling: rulings.Ruling) -> Change:
    return Change((ruling,))


def _on(ledger: Ledger, student: str) -> dict[str, Any]:
    """Who a ruling is about, and the version of their work that the TA has in front of them."""
    outline = ledger.outlines[student]
    digest = outline.stamp.submission
    return {
        "target": student,
        "lms_id": outline.report["identity"]["lms_id"] or "",
        "submissions": {student: short(digest)} if digest else {},
    }


def _check_range(what: str, given: float, most: float, least: float = 0) -> None:
    if not least <= given <= most:
        span = f"from {in_words(least)} to {in_words(most)}"
        raise UserError(f"The points for {what} must be {span}.")


def _criteria_with(ledger: Ledger, fault: str) -> list[CriterionResult]:
    id = fold(fault)
    criteria = {
        (outline.report["assignment"], each["id"]): each
        for outline in ledger.outlines.values()
        if id in outline.faults
        for each in outline.report["criteria"]
        if each["parts"] and id in map(fold, ids_in(each))
    }
    if not criteria:
        raise UserError(f"There is no fault group {fault}. See `grader override groups`.")
    return list(criteria.values())


def _is_hidden(automatic: CriterionResult) -> bool:
    """Also where a person has released a hold on it."""
    own = automatic.get("held", automatic)
    return own["status"] == "blocked" and own["pending"] > 0


def _has_fix(ledger: Ledger, student: str) -> bool:
    outcome = ledger.outlines[student].stamp.fix
    return bool(outcome and outcome["applied"])


def _human(ledger: Ledger, criterion: str) -> str:
    if fold(criterion) not in ledger.criteria:
        known = ", ".join(ledger.criteria) or "none: add one under [human], and grade again"
        raise UserError(f"{criterion} is no human-graded criterion. The course has {known}.")
    return fold(criterion)


def _labelled(ledger: Ledger, criterion: str, label: str) -> str | None:
    items = ledger.terms.items[fold(criterion)]
    return next((id for id, item in items.items() if fold(item["label"]) == fold(label)), None)


def _mark_of(ledger: Ledger, student: str, criterion: str) -> rulings.SetMark | None:
    marks = ledger.terms.rulebook.on("student", student).find(rulings.SetMark)
    return next((each for each in marks if fold(each.criterion) == criterion), None)
