"""Learns a program's conventions, then has it play every maze."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from grader.api import Attempt, Main, Program, Undecided, sentences
from grader.assignments.gamegrid.cases import (
    DIRECTIONS,
    GOALS,
    SHAPE,
    Case,
    fixture_cases,
    generated,
)
from grader.assignments.gamegrid.controls import Controls, learn_controls, named_directions
from grader.assignments.gamegrid.lists import ListParts, find_list
from grader.assignments.gamegrid.planting import Planter, learn_planters
from grader.assignments.gamegrid.playing import Play, Player
from grader.assignments.gamegrid.view import Shown, View, learn_view
from reference.gamegrid import WALL

_PILOT_GOALS = ("loss-middle", "win-right", "win-bottom")
_SEEDED_GAMES = 2
_WALL_PRESSES = 3


@dataclass
class LearnedGame:
    program: Program
    list_parts: ListParts
    controls: Controls | None = None
    planter: Planter | None = None
    player: Player | None = None
    view: View | None = None
    plays: list[Play] = field(default_factory=list)

    @property
    def asks(self) -> bool:
        """It waits for input at all."""
        return (
            bool(self.controls)
            and self.controls is not None
            and (self.program.run(self.controls.scenario()).ending.kind == "out-of-input")
        )

    def steered(self) -> list[Play]:
        """The plays. There are none if it never asks, and a person must look if no key works."""
        if self.asks and not self.plays and self.controls:
            tried = ", ".join(f"`{key}`" for key in self.controls.tried[:30])
            raise Undecided(
                f"No key was seen to move the player (tried: {tried}). Give the keys with --down "
                "and --right, or with `grader override`."
                if self.planter
                else "The program asks for input, but has no two-dimensional array by then."
            )
        return self.plays

    @cached_property
    def shown(self) -> dict[Play, list[Shown]]:
        return {play: self.view.shown(play) if self.view else [] for play in self.plays}

    def prose(self, text: str) -> str:
        return self.view.screen(text).prose if self.view and len(text) > 80 else text


def learn(attempt: Attempt) -> LearnedGame:
    program = attempt.program
    game = LearnedGame(program, find_list(program.outline), learn_controls(attempt))
    planters = learn_planters(program, game.controls) if game.controls else iter(())
    game.planter = next(planters, None)
    if game.controls and game.controls.keys and game.planter:
        watch = tuple(dict.fromkeys(method.id for method in game.list_parts.adders))
        players = _players(chain([game.planter], planters), watch, attempt)
        game.player, game.view = _orient(players)
        game.planter = game.player.planter
        game.plays = game.player.play(_cases(game.player, attempt.seed))
        if all(play.made < 3 for play in game.plays):
            # A wall test that is the wrong way round lets a game go on only through walls.
            game.plays += game.player.play([_inverted(play.case) for play in game.plays[:2]])
        game.view = game.view or learn_view(game.plays)
    attempt.learned.extend(_describe(game))
    return game


def _cases(player: Player, seed: int) -> list[Case]:
    shape, moves = player.edges or player.shape, "".join(player.keys)
    usual = shape == SHAPE and len(moves) == len(DIRECTIONS)
    made = [c if usual else generated(c.name, c.goal, shape, moves, 0) for c in fixture_cases()]
    for n in range(_SEEDED_GAMES):
        made.append(
            generated(f"seeded/{n + 1}", GOALS[(seed + 2 * n) % len(GOALS)], shape, moves, seed)
        )
    return [case for case in made if case]


def _inverted(case: Case) -> Case:
    maze = [[WALL - cell for cell in row] for row in case.maze]
    return replace(case, name=f"{case.name}/inverted", maze=maze)


def _players(planters: Iterable[Planter], watch: tuple[str, ...], attempt: Attempt) -> list[Player]:
    """Walls tell which array is the maze, and which index each key changes. Both, if they don't."""
    undecided: list[Player] = []
    for planter in planters:
        keys = planter.controls.keys
        given = {text: meaning[0] for meaning, text in attempt.hints.keys.items()}
        named = given or named_directions(planter.controls)
        reverse = named.get(keys[0].text) == "r" or (keys[1:] and named.get(keys[1].text) == "d")
        by_move = dict(sorted(zip("rd" if reverse else "dr", keys, strict=False)))
        reversals = (True, False) if any(key.step < 0 for key in keys) else (False,)
        players = [
            Player(planter, by_move, transposed, watch, reverses=reverses)
            for reverses in reversals
            for transposed in (False, True)
        ]
        reactions = list(map(_reacts_to_walls, players))
        if min(reactions) != max(reactions):
            player = players[reactions.index(max(reactions))]
            return [_swapped(player) if player.transposed and not named else player]
        undecided = undecided or players
    return undecided


def _orient(players: list[Player]) -> tuple[Player, View | None]:
    """The screen tells which key is down."""
    piloted = [(player, _pilot(player)) for player in map(_with_edges, players)]
    player, view = max(piloted, key=lambda pair: pair[1].agreement if pair[1] else 0)
    if view and view.turn.transposed:
        player = _swapped(player)
        view = _pilot(player)
    return player, view


def _swapped(player: Player) -> Player:
    keys = {"dr"[move == "d"]: key for move, key in player.keys.items()}
    edges = player.edges and player.edges[::-1]
    return replace(
        player, keys=dict(sorted(keys.items())), transposed=not player.transposed, edges=edges
    )


def _pilot(player: Player) -> View | None:
    by_goal = {case.goal: case for case in reversed(_cases(player, 0)) if "first" not in case.name}
    return learn_view(player.play([by_goal[goal] for goal in _PILOT_GOALS if goal in by_goal]))


def _straight(player: Player, move: str, walls: range, presses: int) -> list[object]:
    """What the program does when it goes straight ahead, past walls at these distances."""
    rows, columns = player.shape
    maze = [
        [int((c, r)[move == "r"] == 0 and r + c in walls) for c in range(columns)]
        for r in range(rows)
    ]
    scenario = player.scenario(Case("", maze, "", ""), [player.keys[move].text] * presses)
    found = player.planter.controls.pauses(player.planter.program.run(scenario))[1:]
    return [
        (pause.site, [s for s in sentences(pause.text) if len(max(s.split(), key=len)) > 2])
        for pause in found
    ]


def _reacts_to_walls(player: Player) -> int:
    walls = range(1, _WALL_PRESSES + 1)
    return sum(
        _straight(player, move, walls, _WALL_PRESSES)
        != _straight(player, move, range(0), _WALL_PRESSES)
        for move in (player.keys if player.planter.sources else ())
    )


def _with_edges(player: Player) -> Player:
    """A game that ends at 9 on a larger array is charged for the size alone."""
    if max(player.shape) <= max(SHAPE) or min(player.shape) < min(SHAPE):
        return player
    move = next(iter(player.keys))
    made = len(_straight(player, move, range(0), max(player.shape)))
    return replace(player, edges=SHAPE) if made == SHAPE[0] - 1 else player


def _describe(game: LearnedGame) -> Iterator[str]:
    if not game.controls:
        return
    first = game.controls.steps[-1]
    yield f"The game starts in `{first.owner}`" + (
        "." if isinstance(first, Main) else ", called directly."
    )
    if game.controls.opening:
        yield f"Its opening questions were answered with {', '.join(f'`{a}`' for a in game.controls.opening)}."
    if game.player:
        keys = ", ".join(
            f"{DIRECTIONS[move]} is `{key.text}`" for move, key in game.player.keys.items()
        )
        yield f"The keys: {keys}."
    if game.planter:
        rows, columns = game.planter.shape
        yield f"The maze is `{game.planter.name}`, {rows} by {columns}."
    if game.view:
        layout = game.view.layout
        grids = [shown for each in game.shown.values() for shown in each]
        marks = Counter(sign for shown in grids for sign in shown.marks.values())
        last = Counter(shown.marks[shown.pointer] for shown in grids if shown.pointer)
        signs = {"open": layout.open or " ", "a wall": layout.wall.strip("\0")}
        signs["the path"] = next((sign for sign, n in marks.most_common(1) if n > len(grids)), "")
        signs["the last cell"] = next((sign for sign, _ in last.most_common(1)), "")
        yield (
            "In the print, "
            + ", ".join(f"{what} is `{sign}`" for what, sign in signs.items() if sign)
            + "."
        )
