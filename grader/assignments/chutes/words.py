"""What students call a ladder and a chute."""

from grader.api import probe

LADDER = probe.RISE.named("ladder").plus(
    plain="""ladder*, lader, latter, stair*, escalator, elevator, rung*, 🪜, escalera*,
        échelle*, echelle*, leiter*, scala, escada, tangga, merdiven*, drabin*, лестниц*""",
    idioms="""chutes and ladders, snakes and ladders, chute or ladder, chute or a ladder,
        ladder or chute, ladder or a chute, chute ladder, ladder chute""",
)
CHUTE = probe.FALL.named("chute").plus(
    plain="""chute*, shute*, shoot, shoots, snake*, serp*, slide, trapdoor, 🐍, 🛝, tobog*,
        rampa, resbaladilla, rutsche, schlange, scivolo, escorrega*, cobra, ular, горк*""",
)
