"""The classes that the handout asks for."""

from collections.abc import Iterator
from dataclasses import replace

from grader.api import (
    Enter,
    Evidence,
    Failed,
    Finding,
    Main,
    Passed,
    Scenario,
    criterion,
    require,
)
from grader.assignments.gamegrid.learning import LearnedGame


@criterion("structure", points=8)
def structure(game: LearnedGame) -> Iterator[Finding]:
    """GameGrid_Test's main makes a GameGrid and calls its public run."""
    outline = game.program.outline
    test, grid = outline.find("GameGrid_Test"), outline.find("GameGrid")
    hint = "Use the handout's names exactly."
    yield require(
        "GameGrid_Test",
        test and test.runnable,
        "There is no class GameGrid_Test with a main method.",
        hint=hint,
    )
    yield require("GameGrid", grid, "There is no class GameGrid.", hint=hint)
    owners = [grid] if grid else outline.classes
    runs = [method for each in owners for method in each.methods if method.name == "run"]
    where = runs[0].location if runs else grid.location if grid else None
    message = "The run method is not public." if runs else "GameGrid has no run method."
    yield require("run", any(method.public for method in runs), message, where, hint)

    # A renamed class or method has been charged; the call is judged on whatever stands in for it.
    starter = (
        test if test and test.runnable else next((c for c in outline.classes if c.runnable), None)
    )
    if starter is None:
        yield Failed("call", "No main method starts the game.")
        return
    methods = runs or [m for each in owners for m in each.methods if m.name != "main"]
    scenario = Scenario((Main(starter.name),), "structure/main", watch=tuple(m.id for m in methods))
    opening = game.controls.opening if game.controls else ()
    trace = game.program.run(replace(scenario, inputs=opening))
    called = {event.method for event in trace.all(Enter)}
    made = {each.name for each in owners if each.handout_name in starter.creates}
    proof = Evidence(
        [],
        "main makes a GameGrid and calls run on it.",
        f"The program {trace.ending}.",
        trace.output,
        starter.location,
        scenario.name,
    )
    if not called:
        yield Failed("call", "The main method does not call run.", proof)
    elif not any(method.id in called and method.owner in made for method in methods):
        yield Failed(
            "call", "The main method does not make a GameGrid.", proof, "Call run on a new object."
        )
    else:
        yield Passed("call")
