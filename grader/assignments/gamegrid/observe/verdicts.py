"""Learns a program's verdicts. What differs between a win and a loss is each one's message."""

import re
from collections.abc import Callable, Mapping, Sequence

from grader.api import probe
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
        self._contrast = probe.Contrast(map(prose, _ordinary(plays)), {}, _without_markers)
        self._texts = {play: self._ending(play) for play in plays if play.due}
        # A wall on the edge is where programs confuse the two, so it teaches nothing.
        self._teachers = {
            "win": [play for play in self._texts if play.outcome == "win"],
            "loss": [play for play in self._texts if play.goal == MIDDLE_WALL],
        }
        for outcome, teachers in self._teachers.items():
            self._contrast.add(outcome, map(self._texts.__getitem__, teachers))
        self._said = {outcome: set(self._contrast.said(outcome)) for outcome in _OPPOSITE}
        self._messages = probe.Messages(
            self._contrast,
            ("win", "loss"),
            self._maze,
            self._outright,
            self._leaning,
            self._is_verdict,
        )

    def of(self, play: Play) -> probe.Verdict:
        if play.outcome == "loss" and play.goal != MIDDLE_WALL:
            # A wall on the edge may get the win's message, in any words, as well as its own.
            wins = [each for each in self._messages.own["win"] if not self._is_heading(each)]
            uncounted = [each for each in wins if not each.key.endswith("#")]
            wins = [each for each in wins if self._leaning(each) == "win"] or uncounted
            if found := [each for each in self._contrast.news(self._texts[play]) if each in wins]:
                return probe.Verdict("opposite", found[0].text)
        verdict = self._messages.of(play.outcome or "", self._texts[play])
        # Lines without words may be the frame of a grid that only this outcome shows.
        is_a_frame = not (self._grid_always or self._messages.own[play.outcome or ""])
        return probe.Verdict("nothing") if verdict.says == "unsure" and is_a_frame else verdict

    def claims_win(self, play: Play) -> bool:
        """For a game that stopped too soon: whether it took itself for won."""
        news = set(self._contrast.news(self._prose(play.closing)))
        wins, losses = self._said["win"], self._said["loss"]
        likeness = len(news & (wins - losses)) - len(news & (losses - wins))
        leanings = [self._leaning(each) for each in news]
        lean = leanings.count("win") - leanings.count("loss") or (likeness if wins else 0)
        return lean > 0 if lean else _stops_short_of_an_edge(self._plays, play)

    def _ending(self, play: Play) -> str:
        """The reply to the move that should end the game or, if that tells nothing, to the next."""
        due = self._prose(play.replies[play.due - 1]) if play.due <= len(play.replies) else ""
        is_told = any(map(self._leaning, self._contrast.news(due)))
        return due if is_told else self._prose("\n".join(play.replies[play.due - 1 : play.due + 1]))

    def _is_verdict(self, sentence: probe.Sentence, outcome: str) -> bool:
        """Where only one outcome shows the count or the grid's heading, those are no verdict."""
        theirs = self._said[_OPPOSITE[outcome]]
        they_count = not theirs or any(each.key.endswith("#") for each in theirs)
        is_heading = self._is_heading(sentence) and not self._grid_always
        is_count = sentence.key.endswith("#") and not they_count
        return bool(self._general.leaning(sentence.key)) or not (is_heading or is_count)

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
