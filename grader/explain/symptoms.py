"""Tells a change that may only hide a symptom from one at the fault."""

from collections import Counter

from grader.explain.edits import Sources, Splice
from grader.explain.java.syntax import texts_of
from grader.explain.search import Mend
from grader.explain.target import Target

_OFFSET = {"+", "-", "1", "(", ")"}


def may_hide_a_symptom(mend: Mend, sources: Sources, target: Target) -> bool:
    """It makes up for a miscount, as a count that starts at -1 does, or cuts off code that ran."""
    text = sources[mend.edit.file]
    if any(_is_offset(text, splice) for splice in mend.edit.splices):
        return True
    keeps_numbers = mend.edit.applied(sources)[mend.edit.file].count("\n") == text.count("\n")
    if not (keeps_numbers and target.failing):
        return False
    changed = {text.count("\n", 0, splice.start) + 1 for splice in mend.edit.splices}
    silent = {place for place in target.lines_that_ran[0] if place.line not in changed}
    for scenario in target.sample:
        if silent:
            silent -= set(mend.program.lines(scenario).ran())
    return bool(silent)


def _is_offset(text: str, splice: Splice) -> bool:
    old, new = Counter(texts_of(text[splice.start : splice.end])), Counter(texts_of(splice.text))
    return "1" in new - old and {"1"} < set(new - old) <= _OFFSET and set(old - new) <= {"0"}
