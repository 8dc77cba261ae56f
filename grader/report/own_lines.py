"""Turns the lines of a repaired copy into those of the student's own files."""

import difflib
import re
from collections.abc import Mapping
from copy import deepcopy
from itertools import takewhile

from grader.report.model import Cause, Place, Proof, Report, Spot

_THROWN_AT = re.compile(r", thrown at (.+?):(\d+)")


def own_lines(own: str, repaired: str) -> dict[int, int]:
    """Where each line was, if it was kept, moved or slightly changed. A new line has no entry."""
    old, new = ([line.strip() for line in text.split("\n")] for text in (own, repaired))
    # Comparing is slow, so the lines that they start with alike are left out.
    start = sum(takewhile(bool, map(str.__eq__, old, new)))
    found = {index: index for index in range(start)}
    matcher = difflib.SequenceMatcher(None, old[start:], new[start:], autojunk=False)
    for was, now, size in matcher.get_matching_blocks():
        found |= {start + now + step: start + was + step for step in range(size)}
    gone = sorted(set(range(len(old))) - set(found.values()))
    for index in (each for each in range(len(new)) if each not in found):
        for text in difflib.get_close_matches(new[index], [old[each] for each in gone], n=1):
            found[index] = next(each for each in gone if old[each] == text)
            gone.remove(found[index])
    return {now + 1: was + 1 for now, was in found.items()}


def in_own_lines(report: Report, own: Mapping[str, str]) -> Report:
    """The report on a copy, with the student's text. What is on a new line loses its place."""
    report = deepcopy(report)
    changed = {
        path: text for path, text in report["sources"].items() if own.get(path, text) != text
    }
    lines = _Lines({path: own_lines(own[path], text) for path, text in changed.items()})
    report["sources"] |= {path: own[path] for path in changed}
    proofs = [proof for each in report["criteria"] for proof in each["evidence"]]
    # A crash may be the very same record as a criterion's evidence.
    for proof in {id(each): each for each in [*proofs, *report.get("crashes", ())]}.values():
        lines.move_proof(proof)
    for criterion in report["criteria"]:
        if (cause := criterion.pop("cause", None)) and (moved := lines.cause(cause)):
            criterion["cause"] = moved
    return report


class _Lines:
    def __init__(self, by_file: Mapping[str, Mapping[int, int]]) -> None:
        self._by_file = by_file

    def place(self, file: str, line: int) -> Place | None:
        own = self._by_file[file].get(line) if file in self._by_file else line
        return {"file": file, "line": own} if own else None

    def move_proof(self, proof: Proof) -> None:
        if place := proof["location"]:
            proof["location"] = self.place(place["file"], place["line"])
        proof["setup"] = [_THROWN_AT.sub(self._thrown_at, each) for each in proof["setup"]]
        for file, lines in proof.get("lines", {}).items():
            proof["lines"][file] = [at["line"] for line in lines if (at := self.place(file, line))]

    def cause(self, cause: Cause) -> Cause | None:
        place = self.place(cause["file"], cause["line"])
        others = [self._spot(spot) for spot in cause.get("together_with", ())]
        if not place or None in others:
            return None
        shift = place["line"] - cause["line"]

        def shifted(heading: re.Match[str]) -> str:
            return re.sub(r"(?<=[-+])\d+", lambda start: str(int(start[0]) + shift), heading[0])

        diff = re.sub(r"(?m)^@@.*", shifted, cause.get("diff", ""))
        moved: Cause = {**cause, "line": place["line"], "diff": diff}
        if others:
            moved["together_with"] = [spot for spot in others if spot]
        if (rival := moved.pop("rival", None)) and (rival := self._spot(rival)):
            moved["rival"] = rival
        return moved

    def _spot(self, spot: Spot) -> Spot | None:
        place = self.place(spot["file"], spot["line"])
        return {**spot, "line": place["line"]} if place else None

    def _thrown_at(self, match: re.Match[str]) -> str:
        place = self.place(match[1], int(match[2]))
        return f", thrown at {place['file']}:{place['line']}" if place else ""
