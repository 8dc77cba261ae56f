"""Learns a program's conventions, then has it play every maze."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from grader.api import Attempt, Main, Program, Undecided
from grader.assignments.gamegrid.cases import (
    DIRECTIONS,
    Case,
)
from grader.assignments.gamegrid.controls import Controls
from grader.assignments.gamegrid.lists import ListParts, find_list
from grader.assignments.gamegrid.messages import Messages
from grader.assignments.gamegrid.orienting import candidate_players, cases_for, orient
from grader.assignments.gamegrid.planting import Planter, learn_planters
from grader.assignments.gamegrid.play import Play
from grader.assignments.gamegrid.playing import Player
from grader.assignments.gamegrid.search import learn_controls
from grader.assignments.gamegrid.view import Shown, View, learn_view
from reference.gamegrid import WALL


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
        if self.controls is None:
            return False
        return self.program.run(self.controls.scenario()).ending.kind == "out-of-input"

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

    @cached_property
    def messages(self) -> Messages:
        plays = self.steered()
        return Messages(plays, self.prose, all(self.shown[play] for play in plays if play.on_time))

    def prose(self, text: str) -> str:
        return self.view.screen(text).prose if self.view else text


def learn(attempt: Attempt) -> LearnedGame:
    program = attempt.program
    game = LearnedGame(program, find_list(program.outline), learn_controls(attempt))
    planters = learn_planters(program, game.controls) if game.controls else iter(())
    game.planter = next(planters, None)
    if game.controls and game.controls.keys and game.planter:
        watch = tuple(dict.fromkeys(method.id for method in game.list_parts.adders))
        players = candidate_players(chain([game.planter], planters), watch, attempt)
        game.player, game.view = orient(players)
        game.planter = game.player.planter
        game.plays = game.player.play(cases_for(game.player, attempt.seed))
        if all(play.made < 3 for play in game.plays):
            # A wall test that is the wrong way round lets a game go on only through walls.
            game.plays += game.player.play([_inverted(play.case) for play in game.plays[:2]])
        game.view = game.view or learn_view(game.plays)
    attempt.learned.extend(_describe(game))
    return game


def _inverted(case: Case) -> Case:
    maze = [[WALL - cell for cell in row] for row in case.maze]
    return replace(case, name=f"{case.name}/inverted", maze=maze)


def _describe(game: LearnedGame) -> Iterator[str]:
    if not game.controls:
        return
    first = game.controls.steps[-1]
    yield f"The game starts in `{first.owner}`" + (
        "." if isinstance(first, Main) else ", called directly."
    )
    if game.controls.opening:
        answers = ", ".join(f"`{answer}`" for answer in game.controls.opening)
        yield f"Its opening questions were answered with {answers}."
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
