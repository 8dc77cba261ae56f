"""Grades guess-the-number in any wording, by comparing the program's replies with each other."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from grader import api
from grader.api import Evidence, Failed, Finding, Passed, criterion

from . import reference

GAMES = Path(__file__).with_name("games.json")
# Only phrases with one meaning: a bare "is higher" may describe the guess or the number.
ADVICE = r"^(go |try |guess |(my|the) number is )?"
PLAINLY = {
    "low": re.compile(rf"too (low|small)|{ADVICE}(higher|bigger)(?! than)"),
    "high": re.compile(rf"too (high|big)|{ADVICE}(lower|smaller)(?! than)"),
}


@dataclass(frozen=True)
class Game:
    expected: list[str]
    replies: list[str]
    ended: bool
    evidence: Evidence


def play(attempt: api.Attempt, name: str, secret: int, guesses: list[int], skip: int) -> Game:
    """`skip` questions, such as the player's name, come before the first guess."""
    entries = attempt.program.outline.entry_points("Guess", attempt.hints.entry)
    if not entries:
        raise api.Undecided("No class or module starts the game.")
    draw = (secret - reference.LOWEST + 0.5) / (reference.HIGHEST - reference.LOWEST + 1)
    steps, typed = (api.Main(entries[0].name),), tuple(map(str, guesses))
    trace = attempt.program.run(api.Scenario(steps, name, fill=draw, inputs=("1",) * skip + typed))
    replies: list[str] = []
    for event in trace.events:
        if isinstance(event, api.Read) and event.line is not None:
            replies.append("")
        elif isinstance(event, api.Output) and replies:
            replies[-1] += event.text
    # A question from a new place in the code, such as "Play again?", also ends the game.
    sites = [read.site for read in trace.all(api.Read)][skip:]
    moved_on = len(sites) > len(guesses) and sites[-1] not in sites[:-1]
    expected, replies = reference.replies(secret, guesses), replies[skip:]
    setup = [f"The number is {secret}. The guesses are {', '.join(typed)}."]
    observed = f"After {len(replies)} guesses the program {trace.ending}."
    evidence = Evidence(setup, ", ".join(expected), observed, trace.transcript, scenario=name)
    return Game(expected, replies, trace.ending.finished or moved_on, evidence)


def lines_of(replies: list[str]) -> set[str]:
    """Without their numbers, which change from one guess to the next."""
    return {re.sub(r"\d+", "#", line) for reply in replies for line in reply.splitlines() if line}


def learn(attempt: api.Attempt) -> dict[str, Game]:
    def takes_a_guess(skip: int) -> bool:
        low, *others = (lines_of(play(attempt, "", 50, [n], skip).replies) for n in (1, 50, 100))
        return any(other != low for other in others)

    skip = next(filter(takes_a_guess, range(3)), 0)
    games = api.load_fixture(GAMES)["games"]
    return {name: play(attempt, name, g["secret"], g["guesses"], skip) for name, g in games.items()}


@criterion("ends", points=35)
def ends(games: dict[str, Game]) -> Iterator[Finding]:
    """The number is 1 to 100, and the game ends when it is guessed."""
    for game in games.values():
        if game.ended and len(game.replies) == len(game.expected):
            yield Passed("ends")
        else:
            yield Failed("ends", "The game does not end on the right guess.", game.evidence)


@criterion("hints", points=40)
def hints(games: dict[str, Game]) -> Iterator[Finding]:
    """A miss is told whether it is too low or too high."""
    game = games["wide"]  # Its misses stay misses even if the program's range is wrong.
    if len(game.replies) < 2:
        yield api.Blocked("ends")
        return
    pairs = list(zip(game.expected, game.replies, strict=False))
    said = {kind: lines_of([reply for was, reply in pairs if was == kind]) for kind in PLAINLY}
    for kind, opposite in (("low", "high"), ("high", "low")):
        own = said[kind] - said[opposite]
        words = api.sentences("\n".join(own))
        meant = {meaning for meaning, phrase in PLAINLY.items() if any(map(phrase.search, words))}
        if own and meant != {opposite}:
            yield Passed(kind)
        else:
            yield Failed(kind, f"A guess that is too {kind} gets no true hint.", game.evidence)


@criterion("count", points=20)
def count(games: dict[str, Game]) -> Iterator[Finding]:
    """The number of guesses is printed at the end."""
    yield api.Blocked("ends")
    for game in (each for each in games.values() if each.ended and each.replies):
        if len(game.replies) in api.numbers_in(game.replies[-1]):
            yield Passed("count")
        else:
            yield Failed("count", "The number of guesses is missing or wrong.", game.evidence)


def fixtures() -> Mapping[Path, object]:
    content = api.load_fixture(GAMES)
    for each in content["games"].values():
        each["expected"] = reference.replies(each["secret"], each["guesses"])
    return {GAMES: content}


assignment = api.Assignment("guess", ["Guess"], learn, [ends, hints, count], fixtures=fixtures)
