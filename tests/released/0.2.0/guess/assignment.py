"""Grades guess-the-number in any wording, by comparing the program's replies with each other."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from grader import api
from grader.api import Evidence, Finding, criterion, expect, probe

from . import reference

GAMES = Path(__file__).with_name("games.json")
# A bare "higher" may describe the guess or the number, so it is only a mood.
LOW = probe.Meaning("low", "too low, too small, guess is lower", "go higher", "higher, up, sube")
HIGH = probe.Meaning("high", "too high, too big, guess is higher", "go lower", "lower, down, baja")


@dataclass(frozen=True)
class Game:
    expected: list[str]
    replies: list[str]
    ended: bool
    evidence: Evidence


def play(console: probe.Console, name: str, secret: int, guesses: list[int]) -> Game:
    draw = (secret - reference.LOWEST + 0.5) / (reference.HIGHEST - reference.LOWEST + 1)
    run = console.run(map(str, guesses), name=name, fill=draw)
    *asked, last = pauses = console.pauses(run.trace)
    expected = reference.replies(secret, guesses)
    evidence = run.evidence(", ".join(expected), setup=[f"The number is {secret}."])
    # A question from a new place in the code, such as "Play again?", also ends the game.
    ended = not run.ending.broke and last.site not in [each.site for each in asked]
    return Game(expected, [each.text for each in pauses[1:]], ended, evidence)


def learn(attempt: api.Attempt) -> list[Game]:
    def takes_a_guess(console: probe.Console) -> bool:
        return (
            len(
                {
                    tuple(play(console, "", 50, [7]).replies),
                    tuple(play(console, "", 7, [7]).replies),
                }
            )
            > 1
        )

    first = probe.console(attempt, "Guess")
    console = next(filter(takes_a_guess, probe.openings(first)), first)
    games = api.load_fixture(GAMES)["games"].items()
    return [play(console, name, game["secret"], game["guesses"]) for name, game in games]


@criterion("ends", points=35, faults={"wrong": "The game does not end on the right guess."})
def ends(games: list[Game]) -> Iterator[Finding]:
    """The number is 1 to 100, and the game ends when it is guessed."""
    for game in games:
        on_time = game.ended and len(game.replies) == len(game.expected)
        yield expect("ends", on_time, "wrong", game.evidence)


@criterion("hints", points=40, needs=["ends"], faults={"untrue": "The hints are not true."})
def hints(games: list[Game]) -> Iterator[Finding]:
    """A miss is told whether it is too low or too high."""
    game = next(each for each in games if each.expected == ["high", "low", "right"])
    told = {
        k: set(re.sub(r"[\d.!]+", "", t.lower()).split("\n"))
        for k, t in zip(game.expected, game.replies, strict=False)
    }
    if {"low", "high"} <= told.keys():
        own = {
            "low": " ".join(sorted(told["low"] - told["high"])),
            "high": " ".join(sorted(told["high"] - told["low"])),
        }
        sense = probe.Reading(LOW, HIGH).sense([own["low"]], [own["high"]])
        yield probe.Pair(sense, own).finding("hints", "untrue", game.evidence)


@criterion("count", points=20, needs=["ends"], faults={"wrong": "The count is missing or wrong."})
def count(games: list[Game]) -> Iterator[Finding]:
    """The number of guesses is printed at the end."""
    if ended := [game for game in games if game.ended and game.replies]:
        stated = probe.stated_number(
            [g.replies[-1] for g in ended], [[len(g.replies)] for g in ended]
        )
        yield expect("count", stated.wrong is None, "wrong", ended[stated.wrong or 0].evidence)


def fixtures() -> Mapping[Path, object]:
    content = api.load_fixture(GAMES)
    for each in content["games"].values():
        each["expected"] = reference.replies(each["secret"], each["guesses"])
    return {GAMES: content}


assignment = api.Assignment("guess", ["Guess"], learn, [ends, hints, count], fixtures=fixtures)
