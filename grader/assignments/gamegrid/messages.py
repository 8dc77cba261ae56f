"""Learns a program's verdicts. What differs between a win and a loss is each one's message."""

import re
from collections.abc import Callable, Sequence

from grader.api import outcome_of, sentences
from grader.assignments.gamegrid.play import Play

_ORDINARY_REPLIES = 3
_HEADING_OPENERS = ("here", "here's", "final", "total", "legend", "key")
_PLAIN = re.compile(
    r"^(?!.*\b(if|until|unless|almost|nearly|maybe|can|could|would|till|before|times?)\b)"
    r".*\byou('ve|'re| have| are)?( a| the)? (win|won|winner|lose|lost|loser|fail|failed)\b"
)


def _words(prose: str) -> set[str]:
    """Sentences, without the single letters that a grid's markers leave in them."""
    kept = (
        [word for word in sentence.split() if len(word) > 1 or word == "#" or not word.isascii()]
        for sentence in sentences(prose)
    )
    return {
        " ".join(words).strip("# ") + " #" * ("#" in words) for words in kept if set(words) - {"#"}
    }


class Messages:
    def __init__(
        self, plays: Sequence[Play], prose: Callable[[str], str], grid_always: bool
    ) -> None:
        """`prose` takes the grids out of a text. `grid_always`: every ending shows one."""
        texts = {play.intro for play in plays[:1]}
        for play in plays:
            safe = play.replies[: (play.due or play.made) - 1]
            texts.update(
                safe if sum(map(len, safe)) < 1000 else safe[:_ORDINARY_REPLIES] + safe[-1:]
            )
        ordinary = set().union(*(_words(prose(text)) for text in texts))
        self._plays, self._prose, self._ordinary = plays, prose, ordinary
        # Otherwise one outcome has a heading that the other lacks, and that is no verdict.
        self._grid_always = grid_always
        self.news = {
            play: _words(prose("\n".join(play.replies[play.due - 1 : play.due + 1]))) - ordinary
            for play in plays
            if play.due
        }
        self.wins = self._said([p for p in self.news if p.outcome == "win"])
        # A wall on the edge is where programs confuse the two, so it teaches nothing.
        self.losses = self._said([p for p in self.news if p.goal == "loss-middle"])

    def _said(self, plays: list[Play]) -> set[str]:
        return set().union(*(self.news[play] for play in plays))

    def claims_win(self, play: Play) -> bool:
        """For a game that stopped too soon: whether it took itself for won."""
        news = _words(self._prose(play.closing)) - self._ordinary
        lean = len(news & (self.wins - self.losses)) - len(news & (self.losses - self.wins))
        outcomes = [outcome_of(each) for each in news]
        lean = outcomes.count("win") - outcomes.count("loss") or (lean if self.wins else 0)
        return lean > 0 if lean else _near_edge(self._plays, play)

    def tells(self, play: Play, outcome: str) -> bool:
        """The play says something that the opposite outcome does not."""
        opposite = self.losses if outcome == "win" else self.wins
        others_count = not opposite or any(each.endswith("#") for each in opposite)

        def is_verdict(sentence: str) -> bool:
            if sentence in opposite:
                return outcome_of(sentence) == outcome
            if outcome_of(sentence):
                return _plainly(sentence) in (outcome, None)
            return (others_count or not sentence.endswith("#")) and not (
                _is_heading(sentence) and not self._grid_always
            )

        return any(map(is_verdict, self.news[play]))

    def contradicts(self, play: Play) -> bool:
        """The play gives the opposite verdict, perhaps beside its own."""
        wrong = "win" if play.outcome == "loss" else "loss"
        if any(_plainly(each) == wrong for each in self.news[play]):
            return True
        if play.goal not in ("loss-bottom", "loss-right"):
            return False
        only = {each for each in self.wins - self.losses if not _is_heading(each)}
        worded = {each for each in only if outcome_of(each) == "win"}
        return bool(self.news[play] & (worded or only))


def _is_heading(sentence: str) -> bool:
    """It introduces the grid or the count, whatever the outcome."""
    words = sentence.removeprefix("the ").removeprefix("your ").split()
    return len(words) <= 7 and not outcome_of(sentence) and words[0] in _HEADING_OPENERS


def _plainly(sentence: str) -> str | None:
    """Praise and `game over` may follow either outcome; these phrases may not."""
    return outcome_of(sentence) if _PLAIN.search(sentence) else None


def _near_edge(plays: Sequence[Play], play: Play) -> bool:
    """Every game that gets this close to an edge stops there, so it is an early win."""
    row, column = play.trail[-1]
    axis, reach = (0, row) if play.case.route[play.made - 1] == "d" else (1, column)
    return reach > 2 and not any(cell[axis] > reach for other in plays for cell in other.trail)
