"""The student's own Node and LinkedList."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

from grader.api import (
    Call,
    Class,
    Enter,
    Evidence,
    Failed,
    Finding,
    Method,
    New,
    Passed,
    Result,
    Scenario,
    Step,
    criterion,
)
from grader.assignments.gamegrid.checks.moving import broke_in_list
from grader.assignments.gamegrid.evidence import evidence
from grader.assignments.gamegrid.learning import LearnedGame

# A cell is added; None removes one.
_CALLS = ((1, 2), (3, 5), (4, 7), None, (8, 6), None, None, None)
_REMOVED = [(4, 7), (8, 6), (3, 5), (1, 2)]


@criterion("linked-list", points=8)
def linked_list(game: LearnedGame) -> Iterator[Finding]:
    """The student's own list has the handout's names, works, and gets a node per move."""
    parts = game.list_parts
    if not (parts.node and parts.owner) or any(
        name.startswith("java.util.") and "List" in name for name in parts.owner.creates
    ):
        hint = "Write Node and LinkedList yourself; a library's list earns nothing."
        yield Failed("names", "There is no Node and LinkedList of the student's own.", hint=hint)
        return
    yield _names(parts.node, parts.owner)
    yield from _works(game, parts.owner)
    yield from _used(game)


def list_is_faulty(game: LearnedGame) -> bool:
    owner = game.list_parts.owner
    return owner is not None and any(isinstance(each, Failed) for each in _works(game, owner))


def _names(node: Class, owner: Class) -> Finding:
    kind = node.handout_name
    fields = (
        (node, "xPosition", "int"),
        (node, "yPosition", "int"),
        (node, "nextNode", kind),
        (owner, "headNode", kind),
    )
    absent = [
        f"class {name}"
        for each, name in ((node, "Node"), (owner, "LinkedList"))
        if each.handout_name != name
    ]
    absent += [
        name
        for each, name, declared in fields
        if not ((found := each.field(name)) and found.has_type(declared))
    ]
    for name, returns, types in (
        ("addHeadNode", "void", ("int", "int")),
        ("removeHeadNode", kind, ()),
    ):
        if not any(
            m.handout_name == name and m.takes(*types) and m.has_type(returns)
            for m in owner.methods
        ):
            absent.append(f"{returns} {name}({', '.join(types)})")
    if not absent:
        return Passed("names")
    proof = Evidence([], ", ".join(absent), "Not declared like that.", location=owner.location)
    return Failed("names", "The list's names or signatures differ from the handout's.", proof)


def _works(game: LearnedGame, owner: Class) -> Iterator[Finding]:
    parts = game.list_parts
    adders = [each for each in parts.adders if len(each.parameters) == 2]
    if not parts.adders or not parts.removers:
        yield Failed(
            "works",
            "The list cannot both add and remove a node.",
            Evidence(location=owner.location),
        )
        return
    failures: list[Failed] = []
    for add in adders[:2]:
        for remove in parts.removers:
            if not (failure := _trial(game, owner, add, remove, named=not failures)):
                yield Passed("works")
                return
            failures.append(failure)
    yield from failures[:1]


def _trial(
    game: LearnedGame, owner: Class, add: Method, remove: Method, named: bool
) -> Failed | None:
    constructors = sorted(owner.constructors, key=lambda each: len(each.parameters))
    steps: list[Step] = [
        New(owner.name, tuple(0 if kind == "int" else None for kind in each.parameters))
        for each in constructors[:1]
    ]
    calls = [
        Call(owner.name, add.name, cell) if cell else Call(owner.name, remove.name)
        for cell in _CALLS
    ]
    scenario = Scenario((*steps, *calls), "linked-list/direct" if named else "")
    trace = game.program.run(scenario)
    results = [result.value for result in trace.all(Result)][len(steps) :]
    removed = [
        _coordinates(value) for cell, value in zip(_CALLS, results, strict=False) if not cell
    ]
    fields = list(removed[0]) if removed else []
    if any(
        [(each.get(x), each.get(y)) for each in removed] == _REMOVED
        for x, y in permutations(fields, 2)
    ):
        return None
    got = [str(tuple(each.values())) if each else "nothing" for each in removed]
    observed = f"{', '.join(got)}." if got else ""
    if trace.ending.broke:
        observed += f" The program {trace.ending}."
    script = ", ".join(f"add{cell}" if cell else "remove" for cell in _CALLS)
    proof = Evidence(
        [f"On a new list: {script}."],
        f"The removed nodes hold {', '.join(map(str, _REMOVED))}.",
        observed.strip(),
        trace.output,
        trace.ending.location or remove.location,
        scenario.name,
    )
    hint = "Adding makes the new node the head. Removing returns the head that it unlinks."
    return Failed("works", "The list does not give back its nodes last in, first out.", proof, hint)


def _coordinates(node: Any) -> dict[str, int]:
    items = (
        node.items()
        if isinstance(node, dict)
        else enumerate(node)
        if isinstance(node, list)
        else ()
    )
    return {str(name): value for name, value in items if type(value) is int}


def _used(game: LearnedGame) -> Iterator[Finding]:
    for play in game.plays:
        if broke_in_list(game, play):
            proof = evidence(play, "The game goes on.", f"The program {play.trace.ending}.")
            yield Failed("works", "The list breaks down during a game.", proof)
        elif play.made > 3 and not play.bounced:
            added = len(play.trace.all(Enter))
            if added >= min(play.lengths) - play.trace.ending.broke:
                yield Passed("used")
            else:
                proof = evidence(play, f"{play.made} nodes.", f"{added} were added.")
                yield Failed(
                    "used", "The game does not add a node to the list for each move.", proof
                )
    if not game.plays and not game.asks:
        yield Failed("used", "The game does not add a node to the list for each move.")
