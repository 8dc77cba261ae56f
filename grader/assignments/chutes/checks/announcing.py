"""Saying that a chute or a ladder was taken."""

import re
from collections.abc import Iterator

from grader.api import Blocked, Failed, Finding, Passed, criterion
from grader.assignments.chutes.cases import other
from grader.assignments.chutes.checks.jumping import KINDS, kind_taken, trusted
from grader.assignments.chutes.evidence import evidence
from grader.assignments.chutes.games import LearnedGame
from grader.assignments.chutes.names import said
from grader.assignments.chutes.playthrough import Move, Playthrough

# Nouns first: "you land up on a chute" is still a chute.
_KIND_WORDS = (
    {
        "ladder": re.compile(
            r"\b(ladders?|escaleras?|échelles?|echelles?|leitern?|scala|escada)\b"
        ),
        "chute": re.compile(r"\b(chutes?|shoots?|snakes?|tobog\w+|serp\w+|rutsche|schlange)\b"),
    },
    {
        "ladder": re.compile(r"\b(climb\w*|up)\b"),
        "chute": re.compile(r"\b(slid\w*|down|f[ae]ll\w*)\b"),
    },
)


@criterion("jump-messages", points=5)
def jump_messages(game: LearnedGame) -> Iterator[Finding]:
    """Each chute or ladder that is taken is announced, and no other."""
    yield Blocked("jumps")
    seen = trusted(game)
    if any(not each.direct and kind_taken(move, step) for each, move, step in seen):
        seen = [each for each in seen if not each[0].direct]
    calm = {move for _, move, step in seen if not (step.jump or kind_taken(move, step))}

    def alone(each: Playthrough, move: Move) -> bool:
        """No other jump, and no end of the game, falls within this move's output."""
        near = [
            m
            for m in each.moves
            if m is not move and m.opened < move.until and move.opened < m.until
        ]
        return all(m in calm for m in near if m.piece != move.piece)

    ordinary: dict[str, tuple[Playthrough, Move]] = {}
    for each, move, _ in seen:
        if move.turn < 6 and move in calm and alone(each, move):
            for sentence in said(each.said(move.opened, move.until)):
                ordinary.setdefault(sentence, (each, move))
    for each, move, step in seen:
        kind = kind_taken(move, step)
        if kind is None or step.jump not in (kind, None):
            continue
        part, everything = f"{move.piece} {kind}", said(each.said(move.opened, move.until))
        news = [sentence for sentence in everything if sentence not in ordinary]
        habit = next((s for s in everything if s in ordinary and _kinds_in([s]) == {kind}), None)
        if not news and habit:
            proof = evidence(
                game, *ordinary[habit], "No jump, so no message.", f"It announced a {kind}."
            )
            yield Failed(part, f"A {kind} is announced on moves that take none.", proof)
        elif not news:
            proof = evidence(
                game, each, move, f"A message about the {kind}.", "Nothing but the usual lines."
            )
            yield Failed(part, f"The {move.piece}'s {kind}s are not announced.", proof)
        elif alone(each, move) and _kinds_in(news) == set(KINDS) - {kind}:
            proof = evidence(game, each, move, f"A message about the {kind}.", " / ".join(news))
            hint = "A jump to a higher square is a ladder."
            yield Failed(part, f"A {kind} is announced as the opposite kind.", proof, hint)
        elif alone(each, move):
            yield Passed(part)
            words = " ".join(news).split()
            if other(move.piece) in words and move.piece not in words:
                theirs = [s for s in news if other(move.piece) in s.split() and _kinds_in([s])]
                if theirs:
                    proof = evidence(game, each, move, f"The {move.piece} is named.", theirs[0])
                    yield Failed(
                        part,
                        f"The {move.piece}'s {kind} is announced as the {other(move.piece)}'s.",
                        proof,
                    )
        else:
            yield Passed(part)


def _kinds_in(lines: list[str]) -> set[str]:
    text = " ".join(lines)
    for patterns in _KIND_WORDS:
        if found := {kind for kind, pattern in patterns.items() if pattern.search(text)}:
            return found
    return set()
