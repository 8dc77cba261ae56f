"""From what a TA asks for to the event that does it. Nothing here saves anything.

The commands and the review page both use these.
"""

import math
import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from typing import Any

import msgspec

from grader.decisions import marking
from grader.decisions.decision import Decision, OnStudent, make
from grader.decisions.events import VERSION, Event, author
from grader.decisions.marking import SetMark, Share
from grader.decisions.regrading import AttachFix, PickHandIn
from grader.decisions.scores import Accept, SettleHold
from grader.errors import UserError
from grader.report.audience import for_students
from grader.report.model import HoldKind, Report
from grader.results.copies import refuse_classmates_code
from grader.results.fixes import file_changes
from grader.results.standing import Results


class Contradiction(UserError):
    """A decision is in the way that the TA has not asked to replace."""

    def __init__(self, theirs: Sequence[Decision]) -> None:
        self.theirs = theirs
        listed = "".join(f"\n  {each}" for each in theirs[:10])
        super().__init__(f"This would replace another decision:{listed}\nTo do so, give --replace.")


@dataclass(frozen=True)
class Change:
    made: Sequence[Decision] = ()
    """They are checked, and replace their author's own on the same subject."""
    withdrawn: Sequence[str] = ()
    copied: Sequence[Decision] = ()
    """They take the place of the decisions whose ids they have, and keep their authors."""
    undoes: str = ""
    replaces: bool = False
    """It may replace whatever is in the way."""
    saw: Collection[str] | None = None
    """The ids that a form showed. Then not even one's own newer decision is replaced unasked."""
    agreed_to: Collection[str] = ()
    """The ids of colleagues' decisions that it may replace."""

    def explained(self, reason: str, note: str = "") -> "Change":
        made = [each.but(reason=reason.strip(), note=note.strip()) for each in self.made]
        return replace(self, made=made)


def decision_from(
    results: Results, kind: type[Decision], fields: Mapping[str, Any], alone: bool = False
) -> Decision:
    """`student` may be any name or id, also of one member of a team."""
    given = {name: value for name, value in fields.items() if value is not None}
    if issubclass(kind, OnStudent):
        who = results.class_list.named(given.get("student", ""), alone)
        given["student"] = who.student
        if kind.is_personal and who.member:
            given["member"] = who.member
    return make(kind, given)


def event_for(results: Results, change: Change, by: str | None) -> Event | None:
    """None if things are that way already."""
    by, live = author(by), results.decisions.live
    ended = [*change.withdrawn, *(each.id for each in change.copied)]
    if not all(id in live for id in ended):
        raise UserError("That decision has been changed or taken back since.")
    made = [each.but(id=_new_id()) for each in change.copied]
    in_the_way: list[Decision] = []
    for wanted in change.made:
        decision = _completed(results, wanted.but(id=_new_id(), by=by))
        rivals = [each for each in results.rivals(decision) if each.id not in ended]
        contrary = [each for each in rivals if each.effect() != decision.effect()]
        if not contrary and any(_says_it(results, each, decision) for each in rivals):
            continue
        made.append(decision)
        ended += [each.id for each in rivals if each.by == by or each in contrary]
        in_the_way += [each for each in contrary if not _may_replace(change, each, by)]
    if in_the_way:
        raise Contradiction(in_the_way)
    if not (made or ended or change.undoes):
        return None
    now = datetime.now(timezone.utc).isoformat(timespec="seconds")
    number = results.decisions.next_number
    return Event(
        version=VERSION,
        id=_new_id(),
        by=by,
        at=now,
        number=number,
        made=tuple(made),
        ended=tuple(dict.fromkeys(ended)),
        undoes=change.undoes,
    )


def _new_id() -> str:
    return secrets.token_hex(6)


def _completed(results: Results, wanted: Decision) -> Decision:
    decision = wanted.checked(results).with_basis(results)
    if wanted.needs_reason and not wanted.reason:
        raise UserError("Give a reason. The student will see it.")
    # Nothing may be saved that could not be read back.
    return make(type(decision), msgspec.structs.asdict(decision))


def _says_it(results: Results, standing: Decision, wanted: Decision) -> bool:
    """An agreeing decision leaves nothing to add, unless it is stale or the words are new."""
    about, target = results.owner(standing)
    is_stale = about == "student" and standing.is_stale(results.automatic(target))
    words = (wanted.reason, wanted.note)
    return not is_stale and words in (("", ""), (standing.reason, standing.note))


def _may_replace(change: Change, decision: Decision, by: str) -> bool:
    if change.replaces or decision.id in change.agreed_to or not decision.is_contestable:
        return True
    return decision.by == by and (change.saw is None or decision.id in change.saw)


def undo(results: Results, by: str | None, event_id: str | None = None) -> Change:
    """Reverses the event with this id, or else the TA's latest that still stands."""
    decisions = results.decisions
    standing = [each for each in decisions.history if each.id not in decisions.undone]
    own = [each for each in standing if each.by == author(by) and not each.undoes]
    chosen = [each for each in standing if each.id == event_id] if event_id else own[-1:]
    if not chosen:
        raise UserError("There is nothing to undo. See `grader override history`.")
    made, ended = decisions.effects(chosen[0])
    for each in made:
        if each.id not in decisions.live:
            raise UserError(f"This has been changed or taken back since: {each}")
    going = {each.id for each in made}
    for each in ended:
        for rival in results.rivals(each):
            if rival.id not in going and rival.effect() != each.effect():
                raise UserError(f"This has been decided anew since: {rival}")
    return Change(undoes=chosen[0].id)


def confirm(results: Results, students: Iterable[str]) -> Change:
    """Lets the decisions that wait for it count for today's hand-in too."""
    copied = []
    for student in dict.fromkeys(students):
        basis_in = results.automatic(student)
        for id in results.brief(student).get("unconfirmed", ()):
            stale = results.decisions.live[id]
            assert isinstance(stale, OnStudent)
            seen = (*(stale.hand_ins or basis_in.hand_ins[:1]), *stale.basis_in(basis_in))
            copied.append(stale.but(hand_ins=tuple(dict.fromkeys(seen))))
    return Change(copied=copied)


def pick_hand_in(results: Results, student: str, number: int) -> Change:
    hand_ins = results.manifest.students[student].hand_ins
    if not 1 <= number <= len(hand_ins):
        raise UserError(f"{student} has hand-ins 1 to {len(hand_ins)}.")
    return Change([PickHandIn(student=student, hand_in=hand_ins[number - 1].id, number=number)])


def accept(results: Results, students: Iterable[str]) -> Change:
    students = list(dict.fromkeys(students))
    made = [Accept(student=student) for student in students]
    return Change(made, _set_aside(results, students))


def is_acceptable(report: Report) -> bool:
    """Points wait behind a compile error or a crash, and it is not held."""
    return any(each["status"] == "blocked" and each["pending"] for each in report["criteria"])


def is_repairable(report: Report) -> bool:
    """Nobody has settled, in whole or in part, the points that its proposed repair is about."""
    blocked = [each for each in report["criteria"] if each["blocked_by"]]
    causes = {each["blocked_by"] for each in blocked}
    concerned = [*blocked, *(each for each in report["criteria"] if each["id"] in causes)]
    is_open = not any("override" in each for each in concerned)
    return "proposal" in report and is_open and is_acceptable(report) and not _is_fixed(report)


def _is_fixed(report: Report) -> bool:
    return "fix" in report and report["fix"]["applied"]


def _set_aside(results: Results, students: Iterable[str]) -> list[str]:
    """The fixes that a new hand-in has left without effect. They are in nobody's way."""
    fixes = (results.brief(student).get("fix") for student in students)
    return [fix["id"] for fix in fixes if fix and not fix["applied"]]


def fix(results: Results, texts: Mapping[str, Mapping[str, str | None]], penalty: float) -> Change:
    """By student, whole files by their path in the submission. None removes one."""
    made = []
    for student, edited in texts.items():
        submission = results.submission(student)
        files = file_changes(submission, edited)
        refuse_classmates_code(results, submission, files)
        made.append(make(AttachFix, {"student": student, "penalty": penalty, "files": files}))
    return Change(made, _set_aside(results, texts))


def repair(results: Results, students: Iterable[str], penalty: float) -> Change:
    """Makes each student's proposed repair a fix."""
    texts, summaries = {}, []
    for student in dict.fromkeys(students):
        if _is_fixed(results.brief(student)):
            raise UserError(f"{student} has a fix already. Remove it first.")
        report = results.automatic(student, whole=True).report
        if not (proposal := report.get("proposal")):
            raise UserError(f"No repair is proposed for {student}. Use `grader override fix`.")
        texts[student] = proposal["files"]
        summaries.append(tuple(for_students(report)["proposal"]["summary"]))
    change = fix(results, texts, penalty)
    made = [each.but(summary=words) for each, words in zip(change.made, summaries, strict=True)]
    return replace(change, made=made)


def settle_hold(results: Results, wanted: Decision, kind: str | None) -> Change:
    """Answers the grader's questions. Where it has none, it is about a hold by staff."""
    assert isinstance(wanted, SettleHold)
    asked = results.automatic(wanted.student).report.get("holds", ())
    kinds: list[HoldKind] = list(dict.fromkeys(each["kind"] for each in asked))
    is_by_staff = bool(results.rivals(wanted))
    if wanted.member or wanted.outcome == "hold":
        kinds = []
    elif wanted.outcome == "zero":  # A question that was settled long ago is not what is meant.
        still_open = {each["kind"] for each in results.brief(wanted.student).get("holds", ())}
        kinds = [each for each in kinds if each in still_open or kind]
    if is_by_staff or (not kinds and wanted.outcome != "release"):
        kinds.append("staff")
    if chosen := [each for each in kinds if kind in (None, each)]:
        return Change([wanted.but(hold=each) for each in chosen])
    if "holds" in results.brief(wanted.student) and not kind:
        raise UserError(f"Decisions hold {wanted.student}. `grader override status` says which.")
    raise UserError(f"{wanted.student} has no {f'{kind} ' if kind else ''}hold.")


def mark_of(results: Results, student: str, criterion: str) -> SetMark | None:
    marks = results.rivals(SetMark(student=student, criterion=criterion))
    return next((each for each in marks if isinstance(each, SetMark)), None)


def amend_mark(results: Results, student: str, criterion: str, item: str, given: bool) -> Change:
    """Gives or takes away one item, and keeps the rest of the mark."""
    item = marking.find_item(results, criterion, item)
    old = mark_of(results, student, criterion) or SetMark(student=student, criterion=criterion)
    items = ({*old.items} - {item} | ({item} if given else set())) & results.items(criterion).keys()
    most = results.human[criterion].points
    start = None if old.points is None else old.scaled(old.points, most)
    mark = SetMark(student=student, criterion=criterion, items=tuple(items), points=start)
    return Change([mark]).explained(old.reason, old.note)


def remove_item(
    results: Results, criterion: str, wanted: str, by: str | None, replaces: bool
) -> Change:
    """Also takes it from everyone who has it."""
    item, criterion = marking.find_item(results, criterion, wanted), criterion.casefold()
    if item in marking.course_items(results.human[criterion]):
        raise UserError("This item is in the course file. Remove it there, or make it worth 0.")
    definitions = [each for each in results.shared(criterion) if each.topic == item]
    marks = [
        each
        for each in results.decisions.live.values()
        if isinstance(each, SetMark) and each.criterion.casefold() == criterion
        if item in each.items
    ]
    if (theirs := [e for e in (*definitions, *marks) if e.by != author(by)]) and not replaces:
        raise Contradiction(theirs)
    copied = [each.but(items=tuple(id for id in each.items if id != item)) for each in marks]
    return Change(withdrawn=[each.id for each in definitions], copied=copied)


def share(ta: str, students: Iterable[str]) -> Change:
    return Change([Share(student=each, ta=author(ta)) for each in dict.fromkeys(students)])


def split(results: Results, tas: Sequence[str], by_section: bool = False) -> Change:
    """Gives each TA an equal run of the class, or of its sections."""
    if not tas:
        raise UserError("Name the TAs.")
    units: dict[str, list[str]] = {}
    for student, record in results.manifest.students.items():
        units.setdefault((record.work.section or "") if by_section else student, []).append(student)
    if by_section and len(units) < len(tas):
        raise UserError(f"The class has {len(units)} section(s), too few for {len(tas)} TAs.")
    runs = [units[name] for name in sorted(units)]
    ends = [math.ceil(len(runs) * number / len(tas)) for number in range(len(tas) + 1)]
    made: list[Decision] = []
    for at, ta in enumerate(tas):
        made += share(ta, (each for run in runs[ends[at] : ends[at + 1]] for each in run)).made
    return Change(made)
