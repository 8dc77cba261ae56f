import random
import sys

import pexpect
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.gamegrid import GameGrid, LinkedList, make_grid
from tests.command import GRADER

SEEDED = settings(max_examples=100, derandomize=True, database=None, deadline=None)


@SEEDED
@given(st.lists(st.tuples(st.integers(), st.integers())))
def test_the_list_is_last_in_first_out(cells):
    path = LinkedList()
    for cell in cells:
        path.add_head_node(*cell)
    removed = [(node.x_position, node.y_position) for node in iter(path.remove_head_node, None)]
    assert removed == cells[::-1]


@SEEDED
@given(st.integers(0, 10_000), st.lists(st.sampled_from("dr"), min_size=17, max_size=17))
def test_the_game_ends_at_the_first_wall_or_edge_and_shows_the_way(seed, keys):
    said, maze = [], make_grid(random.Random(seed))
    typed = iter(["?", *keys])
    GameGrid(source=random.Random(seed), read=lambda _: next(typed), write=said.append).run()
    cells = [(keys[:n].count("d"), keys[:n].count("r")) for n in range(1, 18)]
    moves = next(n for n, (r, c) in enumerate(cells, 1) if maze[r][c] or 9 in (r, c))
    row, column = cells[moves - 1]
    assert maze[0][0] == 0
    assert said[1].endswith("lose." if maze[row][column] else "win!")
    assert said[-1] == f"Moves: {moves}"
    for r, c in cells[:moves]:
        maze[r][c] = 3
    maze[row][column] = "X"
    assert said[2:-1] == [" ".join(map(str, line)) for line in maze]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_play_on_a_terminal():
    column = [row[0] for row in make_grid(random.Random(3))]
    moves = column.index(1) if 1 in column else 9
    game = pexpect.spawn(GRADER[0], [*GRADER[1:], "play", "gamegrid", "--seed", "3"])
    for _ in range(moves):
        game.expect_exact("right (r)? ")
        game.sendline("D")
    game.expect_exact(f"Moves: {moves}")
    game.expect(pexpect.EOF)
    assert game.wait() == 0
