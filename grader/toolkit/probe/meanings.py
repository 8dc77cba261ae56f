"""The words by which a message shows what it means. An assignment and a course can add more.

Each list is comma-separated. A `*` stands for the rest of a word.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Meaning:
    name: str
    """Its key under `[words]` in the course file."""
    plain: str = ""
    """Phrases that say it outright."""
    likely: str = ""
    """Phrases that seldom come with the opposite."""
    mood: str = ""
    """Phrases that only lean this way. They can confirm a message, and never convict one."""
    idioms: str = ""
    """Phrases that hold one of those words and mean something else."""

    def named(self, name: str) -> "Meaning":
        return replace(self, name=name)

    def plus(
        self, plain: str = "", likely: str = "", mood: str = "", idioms: str = ""
    ) -> "Meaning":
        return replace(
            self,
            plain=f"{self.plain}, {plain}",
            likely=f"{self.likely}, {likely}",
            mood=f"{self.mood}, {mood}",
            idioms=f"{self.idioms}, {idioms}",
        )


def phrases_in(listed: str) -> list[str]:
    return [" ".join(each.lower().split()) for each in listed.split(",") if each.strip()]


def listed(phrases: Iterable[str]) -> str:
    return ", ".join(re.sub(r"[,.!?]", " ", each) for each in phrases)


_GLAD = """good, great, nice*, awesome, amazing, excellent, wonderful, fantastic, brilliant,
    super, sweet, cool, perfect, impressive, incredible, genius, legend*, hero, master*, star,
    pro, goat, happy, proud, lucky, luckily, wow, yay*, yes, yeah, woo*, whoo*, wahoo, yahoo,
    yippee, hurra*, hooray, huzzah, bravo, cheers, celebrat*, party, prize, reward, trophy,
    medal, crown*, gold*, treasure, cookie, glory, glorious, boost, bonus, smart, clever,
    skill*, let's go, lets go, :), :-), ;), 😀, 😃, 😄, 😁, 😊, 😎,
    👍, 👏, ✨, ⭐, 🌟, ✅, 🙌, 💪, 🔥, 🚀"""
_SAD = """bad, sad*, terrible, awful, poor, wrong, shame, pity, unlucky, unfortunate*, alas,
    sorry, oh no*, oh dear, uh oh, oops*, whoops*, ouch*, ow, oww*, oof, yikes, aw, aww*,
    darn, dang, damn, drat*, rats, bummer, boo, ugh, argh*, noo*, nope, womp, suck*, stink*,
    noob, hurt*, pain*, mistake, doom*, tragic*, cry, setback, penalty, :(, :-(, :'(, 😢, 😭, 😞,
    😔, ☹, 🙁, 😩, 😱, 😵, 👎, ❌, 💔"""

WIN = Meaning(
    "win",
    plain="""win, wins, won, winn*, winer, wint, victor*, triumph*, prevail*, champ, champion*,
        gana, ganas, ganaste, ganado*, ganó, gano, gané, gagn*, gewonnen, gewinn*, sieg*,
        vinto, vince*, vincitore, vittoria, vence*, ganh*, vitória, wygra*, kazand*, победа,
        победил*, выиграл*""",
    likely="""congrat*, gratz, grats, success*, succeed*, surviv*, escaped, made it, did it,
        nailed it, well done, well played, good job, great job, nice job, nice work, good work,
        great work, way to go, passed, accomplished, completed, cleared, solved, chicken dinner,
        first place, takes it, takes the game, takes the crown, takes this one, finished first,
        finishes first, there first, end first, finish first, top first, on top,
        made it to the top, 100 first, line first, finish line, w, 🏆, 🎉, 🥳, 🎊, 👑, 🥇, felici*,
        enhorabuena, félicitations, glückwunsch, geschafft, parabéns, complimenti, lograste""",
    mood=_GLAD,
    idioms="""good luck, good try, nice try, good effort, good attempt, good game, good bye,
        good news, no way, can't believe, cannot believe, cant believe, not bad, no problem,
        no doubt, no one can, made it to, to winning, win some, win them all, win em all""",
)
LOSS = Meaning(
    "loss",
    plain="""lose, loses, lost, loser*, loss, losing, loose, looses, looser, fail*, defeat,
        perdi*, perdu*, perdez, perdeu, perde, pierde*, perdedor*, derrota*, verloren,
        verlier*, perso, sconfitt*, przegra*, kaybet*, поражение, проиграл*""",
    likely="""dead, die, died, dies, death, killed, perish*, rip, r i p, wasted, eliminated,
        game over, gameover, not this time, not today, the end of you, bites the dust, toast,
        better luck, try again, try harder, next time, too bad, tough luck, bad luck, so close,
        close to win*, close to victory, short of victory, nice try, good try, good effort,
        skill issue, git gud, get good, rekt, second place, l, f, 💀, ☠, 🪦, lástima, lo siento,
        dommage, schade, leider, peccato, fin del juego""",
    mood=_SAD,
)
RISE = Meaning(
    "rise",
    likely="""up, upward*, climb*, ascend*, rise*, rising, rose, soar*, forward*, ahead,
        advanc*, higher, shoots up, shoot up, rocket*, launch*, leap*, fly*, flies, flew,
        shortcut, promot*, boost*, lift*, elevat*, skip*, gain*, ⬆, 📈, sube*, subi*, sobe,
        monte*, grimp*, steig*, kletter*, hoch, hinauf, sali*""",
    mood=_GLAD,
    idioms="""end up, ends up, ended up, ending up, wind up, winds up, wound up, land up,
        lands up, slip up, slips up, slipped up, mess up, messes up, messed up, give up,
        heads up, cheer up, chin up, trips up, tripped up, gobbled up, swallowed up""",
)
FALL = Meaning(
    "fall",
    likely="""down, downward*, slid*, slip*, fall*, fell, drop*, tumbl*, plummet*, plunge*,
        descend*, crash*, dive*, hole, pit, behind, sink*, sank, back, backward*, lower,
        demot*, bit, bitten, swallow*, eaten, ⬇, 📉, baja*, cae*, desce*, descen*, gliss*,
        rutsch*, runter, hinunter, scend*""",
    mood=_SAD,
)
