"""How students say that the maze is crossed, or that a wall is hit."""

from grader.api import probe

CROSSED = probe.WIN.plus(
    likely="""cross*, across, through, other side, the border, the edge, the exit, an exit, way out,
        got out, get out, you're out of, out of the maze, free, freedom, safe*, alive,
        unscathed, home, reached the end, reach the end, the goal, the finish, finished,
        navigated, arrived, clear, complete, escape*, daylight, in one piece, salida, saliste,
        cruzaste, sortie, ausgang, ziel""",
    idioms="through a wall, through walls, through the wall, not clear, feel free",
)
HIT_A_WALL = probe.LOSS.plus(
    likely="""wall*, block*, brick*, obstacle*, barrier*, mine, landmine, bomb, lava, trap*,
        stuck, hit, hits, hitting, crash*, smash*, smack*, slam*, bump*, bonk*, splat*, thud,
        boom, kaboom, wham, bam, bang*, collid*, collision, ran into, walked into, face first,
        faceplant*, dead end, ouch*, oof, concussion, 💥, 🧱, pared, muro, chocaste, mur, wand,
        mauer, parede""",
)
RIVALS = frozenset(("maze", "grid", "wall", "walls", "labyrinth", "computer", "i", "me"))
"""If one of these wins, the player has lost."""
