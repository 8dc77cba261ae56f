from grader.assignments.chutes.observe import boards, endings, jumps, moves, rounds
from grader.assignments.chutes.observe.announcements import announcements
from tests.observe.recorded import learned


def play_called(game, name):
    return next(play for play in game.plays if play.case.name == name)


def test_the_conventions():
    game = learned("chutes")
    assert (game.size, game.first, game.starts) == (100, "player", {"player": 0, "computer": 0})
    assert game.parts.variables == {
        "player": "Board.playerPosition",
        "computer": "Board.computerPosition",
    }
    assert game.driver.launch.file_name == "board.txt"
    assert game.dice.dice["computer"].odds == dict.fromkeys(range(1, 7), 1 / 6)


def test_a_trace_is_read_as_moves_and_prints():
    play = play_called(learned("chutes"), "jumps/handout-example")
    assert [(m.before, m.roll, m.after) for m in play.moves[::2]] == [
        (0, 5, 12),
        (12, 5, 10),
        (10, 4, 19),
    ]
    assert [tuple(each.squares.values()) for each in play.prints] == [(12, 6), (10, 12), (19, 7)]


def test_a_moves_output_has_its_own_roll_and_not_the_next():
    play = play_called(learned("chutes"), "jumps/handout-example")
    assert (
        play.turn_of(play.moves[0]).text
        == "The player rolls 5.\nThe player takes a ladder from 5 to 12.\n"
    )


def test_both_pieces_take_and_announce_both_kinds():
    game = learned("chutes")
    records = [each for piece in ("player", "computer") for each in jumps.records(game, piece)]
    assert [(bool(each.due), each.missed, each.stray) for each in records] == [(True, [], [])] * 4
    assert len({each.part for each in announcements(game) if each.says == "right"}) == 4


def test_the_markers():
    seen = boards.find_markers(boards.printed(learned("chutes")), 100)
    assert (seen.signs, seen.hidden, seen.stale, seen.showing_one(100)) == (
        ["P", "C"],
        [],
        [],
        None,
    )
    assert max(each.square for each in seen.sightings) > 90


def test_the_winner_is_named():
    verdicts = endings.Verdicts(learned("chutes"))
    said = {(finish.move.piece, each.says, each.sentence) for finish, each in verdicts}
    assert said == {(piece, "right", f"The {piece} wins!") for piece in ("player", "computer")}


def test_one_odd_roll_is_no_jump():
    game = learned("chutes", "a-six-moves-five")
    assert game.odd_rolls == {("computer", 6): 5}
    assert (moves.wrong_step(game, "computer")[1].roll, moves.wrong_step(game, "player")) == (
        6,
        None,
    )
    assert [each.stray for each in jumps.records(game, "computer")] == [[], []]


def test_a_number_under_the_other_name():
    turns = rounds.turns(learned("chutes", "computer-called-player"))
    assert rounds.misnamed(turns, "computer", rounds.roll_of).line.startswith("The player rolls")
    assert rounds.misnamed(turns, "player", rounds.roll_of) is None


def test_only_the_last_line_is_dropped():
    dropped = jumps.storage_of(learned("chutes", "drops-the-last-line")).dropped
    assert {each.step.landing == each.play.case.jumps[-1][0] for each in dropped} == {True}


def test_only_the_long_game_stops_early():
    game = learned("chutes", "forty-rounds")
    assert [play.case.name for play, _ in endings.early_stops(game)] == ["win/long-game"]
    assert endings.can_be_played(game)
