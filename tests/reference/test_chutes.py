import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.chutes import Board, BoardFileError, Game
from tests.command import grader

SEEDED = settings(max_examples=100, derandomize=True, database=None, deadline=None)
SQUARES = st.integers(1, 29)
JUMPS = st.dictionaries(SQUARES, SQUARES, max_size=8).map(
    lambda pairs: {start: end for start, end in pairs.items() if start != end}
)


def board_of(text, said=None, exits=None):
    said, exits = ([] if each is None else each for each in (said, exits))
    return Board("any", size=30, read=lambda _: text, write=said.append, exit=exits.append)


@SEEDED
@given(JUMPS, st.lists(st.integers(1, 6), min_size=1, max_size=40))
def test_a_move_adds_its_roll_then_takes_one_jump(jumps, rolls):
    said, exits = [], []
    board = board_of("".join(f"{a},{b},\n" for a, b in jumps.items()), said, exits)
    for roll in rolls:
        landing = board.get_computer_position() + roll
        said.clear()
        board.set_computer_position(roll)
        assert board.get_player_position() == 0
        if landing > 30:
            assert (said, exits) == (["The computer wins!"], [0])
            return
        assert board.get_computer_position() == jumps.get(landing, landing)
        assert ("ladder" in "".join(said)) == (jumps.get(landing, 0) > landing)
        assert bool(said) == (landing in jumps)
        assert not exits


@SEEDED
@given(st.lists(st.integers(1, 6), min_size=62, max_size=62))
def test_each_round_shows_both_pieces_once_until_one_wins(rolls):
    exits = []
    board = board_of("", exits=exits)
    game = Game(board, iter(rolls).__next__, write=lambda _: None)
    game.play_round()
    while not exits:
        assert "P" in board.positions[board.get_player_position()]
        assert "C" in board.positions[board.get_computer_position()]
        assert sorted("".join(board.positions).replace(",", "")) == ["C", "P"]
        game.play_round()
    assert exits == [0]
    assert (board.winner == "player") == (board.get_player_position() > 30)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("five,12,", "two squares"),
        ("7,", "two squares"),
        ("7,31,", "ends at"),
        ("7,7,", "itself"),
        ("5,9,", "already"),
    ],
)
def test_a_bad_board_file_names_its_line(line, cause):
    with pytest.raises(BoardFileError, match=f"line 3: .*{cause}"):
        board_of(f"5,12,\n\n{line}\n")


def test_a_board_file_from_a_spreadsheet_reads_the_same():
    assert (
        board_of("5;12;\r\n;;\r\n17\t10\r\n").configuration
        == board_of("5,12,\n17,10,").configuration
    )


def test_play_repeats_for_a_seed():
    first, again, other = (grader("play", "chutes", "--seed", n).stdout for n in (1, 1, 2))
    assert first == again != other
    assert first.endswith("wins!\n")
