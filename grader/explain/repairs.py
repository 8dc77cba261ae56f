"""Searches for the few small edits after which a Java program compiles."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from grader.explain.edits import Edit, Sources
from grader.explain.java.braces import brace_edits
from grader.explain.java.slips import quote_edits, token_edits, typography_edits
from grader.explain.java.spelling import LIBRARY_WORDS
from grader.explain.java.symbols import symbol_edits
from grader.explain.java.syntax import JavaFile
from grader.runtime.language import Diagnostic

_MOST_MISTAKES = 5
_MOST_COMPILES = 150
_COMPILES_FOR_RIVALS = 16
"""Once there is a repair, how much more to spend on others that may score better."""
_TRIED_PER_ERROR = 12
_RIVALRY = 0.75
"""An edit that is this much rarer than one that helps is not tried beside it."""

Compile = Callable[[Sources], Sequence[Diagnostic]]


@dataclass(frozen=True)
class Repair:
    sources: Sources
    errors: Sequence[Diagnostic]
    mistakes: tuple[str, ...] = ()
    """In a beginner's words, with the student's own line numbers."""
    rarity: float = 0
    added_lines: tuple[tuple[str, int], ...] = ()

    @property
    def distance(self) -> tuple[bool, int, float]:
        """From compiling. Errors of syntax hide all the others."""
        return any(each.syntax for each in self.errors), len(self.errors), self.rarity

    def after(self, edit: Edit, compile: Compile) -> "Repair":
        line, sources = edit.line_in(self.sources), edit.applied(self.sources)
        own_line = line - sum(file == edit.file and at <= line for file, at in self.added_lines)
        mistake = edit.reason.replace("{line}", str(own_line))
        mistake = f"{edit.file.rpartition('/')[2]}: {mistake}"
        grew = sources[edit.file].count("\n") > self.sources[edit.file].count("\n")
        return Repair(
            sources,
            compile(sources),
            tuple(dict.fromkeys((*self.mistakes, mistake))),
            self.rarity + edit.rarity,
            self.added_lines + ((edit.file, line),) * grew,
        )


def repairs(sources: Sources, compile: Compile) -> Iterator[Repair]:
    """Copies that compile, the likeliest first."""
    start = Repair(sources, compile(sources))
    order, seen = count(), {tuple(sources.values())}
    waiting = [(start.distance, next(order), start)]
    compiles_left = _MOST_COMPILES
    while waiting and compiles_left > 0:
        state = heapq.heappop(waiting)[2]
        if len(state.mistakes) > _MOST_MISTAKES:
            continue
        helpful = float("inf")
        for edit in _edits_for(state)[:_TRIED_PER_ERROR]:
            key = tuple(edit.applied(state.sources).values())
            if edit.rarity > helpful + _RIVALRY or compiles_left <= 0:
                break
            if key in seen:
                continue
            seen.add(key)
            compiles_left -= 1
            child = state.after(edit, compile)
            if not child.errors:
                compiles_left = min(compiles_left, _COMPILES_FOR_RIVALS)
                helpful = min(helpful, edit.rarity)
                yield child
            elif _has_advanced(state, child):
                heapq.heappush(waiting, (child.distance, next(order), child))


def _has_advanced(state: Repair, child: Repair) -> bool:
    was, now = state.errors[0], child.errors[0]
    if was.syntax != now.syntax:
        return was.syntax
    if len(child.errors) < len(state.errors) or not (was.location and now.location):
        return True
    shift = len(child.added_lines) - len(state.added_lines)
    is_later = now.location.line > was.location.line + shift
    is_other = now.location.file != was.location.file
    # Each later pass of javac reports only once the earlier ones are content.
    return is_later or is_other or (not now.syntax and now.code != was.code)


def _edits_for(state: Repair) -> list[Edit]:
    """For the first error, those edits that leave the file parsing best, and the commonest."""
    error = next((each for each in state.errors if each.location), None)
    if error is None or error.location is None:
        return []
    files = [JavaFile(path, text) for path, text in state.sources.items()]
    file = next(each for each in files if each.path == error.location.file)
    if typography := list(typography_edits(file)):
        return typography
    error = replace(error, offset=min(max(error.offset, 0), len(file.text) - 1))
    uses = Counter(token.text for each in files for token in each.tokens if token.is_word)
    names = LIBRARY_WORDS.union(word for word, count in uses.items() if count > 1)
    edits = [
        *symbol_edits(files, file, error),
        *quote_edits(file, error.offset),
        *brace_edits(file, error.offset),
        *token_edits(file, error.offset, names),
    ]
    before = file.damage()

    def promise(edit: Edit) -> tuple[int, float]:
        damage = JavaFile(edit.file, edit.applied(state.sources)[edit.file]).damage()
        return (
            0 if not damage[0] else 1 if damage[0] < before[0] else 2 if damage < before else 3
        ), edit.rarity

    return sorted(edits, key=promise)
