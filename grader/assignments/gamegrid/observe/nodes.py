"""What the student's list does when it is called directly, and what the game puts into it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Any

from grader.api import Call, Class, Enter, Evidence, Method, New, Result, Scenario, Source, probe
from grader.assignments.gamegrid.observe.game import Game
from grader.assignments.gamegrid.observe.play import Play
from reference.rules.gamegrid import Cell, taken_out

CALLS = ((1, 2), (3, 5), (4, 7), None, (8, 6), None, None, None)
"""A cell is added; None removes one."""
REMOVED = taken_out(CALLS)


@dataclass(frozen=True)
class Trial:
    """A new list, after CALLS."""

    run: probe.Run
    calls: list[Call]
    removed: list[dict[str, int]]
    """The integer fields of each node that came back."""
    third_adding: probe.Moment

    @property
    def works(self) -> bool:
        return any(self._series(x, y) == REMOVED for x, y in permutations(self._fields, 2))

    @property
    def keeps_one_number(self) -> bool:
        """Some field gives back one number of each cell, in the right order."""
        axes = [[(cell[axis],) for cell in REMOVED] for axis in (0, 1)]
        return any(self._series(name) in axes for name in self._fields)

    @property
    def _fields(self) -> list[str]:
        return list(self.removed[0]) if self.removed else []

    def _series(self, *names: str) -> list[tuple[int | None, ...]]:
        return [tuple(map(node.get, names)) for node in self.removed]

    def appending(self, game: Game) -> Source:
        """If the oldest node comes back first and adding leaves the head alone: the new link."""
        parts, adding = game.list_parts, self.third_adding
        assert parts.node and parts.owner
        link, head = (
            next((f.name for f in owner.fields if f.has_type(parts.node.handout_name)), "")
            for owner in (parts.node, parts.owner)
        )
        oldest_first = [tuple(node.values()) for node in self.removed[:1]] == [CALLS[0]]
        if oldest_first and head and not adding.assigning(head).location:
            return adding.assigning(link, last=True)
        return self.run.moment().at()


@lru_cache(maxsize=1)
def trial(game: Game) -> Trial | None:
    """With methods that work, or else the likeliest. None if no method takes two numbers."""
    parts = game.list_parts
    adders = [each for each in parts.adders if len(each.parameters) == 2][:2]
    first = None
    for add in adders:
        for remove in parts.removers:
            assert parts.owner
            tried = _trial(game, parts.owner, add, remove, "" if first else "linked-list/direct")
            if tried.works:
                return tried
            first = first or tried
    return first


def _trial(game: Game, owner: Class, add: Method, remove: Method, name: str) -> Trial:
    constructors = sorted(owner.constructors, key=lambda each: len(each.parameters))[:1]
    make = [
        New(owner.name, tuple(0 if kind == "int" else None for kind in each.parameters))
        for each in constructors
    ]
    calls = [Call(owner.name, (add if cell else remove).name, cell or ()) for cell in CALLS]
    run = probe.run(game.attempt.program, Scenario((*make, *calls), name))
    results = [(at, e.value) for at, e in enumerate(run.trace.events) if isinstance(e, Result)]
    results = results[len(make) :]
    removed = [_integers(v) for cell, (_, v) in zip(CALLS, results, strict=False) if not cell]
    ends = [at for at, _ in results] + [len(run.trace.events)] * len(CALLS)
    return Trial(run, calls, removed, run.moment(ends[1] + 1, ends[2]))


def spare_node(game: Game) -> Source:
    """The line that gives a new list a node before anything is added."""
    parts, tried = game.list_parts, trial(game)
    made = next(iter(tried.run.trace.all(Result)), None) if tried else None
    if not (tried and parts.owner and made and isinstance(made.value, dict)):
        return Source(None)
    for head in (
        each for each in parts.owner.fields if isinstance(made.value.get(each.name), dict)
    ):
        making = tried.run.moment(0, tried.run.trace.events.index(made))
        line = making.assigning(head.name).location or head.location
        return Source(line, what="gives a new list a node that is no move")
    return Source(None)


def _integers(node: Any) -> dict[str, int]:
    items = enumerate(node) if isinstance(node, list) else ()
    return {
        str(name): value
        for name, value in (node.items() if isinstance(node, dict) else items)
        if type(value) is int
    }


def misnamed(game: Game) -> list[Evidence]:
    """Each class and member that differs from the handout's, beside what is there instead."""
    node, owner, name = game.list_parts.node, game.list_parts.owner, game.attempt.handout.name
    assert node and owner
    fields = [("int", "xPosition"), ("int", "yPosition"), (node.handout_name, "nextNode")]
    members = probe.declared(node, [probe.Signature(kind, name(n), None) for kind, n in fields])
    members += probe.declared(
        owner,
        [
            probe.Signature(node.handout_name, name("headNode"), None),
            probe.Signature("void", name("addHeadNode"), ("int", "int")),
            probe.Signature(node.handout_name, name("removeHeadNode")),
        ],
    )
    classes = [
        Evidence([], f"`class {wanted}`", f"`class {found.name}`", location=found.location)
        for found, wanted in ((node, name("Node")), (owner, name("LinkedList")))
        if found.handout_name != wanted
    ]
    return classes + [each.evidence for each in members if not each.found]


def is_faulty(game: Game) -> bool:
    parts, tried = game.list_parts, trial(game)
    if parts.owner is None:
        return False
    return not tried.works if tried else not (parts.adders and parts.removers)


@dataclass(frozen=True)
class Use:
    """What one play did with the list."""

    play: Play
    added: list[list[int]]
    """The numbers that each call gave it."""
    removed: int
    holds_the_moves: bool

    @property
    def adds_each_move(self) -> bool:
        return len(self.added) >= min(self.play.lengths) - self.play.ending.broke

    @property
    def empties(self) -> bool:
        """A start cell, or the last, may be left in it."""
        return self.removed > 0 and self.removed >= min(len(self.added), *self.play.lengths) - 1


@lru_cache(maxsize=1)
def uses(game: Game) -> list[Use]:
    """In each play that is long enough to tell."""
    plays = [play for play in game.plays if play.made > 3 and not play.bounced]
    added = [[_numbers(args) for args in _calls(play, game.list_parts.adders)] for play in plays]
    fits = []
    for reading in _readings(game):
        fits.append([_holds_the_moves(*pair, reading) for pair in zip(plays, added, strict=True)])
        if all(fits[-1]):
            break
    return [
        Use(play, numbers, len(_calls(play, game.list_parts.removers)), fit)
        for play, numbers, fit in zip(plays, added, max(fits, key=sum, default=[]), strict=True)
    ]


def use_in(game: Game, play: Play | None) -> Use | None:
    return next((each for each in uses(game) if each.play is play), None)


def is_used_in(game: Game, play: Play) -> bool:
    """It takes a node out of the list, or fills the list and ends where it should."""
    parts = game.list_parts
    return bool(_calls(play, parts.removers) or (play.on_time and _calls(play, parts.adders)))


def overdraws(game: Game, play: Play) -> bool:
    """It asks a list that works for more nodes than it added. The handout leaves that open."""
    parts, tried = game.list_parts, trial(game)
    added, removed = (len(_calls(play, methods)) for methods in (parts.adders, parts.removers))
    return tried is not None and tried.works and removed > added


def spoils_the_path(game: Game) -> bool:
    """The game puts its moves into a list that does not give them back."""
    return is_faulty(game) and any(each.added for each in uses(game))


def _calls(play: Play, methods: Sequence[Method]) -> list[list[Any]]:
    """The arguments of each call of the most called of these methods."""
    entered = play.run.trace.all(Enter)
    calls = ([event.args for event in entered if event.method == each.id] for each in methods)
    return max(calls, key=len, default=[])


def _numbers(args: list[Any]) -> list[int]:
    return [n for each in args for n in ([each] if type(each) is int else _integers(each).values())]


def _readings(game: Game) -> list[Callable[[int, int], Cell | None]]:
    """Two numbers may be the coordinates or the array's indexes, in either order."""
    if not (driver := game.driver):
        return []
    cells = {index: cell for cell, index in driver.indexes.items()}
    return [
        driver.cell_from,
        lambda x, y: driver.cell_from(y, x),
        lambda x, y: cells.get((x, y)),
        lambda x, y: cells.get((y, x)),
    ]


def _holds_the_moves(
    play: Play, added: list[list[int]], reading: Callable[[int, int], Cell | None]
) -> bool:
    """A cell may be added on leaving it, so the last is optional."""
    if any(len(numbers) < 2 for numbers in added):
        return True  # The node is filled in later, where the call does not show it.
    held = {reading(*numbers[:2]) for numbers in added}
    return set(play.trail[: min(play.lengths) - 1 - play.ending.broke]) <= held
