"""The number of moves."""

import re
from collections.abc import Collection, Iterator

from grader.api import Failed, Finding, Passed, criterion, sentences
from grader.assignments.gamegrid.checks.closing import absence_of, finished, unreached
from grader.assignments.gamegrid.evidence import evidence
from grader.assignments.gamegrid.learning import LearnedGame
from grader.assignments.gamegrid.play import Play

_SIGNED_NUMBER = re.compile(r"(?:(?<=\s)-)?[0-9]{1,9}")
_COUNT_PHRASE = re.compile(
    r"\b(?:moves|steps|move count)\b[^\d\n(]{0,20}\d+|(?:\s-)?\d+ (?:moves|steps)", re.I
)
_COUNT_WORDS = re.compile(r"mov|step|turn|count|total|paso|z[uü]g|coup|schritt|mosse", re.I)


@criterion("move-count", points=6)
def move_count(game: LearnedGame) -> Iterator[Finding]:
    """The number of moves is printed, and is right."""
    plays = finished(game)
    yield unreached(game)
    running = {
        line for play in plays if play.made > 2 for line in sentences(play.replies[0][:2000])
    }
    for is_win in (True, False):
        group = [play for play in plays if (play.outcome == "win") == is_win]
        if not any(game.shown[play] for play in group) and any(game.shown.values()):
            continue  # This outcome skips the whole ending, which `final-grid` has charged.
        readings = {play: _numbers(game.prose(play.closing), running) for play in group}
        stated, labelled, anywhere = (
            {p: found[k] for p, found in readings.items()} for k in range(3)
        )
        # The likeliest place wins among those whose numbers keep step with the moves.
        numbers = next((each for each in (stated, labelled) if _keeps_step(each)), anywhere)
        wrong = [play for play in group if not numbers[play] & set(play.lengths)]
        if group and not wrong:
            yield from map(Passed, ("printed", "right"))
        elif wrong:
            play = wrong[0]
            expected = f"{' or '.join(map(str, sorted(play.lengths)))} moves."
            counts = sorted(numbers[play] if _keeps_step(numbers) else stated[play])
            if counts:
                yield Passed("printed")
                proof = evidence(play, expected, f"It printed {', '.join(map(str, counts[:6]))}.")
                yield Failed(
                    "right", "The number of moves is wrong.", proof, "The start cell is not a move."
                )
            else:
                proof = evidence(play, expected, absence_of(play, "count"))
                yield Failed("printed", "The number of moves is not printed.", proof)


def _numbers(text: str, running: Collection[str]) -> tuple[set[int], set[int], set[int]]:
    """Those stated as a total of moves, those in any line about moves, and all of them."""
    stated: set[int] = set()
    labelled: set[int] = set()
    anywhere: set[int] = set()
    # A number on a line of its own belongs to the words above it.
    for line in re.sub(r"\n\s*(?=-?\d+\s*$)", " ", text, flags=re.M).split("\n"):
        found = {int(each) for each in _SIGNED_NUMBER.findall(line)}
        anywhere |= found
        if _COUNT_WORDS.search(line):
            labelled |= found
        if not set(sentences(line)) <= set(running):
            phrases = " ".join(_COUNT_PHRASE.findall(line))
            stated |= {int(each) for each in _SIGNED_NUMBER.findall(phrases)}
    return stated, labelled, anywhere


def _keeps_step(numbers: dict[Play, set[int]]) -> bool:
    """Some number is near the count, by the same amount in every game."""
    offsets = [{n - play.made for n in found} for play, found in numbers.items()]
    return len({play.made for play in numbers}) > 1 and any(
        abs(each) <= 3 for each in set.intersection(*offsets)
    )
