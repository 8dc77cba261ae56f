"""Learns a program's verdicts. What differs between a win and a loss is each one's message."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from grader.api import Source, probe
from grader.assignments.gamegrid.cases import MIDDLE_WALL
from grader.assignments.gamegrid.observe.play import Play
from grader.assignments.gamegrid.words import CROSSED, HIT_A_WALL, RIVALS

_OPPOSITE = {"win": "loss", "loss": "win"}
_ORDINARY_REPLIES = 3
_SHORT_REPLIES = 1_000
"""In characters. Of a game that says more, a few replies stand for all."""
_HEADING_OPENERS = ("here", "here's", "final", "total", "legend", "key")
_LONGEST_HEADING = 7
_OUTRIGHT = re.compile(
    r"^(?!.*\b(if|until|unless|almost|nearly|maybe|can|could|would|till|before|times?)\b)"
    r".*\byou('ve|'re| have| are)?( a| the)? (win|won|winner|lose|lost|loser|fail|failed)\b"
)
_FAREWELL = re.compile(r"game ?over|try again|next time|fin del juego")


@dataclass(frozen=True)
class Verdict:
    """What a program says on the move that should end the game."""

    says: Literal["right", "opposite", "nothing", "unsure"]
    sentence: str = ""
    wording: Mapping[str, str] = field(default_factory=dict)
    """If `unsure`: both messages."""


class Verdicts:
    def __init__(
        self,
        plays: Sequence[Play],
        prose: Callable[[str], str],
        grid_always: bool,
        words: Mapping[str, Sequence[str]],
    ) -> None:
        """`prose` takes the grids out of a text. `grid_always`: every ending shows one."""
        self._plays, self._prose, self._grid_always = plays, prose, grid_always
        self._general = probe.reading(probe.WIN, probe.LOSS, words, theirs=RIVALS)
        self._maze = probe.reading(CROSSED, HIT_A_WALL, words, theirs=RIVALS)
        texts = {p: prose("\n".join(p.replies[p.due - 1 : p.due + 1])) for p in plays if p.due}
        # A wall on the edge is where programs confuse the two, so it teaches nothing.
        self._teachers = {
            "win": [play for play in texts if play.outcome == "win"],
            "loss": [play for play in texts if play.goal == MIDDLE_WALL],
        }
        outcomes = {name: [texts[play] for play in own] for name, own in self._teachers.items()}
        self._contrast = probe.Contrast(map(prose, _ordinary(plays)), outcomes, _without_markers)
        self._news = {play: self._contrast.news(text) for play, text in texts.items()}
        self._said = {name: set(self._contrast.said(name)) for name in outcomes}
        self._own = {name: self._own_verdicts(name, self._contrast.said(name)) for name in outcomes}
        self._pair = all(self._own.values()) and self._contrast.pair("win", "loss", self._maze)

    def of(self, play: Play) -> Verdict:
        outcome, news = play.outcome or "", self._news[play]
        if wrong := self._contradictions(play):
            return Verdict("opposite", wrong[0].text)
        own = self._own_verdicts(outcome, news)
        if own and self._pair and self._pair.sense != "right":
            swapped = self._pair.sense == "swapped"
            return Verdict("opposite" if swapped else "unsure", own[0].text, self._pair.wording)
        plainly_wrong = [each for each in own if self._outright(each) == _OPPOSITE[outcome]]
        if plainly_wrong and not (self._pair and plainly_wrong[0] in self._own[outcome]):
            return Verdict("opposite", plainly_wrong[0].text)
        told = own or [each for each in news if self._leaning(each) == outcome]
        return Verdict("right", told[0].text) if told else Verdict("nothing")

    def claims_win(self, play: Play) -> bool:
        """For a game that stopped too soon: whether it took itself for won."""
        news = set(self._contrast.news(self._prose(play.closing)))
        wins, losses = self._said["win"], self._said["loss"]
        likeness = len(news & (wins - losses)) - len(news & (losses - wins))
        leanings = [self._leaning(each) for each in news]
        lean = leanings.count("win") - leanings.count("loss") or (likeness if wins else 0)
        return lean > 0 if lean else _stops_short_of_an_edge(self._plays, play)

    def last_words(self, play: Play) -> str:
        """The first unusual sentence after its last move."""
        return next((s.text for s in self._contrast.news(self._prose(play.closing))), "")

    def printing(self, outcome: str) -> Source | None:
        """Where this outcome's message is printed, in a game that has it."""
        for play in self._teachers[outcome]:
            if (verdict := self.of(play)).says in ("right", "unsure"):
                return play.moment(play.due).printing(verdict.sentence)
        return None

    def _own_verdicts(self, outcome: str, news: list[probe.Sentence]) -> list[probe.Sentence]:
        """What the opposite outcome does not say, less the count and the grid's heading."""
        theirs = self._said[_OPPOSITE[outcome]]
        they_count = not theirs or any(each.key.endswith("#") for each in theirs)

        def is_verdict(sentence: probe.Sentence) -> bool:
            # Where only one outcome shows the grid, its heading is no verdict.
            is_heading = self._is_heading(sentence) and not self._grid_always
            is_count = sentence.key.endswith("#") and not they_count
            return bool(self._general.leaning(sentence.key)) or not (is_heading or is_count)

        return [each for each in news if each not in theirs and is_verdict(each)]

    def _contradictions(self, play: Play) -> list[probe.Sentence]:
        """The opposite outcome's verdict, perhaps beside its own."""
        outcome = play.outcome or ""
        wrong = _OPPOSITE[outcome]
        borrowed = [each for each in self._news[play] if each in self._said[wrong]]
        if play.goal != MIDDLE_WALL and outcome == "loss":
            only = [each for each in self._own["win"] if not self._is_heading(each)]
            worded = [each for each in only if self._leaning(each) == "win"]
            if found := [each for each in borrowed if each in (worded or only)]:
                return found
        if not self._own[wrong]:  # This outcome prints all that the other does.
            telling = [each for each in borrowed if not _FAREWELL.search(each.key)]
            return [each for each in telling if self._leaning(each) == wrong]
        return [each for each in borrowed if self._outright(each) == wrong]

    def _leaning(self, sentence: probe.Sentence) -> str | None:
        """Words of the maze count only if said of the player: a legend has walls too."""
        if "#" in sentence.words and not _OUTRIGHT.search(sentence.key):
            return None
        of_the_player = "you" in sentence.words and not self._is_heading(sentence)
        meaning = (self._maze if of_the_player else self._general).leaning(sentence.key)
        return meaning.name if meaning else None

    def _outright(self, sentence: probe.Sentence) -> str | None:
        """Praise and `game over` may follow either outcome; these phrases may not."""
        return self._leaning(sentence) if _OUTRIGHT.search(sentence.key) else None

    def _is_heading(self, sentence: probe.Sentence) -> bool:
        """It introduces the grid or the count, whatever the outcome."""
        words = sentence.key.removeprefix("the ").removeprefix("your ").split()
        is_neutral = not self._general.leaning(sentence.key)
        return len(words) <= _LONGEST_HEADING and is_neutral and words[0] in _HEADING_OPENERS


def _ordinary(plays: Sequence[Play]) -> set[str]:
    texts = {play.intro for play in plays[:1]}
    for play in plays:
        safe = play.replies[: (play.due or play.made) - 1]
        is_short = sum(map(len, safe)) < _SHORT_REPLIES
        texts.update(safe if is_short else safe[:_ORDINARY_REPLIES] + safe[-1:])
    return texts


def _without_markers(words: list[str]) -> list[str]:
    """Without the single letters that a grid leaves in a sentence, and with # only at its end."""
    kept = [word for word in words if word != "#" and (len(word) > 1 or not word.isascii())]
    return kept and kept + ["#"] * ("#" in words)


def _stops_short_of_an_edge(plays: Sequence[Play], play: Play) -> bool:
    """Every game that gets this close to an edge stops there, so it is an early win."""
    axis = play.case.route[play.made - 1] == "r"
    reach = play.trail[-1][axis]
    return reach > 2 and not any(cell[axis] > reach for other in plays for cell in other.trail)
