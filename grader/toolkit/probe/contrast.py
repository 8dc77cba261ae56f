"""Learns a program's messages: what it says on one outcome, and on no other."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from grader.toolkit.probe.meanings import LOSS, WIN, Meaning, listed, phrases_in
from grader.toolkit.probe.sense import Reading, Sense, has_negation
from grader.toolkit.probe.sentences import Sentence, sentences_of, without_colours
from grader.toolkit.rubric.findings import Evidence, Fault, Finding, Passed, Review

_USER = """player, playerone, user, human, vous, tu, du, jij, humans, humanity, mankind,
    jugador, joueur, spieler, giocatore, jogador"""
_COMPUTER = """computer, computor, computers, playertwo, comp, cpu, robot, robots, bot, ai,
    machine, machines, pc, i, me, mine, komputer, opponent, skynet, house, computadora,
    ordenador, ordinateur, rechner, computador, máquina, 🤖"""
USER_NAMES, COMPUTER_NAMES = frozenset(phrases_in(_USER)), frozenset(phrases_in(_COMPUTER))
_SHORTEST_NAME = 2
"""In letters. A single one is a marker from a board."""
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]")
"""A run of one letter is a stroke of a drawing."""


@dataclass(frozen=True)
class Pair:
    """The messages for two opposite outcomes."""

    sense: Sense
    wording: Mapping[str, str]
    """Each message by its outcome, with # for numbers. Give it to `Review` if `unsure`."""

    def finding(self, part: str, fault: str, evidence: Evidence) -> Finding:
        """The declared fault if they are swapped or one is missing, and a doubt if unsure."""
        if self.sense == "swapped" or not all(self.wording.values()):
            return Fault(part, fault, evidence)
        doubt = "The grader cannot tell which message is which."
        return (
            Passed(part) if self.sense == "right" else Review(part, doubt, evidence, self.wording)
        )


class Contrast:
    """Give it whatever is printed when nothing happens, and each outcome's texts, one a run."""

    def __init__(
        self,
        ordinary: Iterable[str],
        outcomes: Mapping[str, Iterable[str]],
        tidy: Callable[[list[str]], list[str]] | None = None,
    ) -> None:
        """`tidy` takes from a sentence's words whatever should not tell it from another."""
        self._tidy = tidy
        self._usual = "\n".join(set(ordinary))
        self._ordinary = set(self._sentences(self._usual))
        self._texts: dict[str, list[str]] = {}
        self._runs: dict[str, list[list[Sentence]]] = {}
        for name, texts in outcomes.items():
            self.add(name, texts)

    def add(self, outcome: str, texts: Iterable[str]) -> None:
        self._texts[outcome] = list(texts)
        self._runs[outcome] = [self.news(text) for text in self._texts[outcome]]

    def news(self, text: str) -> list[Sentence]:
        """Its sentences that are not ordinary."""
        return [each for each in self._sentences(text) if each not in self._ordinary]

    def _sentences(self, text: str) -> list[Sentence]:
        if (tidy := self._tidy) is None:
            return _said(text)
        tidied = (Sentence(" ".join(tidy(each.words)), each.text) for each in _said(text))
        return list(dict.fromkeys(each for each in tidied if each.key))

    def said(self, outcome: str) -> list[Sentence]:
        """The news in any run of this outcome."""
        return list(dict.fromkeys(each for run in self._runs[outcome] for each in run))

    def own(self, outcome: str) -> list[Sentence]:
        """The news that comes with this outcome and with no other."""
        others = {each for name in self._runs if name != outcome for each in self.said(name)}
        return [each for each in self.said(outcome) if each not in others]

    def drawn(self, outcome: str, *rivals: str) -> list[str]:
        """The lines without words, such as a picture, that are news in every run of it.

        They come with none of `rivals`, which must have been seen.
        """
        runs = [drawings(text) for text in self._texts[outcome]]
        if not (runs and all(self._texts[rival] for rival in rivals)):
            return []
        theirs = [text for rival in rivals for text in self._texts[rival]]
        others = set(drawings("\n".join([self._usual, *theirs])))
        return [line for line in runs[0] if line not in others and all(line in run for run in runs)]

    def shared(self, one: str, two: str) -> list[Sentence]:
        """The news that comes with both, such as a heading, or praise that is always given."""
        theirs = set(self.said(two))
        return [each for each in self.said(one) if each in theirs]

    def pair(self, one: str, two: str, reading: Reading) -> Pair:
        """Judges `one` as the reading's first meaning, and `two` as its second."""
        shared = set(self.shared(one, two))
        messages = {name: [s for s in self.said(name) if s not in shared] for name in (one, two)}
        sense = reading.sense(*([each.text for each in own] for own in messages.values()))
        if sense == "unsure" and _differ_in_name_alone(messages[one], messages[two], reading):
            sense = "right"
        wording = {
            name: re.sub(r"\d+", "#", " ".join(each.text for each in own))
            for name, own in messages.items()
        }
        return Pair(sense, wording)


def contrast(ordinary: Iterable[str], **outcomes: Iterable[str]) -> Contrast:
    return Contrast(ordinary, outcomes)


def drawings(text: str) -> list[str]:
    """Its lines that have signs and no word, with # for numbers."""
    lines = (line.strip() for line in without_colours(text).split("\n"))
    signs = (line for line in lines if line.strip("0123456789 \t") and not _WORD.search(line))
    return [re.sub(r"\d+", "#", line) for line in signs]


def _said(text: str) -> list[Sentence]:
    return sentences_of(text, numbered_sides=True)


def _differ_in_name_alone(one: Sequence[Sentence], two: Sequence[Sentence], by: Reading) -> bool:
    """`Pemain menang` and `Komputer menang` each name their winner, whatever the verb means."""
    first, second = ({word for each in own for word in each.words} for own in (one, two))
    names = bool((first - second) & set(by.ours)) and bool((second - first) & set(by.theirs))
    rivals = (first - second) & set(by.theirs) or (second - first) & set(by.ours)
    loses = any(by.leaning(each.text) is by.second for each in one)
    return names and not (rivals or loses or has_negation(first | second))


@dataclass(frozen=True)
class Names:
    """What a program calls the user and the computer."""

    user: frozenset[str] = frozenset()
    computer: frozenset[str] = frozenset()
    """The words that come with that side's moves, and never with the other's."""

    @property
    def distinct(self) -> bool:
        """Some word tells the two sides' moves apart."""
        return bool(self.user or self.computer)

    def sides_in(self, sentence: Sentence) -> set[str]:
        """`user`, `computer`, both or neither."""
        ours, theirs = self._known()
        words = {word.partition("'")[0] for word in sentence.words}
        narrator = {"i", "me", "mine"} - self.computer
        sides = {"user": ours | {"you", "your"}, "computer": theirs - narrator}
        return {side for side, names in sides.items() if words & names}

    def winner(self, words: Mapping[str, Collection[str]]) -> Reading:
        """For the pair of what is said when the user wins, and when the computer does."""
        ours, theirs = self._known()
        return reading(WIN, LOSS, words, ours=ours, theirs=theirs)

    def _known(self) -> tuple[frozenset[str], frozenset[str]]:
        """A usual name keeps its side, since a program may have the two mixed up."""
        usual = USER_NAMES | COMPUTER_NAMES | {"you", "your"}
        ours, theirs = (() if own & usual else own for own in (self.user, self.computer))
        return USER_NAMES.union(ours, "p"), COMPUTER_NAMES.union(theirs, "c")


def names(user: Iterable[str], computer: Iterable[str]) -> Names:
    """From the texts that tell of each side's moves, such as the lines that show its rolls."""

    def words(texts: Iterable[str]) -> frozenset[str]:
        found = [word for text in texts for each in _said(text) for word in each.words]
        bare = (word.partition("'")[0] for word in found)
        return frozenset(w for w in bare if len(w) >= _SHORTEST_NAME or w in ("i", "p", "c"))

    ours, theirs = words(user), words(computer)
    return Names(ours - theirs, theirs - ours)


def reading(
    first: Meaning,
    second: Meaning,
    words: Mapping[str, Collection[str]],
    *,
    ours: Collection[str] = (),
    theirs: Collection[str] = (),
) -> Reading:
    """With the course's own words, which are `attempt.words`."""
    one, two = (each.plus(plain=listed(words.get(each.name, ()))) for each in (first, second))
    return Reading(one, two, frozenset(ours), frozenset(theirs))
