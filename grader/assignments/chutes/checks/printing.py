"""The printed board."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from grader.api import (
    Blocked,
    Evidence,
    Failed,
    Finding,
    Passed,
    Remark,
    Review,
    criterion,
    numbers_in,
)
from grader.assignments.chutes.cases import PIECES, other
from grader.assignments.chutes.evidence import broke, evidence
from grader.assignments.chutes.games import LearnedGame
from grader.assignments.chutes.markers import (
    Marker,
    Sheet,
    comparable_pair,
    learn_marker,
    sheets_of,
)
from grader.assignments.chutes.placement import Sighting, misplaced

PARTIAL_BOARD = "The print does not show the whole board."
_WIDEST_CELL = 12
_PARTS = ("whole", "pieces", "shared", "stale")


def _proof(game: LearnedGame, sheet: Sheet, expected: str, observed: str) -> Evidence:
    printer = game.parts.printer
    where = printer.location if printer else None
    squares = " and ".join(f"the {piece} is on {sheet.squares[piece]}" for piece in PIECES)
    return evidence(
        game,
        sheet.game,
        sheet.move,
        expected,
        f"{observed} By then {squares}.",
        output=sheet.text,
        location=where,
    )


@criterion("board-print", points=10)
def board_print(game: LearnedGame) -> Iterator[Finding]:
    """The whole board is shown, with each piece on its square and nowhere else."""
    sheets = [sheet for sheet in sheets_of(game.games) if sheet.text.strip()]
    crashes = list(broke(game, "board-print", "whole", "while printing the board"))
    yield from crashes
    if not sheets:
        printer = game.parts.printer
        if not any(each.moves for each in game.games) and not crashes:
            yield Blocked("moves")
        elif printer and not game.parts.printer_works:
            proof = Evidence(location=printer.location)
            yield Failed("whole", "The program crashes while printing the board.", proof)
        elif not crashes:
            proof = Evidence(location=printer.location if printer else None)
            yield Failed("whole", "The board is never printed.", proof)
        return
    yield from _whole(game, sheets[0])
    markers: dict[str, Marker] = {}
    for piece in PIECES:
        if pair := comparable_pair(sheets, piece):
            if marker := learn_marker(*pair):
                markers[piece] = marker
            else:
                yield from _unmarked(game, piece, *pair)
    signs = [marker.sign for marker in markers.values()]
    if signs == ["C", "P"] or len(set(signs)) < len(signs):
        observed = f"The player is shown as {signs[0]} and the computer as {signs[1]}."
        proof = _proof(game, sheets[0], "P for the player, C for the computer.", observed)
        yield Failed("pieces", "The markers do not tell the pieces apart rightly.", proof)
        yield from map(Passed, _PARTS[2:])
    elif markers:
        height = next(iter(markers.values())).height
        yield from _markers(game, [s for s in sheets if len(s.lines) == height], markers)
    if any("\0" in line for line in sheets[0].lines):
        yield Remark("Empty cells are printed as `null`.", "null-cells", "whole")


def _whole(game: LearnedGame, sheet: Sheet) -> Iterator[Finding]:
    labels = set(numbers_in(sheet.text)) & set(range(game.size + 1))
    # Markers and signs for jumps may stand in place of a label.
    covered = {
        *sheet.squares.values(),
        *(square for jump in sheet.game.case.jumps for square in jump),
    }
    absent = set(range(2, game.size)) - labels - covered - {square + 1 for square in covered}
    numbered = len(labels) > game.size / 2
    repeats = max(Counter(sheet.text).values()) >= game.size / 2
    if absent if numbered else not repeats:
        observed = f"Square {min(absent)} is missing." if numbered else "It has too few cells."
        proof = _proof(game, sheet, f"All {game.size} squares.", observed)
        yield Failed("whole", PARTIAL_BOARD, proof)
    else:
        yield Passed("whole")


def _unmarked(game: LearnedGame, piece: str, one: Sheet, two: Sheet) -> Iterator[Finding]:
    proof = _proof(
        game, two, f"A marker on square {two.squares[piece]}.", "No marker moved with it."
    )
    same = re.sub(r"\d+", "#", one.text) == re.sub(r"\d+", "#", two.text)
    if (same and len(set(numbers_in(one.text)) ^ set(numbers_in(two.text))) <= 2) or len(
        one.text
    ) < game.size:
        yield Failed("pieces", f"The board does not show where the {piece} is.", proof)
        yield Failed("shared", f"The board does not show where the {piece} is.", proof)
    else:
        yield Review("pieces", f"The grader could not find the {piece}'s marker.", proof)


def _markers(
    game: LearnedGame, sheets: Sequence[Sheet], markers: Mapping[str, Marker]
) -> Iterator[Finding]:
    sightings: list[Sighting] = []
    hidden: list[tuple[Sheet, str]] = []
    stale: list[tuple[Sheet, str]] = []
    shared: list[Sheet] = []
    erasure = False
    for sheet in sheets:
        if max(sheet.squares.values()) >= game.size:
            continue
        spots = {piece: marker.spots(sheet) for piece, marker in markers.items()}
        stale += [(sheet, piece) for piece in spots if len(spots[piece]) > 1]
        if len(set(sheet.squares.values())) == 1:
            shared += [sheet] if sheet.move.after > 0 and not sheet.erased else []
            continue
        for piece, found in spots.items():
            square = sheet.squares[piece]
            covers_sign = markers[piece].fixed and any(
                square in jump for jump in sheet.game.case.jumps
            )
            if square <= 0:
                continue
            if piece in sheet.erased:
                erasure = erasure or not found
            elif len(found) == 1:
                behind = any(
                    spot[0] == found[0][0] and spot < found[0]
                    for spot in spots.get(other(piece), ())
                )
                sightings.append(Sighting(sheet, piece, *found[0], behind))
            elif not found and not covers_sign:
                hidden.append((sheet, piece))
    yield from _placed(game, sightings, hidden)
    yield from _stale(game, stale + _left_at_start(sightings, markers))
    if len(markers) == len(PIECES):
        yield from _shared(game, shared, sightings, markers)
    if erasure:
        message = (
            "A piece that leaves a shared square erases the other's marker until that one moves."
        )
        yield Remark(message, "erased-opponent", "shared")


def _placed(
    game: LearnedGame, sightings: list[Sighting], hidden: list[tuple[Sheet, str]]
) -> Iterator[Finding]:
    yield Passed("pieces")
    visible = {each.square for each in sightings}
    for sheet, piece in hidden[:1]:
        square = sheet.squares[piece]
        proof = _proof(
            game, sheet, f"The {piece} on square {square}.", "Its marker is not on the board."
        )
        if square in visible or square < max(visible, default=0) - 1:
            yield Failed("pieces", "A piece is sometimes missing from the board.", proof)
        else:
            yield Failed("whole", PARTIAL_BOARD, proof)
    if sightings and (odd := misplaced(sightings)):
        observed = f"Its marker is elsewhere, in line {odd.row + 1}."
        proof = _proof(game, odd.sheet, f"The {odd.piece} on square {odd.square}.", observed)
        hint = "Place the marker after any jump, at the index that the getter returns."
        yield Failed("pieces", "A piece is shown on the wrong square.", proof, hint)


def _left_at_start(
    sightings: list[Sighting], markers: Mapping[str, Marker]
) -> list[tuple[Sheet, str]]:
    """A marker that is never cleared from square 0 looks like a legend, but stands in a row."""
    if not sightings:
        return []
    lowest = min(sightings, key=lambda each: each.square)
    ahead = [s.column for s in sightings if s.row == lowest.row and s.square > lowest.square]
    direction = 1 if not ahead or max(ahead) > lowest.column else -1
    return [
        (sightings[0].sheet, piece)
        for piece, marker in markers.items()
        for row, column in marker.fixed
        if row == lowest.row
        and 0 < (lowest.column - column) * direction <= _WIDEST_CELL * lowest.square
    ]


def _stale(game: LearnedGame, stale: list[tuple[Sheet, str]]) -> Iterator[Finding]:
    for sheet, piece in stale[:1]:
        proof = _proof(game, sheet, f"One marker for the {piece}.", "There are more.")
        hint = "Clear the square that a piece leaves, also when it takes a jump."
        yield Failed("stale", "Old markers stay on the board.", proof, hint)
    yield Passed("stale")


def _shared(
    game: LearnedGame, shared: list[Sheet], sightings: list[Sighting], markers: Mapping[str, Marker]
) -> Iterator[Finding]:
    usual: Counter[str] = Counter()
    for each in sightings[:12]:
        usual |= Counter("".join(each.sheet.lines))
    signs = "".join(marker.sign for marker in markers.values())
    for sheet in shared:
        new = Counter("".join(sheet.lines)) - usual
        symbol = any(
            not (sign.isspace() or sign.isdigit() or sign in signs + "\0")
            and usual[sign] < game.size / 4
            for sign in new
        )
        if symbol or all(marker.spots(sheet) for marker in markers.values()):
            yield Passed("shared")
        else:
            proof = _proof(game, sheet, "Both pieces in that cell.", "Only one is shown, or none.")
            hint = "Before writing a marker, check whether the other piece is there."
            yield Failed("shared", "A shared square does not show both pieces.", proof, hint)
            return
