"""Small changes to a copy of the sources."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile

from grader.report.own_lines import own_lines

Sources = Mapping[str, str]
_NEAR = 2


@dataclass(frozen=True)
class Splice:
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Edit:
    """One change to one file, which may touch it in more than one place."""

    file: str
    splices: tuple[Splice, ...]
    rarity: float = 1
    """How seldom this kind of change is the right one. The lowest is tried first."""
    reason: str = ""
    """The mistake that it mends, in a beginner's words. `{line}` stands for its line."""
    stand_in: tuple[Splice, ...] = ()
    """The same change in whole statements, where a switch cannot hold `splices`."""
    is_guess: bool = False
    """It decides something about the program's logic, so only a full score can bear it out."""
    kind: str = ""
    """Changes that have one are only tried together with the others of their kind."""
    adds: bool = False
    """It only adds statements or a branch."""
    is_borrowed: bool = False
    """It takes something from the solution."""

    def line_in(self, sources: Sources) -> int:
        return sources[self.file].count("\n", 0, self.splices[0].start) + 1

    def own_line(self, own: Sources, sources: Sources) -> int:
        """In the student's file, of which `sources` has a changed copy."""
        lines = own_lines(own[self.file], sources[self.file])
        return next((lines[n] for n in range(self.line_in(sources), 0, -1) if n in lines), 1)

    def moved(self, old: Sources, new: Sources) -> "Edit":
        """The same change to other sources, which differ from the old in one short stretch."""
        same = shared_start(old[self.file], new[self.file])
        shift = len(new[self.file]) - len(old[self.file])
        splices = [
            Splice(e.start + shift * (e.start > same), e.end + shift * (e.end > same), e.text)
            for e in self.splices
        ]
        return replace(self, splices=tuple(splices), stand_in=())

    def is_near(self, other: "Edit", sources: Sources) -> bool:
        """They touch the same lines, or neighbouring ones."""
        own, theirs = self._lines(sources), other._lines(sources)
        return self.file == other.file and any(abs(a - b) <= _NEAR for a in own for b in theirs)

    def _lines(self, sources: Sources) -> set[int]:
        return {sources[self.file].count("\n", 0, splice.start) for splice in self.splices}

    def offset_before(self, offset: int) -> int:
        """Where this place of the changed file was before the change."""
        for splice in sorted(self.splices, key=lambda each: each.start):
            if offset > splice.start:
                grown = len(splice.text) - (splice.end - splice.start)
                offset = max(splice.start, offset - grown)
        return offset

    def applied(self, sources: Sources) -> dict[str, str]:
        return {**sources, self.file: spliced(sources[self.file], self.splices)}


def edit(file: str, start: int, end: int, text: str, rarity: float = 1, reason: str = "") -> Edit:
    return Edit(file, (Splice(start, end, text),), rarity, reason)


def shared_start(one: str, two: str) -> int:
    """How many characters they begin with alike."""
    return sum(takewhile(bool, map(str.__eq__, one, two)))


def spliced(text: str, splices: Iterable[Splice]) -> str:
    pieces, stop = [], len(text)
    for each in sorted(splices, key=lambda each: -each.start):
        pieces += [text[each.end : stop], each.text]
        stop = each.start
    return text[:stop] + "".join(reversed(pieces))


def diff(before: Sources, after: Sources) -> str:
    return "".join(
        f"{line}\n"
        for path in sorted({*before, *after})
        for line in difflib.unified_diff(
            before.get(path, "").splitlines(),
            after.get(path, "").splitlines(),
            f"a/{path}",
            f"b/{path}",
            n=2,
            lineterm="",
        )
    )
