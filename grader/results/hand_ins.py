"""Adds a download to the hand-ins that are kept, and picks the one of each student that counts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from grader.deadline import Deadline
from grader.errors import UserError
from grader.intake.hand_ins import days_late, due_for, extension_keys, readings
from grader.intake.names import distinct, fold
from grader.results.lateness import is_past_cutoff
from grader.results.manifest import Manifest, StoredHandIn, StoredStudent
from grader.roster.class_list import ClassList
from grader.submission import Question, Submission

_OLD_ROW = Question(
    "late",
    "This is a new hand-in, but the table of times says of it just what it said of an earlier "
    "one. Bring the table up to date and grade again, or release this if it is right.",
)
_UNTIMED = Question(
    "hand-in",
    "A later hand-in is late, and nothing shows whether this one was on time. "
    "Pick one with `grader override hand-in`.",
)


def with_download(
    earlier: Manifest, download: Sequence[StoredHandIn], deadline: Deadline
) -> Manifest:
    """Nobody and nothing is dropped."""
    known = {**earlier.merged, **earlier.students}
    names = _known_as(known, [each.work for each in download])
    students = {
        each.work.student: _with_hand_in(known.get(names.get(each.work.student, "")), each)
        for each in download
    }
    present = ClassList((each.work for each in download), {})
    absent = [name for name in known if name not in names.values()]
    merged = {}
    # A newcomer may have the name of someone who left.
    for name, new in zip(absent, distinct([*students, *absent])[len(students) :], strict=True):
        record = replace(known[name], is_present=False)
        if _is_represented(record.work, present):
            merged[name] = record
        else:
            works = (replace(e, work=replace(e.work, student=new)) for e in record.hand_ins)
            students[new] = replace(record, hand_ins=tuple(works))
    renamed = {old: new for new, old in names.items() if old != new}
    former = {old: renamed.get(new, new) for old, new in earlier.former_names.items()} | renamed
    students = {name: _decided(students[name], deadline) for name in sorted(students)}
    return replace(earlier, students=students, merged=merged, former_names=former)


def refuse_other_class(
    earlier: Manifest, works: Sequence[Submission], path: str, out: Path
) -> None:
    """A new download of one class has mostly the same students, wherever it is kept."""
    last = {name: each for name, each in earlier.students.items() if each.is_present}
    names = _known_as({**earlier.merged, **earlier.students}, works)
    present = ClassList(works, {})
    gone = [
        name
        for name, each in last.items()
        if name not in names.values() and not _is_represented(each.work, present)
    ]
    is_part = len(names) == len(works) and (path == earlier.request.path or works[0].lms_id)
    if 2 * len(gone) > len(last) and not is_part:
        raise UserError(
            f"{out} holds the results of another class: {len(gone)} of its {len(last)} students "
            "are not in this one. Choose another --out folder."
        )


def _known_as(known: Mapping[str, StoredStudent], works: Sequence[Submission]) -> dict[str, str]:
    """By today's name, the name under which each student's hand-ins are kept."""
    class_list = ClassList((each.work for each in known.values()), {})
    exact = {fold(each.work.student): name for name, each in known.items()}
    names: dict[str, str] = {}
    for work in sorted(works, key=lambda work: fold(work.student) not in exact):
        owner = class_list.owner(work.student, work.lms_id or "")
        name = exact.get(fold(owner or ""))
        is_own = name and (
            fold(name) == fold(work.student)
            or (work.lms_id and known[name].work.lms_id == work.lms_id)
        )
        if name and is_own and name not in names.values():
            names[work.student] = name
    return names


def _is_represented(work: Submission, present: ClassList) -> bool:
    """Everyone who got this work's grade gets another's today."""
    people = [[*each.ids.values(), each.own_id or ""] for each in work.members]
    people = people or [[work.lms_id or work.student]]
    return all(any(present.has_member(id) for id in ids if id) for ids in people)


def _with_hand_in(record: StoredStudent | None, new: StoredHandIn) -> StoredStudent:
    hand_ins = [_as_owned_by(each, new.work) for each in record.hand_ins] if record else []
    at = next((n for n, each in enumerate(hand_ins) if each.id == new.id), len(hand_ins))
    if at < len(hand_ins) and _is_uploaded_again(hand_ins[at].work, new.work):
        new = replace(new, work=_with_arrival(new.work, hand_ins[at].work))
    elif any(_has_same_row(each, new.work) for each in hand_ins[:at]):
        new = replace(new, work=replace(new.work, questions=(*new.work.questions, _OLD_ROW)))
    hand_ins[at : at + 1] = [new]
    return StoredStudent(tuple(hand_ins), latest=new.id, counts=new.id)


def _as_owned_by(hand_in: StoredHandIn, today: Submission) -> StoredHandIn:
    """Who the student is, and their own due date, are the same for all that they handed in."""
    questions = [each for each in hand_in.work.questions if each.kind != "identity"]
    questions += [each for each in today.questions if each.kind == "identity"]
    who = ("student", "name", "members", "team", "section", "own_due", "assigned", "required")
    fields = {name: getattr(today, name) for name in who}
    return replace(hand_in, work=replace(hand_in.work, questions=tuple(questions), **fields))


def _is_uploaded_again(first: Submission, again: Submission) -> bool:
    """The same files came later once more. That makes them no later."""
    if first.attachments and again.attachments:
        return _upload_number(again) > _upload_number(first)
    has_own_times = not (first.timed_by or again.timed_by)
    before, after = first.submitted_at, again.submitted_at
    return bool(has_own_times and before and after and before < after)


def _with_arrival(work: Submission, first: Submission) -> Submission:
    """Unless nothing is known of the first but that it was late."""
    if first.late and not (first.submitted_at or first.days_late):
        return work
    arrival = ("submitted_at", "days_late", "late", "timed_by", "attachments", "version")
    questions = tuple(each for each in work.questions if each.kind != "late")
    return replace(work, questions=questions, **{name: getattr(first, name) for name in arrival})


def _upload_number(work: Submission) -> int:
    """Canvas numbers uploads in the order in which they come."""
    return max((int(each.id) for each in work.attachments), default=0)


def _has_same_row(earlier: StoredHandIn, work: Submission) -> bool:
    if not earlier.has_files:  # Nor was its row kept.
        is_alike = (earlier.time, earlier.work.late) == (work.submitted_at, work.late)
        return bool(work.timed_by) and is_alike
    return bool(work.timed_by) and work.timed_by == earlier.work.timed_by


def _decided(record: StoredStudent, deadline: Deadline) -> StoredStudent:
    """With lateness by today's deadline, and with the hand-in that the course's rule picks."""
    hand_ins = [_timed(each, deadline) for each in record.hand_ins]
    (latest,) = (each for each in hand_ins if each.id == record.latest)
    chosen = _by_rule(sorted(hand_ins, key=lambda each: each is latest), deadline)
    if _OLD_ROW in latest.work.questions:
        chosen = latest
    elif chosen is not latest and latest.work.late and not _is_timed(chosen.work):
        hand_ins[hand_ins.index(chosen)] = replace(chosen, questions=(_UNTIMED,))
    return replace(record, hand_ins=tuple(hand_ins), counts=chosen.id)


def _timed(hand_in: StoredHandIn, deadline: Deadline) -> StoredHandIn:
    work, days = hand_in.work, days_late(deadline, hand_in.work)
    late = work.late and not extension_keys(deadline, work) if days is None else days > 0
    return replace(hand_in, work=replace(work, late=late), questions=())


def _is_timed(work: Submission) -> bool:
    return bool(work.submitted_at or work.timed_by or work.late or work.lms == "canvas")


def _by_rule(hand_ins: Sequence[StoredHandIn], deadline: Deadline) -> StoredHandIn:
    """`hand_ins` are in the order in which downloads had them, which their own evidence beats."""
    has_times = all(each.time for each in hand_ins)
    if has_times:
        hand_ins = sorted(hand_ins, key=lambda each: each.time.timestamp() if each.time else 0)
    elif all(each.work.attachments for each in hand_ins):
        hand_ins = sorted(hand_ins, key=lambda each: _upload_number(each.work))
    due = due_for(deadline, hand_ins[-1].work)
    if not (due or deadline.times):
        return hand_ins[-1]
    in_time = [each for each in hand_ins if not is_past_cutoff(deadline, each.work)] or hand_ins
    if has_times and due and all(each.work.days_late is None for each in hand_ins):
        return readings(in_time, due)[deadline.pick]
    return next((each for each in reversed(in_time) if not each.work.late), in_time[0])
