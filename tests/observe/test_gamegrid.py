from grader.assignments.gamegrid.observe import counts, nodes, prints
from tests.observe.recorded import learned


def test_the_conventions():
    game = learned("gamegrid")
    assert {move: key.text for move, key in game.driver.keys.items()} == {"d": "d", "r": "r"}
    assert (game.planter.shape, game.planter.wall_chance()) == ((10, 10), 0.3)


def test_each_maze_is_planted_and_played_to_its_goal():
    for play in learned("gamegrid").plays:
        assert play.maze[1:] == play.case.maze[1:]
        assert (play.goal, play.made, play.on_time) == (play.case.goal, play.case.length, True)


def test_the_final_grid_is_read_back():
    game = learned("gamegrid")
    for play in (each for each in game.plays if each.made > 2):
        (grid,) = game.prints[play]
        assert (set(grid.marks), grid.pointer, grid.untrue) == (set(play.trail), play.trail[-1], [])
        assert prints.path(game, play).kind == "right"


def test_verdicts_are_judged_on_the_pair():
    for name, says in (("solution", "right"), ("verdicts-swapped", "opposite")):
        game = learned("gamegrid", name)
        assert {game.verdicts.of(play).says for play in game.plays} == {says}


def test_a_doubled_count_is_not_the_start_cell():
    game = learned("gamegrid", "each-move-counted-twice")
    count = next(counts.counts(game))
    assert list(count.shown) == [2 * count.wrong.made]
    assert not counts.counts_the_start(game, count)


def test_the_list_gets_each_move_and_gives_it_back():
    game = learned("gamegrid")
    assert nodes.trial(game).works
    assert {(use.holds_the_moves, use.empties) for use in nodes.uses(game)} == {(True, True)}
    assert nodes.trial(learned("gamegrid", "node-without-its-x")).keeps_one_number
