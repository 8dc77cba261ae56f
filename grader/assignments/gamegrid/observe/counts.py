"""The number of moves that a program prints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.api import EVERYTHING, Source, probe, sentences
from grader.assignments.gamegrid.observe import nodes
from grader.assignments.gamegrid.observe.game import Game
from grader.assignments.gamegrid.observe.play import Play
from grader.assignments.gamegrid.observe.prints import finished
from reference.rules.gamegrid import START

_NOUNS = "moves|steps|move count"
_STEMS = "mov|step|turn|count|total|paso|z[uü]g|coup|schritt|mosse"
_LONGEST_REPLY = 2_000


@dataclass(frozen=True)
class Count:
    """For the wins, or for the losses."""

    wrong: Play | None
    """The first play whose count is wrong or missing."""
    shown: Sequence[int]
    """What that play printed in its place."""


def head_start(game: Game, count: Count) -> Source:
    """The line that gives the list a spare node, or starts a count above 0 by just its error."""
    play, shown = count.wrong, count.shown[0]
    assert play
    use = nodes.use_in(game, play)
    if use and shown == len(use.added) + 1 and (spare := nodes.spare_node(game)).location:
        return spare
    run = probe.run(play.run.program, replace(play.run.scenario, name="", observe=EVERYTHING))
    for name, values in probe.histories(run.trace).items():
        if values == list(range(values[0], shown + 1)) and shown - values[0] in play.counts:
            return run.moment().writing(name, first=True)
    return play.moment(play.made).at()


def counts_the_start(game: Game, count: Count) -> bool:
    """The count is one too high, and the list's first node is the start cell."""
    use = nodes.use_in(game, count.wrong)
    if not (use and game.driver and list(count.shown) == [len(use.added)] == [use.play.made + 1]):
        return False
    return len(use.added[0]) == 2 and game.driver.cell_from(*use.added[0]) == START


def is_short_for_the_list(game: Game, count: Count) -> bool:
    """It rightly counts the nodes that a faulty list gives back."""
    use = nodes.use_in(game, count.wrong)
    if not (use and count.shown and nodes.spoils_the_path(game)):
        return False
    return use.removed - count.shown[0] in (0, 1) and count.shown[0] < min(use.play.lengths)


def counts(game: Game) -> Iterator[Count]:
    plays = finished(game)
    first_replies = [play.replies[0][:_LONGEST_REPLY] for play in plays if play.made > 2]
    running = {sentence for reply in first_replies for sentence in sentences(reply)}
    for is_win in (True, False):
        group = [play for play in plays if (play.outcome == "win") == is_win]
        # An outcome that skips the whole ending has been charged to `final-grid`.
        skips_ending = any(game.prints.values()) and not any(game.prints[each] for each in group)
        if group and not skips_ending:
            texts = [game.prose(play.closing) for play in group]
            stated = probe.stated_number(texts, [p.counts for p in group], _NOUNS, _STEMS, running)
            yield Count(None if stated.wrong is None else group[stated.wrong], stated.shown)
