"""Which lines a fault casts suspicion on, and the changes to them in the order worth trying."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from statistics import median_high

from grader.explain.edits import Edit, Sources
from grader.explain.java.code import CALLABLES, Code
from grader.explain.java.mutations import Mutator
from grader.explain.java.syntax import names_set_in, texts_of
from grader.report.model import CriterionResult, Place
from grader.runtime.trace import Location

# Each is taken off the rarity of the changes to a line.
_NAMED = 2.5
_NEAR = 0.7
_SAME_METHOD = 0.5
_IN_FAILING_MOVE = 1
_NAMESAKE = 1
_SELDOM_RUN = 1
"""For a line that runs in no passing scenario."""
_ELSEWHERE = 3
"""Added for a line that only runs in the other scenarios."""
_IDLE = 6
"""Added for one that runs in none."""
_SETS_ITS_VALUES = 1
"""For a line that sets a variable which the evidence's line uses."""
_CROWDING = 0.5
_SCATTER = 2
_SMALL_PROGRAM = 1_000
"""In changes. The more a program has beyond that, the more of its like places are so by chance."""
_NEAR_LINES = 4
_STEM = 4
_MOST_LINES = 500
"""Only the most suspect are changed, as a search has tries for a few hundred changes."""


def wanted_words(result: CriterionResult) -> list[str]:
    """The words and numbers in which the criterion says what should have happened."""
    texts = [each["expected"] for each in result["evidence"] if "\n" not in each["expected"]]
    words = re.findall(r"[a-z]+|\d+", " ".join([*texts, result["id"], *result["faults"]]).lower())
    return list(dict.fromkeys(words))


def wanted_types(result: CriterionResult) -> list[str]:
    """Those that the evidence's numbers need, where an `int` is not enough."""
    text = " ".join(
        line for each in result["evidence"] for line in (*each["setup"], each["expected"])
    )
    return [
        kind for kind, sign in (("double", r"\d\.\d"), ("long", r"\d{10}")) if re.search(sign, text)
    ]


def ranked_edits(
    code: Code,
    result: CriterionResult,
    start: Place | None,
    failing: Collection[Location],
    passing: Sequence[Collection[Location]],
    solution: Sources,
) -> list[Edit]:
    """`failing` are the lines that ran in a failing scenario, and `passing` those in the others."""
    ran = set(failing).union(*passing)
    # A fault that stands in several places may also stand in some that did not run.
    statements = (
        Location(file.path, node.start_point.row + 1)
        for file in code.files
        for node in file.nodes
        if node.type.endswith("_statement")
    )
    idle = set(statements) - ran
    suspicion: dict[Location, float] = defaultdict(float)
    for place, amount in [*_signs(code, result, start), *_coverage(ran, failing, passing)]:
        suspicion[place] += amount
    named = _names_on(code, start)
    origin = start["line"] if start else 0
    suspicion.update(dict.fromkeys(idle, -_IDLE))
    ranked = sorted(
        ran | idle, key=lambda at: (-suspicion[at], abs(at.line - origin), at.file, at.line)
    )
    ran = set(ranked[:_MOST_LINES])
    mutator, found = Mutator(code, wanted_words(result), solution), defaultdict(list)
    for file in code.files:
        lines, texts = {each.line for each in ran if each.file == file.path}, file.text.split("\n")
        for edit in mutator.edits(file, lines):
            first = edit.splices[0]
            own = file.line_of(first.start)
            # A line that only closes a block goes with the last one before it that ran.
            earlier = range(own, 0, -1) if texts[own - 1].strip() == "}" else ()
            place = Location(file.path, next((each for each in earlier if each in lines), own))
            sets = names_set_in(texts[own - 1] if first.end > first.start else first.text)
            others = (Location(file.path, file.line_of(each.start)) for each in edit.splices)
            places = others if edit.kind else [place]
            bonus = median_high(suspicion[each] for each in places) + _SETS_ITS_VALUES * bool(
                named & sets
            )
            found[place, bool(edit.kind)].append(replace(edit, rarity=edit.rarity - bonus))
    # A line is not likelier to be at fault for offering many changes.
    size = max(1, sum(map(len, found.values())) / _SMALL_PROGRAM)
    scatter = _SCATTER * math.log(size)
    spread = [
        replace(edit, rarity=edit.rarity + _CROWDING * math.log(rank) + scatter * bool(edit.kind))
        for edits in found.values()
        for rank, edit in enumerate(sorted(edits, key=_rarity), 1)
    ]
    return sorted(spread, key=_rarity)


def _rarity(edit: Edit) -> float:
    return edit.rarity


def _coverage(
    ran: Collection[Location],
    failing: Collection[Location],
    passing: Sequence[Collection[Location]],
) -> Iterator[tuple[Location, float]]:
    for line in ran:
        missing = sum(line not in each for each in passing) / max(len(passing), 1)
        yield line, _SELDOM_RUN * missing - _ELSEWHERE * (line not in failing)


def _names_on(code: Code, place: Place | None) -> set[str]:
    text = next((each.text for each in code.files if place and each.path == place["file"]), "")
    return set(texts_of(text.split("\n")[place["line"] - 1])) if place and text else set()


def _namesakes(code: Code, result: CriterionResult) -> Iterator[tuple[Location, float]]:
    """The lines and methods that are named for what is wrong, as `moves` is for `move-count`."""
    said = " ".join([*result["faults"], result["message"]]).lower()
    stems = {word[:_STEM] for word in re.findall(r"[a-z]{4,}", said)}

    def is_named_for_it(text: str) -> bool:
        words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", text)
        return any(word.lower()[:_STEM] in stems for word in words)

    for file in code.files:
        named = {file.line_of(token.start) for token in file.tokens if is_named_for_it(token.text)}
        yield from ((Location(file.path, line), _NAMESAKE) for line in sorted(named))
        for node in (each for each in file.nodes if each.type in CALLABLES):
            if is_named_for_it(file.field(node, "name")):
                lines = range(node.start_point.row + 1, node.end_point.row + 2)
                yield from ((Location(file.path, line), _NAMESAKE) for line in lines)


def _signs(
    code: Code, result: CriterionResult, place: Place | None
) -> Iterator[tuple[Location, float]]:
    proof = result["evidence"][0]
    for path, lines in proof.get("lines", {}).items():
        yield from ((Location(path, line), _IN_FAILING_MOVE) for line in lines)
    if place is None:
        yield from _namesakes(code, result)
    for file in (each for each in code.files if place and each.path == place["file"]):
        assert place
        yield Location(file.path, place["line"]), _NAMED - _NEAR
        near = range(place["line"] - _NEAR_LINES, place["line"] + _NEAR_LINES + 1)
        yield from ((Location(file.path, line), _NEAR) for line in near)
        for node in (each for each in file.nodes if each.type in CALLABLES):
            method = range(node.start_point.row + 1, node.end_point.row + 2)
            if place["line"] in method:
                yield from ((Location(file.path, line), _SAME_METHOD) for line in method)
