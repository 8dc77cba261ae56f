"""The line that a trace points to, for each kind of fault. Each gives None rather than a guess."""

import re
from itertools import takewhile

from grader.api import Draws, Enter, Source, probe
from grader.assignments.gamegrid.cases import DIRECTIONS
from grader.assignments.gamegrid.observe import nodes
from grader.assignments.gamegrid.observe.game import Game
from grader.assignments.gamegrid.observe.maze import Sample
from grader.assignments.gamegrid.observe.play import Play


def size(game: Game, sample: Sample) -> Source:
    """The constant that has the array's size, or else the line that makes the array."""
    assert game.planter
    fields = [field for each in game.attempt.program.outline.classes for field in each.fields]
    wrong = set(game.planter.shape) - {game.attempt.handout.size}
    if constants := [each for each in fields if each.value in wrong]:
        return Source(constants[0].location, what="sets that size")
    return sample.run.moment().assigning(game.planter.name, item=not wrong)


def filling(sample: Sample) -> Source:
    """The loop around the draw."""
    moment = sample.run.moment()
    return moment.loop_above(moment.drawing().location)


def clearing(game: Game, sample: Sample) -> Source:
    """The line that sets a cell before the fill, or one fixed cell. None if no line does."""
    assert game.planter
    whole, array = sample.run.moment(), re.escape(probe.variable(game.planter.name).identifier)
    drawn = next((at for at, event in enumerate(whole.events) if isinstance(event, Draws)), 0)
    early = sample.run.moment(0, drawn).matching(rf"\b{array}\s*\[.*\]\s*=(?!=)")
    lines = [line for line in early if line != whole.drawing().location]
    lines += whole.matching(r"\[\d+\]\s*\[\d+\]\s*\S?=")
    return whole.at(next(iter(lines), None), "sets one cell")


def line_end(play: Play) -> Source:
    """The line that ends the first short row, or else the one that prints the cells."""
    moment = play.moment(play.made)
    short = (m for m in re.finditer(r"(?m)^(?!.*[A-Za-z]{2}).*\S.*$", moment.text))
    ends = (m.end() for m in short if 0 < len(m[0].split()) < play.shape[1])
    return moment.printing_at(end) if (end := next(ends, 0)) else moment.printing_most()


def idle_key(game: Game) -> Source:
    """The test for a key that is offered, and moves nothing."""
    assert game.controls
    console, working = game.controls.console, [key.text.lower() for key in game.controls.keys]
    offered = probe.likely_keys(console, list(DIRECTIONS.values()))
    for key in [each for each in offered if each.lower()[0] not in [w[0] for w in working]][:2]:
        moment = console.run([key]).moment()
        if tests := moment.matching(rf"(?i)\b(if|case)\b.*(['\"]|== ?|case ){re.escape(key)}\b"):
            return moment.at(tests[-1], f"tests for `{key}`")
    return Source(None)


def edge_test(game: Game, play: Play, move: int) -> Source:
    """The last test of a coordinate alone on that move, before the loops that print the grid."""
    assert game.driver
    moment = play.moment(move)
    name = probe.variable(game.driver.keys[play.case.route[move - 1]].variable).identifier
    loops = moment.matching(r"\bfor\b")
    before = takewhile(lambda line: line not in loops, moment.ran())
    tests = moment.matching(rf"\b(if|elif|while)\b(?!.*\[).*\b{re.escape(name)}\b")
    last = next((line for line in reversed(list(before)) if line in tests), None)
    return moment.at(last, f"tests `{name}`")


def verdict_test(game: Game, play: Play) -> Source:
    """The test that should have ended the game."""
    assert game.planter and game.driver and play.outcome
    moment, printing = play.moment(play.due), game.verdicts.printing(play.outcome)
    if printing and printing.location in moment.ran():
        return moment.at(printing.location, "says so, and the game goes on all the same")
    if printing and (found := moment.deciding(printing.location)).location:
        return found
    if play.outcome == "loss":
        return moment.testing(game.planter.name)
    return edge_test(game, play, play.due)


def silent_branch(game: Game, play: Play) -> Source:
    """The first line that runs only on the move that ends the game."""
    moment = play.moment(play.due)
    return (
        moment.unlike(play.run.moment(0, moment.start))
        if play.on_time
        else verdict_test(game, play)
    )


def test_behind(game: Game, play: Play, sentence: str, is_win: bool) -> Source:
    """The test that ended the game with this sentence."""
    move = play.due or play.made
    moment = play.moment(move)
    found = (
        edge_test(game, play, move)
        if is_win
        else moment.testing(game.planter.name if game.planter else "")
    )
    return found if found.location else moment.deciding(moment.printing(sentence).location)


def print_loop(moment: probe.Moment) -> Source:
    """The loop just above the line that prints the cells."""
    return moment.loop_above(moment.printing_most().location)


def print_test(moment: probe.Moment) -> Source:
    return moment.deciding(moment.printing_most().location)


def marking(game: Game, play: Play) -> Source:
    """The line that puts the wrong cells into the list, or the path into the array."""
    assert game.planter
    use, closing = nodes.use_in(game, play), play.moment(play.made)
    if use and use.added and not use.holds_the_moves:
        return play.moment(1).making(Enter)
    found = closing.assigning(game.planter.name, item=True)
    return found if found.location or not (use and use.removed) else closing.making(Enter)
