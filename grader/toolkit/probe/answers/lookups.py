"""Answers that a solution puts together from a table of words, as `yellow violet black`."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import groupby
from operator import and_

from grader.toolkit.probe.answers.lexicon import FILLERS, REFUSAL, resembles
from grader.toolkit.probe.answers.talks import LETTERS, Miss, Said, Turn, has_in_order, texts_in

_SHORTEST_TABLE = 7
"""A few words, such as the moves and the results of a game, are outcomes."""
_FEWEST_COMBINATIONS = 4
_ABBREVIATION = 3
_OTHER_WORDS = "The grader cannot tell whether these words give the same answer."


def tabled_words(sources: Iterable[str]) -> frozenset[str]:
    """Those of a long run of one-word texts, as in an array or a `switch`."""
    texts = (words for source in sources for words in _entries(source) if words)
    runs = (list(run) for is_one, run in groupby(texts, lambda words: len(words) == 1) if is_one)
    return frozenset(word for run in runs if len(run) >= _SHORTEST_TABLE for (word,) in run)


def _entries(source: str) -> Iterator[list[str]]:
    """The words of each text. A label ends in a sign, and a text that is split is a table."""
    for text in texts_in(source):
        words = [word for word in _words_of(text[0]) if word[1:]]
        if source.startswith(".split(", text.end()):
            yield from ([word] for word in words)
        elif not text[0].rstrip("\"' ").endswith((":", "=", "?", "!", ".")):
            yield words


class LookupFacts:
    def __init__(self, turns: Sequence[Turn], tabled: Collection[str]) -> None:
        """A word that is ever typed is a command or an echo."""
        typed = _words_of(" ".join({line for turn in turns for line in turn.typed}))
        table = set(tabled).difference(FILLERS, typed)
        found = {turn: [w for w in _words_of(turn.reply.text) if w in table] for turn in turns}
        due = {turn: words for turn, words in _without_wording(found).items() if words}
        composed = {tuple(words) for words in due.values() if len(set(words)) > 1}
        self.due = due if len(composed) >= _FEWEST_COMBINATIONS else {}
        """A single word in each reply is an outcome, which may be said in any other way."""
        self.words = frozenset(word for words in self.due.values() for word in words)
        firsts = {words[0] for words in composed}
        self._has_an_order = any(firsts.intersection(words[1:]) for words in composed)
        """`Red brown` differs from `brown red`, but `right isosceles` may be turned round."""
        self._refusals = [
            turn
            for turn in turns
            if self.due and not (turn in due or turn.reply.then) and REFUSAL.search(turn.reply.text)
        ]

    def misses(self, said: Said, vocabulary: Collection[str]) -> Iterator[Miss]:
        own = {turn: self._picked(said.get(turn, "")) for turn in self.due}
        legend = _constant(own.values()) - _constant(self.due.values())
        ever_said = {word for words in own.values() for word in Counter(words) - legend}
        for turn, due in self.due.items():
            lacking, extra = set(due) - set(own[turn]), set(Counter(own[turn]) - legend) - set(due)
            is_in_order = has_in_order(own[turn], due) or not self._has_an_order
            if is_in_order and not (lacking or extra):
                continue
            lines = (line for line in turn.reply.text.split("\n") if set(due) & {*_words_of(line)})
            answer, reply = "\n".join(lines).strip(), said.get(turn, "").strip()
            if not reply:
                yield Miss(turn, "missing", answer)
            elif not lacking.isdisjoint(vocabulary if extra else ever_said):
                # It has the word, so it is not giving this one in another language or as a digit.
                yield Miss(turn, "wrong-text", answer, reply)
            else:
                yield Miss(turn, "unsure", answer, reply, doubt=_OTHER_WORDS)
        for turn in self._refusals:
            if len(Counter(self._picked(reply := said.get(turn, ""))) - legend) > 1:
                yield Miss(turn, "unsure", turn.reply.text.strip(), reply)

    def _picked(self, text: str) -> list[str]:
        """The table's words in a program's text, which may be misspelt or cut short."""
        found = []
        for word in _words_of(text):
            alike = [word] if word in self.words else [e for e in self.words if _is_spelt(e, word)]
            found += alike if len(alike) == 1 else []
        return found


def _words_of(text: str) -> list[str]:
    return LETTERS.findall(text.lower())


def _is_spelt(entry: str, word: str) -> bool:
    is_cut_short = len(word) == _ABBREVIATION and entry.startswith(word) and word not in FILLERS
    return is_cut_short or (entry[0] == word[0] and resembles(entry, word))


def _constant(found: Iterable[list[str]]) -> Counter[str]:
    return reduce(and_, [*map(Counter, found)] or [Counter()])


def _without_wording(found: Mapping[Turn, list[str]]) -> dict[Turn, list[str]]:
    """A word that always comes after some question is a part of a label or a menu."""
    by_step: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
    for turn, words in found.items():
        by_step[turn.step].append(words)
    constant = {step: _constant(own) for step, own in by_step.items()}
    return {t: [w for w in words if w not in constant[t.step]] for t, words in found.items()}
