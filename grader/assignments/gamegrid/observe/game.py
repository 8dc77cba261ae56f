"""Learns a program's conventions, then has it play every maze."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from grader.api import Attempt, Location, Main, Undecided, probe
from grader.assignments.gamegrid.cases import DIRECTIONS, Case
from grader.assignments.gamegrid.observe.controls import Controls, guess_controls
from grader.assignments.gamegrid.observe.directions import paired_keys, prompted_directions
from grader.assignments.gamegrid.observe.driver import Driver
from grader.assignments.gamegrid.observe.lists import ListParts, find_list
from grader.assignments.gamegrid.observe.maze import is_filled
from grader.assignments.gamegrid.observe.orientation import candidate_drivers, orient
from grader.assignments.gamegrid.observe.planter import Planter, learn_planters
from grader.assignments.gamegrid.observe.play import Play
from grader.assignments.gamegrid.observe.verdicts import Verdicts
from reference.rules.gamegrid import WALL

_MOST_GUESSES = 5
_WORD = re.compile(r"[^\W\d_]{3}")
_WRONG_KEY = re.compile("InputMismatch|NumberFormat|IllegalArgument|ValueError|KeyError")


@dataclass(eq=False)
class Game:
    """What the checks get."""

    attempt: Attempt
    list_parts: ListParts
    controls: Controls | None = None
    planter: Planter | None = None
    driver: Driver | None = None
    view: probe.View | None = None
    plays: list[Play] = field(default_factory=list)

    @cached_property
    def opening(self) -> probe.Run | None:
        """The program up to its first move."""
        return self.controls.console.run(name="moves/start") if self.controls else None

    @property
    def asks(self) -> bool:
        return self.opening is not None and self.opening.ending.kind == "out-of-input"

    @property
    def breaks_at_start(self) -> bool:
        return self.opening is not None and self.opening.ending.broke

    @cached_property
    def breaks_making_grid(self) -> bool:
        """Before the array is filled, or on a line that writes to it."""
        if not (self.opening and self.breaks_at_start):
            return False
        if not (self.planter and self.planter.sources and is_filled(self.planter)):
            return True
        writes = rf"\b{re.escape(probe.variable(self.planter.name).identifier)}\s*\[.*\]\s*=(?!=)"
        return self.opening.ending.location in self.opening.moment().matching(writes)

    @cached_property
    def breaks_on_any_key(self) -> probe.Run | None:
        """No key moves, and the two likeliest break it down, other than by being no number."""
        if not (self.asks and self.controls) or self.controls.keys:
            return None
        console = self.controls.console
        keys = probe.likely_keys(console, list(DIRECTIONS.values()))[: len(DIRECTIONS)]
        runs = [console.run([key], name=f"moves/key-{n}") for n, key in enumerate(keys, start=1)]
        broke = [r for r in runs if r.ending.broke and not _WRONG_KEY.match(r.ending.detail)]
        return broke[0] if len(broke) == len(DIRECTIONS) else None

    @property
    def starts_from_main(self) -> bool:
        return self.controls is not None and isinstance(self.controls.console.steps[-1], Main)

    @cached_property
    def identity_test(self) -> Location | None:
        """A line that runs on a typed key and compares texts as objects, so that it never holds."""
        suspects = self.attempt.program.outline.text_compared_by_identity
        if not (suspects and self.asks and self.controls and self.controls.tried):
            return None
        console = self.controls.console
        run = console.run(self.controls.tried[:1], name="moves/key")
        ran = run.moment(console.pauses(run.trace)[0].stop + 1).ran()
        return next((line for line in suspects if line in ran), None)

    @cached_property
    def asks_once(self) -> bool:
        """It asks once, and then ends whatever is typed."""
        if not (self.asks and self.controls and self.controls.tried) or self.controls.keys:
            return False
        console, tried = self.controls.console, self.controls.tried
        runs = console.run_all([key] for key in tried if key)
        return self.tried_both_offered and all(run.ending.finished for run in runs)

    @property
    def tried_both_offered(self) -> bool:
        """Two of the keys that were tried are in the prompt, so no other is likely to move."""
        assert self.controls
        offered = probe.offered(self.controls.console.prompt, list(DIRECTIONS.values()))
        return len({key.lower() for key in offered} & set(map(str.lower, self.controls.tried))) > 1

    def has_tried_key_for(self, direction: str) -> bool:
        """The prompt says which key goes that way, and that key was typed."""
        assert self.controls
        prompt, tried = self.controls.console.prompt, set(map(str.lower, self.controls.tried))
        offered = probe.offered(prompt, list(DIRECTIONS.values()))
        named = prompted_directions(prompt, offered) | paired_keys(prompt)
        return any(
            DIRECTIONS[way] == direction and key.lower() in tried for key, way in named.items()
        )

    @cached_property
    def fit(self) -> float:
        """Of the games that use every key, the share that end on time, or one answer late."""
        keys = self.driver.keys if self.driver else {}
        telling = [play for play in self.plays if set(play.case.route[: play.due]) >= set(keys)]
        fitting = [play for play in telling if play.over and 0 <= play.made - play.due <= 1]
        return len(fitting) / len(telling) if telling else 0

    @property
    def keys_are_offered(self) -> bool:
        """By a person, by the prompt, or by what the source compares anything with."""
        assert self.controls
        likely = probe.likely_keys(self.controls.console, list(DIRECTIONS.values()))
        offered = {key.lower() for key in (*likely, *self.attempt.guidance.keys.values())}
        return all(key.text.lower() in offered for key in self.controls.keys)

    def steered(self) -> list[Play]:
        """The plays. There are none if it never asks, and a person must look if no key works."""
        if (
            self.asks
            and not self.plays
            and self.controls
            and not (self.identity_test or self.asks_once or self.breaks_on_any_key)
        ):
            raise Undecided(
                probe.no_keys(list(DIRECTIONS.values()), self.controls.tried)
                if self.planter
                else "The program asks for input, but has no two-dimensional array by then."
            )
        return self.plays

    @cached_property
    def prints(self) -> dict[Play, list[probe.PrintedGrid]]:
        """The grids after each play's last move, unless the reading fails on some play."""
        return {play: [] if self.misread else self._readings[play] for play in self.plays}

    @cached_property
    def misread(self) -> set[Play]:
        """The plays whose text has the whole maze, though no reading of it has."""

        def is_complete(grid: probe.PrintedGrid) -> bool:
            is_true = not grid.untrue or grid.is_exchanged
            return grid.is_whole and is_true and grid.layout.wall in grid.signs.values()

        lacking = (play for play in self.plays if not any(map(is_complete, self._readings[play])))
        return {play for play in lacking if probe.shows_walls(play.scene)}

    @cached_property
    def _readings(self) -> dict[Play, list[probe.PrintedGrid]]:
        return {play: self.view.grids(play.scene) if self.view else [] for play in self.plays}

    @cached_property
    def verdicts(self) -> Verdicts:
        plays = self.steered()
        grid_always = all(self.prints[play] for play in plays if play.on_time)
        return Verdicts(plays, self.prose, grid_always, self.attempt.words)

    def prose(self, text: str) -> str:
        """Without the grids. A wrong reading may take a sentence for a row."""
        if self.view and self.misread:
            return "\n".join(line for line in text.split("\n") if _WORD.search(line))
        return self.view.screen(text).prose if self.view else text


def learn(attempt: Attempt) -> Game:
    """The keys are a guess until games that had no part in the guess end where they should."""
    list_parts = find_list(attempt.program.outline, attempt.handout)
    tried: dict[frozenset[object], Game] = {}
    for controls in guess_controls(attempt):
        guess = frozenset((controls.console.opening, controls.console.asides, *controls.keys))
        if guess not in tried:
            tried[guess] = _played(Game(attempt, list_parts, controls))
        if tried[guess].fit >= 1 / 2 or len(tried) == _MOST_GUESSES:
            break
    game = max(tried.values(), key=lambda each: each.fit, default=Game(attempt, list_parts))
    if game.plays and not game.fit and not game.keys_are_offered:
        game.driver, game.view, game.plays = None, None, []  # So a person is asked for the keys.
    attempt.learned.extend(_describe(game))
    return game


def _played(game: Game) -> Game:
    controls, parts = game.controls, game.list_parts
    assert controls
    planters = learn_planters(controls.console)
    game.planter = next(planters, None)
    if not (controls.keys and game.planter):
        return game
    watch = tuple(dict.fromkeys(method.id for method in (*parts.adders, *parts.removers)))
    driver, view = orient(candidate_drivers(chain([game.planter], planters), controls.keys, watch))
    plays = driver.play(driver.cases(game.attempt.seed))
    if all(play.made < 3 for play in plays):
        # A wall test that is the wrong way round lets a game go on only through walls.
        plays += driver.play([_inverted(play.case) for play in plays[:2]])
    on_the_way = {play.ending.location for play in plays if play.ending.broke and not play.due}
    for play in plays:
        if play.on_time and play.ending.broke and play.ending.location in on_the_way:
            play.goal, play.due = None, 0  # It breaks down on any move, so this shows no ending.
    scenes, (rows, columns) = [play.scene for play in plays], driver.shape
    if view := view or probe.grid(scenes):
        edge = {(r, c) for r, c in driver.indexes if r == rows - 1 or c == columns - 1}
        view = view.with_scenery(scenes, edge)
    game.planter, game.driver, game.view, game.plays = driver.planter, driver, view, plays
    return game


def _inverted(case: Case) -> Case:
    maze = [[WALL - cell for cell in row] for row in case.maze]
    return replace(case, name=f"{case.name}/inverted", maze=maze)


def _describe(game: Game) -> Iterator[str]:
    if not game.controls:
        return
    console = game.controls.console
    directly = "" if game.starts_from_main else ", called directly"
    yield f"The game starts in `{console.steps[-1].owner}`{directly}."
    if console.opening:
        answers = ", ".join(f"`{answer}`" for answer in console.opening)
        yield f"Its opening questions were answered with {answers}."
    if game.driver:
        keys = [f"{DIRECTIONS[move]} is `{key.text}`" for move, key in game.driver.keys.items()]
        yield f"The keys: {', '.join(keys)}."
    if game.planter:
        rows, columns = game.planter.shape
        yield f"The maze is `{game.planter.name}`, {rows} by {columns}."
    if game.view and not game.misread:
        layout, grids = game.view.layout, list(chain(*game.prints.values()))
        marks = Counter(sign for grid in grids for sign in grid.marks.values())
        last = Counter(grid.marks[grid.pointer] for grid in grids if grid.pointer)
        signs = {
            "open": layout.open or " ",
            "a wall": layout.wall.strip(probe.NO_SIGN),
            "the path": next((sign for sign, n in marks.most_common(1) if n > len(grids)), ""),
            "the last cell": next((sign for sign, _ in last.most_common(1)), ""),
        }
        listed = ", ".join(f"{what} is `{sign}`" for what, sign in signs.items() if sign)
        yield f"In the print, {listed}."
