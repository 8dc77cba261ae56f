"""Grades guess-the-number in any wording, by comparing the program's replies with each other."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from grader import api
from grader.api import Evidence, Failed, Finding, Passed, criterion

from . import reference

GAMES = Path(__file__).with_name("games.json")
# Words only break the tie between two replies that are already known to differ.
HINTS = {"low": r"too (low|small)|higher|bigger", "high": r"too (high|big)|lower|smaller"}


@dataclass(frozen=True)
class Game:
    expected: list[str]
    replies: list[str]
    ended: bool
    evidence: Evidence


def play(attempt: api.Attempt, name: str, secret: int, guesses: list[int]) -> Game:
    entries = attempt.program.outline.entry_points("Guess", attempt.hints.entry)
    if not entries:
        raise api.Undecided("No class or module starts the game.")
    draw = (secret - reference.LOWEST + 0.5) / (reference.HIGHEST - reference.LOWEST + 1)
    steps, typed = (api.Main(entries[0].name),), tuple(map(str, guesses))
    trace = attempt.program.run(api.Scenario(steps, name, fill=draw, inputs=typed))
    replies: list[str] = []
    for event in trace.events:
        if isinstance(event, api.Read) and event.line is not None:
            replies.append("")
        elif isinstance(event, api.Output) and replies:
            replies[-1] += event.text
    expected = reference.replies(secret, guesses)
    setup = [f"The number is {secret}. The guesses are {', '.join(typed)}."]
    observed = f"After {len(replies)} guesses the program {trace.ending}."
    evidence = Evidence(setup, ", ".join(expected), observed, trace.transcript, scenario=name)
    return Game(expected, replies, trace.ending.finished, evidence)


def learn(attempt: api.Attempt) -> list[Game]:
    games = api.load_fixture(GAMES)
    return [play(attempt, name, each["secret"], each["guesses"]) for name, each in games.items()]


@criterion("ends", points=35)
def ends(games: list[Game]) -> Iterator[Finding]:
    """The number is 1 to 100, and the game ends when it is guessed."""
    for game in games:
        if game.ended and len(game.replies) == len(game.expected):
            yield Passed("ends")
        else:
            yield Failed("ends", "The game does not end on the right guess.", game.evidence)


@criterion("hints", points=40)
def hints(games: list[Game]) -> Iterator[Finding]:
    """A miss is told whether it is too low or too high."""
    yield api.Blocked("ends")
    said: dict[str, set[str]] = {"low": set(), "high": set(), "right": set()}
    game = games[0]
    for kind, reply in zip(game.expected, game.replies, strict=False):
        said[kind].update(api.sentences(reply))
    for kind, opposite in (("low", "high"), ("high", "low")):
        own = " ".join(said[kind] - said[opposite])
        swapped = re.search(HINTS[opposite], own) and not re.search(HINTS[kind], own)
        if own and not swapped:
            yield Passed(kind)
        elif len(game.replies) > 2:
            yield Failed(kind, f"A guess that is too {kind} gets no true hint.", game.evidence)


@criterion("count", points=20)
def count(games: list[Game]) -> Iterator[Finding]:
    """The number of guesses is printed at the end."""
    yield api.Blocked("ends")
    for game in (each for each in games if each.ended and each.replies):
        if len(game.replies) in api.numbers_in(game.replies[-1]):
            yield Passed("count")
        else:
            yield Failed("count", "The number of guesses is missing or wrong.", game.evidence)


def fixtures() -> Mapping[Path, object]:
    games = api.load_fixture(GAMES)
    for each in games.values():
        each["expected"] = reference.replies(each["secret"], each["guesses"])
    return {GAMES: games}


assignment = api.Assignment("guess", ["Guess"], learn, [ends, hints, count], fixtures=fixtures)
