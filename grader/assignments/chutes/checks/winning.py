"""The end of the game: when it stops, whom it names, and how it exits."""

from collections.abc import Iterator
from dataclasses import dataclass

from grader.api import Blocked, Evidence, Failed, Finding, Passed, Remark, criterion, numbers_in
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.evidence import breakdowns, evidence
from grader.assignments.chutes.games import LearnedGame
from grader.assignments.chutes.names import WORDS, claimed_winner, said
from grader.assignments.chutes.playthrough import Move, Playthrough

EARLY_END = "The game ends before anyone has won."


@dataclass(frozen=True)
class Finish:
    """The move that should have ended a game."""

    game: Playthrough
    move: Move
    exact: bool
    """It lands on the size itself, where the handout allows a stop or another move."""

    @property
    def later_moves(self) -> list[Move]:
        return self.game.moves[self.game.moves.index(self.move) + 1 :]

    @property
    def stopped(self) -> bool:
        ending = self.game.trace.ending
        return ending.kind == "exit" or (ending.kind == "returned" and not self.game.direct)


def finishes(game: LearnedGame) -> list[Finish]:
    found = []
    for each in game.games:
        landings = [(m, step.landing) for m in each.moves if (step := game.expected(each, m))]
        beyond = [move for move, landing in landings if landing > game.size]
        exact = [move for move, landing in landings if landing == game.size]
        if beyond or exact:
            found.append(Finish(each, (beyond or exact)[0], exact=not beyond))
    # Calling the setters cannot show a win that `main` declares.
    played = {each.move.piece for each in found if not each.game.direct}
    main_declares = any(
        each.stopped and not each.exact and not each.game.inside
        for each in found
        if not each.game.direct
    )
    return [
        each
        for each in found
        if not each.game.direct
        or (each.move.piece not in played and (each.stopped or not main_declares))
    ]


@criterion("win", points=10)
def win(game: LearnedGame) -> Iterator[Finding]:
    """The game ends at the first win and names the winner."""
    yield Blocked("moves")
    ends = finishes(game)
    for move, proof, verb in breakdowns(game, "win"):
        hint = "Test for the win before using the new square as an index."
        yield Failed(
            f"{move.piece if move else PIECES[0]} ends",
            f"The program {verb} near the end.",
            proof,
            hint,
        )
    yield from _early_stops(game, {id(each.game) for each in ends})
    for each in ends:
        yield from _ending(game, each)
    yield from _naming(game, [each for each in ends if each.stopped])


def _early_stops(game: LearnedGame, finished: set[int]) -> Iterator[Finding]:
    for each in game.games:
        kind = each.trace.ending.kind
        stopped = kind == "exit" or (kind == "returned" and not each.direct)
        squares = {move.piece: move for move in each.moves}
        reach = {
            p: max(m.after, m.before + m.roll + game.drift.get(p, 0)) for p, m in squares.items()
        }
        understood = all(move.piece in game.drift for move in each.moves[-1:])
        if (
            stopped
            and understood
            and reach
            and id(each) not in finished
            and max(reach.values()) < game.size
        ):
            leader = squares[max(reach, key=lambda piece: reach[piece])]
            expected = f"The game goes on until a piece reaches {game.size}."
            proof = _closing(game, each, leader, expected, f"The program {each.trace.ending}.")
            yield Failed(f"{leader.piece} ends", EARLY_END, proof)


def _closing(
    game: LearnedGame, each: Playthrough, move: Move, expected: str, observed: str
) -> Evidence:
    return evidence(game, each, move, expected, observed, output=each.said(move.opened))


def _ending(game: LearnedGame, finish: Finish) -> Iterator[Finding]:
    move, each = finish.move, finish.game
    part = f"{move.piece} ends"
    if finish.later_moves and not finish.exact:
        observed = f"The {finish.later_moves[0].piece} made another move."
        proof = _closing(
            game, each, move, f"The {move.piece} wins, and the game is over.", observed
        )
        hint = "The setter that passes the board's size must end the game."
        yield Failed(part, f"The game goes on after the {move.piece} has won.", proof, hint)
    elif finish.stopped:
        yield Passed(part)


def _names(game: LearnedGame) -> dict[str, str]:
    """The words that come with one piece's roll and never with the other's."""
    words: dict[str, set[str]] = {piece: set() for piece in PIECES}
    opening = game.die.opening[: len(PIECES)] if game.die else []
    for line in (
        game.die.survey.said(opening[0].opened, opening[0].until).split("\n") if game.die else ()
    ):
        for move in opening:
            if move.roll in numbers_in(line):
                words[move.piece].update(" ".join(said(line)).split())
    own = {word: piece for piece in PIECES for word in words[piece] - words[other(piece)]}
    return {word: piece for word, piece in own.items() if len(word) > 3} | WORDS


def _naming(game: LearnedGame, ends: list[Finish]) -> Iterator[Finding]:
    ordinary = {
        sentence
        for each in game.games
        if each.trace.ending.kind == "out-of-draws"
        or (each.direct and each.trace.ending.kind == "returned")
        for sentence in said(each.said(each.moves[0].opened if each.moves else 0))
    }
    names = _names(game)
    closings = [
        (each, [s for s in said(each.game.said(each.move.opened)) if s not in ordinary])
        for each in ends
    ]
    for finish, news in closings:
        piece, rival = finish.move.piece, other(finish.move.piece)
        if any(
            m.piece == rival and (m.before + m.roll >= game.size or rival not in game.drift)
            for m in finish.game.moves
        ) and (finish.later_moves or finish.exact):
            continue  # Both are home, which `ends` has judged.
        theirs = {
            s
            for each, lines in closings
            if each.move.piece == rival and not each.exact and not each.later_moves
            for s in lines
        }
        claims = {claimed_winner(sentence, names): sentence for sentence in news}
        part, expected = f"{piece} names", f"The {piece} is named as the winner."
        if rival in claims and (piece not in claims or claims[rival] in theirs):
            proof = _closing(game, finish.game, finish.move, expected, f"It names the {rival}.")
            yield Failed(part, f"When the {piece} wins, the {rival} is named.", proof)
        elif piece in claims or set(news) - theirs:
            yield Passed(part)
        elif finish.exact:
            proof = _closing(game, finish.game, finish.move, expected, "No winner is named.")
            message = (
                "A piece that lands exactly on the board's size stops the game with no winner."
            )
            yield Remark(message, "no-winner-on-last-square", part, proof)
        else:
            proof = _closing(game, finish.game, finish.move, expected, "No winner is named.")
            yield Failed(part, f"The {piece}'s win is not announced.", proof)


@criterion("exit-code", points=4)
def exit_code(game: LearnedGame) -> Iterator[Finding]:
    """A win ends the program with exit status 0."""
    yield Blocked("win")
    stopped = [each for each in finishes(game) if each.stopped]
    wins = [
        (each.game, each.move)
        for each in stopped
        if not each.exact or each.game.trace.ending.kind == "exit"
    ]
    if not wins:
        # A win on the wrong square is charged to `win`, and still shows how the program exits.
        wins = [
            (each, each.moves[-1])
            for each in game.games
            if each.moves and each.trace.ending.kind == "exit"
        ]
    for each, move in wins:
        ending = each.trace.ending
        if ending.kind == "exit" and ending.code == 0:
            yield Passed(move.piece)
        else:
            observed = f"The program {ending}" + (
                "." if ending.kind == "exit" else " without that call."
            )
            proof = _closing(game, each, move, "It calls exit with status 0.", observed)
            yield Failed(move.piece, f"The {move.piece}'s win does not end in exit(0).", proof)
