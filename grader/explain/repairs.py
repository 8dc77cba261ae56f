"""Searches for the few small edits after which a Java program compiles."""

import heapq
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from grader.explain.edits import Edit, Sources
from grader.explain.java.braces import brace_edits
from grader.explain.java.code import Code
from grader.explain.java.habits import habit_edits
from grader.explain.java.slips import quote_edits, token_edits, typography_edits
from grader.explain.java.spelling import LIBRARY_WORDS
from grader.explain.java.structure import structure_edits
from grader.explain.java.symbols import symbol_edits
from grader.explain.java.syntax import Head
from grader.runtime.language import Diagnostic

_MOST_MISTAKES = 8
_MOST_COMPILES = 150
_COMPILES_FOR_RIVALS = 24
"""Once there is a repair, how much more to spend on others that may score better."""
_DOUBT_PER_TRY = 0.25
"""The search goes on from the copy that took the fewest tries and the commonest edits to reach."""
_UNPARSED_TRIED = 4
_UNPARSED = 2
"""How much rarer an edit counts if its line still does not parse: it may hold a second slip."""
_FAR_FETCHED = 3.5
"""Any edit that is this rare is a guess."""
_PLAIN_SLIP = 1.5
"""In code that parses, a change of signs that is rarer than this is a guess."""
_RIVALRY = 0.75
"""A repair that is this much rarer than another is not tried beside it."""

Compile = Callable[[Sources], Sequence[Diagnostic]]


@dataclass(frozen=True)
class Repair:
    sources: Sources
    errors: Sequence[Diagnostic]
    mistakes: tuple[str, ...] = ()
    """In a beginner's words, with the student's own line numbers."""
    rarity: float = 0
    is_guess: bool = False

    def after(self, edit: Edit, own: Sources, compile: Compile) -> "Repair":
        sources = edit.applied(self.sources)
        if "\r\n" in own[edit.file]:
            sources[edit.file] = re.sub(r"\r?\n", "\r\n", sources[edit.file])
        line = edit.own_line(own, self.sources)
        mistake = edit.reason.replace("{line}", str(line))
        mistake = f"{edit.file.rpartition('/')[2]}: {mistake}"
        return Repair(
            sources,
            compile(sources),
            tuple(dict.fromkeys((*self.mistakes, mistake))),
            self.rarity + edit.rarity,
            self.is_guess or edit.is_guess or edit.rarity >= _FAR_FETCHED,
        )


def repairs(sources: Sources, compile: Compile) -> Iterator[Repair]:
    """Copies that compile, the likeliest first."""
    start = Repair(sources, compile(sources))
    order, seen = count(), {tuple(sources.values())}
    waiting = [(0.0, next(order), start, _edits_for(start))]
    compiles_left, rarest = _MOST_COMPILES, math.inf
    while waiting and compiles_left > 0:
        doubt, _, state, edits = heapq.heappop(waiting)
        edit = next(edits, None)
        if edit is None or state.rarity + edit.rarity > rarest:
            continue
        heapq.heappush(waiting, (doubt + _DOUBT_PER_TRY, next(order), state, edits))
        if (key := tuple(edit.applied(state.sources).values())) in seen:
            continue
        seen.add(key)
        compiles_left -= 1
        child = state.after(edit, sources, compile)
        if not child.errors:
            if not child.is_guess:
                compiles_left = min(compiles_left, _COMPILES_FOR_RIVALS)
                rarest = min(rarest, child.rarity + _RIVALRY)
            yield child
        elif len(child.mistakes) < _MOST_MISTAKES and _has_advanced(state, child):
            doubt += max(0, edit.rarity - 1) * _DOUBT_PER_TRY + _has_lingered(state, child)
            if _has_lingered(state, child) and edit.rarity > 1:
                child = replace(child, is_guess=True)
            heapq.heappush(waiting, (doubt, next(order), child, _edits_for(child)))


def _has_lingered(state: Repair, child: Repair) -> bool:
    """An error remains on the same line, so the edit may only have disguised the mistake."""
    return state.errors[0].location in [each.location for each in child.errors]


def _has_advanced(state: Repair, child: Repair) -> bool:
    was, now = state.errors[0], child.errors[0]
    if was.syntax != now.syntax:
        return was.syntax
    if len(child.errors) < len(state.errors) or not (was.location and now.location):
        return True
    if not was.syntax and "cant.resolve" in now.code and now.location == was.location:
        return False  # It has only put a name that means nothing in the error's place.
    file = was.location.file
    is_later = now.offset > was.offset + max(0, len(child.sources[file]) - len(state.sources[file]))
    is_other = now.location.file != was.location.file
    # A method that is made static may call another that is not.
    is_passed_on = "non-static" in now.code and now.message != was.message
    # Each later pass of javac reports only once the earlier ones are content.
    return is_later or is_other or is_passed_on or (not now.syntax and now.code != was.code)


def _edits_for(state: Repair) -> Iterator[Edit]:
    """For the first error, the commonest first."""
    placed = [each for each in state.errors if each.location]
    # A getter that is `void` is first noticed where it is called.
    error = min(placed, key=lambda each: "unexpected return" not in each.message, default=None)
    if error is None or error.location is None:
        return
    code = Code(state.sources)
    file = next(each for each in code.files if each.path == error.location.file)
    if typography := list(typography_edits(file)):
        yield from typography
        return
    error = replace(error, offset=min(max(error.offset, 0), len(file.text) - 1))
    # A word that is used once, and in the file with the error, may be the slip itself.
    words = frozenset().union(*(each.words for each in code.files))
    names = LIBRARY_WORDS.union(
        word for word in words if code.mentions[word] > (word in file.words)
    )
    reasoned = [
        *symbol_edits(code, file, error),
        *structure_edits(code.files, file, error),
        *habit_edits(file, error),
        *brace_edits(file, error.offset),
    ]
    guessed = [*quote_edits(file, error.offset), *token_edits(file, error.offset, names)]
    if not error.syntax:
        # The code parses, so a sign more or less would give it another meaning.
        guessed = [replace(e, is_guess=e.is_guess or e.rarity > _PLAIN_SLIP) for e in guessed]
    head = Head(file, error.offset)
    # The compiler is slow beside the parser, which rules out nearly all guesses.
    ruled_out = []
    for edit in sorted([*reasoned, *guessed], key=lambda edit: edit.rarity):
        if edit not in reasoned and (damage := head.damage(edit.splices)):
            ruled_out.append((damage, replace(edit, rarity=edit.rarity + _UNPARSED)))
        else:
            yield edit
    ruled_out.sort(key=lambda each: each[0])
    yield from (edit for _, edit in ruled_out[:_UNPARSED_TRIED])
