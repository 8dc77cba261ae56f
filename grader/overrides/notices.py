"""What a TA should know about the rulings in force."""

from collections.abc import Iterator

from grader.overrides.ledger import Ledger
from grader.overrides.rulings import Ruling

_WHY_IDLE = {
    "points": "the rubric has no such criterion",
    "group": "nobody has this fault",
    "wording": "nobody has this wording",
    "accept": "no points wait for it",
    "hold": "there is no such hold",
    "mark": "the course has no such human-graded criterion",
}


def notices(ledger: Ledger) -> Iterator[str]:
    book, applied = ledger.terms.rulebook, set()
    for docket in book.dockets.values():
        for first, second in docket.conflicts:
            applied |= {first.id, second.id}
            yield (
                f"{first} contradicts {second}. Those whom it concerns are held until you take "
                "one back with `grader override remove`."
            )
    for student in ledger.students:
        adjustment = ledger.adjustment(student)
        applied |= adjustment.applied
        yield from adjustment.notices
        if any(each["kind"] == "regrade" for each in adjustment.report.get("holds", ())):
            yield f"{student} must be graded again. Run `grader override apply`."
    for ruling, group, _ in ledger.terms.message_groups:
        if len(group.criteria) > 1:
            yield (
                f"It is unclear whether this is about {' or '.join(group.criteria)}, so its "
                f"members are held. Remove it, and forgive the fault by its id: {ruling}"
            )
        elif group.criteria and not group.recorded:
            yield f"Taken to be about {', '.join(group.criteria)}, from its members: {ruling}"
        reached = {s for s in ledger.students if ruling.id in ledger.adjustment(s).applied}
        if reached and (left := sorted(ruling.submissions.keys() - reached)):
            yield f"No longer in the group, so without it: {', '.join(left)}: {ruling}"
    for each in book:
        if each.id not in applied and (why := _why_idle(ledger, each)):
            yield f"Not applied, as {why}: {each}"


def _why_idle(ledger: Ledger, ruling: Ruling) -> str | None:
    about, target = ledger.terms.rulebook.owner(ruling)
    if about == "nobody":
        return "the class has no such student"
    if about == "criterion":
        return None if target in ledger.criteria else _WHY_IDLE["mark"]
    return _WHY_IDLE.get(ruling.kind, "grading failed")
