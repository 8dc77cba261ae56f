"""How `main` starts the game."""

from dataclasses import dataclass

from grader.api import Enter, Location, Main, Method, Scenario, probe
from grader.assignments.gamegrid.observe.game import Game


@dataclass(frozen=True)
class Entry:
    location: Location
    run: probe.Run
    calls_run: bool
    on_a_new_object: bool
    first_called: Method | None
    """Of the methods that may stand in for `run`."""


def entry(game: Game) -> Entry | None:
    """Judged on whatever stands in for a class or a method that has another name."""
    outline, name = game.attempt.program.outline, game.attempt.handout.name
    starter = next(iter(outline.entry_points(name("GameGrid_Test"), None)), None)
    if starter is None:
        return None
    grid = outline.find(name("GameGrid"))
    owners = [grid] if grid else outline.classes
    methods = [method for owner in owners for method in owner.methods if method.name != "main"]
    runs = [each for each in methods if each.handout_name == name("run")] or methods
    scenario = Scenario(
        (Main(starter.name),),
        "structure/main",
        inputs=game.controls.console.opening if game.controls else (),
        watch=tuple(each.id for each in runs),
    )
    run = probe.run(game.attempt.program, scenario)
    entered = [event.method for event in run.trace.all(Enter)]
    made = {owner.name for owner in owners if owner.handout_name in starter.creates}
    called = [each for each in runs if each.id in entered]
    return Entry(
        (starter.method("main") or starter).location,
        run,
        bool(called),
        any(each.owner in made or not each.static for each in called),
        min(called, key=lambda each: entered.index(each.id), default=None),
    )
