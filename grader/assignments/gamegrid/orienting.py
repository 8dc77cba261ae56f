"""Works out which way each key goes, in the array and on the screen."""

from collections.abc import Iterable
from dataclasses import replace

from grader.api import Attempt, sentences
from grader.assignments.gamegrid.cases import (
    DIRECTIONS,
    GOALS,
    SHAPE,
    Case,
    fixture_cases,
    generated,
)
from grader.assignments.gamegrid.planting import Planter
from grader.assignments.gamegrid.playing import Player
from grader.assignments.gamegrid.prompts import named_directions
from grader.assignments.gamegrid.view import View, learn_view

_PILOT_GOALS = ("loss-middle", "win-right", "win-bottom")
_SEEDED_GAMES = 2
_WALL_PRESSES = 3


def cases_for(player: Player, seed: int) -> list[Case]:
    shape, moves = player.edges or player.shape, "".join(player.keys)
    usual = shape == SHAPE and len(moves) == len(DIRECTIONS)
    made = [c if usual else generated(c.name, c.goal, shape, moves, 0) for c in fixture_cases()]
    for n in range(_SEEDED_GAMES):
        made.append(
            generated(f"seeded/{n + 1}", GOALS[(seed + 2 * n) % len(GOALS)], shape, moves, seed)
        )
    return [case for case in made if case]


def candidate_players(
    planters: Iterable[Planter], watch: tuple[str, ...], attempt: Attempt
) -> list[Player]:
    """Walls tell which array is the maze, and which index each key changes. Both, if they don't."""
    undecided: list[Player] = []
    for planter in planters:
        keys = planter.controls.keys
        given = {text: meaning[0] for meaning, text in attempt.guidance.keys.items()}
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


def orient(players: list[Player]) -> tuple[Player, View | None]:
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
    by_goal = {
        case.goal: case for case in reversed(cases_for(player, 0)) if "first" not in case.name
    }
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
