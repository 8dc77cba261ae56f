"""Every criterion of Chutes and Ladders, in the handout's order. `observe` supplies the facts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from grader.api import (
    BuildError,
    Crashed,
    Criterion,
    Enter,
    Evidence,
    Fault,
    Field,
    Finding,
    Opened,
    Passed,
    Read,
    Remark,
    Review,
    Work,
    criterion,
    expect,
    probe,
)
from grader.assignments.chutes import proofs, suspects
from grader.assignments.chutes.cases import FACES, PIECES, other
from grader.assignments.chutes.observe import boards, declarations, endings, jumps, moves, rounds
from grader.assignments.chutes.observe.announcements import announcements
from grader.assignments.chutes.observe.breakdowns import Doing, breakdowns
from grader.assignments.chutes.observe.conventions import resized, value_for_full_size
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.placement import misplaced
from reference.rules import chutes as rules

READINGS = {
    "no-winner-on-last-square": "Landing exactly on the size stops the game with no winner.",
    "erased-opponent": "Leaving a shared square erases the other piece's marker.",
    "null-cells": "Empty cells are printed as null.",
    "final-newline": "The board file must, or must not, end in a newline.",
    "missing-board-file": "The board file that the program names was not handed in.",
}
METHODS = {
    "getBoardSize": ("int", ()),
    "printBoard": ("void", ()),
    "getPlayerPosition": ("int", ()),
    "getComputerPosition": ("int", ()),
    "setPlayerPosition": ("void", ("int",)),
    "setComputerPosition": ("void", ("int",)),
}
_MEMBERS = (*METHODS, "size", "positions", "jump array")
_BY_KIND = tuple(f"{piece} {kind}" for piece in PIECES for kind in jumps.KINDS)
_ANY_FILE = r"new\s+file|files\.|paths?\b|open\s*\(|reader|resource"
"""Code that reads a file, however wrongly, has one of these in it."""
_ENOUGH_ROLLS = 40
_UNSTATED = "Apart from any labels of the board, this round does not state that number."


@criterion(
    "submission",
    points=3,
    parts=("directory", "README"),
    handout_part=2,
    faults={
        "directory": "The files are not in a directory named {folder}.",
        "no-readme": "There is no README file.",
    },
)
def submission(work: Work) -> Iterator[Finding]:
    """The files are in a {folder} directory, with a README."""
    if not work.flattened:
        folders, wanted = declarations.source_folders(work), work.handout.folder
        is_inside = any(wanted.lower() in map(str.lower, each.parts) for each in folders)
        hint = "Put the sources and the README in a folder with that name."
        yield expect("directory", is_inside, "directory", hint=hint)
    hint = "Add a file named README that says what the program is and how to run it."
    yield expect("README", declarations.has_readme(work), "no-readme", hint=hint)


@criterion(
    "structure",
    points=7,
    parts=("constructor", *_MEMBERS, "main", "makes a Board"),
    faults={
        "no-board-class": "There is no class {Board}.",
        "no-constructor": "{Board} has no constructor that takes the file's name.",
        **{f"no-{name}": "{Board} has no `{wanted}`." for name in METHODS},
        "size-not-constant": "{Board} has no constant that holds the board's size.",
        "no-positions": "{Board} has no array of Strings for the positions.",
        "no-jump-array": "{Board} has no array for the chutes and ladders.",
        "no-main": "There is no class {Game} with a main method.",
        "newer-main": "The course's Java release cannot start this main method.",
        "no-board-made": "{Game} does not make a {Board}.",
    },
)
def structure(game: Game) -> Iterator[Finding]:
    """{Board} and {Game} have what the handout lists."""
    outline, board, name = game.attempt.program.outline, game.parts.owner, game.attempt.handout.name
    if board.handout_name != name("Board"):
        proof = probe.class_evidence(outline, f"`{name('Board')}`")
        yield Fault("constructor", "no-board-class", proof)
        if not (board.fields or game.parts.setters or game.parts.printer):  # Nothing stands in.
            yield from (Fault(part, "no-board-class", proof) for part in _MEMBERS)
            yield from _game_class(game)
            return
    else:
        proof = probe.members_evidence(f"`{board.name}(String)`", board, board.constructors)
        has_one = any(each.takes("String") for each in board.constructors)
        yield expect("constructor", has_one, "no-constructor", proof)
    wanted = [
        probe.Signature(kind, name(n), types, public=True) for n, (kind, types) in METHODS.items()
    ]
    for part, method in zip(METHODS, probe.declared(board, wanted), strict=True):
        details = {"wanted": method.wanted}
        yield (
            Passed(part)
            if method.found
            else Fault(part, f"no-{part}", method.evidence, details=details)
        )

    sizes = declarations.size_fields(game)
    proof = probe.members_evidence("A `final` size.", board, sizes or board.fields)
    yield expect("size", any(each.final for each in sizes), "size-not-constant", proof)
    if declarations.shows_its_arrays(game):
        proof = probe.members_evidence("An array for each.", board, board.fields)
        yield expect("positions", declarations.text_array(game), "no-positions", proof)
        yield expect("jump array", declarations.jump_array(game), "no-jump-array", proof)
    yield from _game_class(game)


def _game_class(game: Game) -> Iterator[Finding]:
    outline, name = game.attempt.program.outline, game.attempt.handout.name
    runner = outline.find(name("Game"))
    proof = probe.class_evidence(outline, f"`{name('Game')}`, whose main makes the board.", runner)
    yield expect("main", runner and runner.runnable, "no-main", proof)
    yield from probe.newer_main(game.attempt, runner, "main")
    fault = "no-board-made" if runner else "no-main"
    yield expect("makes a Board", declarations.makes_a_board(game, runner), fault, proof)


@criterion(
    "start",
    points=3,
    parts=PIECES,
    needs=("config", "moves", "structure"),
    faults={"not-zero": f"The {{part}} does not start on square {rules.START}."},
)
def start(game: Game) -> Iterator[Finding]:
    """Both pieces start on square 0."""
    for piece in PIECES:
        if (square := moves.start(game, piece)) is not None:
            yield expect(
                piece, square == rules.START, "not-zero", proofs.of_start(game, piece, square)
            )


@criterion(
    "dice",
    points=8,
    parts=probe.DIE_PARTS,
    needs=("moves", "board-print", "config"),
    faults={
        **probe.DIE_FAULTS,
        "reused": "Not every move gets a new random roll.",
        "no-repeats": "The die never gives the same roll twice running.",
    },
)
def dice(game: Game) -> Iterator[Finding]:
    """Each roll is fresh, and 1 to 6 with equal odds."""
    if not (game.dice and game.survey):
        return
    yield (fresh := probe.freshness(game.survey.run))
    if game.dice.shares_draws and isinstance(fresh, Passed):
        rolls = ", ".join(f"{move.piece} {move.roll}" for move in game.dice.opening)
        proof = proofs.of_first_rounds(game, None, "A draw for each.", rolls)
        proof = replace(proof, suspect=partial(suspects.call, game.survey, game.dice.opening[-1]))
        yield Fault("fresh", "reused", proof, "Roll again for each piece, inside the loop.")
    elif game.dice.steerable and (refused := moves.refused_repeat(game)):
        expected = "Any roll may follow any other."
        proof = proofs.of_move(
            game, *refused, expected, "The draw that repeats the last roll gives another."
        )
        yield Fault("fresh", "no-repeats", proof)
    for piece in dict.fromkeys(move.piece for move in game.dice.opening):
        die, rolled = game.dice.dice.get(piece), moves.rolls(game, piece)
        # A roll that the die does not have shows that other draws have a part in it.
        if die and not (set(rolled) & set(FACES)) - die.odds.keys():
            yield from die.findings(proofs.of_first_rounds(game, piece), f"The {piece}")
            continue
        # No single draw decides the roll, so only the rolls of whole games can tell.
        seen = sorted(set(rolled))
        observed = f"The {piece} rolled {', '.join(map(str, seen))}."
        proof = proofs.of_first_rounds(game, piece, f"1 to {len(FACES)}.", observed)
        are_few = len(seen) == 1 or (len(rolled) > _ENOUGH_ROLLS and len(seen) < 4)
        if are_few or set(seen) - set(FACES):
            yield Fault("range", "wrong-faces", proof, details={"sides": len(FACES)})
            yield from [Fault("odds", "unfair", proof)] * (len(seen) == 1)
        else:
            yield Review("odds", "The grader could not work out how draws become rolls.", proof)


@criterion(
    "moves",
    points=10,
    parts=(*PIECES, "turns"),
    needs=("config", "board-print"),
    faults={
        "takes-a-square": "The {part}'s setter takes a square instead of adding a roll.",
        "added-twice": "The {part}'s square is added to its roll twice.",
        "never-moves": "The grader found no method that moves the {part}.",
        "wrong-step": "The {part} does not move by its roll.",
        "moves-the-other": "The {part}'s move changes the other piece's square.",
        "wrong-getter": "The {part}'s getter does not return its square.",
        "no-game": "No main method plays the game.",
        "no-turns": "The two do not always take turns.",
    },
)
def moving(game: Game) -> Iterator[Finding]:
    """Each setter adds the roll to its own piece, and the two take turns."""
    if game.has_no_board:
        return
    crashes = breakdowns(game, Doing.MOVING)
    for piece in PIECES:
        yield from _adding(game, piece)
        if wrong := moves.misreport(game, piece):
            yield Fault(piece, "wrong-getter", proofs.of_getter(game, piece, wrong))
    if crashes:
        when = "after an ordinary roll" if crashes[0].move else "before the first move"
        yield Crashed("turns", proofs.of_breakdown(game, crashes[0]), when)
    elif game.survey is None:
        outline = game.attempt.program.outline
        yield Fault("turns", "no-game", probe.class_evidence(outline, "A main method."))
    elif game.dice is None and not game.survey.ending.broke:
        observed = f"The program {game.survey.ending} before any move."
        yield Fault("turns", "no-game", game.survey.run.evidence("A game.", observed))
    elif repeated := moves.wrong_turn(game):
        piece = repeated[1].piece
        proof = proofs.of_move(game, *repeated, f"The {other(piece)} moves.", f"The {piece} does.")
        yield Fault("turns", "no-turns", replace(proof, output=moves.text_of_both(*repeated)))
    elif game.dice:
        yield Passed("turns")


def _adding(game: Game, piece: str) -> Iterator[Finding]:
    played, parts = list(moves.of(game, piece)), game.parts
    if piece in parts.setters and not game.driver.rolls_are_arguments and parts.probing:
        storing = partial(parts.probing.moment().writing, parts.variables.get(piece, ""))
        setup = ["The setter is called twice."]
        proof = parts.probing.evidence(
            "It adds each roll.", "It stores its argument.", setup, storing
        )
        yield Fault(piece, "takes-a-square", proof)
    elif game.survey and game.dice and game.dice.accumulates(piece):
        play, move = (
            game.survey,
            next(m for m in game.dice.opening if m.piece == piece and m.turn),
        )
        observed = f"The setter was given {move.roll}, and added it to {move.before}."
        calling = partial(play.run.moment(move.start, move.start + 1).making, Enter)
        yield Fault(
            piece, "added-twice", proofs.of_move(game, play, move, "The roll.", observed, calling)
        )
    elif wrong := moves.wrong_step(game, piece):
        move, source = wrong[1], partial(proofs.addition, game, *wrong)
        squares = (f"Square {rules.moved(move.before, move.roll)}.", f"Square {move.after}.")
        yield Fault(piece, "wrong-step", proofs.of_move(game, *wrong, *squares, source))
    elif any(not play.is_interrupted(move) for play, move in played):
        yield Passed(piece)
    elif not any(play.ending.broke for play in game.plays):
        proof = probe.members_evidence(
            "A setter that adds the roll.", parts.owner, parts.owner.methods
        )
        yield Fault(piece, "never-moves", proof)
    if both := next((pair for pair in played if pair[1].moved_other), None):
        source = partial(both[0].moment(both[1]).writing, parts.variables.get(other(piece), ""))
        proof = proofs.of_move(game, *both, f"The {other(piece)} stays.", "It moved.", source)
        yield Fault(piece, "moves-the-other", proof)


@criterion(
    "config",
    points=7,
    parts=("reads", "stores"),
    handout_part=2,
    faults={
        "no-file": "The constructor does not read a file.",
        "other-file": "The constructor does not read the file that its parameter names.",
        "other-format": "The constructor cannot read the handout's file format.",
        "gives-up": "The constructor ends the program on a right board file.",
        "caught": "The constructor catches {exception}, and does not keep the file's jumps.",
        "not-stored": "The constructor does not keep the file's jumps in the board.",
        "drops-lines": "Some lines of the file never reach the board.",
    },
)
def config(game: Game) -> Iterator[Finding]:
    """The constructor reads the named file and keeps what it says."""
    handling, storage = game.file, jumps.storage_of(game)
    caught = handling.run.trace.handled
    if handling.never_returns and (game.has_no_board or handling.opened):
        proof = proofs.of_constructor(game)
        ending = next(iter(caught), handling.run.ending) if handling.run.ending.finished else None
        if ending is None:
            yield Crashed("reads", proof, "in the constructor")
        else:
            yield Fault(
                "reads", "gives-up", replace(proof, ending=ending, location=ending.location)
            )
        return
    yield from _reading(game)
    if not storage.is_stored and caught and handling.opened:
        proof = replace(proofs.of_constructor(game, "It does not."), location=caught[0].location)
        yield Fault("stores", "caught", proof, details={"exception": caught[0].detail})
    elif not storage.is_stored:
        observed = "A file with other jumps gives the same board."
        if handling.depends:
            observed = "At most one of the file's lines makes a difference to the board."
        proof = proofs.of_constructor(game, observed)
        yield Fault(
            "stores", "not-stored", proof, unwritten=probe.never_mentions(game.attempt, _ANY_FILE)
        )
    elif storage.dropped:
        first = storage.dropped[0]
        proof = replace(proofs.of_landing(game, first), source=handling.run.moment().at)
        starts = list(first.play.jumps)
        at = starts.index(first.step.landing)
        which = "last line" if at == len(starts) - 1 else f"line {at + 1}" if at else "first line"
        hint = f"The file's {which} is left out. Every line must be stored."
        yield Fault("stores", "drops-lines", proof, hint)
    else:
        yield Passed("stores")
    if handling.needs_dialect:
        message = f"The file is only read properly {handling.file.dialect.description}."
        yield Remark(message, "final-newline", "reads")
    if name := declarations.missing_file(game):
        yield Remark(
            f"The program reads `{name}`, which was not handed in.", "missing-board-file", "reads"
        )


def _reading(game: Game) -> Iterator[Finding]:
    handling = game.file
    opening = partial(handling.run.moment().making, Opened)
    if not handling.opened:
        proof = proofs.of_constructor(game, "No file was opened.")
        yield Fault(
            "reads", "no-file", proof, unwritten=probe.never_mentions(game.attempt, _ANY_FILE)
        )
    elif not handling.opens_its_parameter:
        proof = proofs.of_constructor(game, f"It opened {handling.opened[0]}.", opening)
        yield Fault("reads", "other-file", proof, "Open the name that is passed in.")
    elif not handling.file.dialect.accepted:
        proof = proofs.of_constructor(
            game, f"It works on a file {handling.file.dialect.description}."
        )
        failure = next(iter(handling.run.trace.handled), handling.run.ending)
        proof = replace(proof, location=failure.location or proof.location)
        yield Fault(
            "reads", "other-format", proof, "Each line has two commas, the last at its end."
        )
    elif crashes := breakdowns(game, Doing.READING):
        yield Crashed("reads", proofs.of_breakdown(game, crashes[0]), "on another board file")
    else:
        yield Passed("reads")


@criterion(
    "jumps",
    points=15,
    parts=_BY_KIND,
    needs=("config", "moves", "board-print"),
    handout_part=2,
    faults={
        "one-square-off": "Jumps are taken one square off.",
        "none-taken": "The pieces do not follow the file's chutes and ladders.",
        "some-missed": "Some {kind}s are not taken as the file says.",
        "not-taken": "The {piece} does not take {kind}s as the file says.",
        "stray": "A jump is taken that is not in the file.",
    },
)
def jumping(game: Game) -> Iterator[Finding]:
    """Both pieces take every ladder and chute in the file, and no others."""
    for crash in breakdowns(game, Doing.JUMPING):
        step = crash.move and game.expected(crash.play, crash.move)
        assert crash.move and step
        part = f"{crash.move.piece} {step.jump}"
        yield Crashed(
            part, proofs.of_breakdown(game, crash), f"after a roll that lands on a {step.jump}"
        )
    if game.file.opened and not (jumps.storage_of(game).is_stored or jumps.any_taken(game)):
        return
    for piece in PIECES:
        for record in jumps.records(game, piece):
            yield from _taking(game, piece, record)
    if play := jumps.crash_on_last_square(game):
        yield Remark(f"In a game with a ladder to the last square, the program {play.ending}.")


def _taking(game: Game, piece: str, record: jumps.Record) -> Iterator[Finding]:
    part, details = f"{piece} {record.kind}", {"piece": piece, "kind": record.kind}
    if not (wrong := record.missed or record.stray):
        yield from [Passed(part)] * bool(record.due)
        return
    proof = proofs.of_landing(game, wrong[0])
    if not record.missed:
        yield Fault(part, "stray", proof)
    elif record.is_one_square_off:
        hint = "The file's numbers are indexes: use them as they are."
        yield Fault(part, "one-square-off", proof, hint, credit=0.5)
    elif not (jumps.works(game) and jumps.storage_of(game).is_stored):
        yield Fault(part, "none-taken", proof)
    elif len(record.missed) < len(record.due):
        yield Fault(part, "some-missed", proof, details=details)
    else:
        hint = f"The {other(piece)}'s move handles this case. Compare the two."
        is_handled = jumps.works(game, other(piece), record.kind)
        yield Fault(part, "not-taken", proof, hint if is_handled else "", details=details)


@criterion(
    "jump-messages",
    points=5,
    parts=_BY_KIND,
    needs=("jumps",),
    handout_part=2,
    faults={
        "nothing": "A {kind} that the {piece} takes is not announced.",
        "habit": "A {kind} is announced on moves that take none.",
        "opposite": "A {kind} is announced as the opposite kind.",
        "other-piece": "The {piece}'s {kind} is announced as the other piece's.",
    },
)
def jump_messages(game: Game) -> Iterator[Finding]:
    """Each chute or ladder that is taken is announced, and no other."""
    for seen in announcements(game):
        if seen.says == "right":
            yield Passed(seen.part)
            continue
        piece, kind = seen.part.split()
        expected = f"A message about the {piece}'s {kind}." if seen.landing.taken else "No message."
        observed = f"It says: {seen.sentence}" if seen.sentence else "Nothing but the usual lines."
        proof = proofs.of_move(game, seen.landing.play, seen.landing.move, expected, observed)
        if seen.says == "unsure":
            message = "The grader cannot tell which message means a ladder."
            yield Review(seen.part, message, proof, seen.wording)
        else:
            yield Fault(seen.part, seen.says, proof, details={"piece": piece, "kind": kind})


@criterion(
    "board-print",
    points=10,
    parts=("whole", "pieces", "shared", "stale"),
    needs=("moves", "config"),
    faults={
        "never-printed": "The grader saw no board in any game.",
        "partial": "The print does not show the whole board.",
        "unmarked": "The printed board has no marker that moves with the {piece}.",
        "confused": "The markers do not tell the pieces apart rightly.",
        "hidden": "A piece is sometimes missing from the board.",
        "misplaced": "A piece is shown on the wrong square.",
        "stale": "Old markers stay on the board.",
        "shows-one": "A shared square does not show both pieces.",
    },
)
def board_print(game: Game) -> Iterator[Finding]:
    """The whole board is shown, with each piece on its square and nowhere else."""
    printed, crashes = boards.printed(game), breakdowns(game, Doing.PRINTING)
    if crashes:
        yield Crashed("whole", proofs.of_breakdown(game, crashes[0]), "while printing the board")
    if not printed:
        if game.parts.printing and game.parts.printing.ending.broke and not game.has_no_board:
            yield Crashed(
                "whole", game.parts.printing.evidence("A board."), "while printing the board"
            )
        elif not crashes and any(
            len(play.moves) > 1 and not play.ending.broke for play in game.plays
        ):
            is_absent = boards.has_empty_printer(game)
            where = game.parts.printer.location if game.parts.printer and is_absent else None
            yield Fault("whole", "never-printed", Evidence(location=where), unwritten=is_absent)
        return
    first = printed[0]
    lack = boards.lacking(first, game.size)
    yield expect("whole", not lack, "partial", proofs.of_board(game, first, lack or ""))
    seen = boards.find_markers(printed, game.size)
    for each in seen.unmarked:
        finding = "No marker moved" if each.is_sure else "The grader found no sign that moves"
        proof = proofs.of_board(game, each.board, f"{finding} with the {each.piece}.")
        if each.is_sure:
            details = {"piece": each.piece}
            yield from (
                Fault(part, "unmarked", proof, details=details) for part in ("pieces", "shared")
            )
        else:
            yield Review("pieces", f"The grader could not find the {each.piece}'s marker.", proof)
    if seen.are_confused:
        note = "`{}` moves with the player, and `{}` with the computer.".format(*seen.signs)
        proof = proofs.of_board(game, first, note)
        yield from (Fault("pieces", "confused", proof), Passed("shared"), Passed("stale"))
    elif seen.markers:
        yield from _markers(game, seen)
    if boards.has_null_cells(first):
        yield Remark("The printed board has `null` in it.", "null-cells", "whole")


def _markers(game: Game, seen: boards.Markers) -> Iterator[Finding]:
    shown = partial(proofs.of_board, game)
    yield from (Passed("pieces"), Passed("stale"))
    for each in seen.hidden[:1]:
        proof = shown(each.board, f"The {each.piece}'s marker is on no square.")
        is_cut_off = seen.is_past_the_print(each)
        yield Fault("whole", "partial", proof) if is_cut_off else Fault("pieces", "hidden", proof)
    # A marker that was not found takes up room too, and so seems to move the other.
    is_read = seen.sightings and all(each.is_sure for each in seen.unmarked)
    if is_read and (odd := misplaced(seen.sightings)):
        note = f"The {odd.piece}'s marker is elsewhere."
        yield Fault("pieces", "misplaced", shown(odd.board, note))
    for each in seen.stale[:1]:
        note = f"The {each.piece} has more than one marker."
        clearing = partial(suspects.clearing, game, each.board, each.piece)
        yield Fault("stale", "stale", replace(shown(each.board, note), suspect=clearing))
    if len(seen.markers) == len(PIECES) and seen.shared:
        yield Passed("shared")
        if board := seen.showing_one(game.size):
            proof = shown(board, "Only one is shown there, or none.")
            proof = replace(proof, suspect=partial(suspects.marking, game, board))
            yield Fault("shared", "shows-one", proof)
    if seen.erases:
        message = "A piece that leaves a shared square erases the other's marker."
        yield Remark(message, "erased-opponent", "shared")


@criterion(
    "round-output",
    points=7,
    parts=("rolls", "positions", "board"),
    needs=("moves", "board-print", "config", "win", "jumps", "dice"),
    faults={
        "rolls-missing": "The rolls are not both shown truthfully.",
        "positions-missing": "The positions are not both stated truthfully each round.",
        "positions-late": "A position is stated only after that piece has rolled again.",
        "misnamed": "The {piece}'s {part} are shown under the other piece's name.",
        "no-board": "The board is not shown every round.",
    },
)
def round_output(game: Game) -> Iterator[Finding]:
    """Each round shows both rolls, both positions and the board."""
    if not (turns := rounds.turns(game)):
        return

    def shown(turn: rounds.Turn, expected: str, observed: str) -> Evidence:
        ran = turn.play.round_of(turn.move).at
        return proofs.of_move(game, turn.play, turn.move, expected, observed, ran)

    yield from map(Passed, ("rolls", "positions", "board"))
    for piece in PIECES:
        own = [turn for turn in turns if turn.move.piece == piece]
        if turn := rounds.without_roll(own):
            proof = shown(turn, f"The roll, {turn.move.roll}.", _UNSTATED)
            yield Fault("rolls", "rolls-missing", proof)
        positions = rounds.Positions(own)
        if turn := positions.missing or positions.late:
            proof = shown(turn, f"The square, {turn.move.after}.", _UNSTATED)
            on_board_alone = (
                rounds.has_numbered_board(game, turn.play) and not positions.are_the_rivals
            )
            fault = "positions-missing" if positions.missing else "positions-late"
            yield Fault("positions", fault, proof, credit=0.5 if on_board_alone else 0)
        for part, number in (("rolls", rounds.roll_of), ("positions", positions.stated)):
            if label := rounds.misnamed(turns, piece, number):
                proof = shown(
                    label.turn, f"The {piece} is named.", f"It says: {label.line.strip()}"
                )
                printing = partial(
                    label.turn.play.round_of(label.turn.move).printing_last, label.line
                )
                yield Fault(
                    part, "misnamed", replace(proof, source=printing), details={"piece": piece}
                )
    if turn := rounds.without_board(game, turns):
        proof = proofs.of_move(game, turn.play, turn.move, "The board.", "This round has none.")
        yield Fault("board", "no-board", proof)


@criterion(
    "win",
    points=10,
    parts=tuple(f"{piece} {what}" for piece in PIECES for what in ("ends", "names")),
    needs=("moves", "config", "jumps", "board-print"),
    faults={
        "ends-early": "The game ends before anyone has won.",
        "goes-on": "The game goes on after the {piece} has won.",
        "rival": "When the {piece} wins, a message says otherwise.",
        "nothing": "When the {piece} wins, no message says that it was the {piece}.",
    },
)
def win(game: Game) -> Iterator[Finding]:
    """The game ends at the first win and names the winner."""
    for crash in breakdowns(game, Doing.FINISHING):
        assert crash.move
        is_near = crash.move.before + crash.move.roll >= game.size - max(FACES)
        when = "near the end" if is_near else "before the game is over"
        yield Crashed(f"{crash.move.piece} ends", proofs.of_breakdown(game, crash), when)
    for play, move in endings.early_stops(game):
        expected = f"The game goes on until a piece reaches {game.last}."
        observed = f"After {play.moves[-1].turn + 1} rounds the program {play.ending}."
        proof = proofs.of_ending(
            game, play, move, expected, observed, play.moment(play.moves[-1]).at
        )
        yield Fault(f"{move.piece} ends", "ends-early", proof)
    for finish in endings.finishes(game):
        play, move, piece = finish.play, finish.move, finish.move.piece
        if finish.goes_on:
            observed = f"The {play.after(move)[0].piece} made another move."
            observed = "Its setter returns, and the program goes on." if play.direct else observed
            proof = proofs.of_ending(game, play, move, f"The {piece} wins.", observed)
            yield Fault(f"{piece} ends", "goes-on", proof, details={"piece": piece})
        elif play.stopped:
            yield Passed(f"{piece} ends")
    yield from (_naming(game, *each) for each in endings.Verdicts(game))


def _naming(game: Game, finish: endings.Finish, verdict: probe.Verdict) -> Finding:
    play, move = finish.play, finish.move
    part, moment = f"{move.piece} names", play.run.moment(move.start)
    if verdict.says == "right":
        return Passed(part)
    observed = (
        f"It says: {verdict.sentence}"
        if verdict.sentence
        else "Nothing sets this win apart from the other piece's."
    )
    source = partial(moment.printing, verdict.sentence)
    proof = proofs.of_ending(game, play, move, f"The {move.piece} has won.", observed, source)
    if verdict.says == "unsure":
        return Review(
            part, "The grader cannot tell whom each message names.", proof, verdict.wording
        )
    if verdict.says == "nothing" and finish.exact:
        message = "A piece that lands exactly on the board's size stops the game with no winner."
        return Remark(message, "no-winner-on-last-square", part, proof)
    fault = "rival" if verdict.says == "opposite" else "nothing"
    return Fault(part, fault, proof, details={"piece": move.piece})


@criterion(
    "exit-code",
    points=4,
    parts=PIECES,
    needs=("win",),
    faults={"no-exit": f"The {{part}}'s win does not end in exit({rules.EXIT_STATUS})."},
)
def exit_code(game: Game) -> Iterator[Finding]:
    """A win ends the program with exit status 0."""
    for play, move in endings.exits(game):
        exits = play.ending.kind == "exit"
        if exits and play.ending.code == rules.EXIT_STATUS:
            yield Passed(move.piece)
            continue
        observed = f"The program {play.ending}{'' if exits else ' without that call'}."
        source = play.run.moment(move.start).exiting if exits else None
        expected = f"It calls exit with status {rules.EXIT_STATUS}."
        proof = proofs.of_ending(game, play, move, expected, observed, source)
        yield Fault(move.piece, "no-exit", proof)


@criterion(
    "size-100",
    points=4,
    parts=("size",),
    needs=("moves", "config", "board-print", "jumps", "win", "dice"),
    faults={
        "no-constant": "The board is under {size}, and no constant of {Board} sets its size.",
        "does-not-compile": "At size {size} the program does not compile.",
        "breaks": "At size {size}: {what}",
    },
)
def full_size(game: Game) -> Iterator[Finding]:
    """It works on a board of {size} squares."""
    own_games = [play for play in game.plays if not play.direct]
    if not game.has_moves or (own_games and all(play.ending.broke for play in own_games)):
        return
    moving_pieces = {m.piece for play in game.plays for m in play.moves if m.after > m.before}
    if moving_pieces < set(PIECES) and all(len(play.moves) <= len(PIECES) for play in own_games):
        return  # A stub, of which not one round can be played at any size.
    if game.size >= game.attempt.handout.size:
        yield Passed("size")
        return
    first = None
    for constant in game.parts.size_fields[:3]:
        if (fault := _when_resized(game, constant)) is None:
            yield Passed("size")
            return
        first = first or fault
    proof = probe.members_evidence(
        "A constant for the size.", game.parts.owner, game.parts.owner.fields
    )
    yield first or Fault("size", "no-constant", proof)


def _when_resized(game: Game, constant: Field) -> Fault | None:
    """The first fault that the larger board has and the program's own has not."""
    value = value_for_full_size(game, constant)
    setup = f"In a copy, {constant.name} is {value}."
    try:
        with resized(game, constant, value) as larger:
            for check in (win, moving, config, jumping, board_print):
                for fault in _new_faults(game, larger, check):
                    proof = replace(fault.evidence, setup=[setup, *fault.evidence.setup])
                    if isinstance(fault, Crashed) and proof.ending:
                        proof = replace(proof, location=proof.ending.location)
                    what = check.wording(fault, game.attempt.handout)
                    return Fault("size", "breaks", proof, details={"what": what})
    except BuildError as failure:
        error = failure.diagnostics[0]
        proof = Evidence([setup], "It compiles.", error.message, location=error.location)
        return Fault("size", "does-not-compile", proof)
    return None


def _new_faults(own: Game, larger: Game, check: Criterion[Game]) -> list[Fault | Crashed]:
    """A fault that is already charged may show in other ways in a longer game."""
    found = [each for each in check.check(larger) if isinstance(each, Fault | Crashed)]
    if not found or not (known := [e for e in check.check(own) if isinstance(e, Fault | Crashed)]):
        return found
    signs_of_a_fixed_size = {"ends-early", "partial"} - {
        e.id for e in known if isinstance(e, Fault)
    }
    return [each for each in found if isinstance(each, Fault) and each.id in signs_of_a_fixed_size]


@criterion(
    "no-input",
    points=2,
    parts=("input",),
    needs=("config",),
    faults={"reads": "The program waits for input."},
)
def no_input(game: Game) -> Iterator[Finding]:
    """It never waits for input."""
    if read := moves.first_read(game):
        asking = read[0].run.moment(0, read[1] + 1)
        proof = read[0].run.evidence(
            "No input.", "It read a line.", source=partial(asking.making, Read)
        )
        yield Fault(
            "input",
            "reads",
            replace(proof, output=asking.text, ending=None),
            "Let it play by itself.",
        )
    elif not game.has_no_board:
        yield Passed("input")


def unplayable(game: Game) -> str | None:
    if game.survey is None:
        return "No main method starts the game."
    return None if endings.can_be_played(game) else "No game that was tried came to an ending."


CHECKS = (
    structure,
    start,
    dice,
    moving,
    config,
    jumping,
    jump_messages,
    board_print,
    round_output,
    win,
    exit_code,
    full_size,
    no_input,
)
