"""Works out which way each key goes, in the array and on the screen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.api import probe, sentences
from grader.assignments.gamegrid.cases import MIDDLE_WALL, WINS, Case
from grader.assignments.gamegrid.observe.directions import named_directions
from grader.assignments.gamegrid.observe.driver import Driver
from grader.assignments.gamegrid.observe.keys import Key
from grader.assignments.gamegrid.observe.planter import Planter

_WALL_PRESSES = 3


def candidate_drivers(
    planters: Iterable[Planter], keys: Sequence[Key], watch: tuple[str, ...]
) -> list[Driver]:
    """Walls tell which array is the maze, and which index each key changes. Both, if they don't."""
    undecided: list[Driver] = []
    for planter in planters:
        console = planter.console
        given = {text: meaning[0] for meaning, text in console.attempt.guidance.keys.items()}
        named = given or named_directions(console.prompt, [key.text for key in keys])
        reverse = named.get(keys[0].text) == "r" or (keys[1:] and named.get(keys[1].text) == "d")
        by_move = dict(sorted(zip("rd" if reverse else "dr", keys, strict=False)))
        reversals = (True, False) if any(key.step < 0 for key in keys) else (False,)
        drivers = [
            Driver(planter, by_move, transposed, watch, reverses=reverses)
            for reverses in reversals
            for transposed in (False, True)
        ]
        reactions = list(map(_reacts_to_walls, drivers))
        if min(reactions) != max(reactions):
            driver = drivers[reactions.index(max(reactions))]
            return [_swapped(driver) if driver.transposed and not named else driver]
        if not undecided or planter.is_hidden:
            undecided += drivers
    return undecided


def orient(drivers: list[Driver]) -> tuple[Driver, probe.View | None]:
    """The screen tells which key is down."""
    piloted = [(driver, _pilot(driver)) for driver in map(_with_edges, drivers)]
    fields = [pair for pair in piloted if pair[0].planter.is_hidden]
    if all(view and view.layout.wall == probe.NO_SIGN for _, view in piloted):
        piloted = fields or piloted  # A local array's walls are neither met nor printed.
    driver, view = max(piloted, key=lambda pair: pair[1].agreement if pair[1] else 0)
    if view and view.turn.transposed:
        driver = _swapped(driver)
        view = _pilot(driver)
    return driver, view


def _swapped(driver: Driver) -> Driver:
    keys = dict(sorted(("dr"[move == "d"], key) for move, key in driver.keys.items()))
    edges = driver.edges and driver.edges[::-1]
    return replace(driver, keys=keys, transposed=not driver.transposed, edges=edges)


def _pilot(driver: Driver) -> probe.View | None:
    """Plays the first case of three kinds, for the print after it."""
    firsts = {case.goal: case for case in reversed(driver.cases(seed=None))}
    plays = driver.play([firsts[goal] for goal in (MIDDLE_WALL, *WINS[::-1]) if goal in firsts])
    return probe.grid([play.scene for play in plays])


def _straight(driver: Driver, move: str, walls: range, presses: int) -> list[object]:
    """What the program does when it goes straight ahead, past walls at these distances."""
    rows, columns = driver.shape
    maze = [
        [int((c, r)[move == "r"] == 0 and r + c in walls) for c in range(columns)]
        for r in range(rows)
    ]
    scenario = driver.scenario(Case("", maze, ""), [driver.keys[move].text] * presses)
    return [
        (pause.site, [s for s in sentences(pause.text) if len(max(s.split(), key=len)) > 2])
        for pause in driver.console.pauses(driver.console.attempt.program.run(scenario))[1:]
    ]


def _reacts_to_walls(driver: Driver) -> int:
    walls = range(1, _WALL_PRESSES + 1)
    return sum(
        _straight(driver, move, walls, _WALL_PRESSES)
        != _straight(driver, move, range(0), _WALL_PRESSES)
        for move in (driver.keys if driver.planter.sources else ())
    )


def _with_edges(driver: Driver) -> Driver:
    """A game that ends where it should, on a larger array, is charged for the size alone."""
    size = driver.console.attempt.handout.size
    if max(driver.shape) <= size or min(driver.shape) < size:
        return driver
    made = len(_straight(driver, next(iter(driver.keys)), range(0), max(driver.shape)))
    return replace(driver, edges=(size, size)) if made == size - 1 else driver
