"""A student's uploads to an LMS, which counts each as an attempt."""

from collections.abc import Sequence
from datetime import datetime

from grader.submission import Question
from grader.submissions.intake import names
from grader.submissions.intake.collector import loose
from grader.submissions.intake.hand_ins import HandIn
from grader.submissions.intake.tree import Node, is_container

_SAME_SITTING_SECONDS = 15 * 60


def joined(attempts: Sequence[HandIn], due: datetime | None) -> list[HandIn]:
    """Uploads minutes apart are one hand-in, in which a later file replaces its namesake.

    Where the deadline falls among them, what was there by then is a hand-in too.
    """
    hand_ins = []
    files: dict[str, Node] = {}
    first = 1
    for number, attempt in enumerate(attempts, 1):
        files |= {node.name: node for node in attempt.upload}
        now = attempt.time
        then = attempts[number].time if number < len(attempts) else None
        goes_on = spans_deadline = False
        if now and then:
            goes_on = then.timestamp() - now.timestamp() <= _SAME_SITTING_SECONDS
            spans_deadline = bool(due and now.timestamp() <= due.timestamp() < then.timestamp())
        if spans_deadline or not goes_on:
            which = f"attempt {number}" if first == number else f"attempts {first} to {number}"
            label = f"{which} of {len(attempts)}" if len(attempts) > 1 else None
            upload = tuple(files.values())
            hand_ins.append(HandIn(loose(upload), label, now, upload))
        if not goes_on:
            files, first = {}, number + 1
    return hand_ins


def left_in_others(chosen: HandIn, hand_ins: Sequence[HandIn]) -> Question | None:
    """Some students upload a forgotten file, or only the one that they mended, much later."""
    has_program = any(map(is_container, chosen.upload))
    own = {node.name for node in chosen.upload}
    missing = {
        node.name: is_container(node)
        for other in hand_ins
        for node in other.upload
        if node.name not in own
        if names.is_readme(node.name)
        or (not has_program and (is_container(node) or names.is_source(node.name)))
    }
    if not missing:
        return None
    message = f"The graded attempt lacks {', '.join(sorted(missing))}, which another attempt has."
    lacking = () if any(missing.values()) else tuple(sorted(missing))
    return Question("version", message, about_more_work=True, lacking=lacking)
